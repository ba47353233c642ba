//! Lays out the site. All that belongs to one build is in a folder named after its contents, so no
//! cache can mix it with another build.

use crate::{assets, licences, root, setup::WEB};
use anyhow::Result;
use serde_json::json;
use std::collections::BTreeMap;
use xshell::Shell;

pub type Files = BTreeMap<String, Vec<u8>>;

pub fn write(sh: &Shell, module: Vec<u8>, glue: Vec<u8>) -> Result<()> {
    let wasm = json!({ "file": "arcade_bg.wasm", "bytes": module.len() });
    let mut build = Files::from([("arcade_bg.wasm".to_owned(), module), ("arcade.js".to_owned(), glue)]);
    let packs = super::packs::write(sh, &mut build)?;
    let (source, mut top) = (root().join("executor-wasm/site"), Files::new());
    for path in assets::files(&source)? {
        match assets::relative(&path, &source)? {
            name if name.ends_with(".d.ts") => None,
            name if name.starts_with("app/") => {
                build.insert(name["app/".len()..].to_owned(), sh.read_binary_file(path)?)
            }
            name => top.insert(name, sh.read_binary_file(path)?),
        };
    }

    let mut hash = sha1_smol::Sha1::new();
    hash.update(packs.to_string().as_bytes());
    build.values().chain(top.values()).for_each(|bytes| hash.update(bytes));
    let version = format!("v-{:.12}", hash.digest().to_string());
    for bytes in top.values_mut() {
        if let Ok(text) = str::from_utf8(bytes) {
            *bytes = text.replace("@BUILD@", &version).into_bytes();
        }
    }
    top.extend(build.into_iter().map(|(name, bytes)| (format!("{version}/{name}"), bytes)));
    let index = format!("{version}/build.json");
    let listed: Vec<_> = top.keys().chain([&index]).filter(|name| *name != "sw.js").collect();
    let listing = json!({ "wasm": wasm, "packs": packs, "site": listed }).to_string();
    top.insert(index, listing.into_bytes());
    top.insert("licences.txt".to_owned(), licences::text(sh, "executor-wasm", WEB)?.into_bytes());

    sh.remove_path(super::folder())?;
    Ok(top.iter().try_for_each(|(name, bytes)| sh.write_file(super::folder().join(name), bytes))?)
}
