//! Lays out the site. All that belongs to one build is in a folder named after its contents, so no
//! cache can mix it with another build.

use super::packs;
use crate::{assets, licences, root, setup::WEB};
use anyhow::{Context, Result};
use serde_json::json;
use std::{collections::BTreeMap, path::Path};
use xshell::Shell;

pub type Files = BTreeMap<String, Vec<u8>>;

pub const UNPACKER: &str = "unpack.wasm";
pub const FIRST: &str = "first.wasm.xz";
pub const LATER: &str = "later.wasm.xz";
const LISTING: &str = "build.json";
/// The picture that a chat program shows with a link.
pub const PREVIEW: &str = "preview.jpg";
const LICENCES: &str = "licences.txt";
/// Stands in the page's sources for the name of the build's folder.
const BUILD: &str = "@BUILD@";
/// Stands in the page's source for a link to each of its scripts, so that none waits for the one that imports it.
const PRELOADS: &str = "<!-- @PRELOADS@ -->";

/// All of a site but its data.
pub struct Site {
    /// The files of the build's folder.
    build: Files,
    top: Files,
}

impl Site {
    pub fn from_sources(
        sh: &Shell,
        code: impl IntoIterator<Item = (&'static str, Vec<u8>)>,
    ) -> Result<Self> {
        let mut site = Self::read(sh, &root().join("executor-wasm/site"), "app")?;
        site.build.retain(|name, _| !name.ends_with(".d.ts"));
        site.build.extend(
            code.into_iter()
                .map(|(name, bytes)| (name.to_owned(), bytes)),
        );
        let preloads: String = (site.build.keys())
            .filter(|name| name.ends_with(".js") && !name.ends_with("-worker.js"))
            .map(|name| format!(r#"<link rel="modulepreload" href="{BUILD}/{name}" />"#))
            .collect();
        site.replace(PRELOADS, &preloads);
        site.top.insert(
            LICENCES.to_owned(),
            licences::text(sh, "executor-wasm unpack", WEB)?.into_bytes(),
        );
        Ok(site)
    }

    /// Takes apart a site that has been written.
    pub fn from_built(sh: &Shell, folder: &Path) -> Result<Self> {
        let listing = assets::files(folder)?
            .into_iter()
            .find(|file| file.ends_with(LISTING));
        let version = listing
            .as_deref()
            .and_then(Path::parent)
            .with_context(|| format!("{} is not a site of the arcade", folder.display()))?;
        let version = assets::relative(version, folder)?;
        let mut site = Self::read(sh, folder, &version)?;
        site.build
            .retain(|name, _| name != LISTING && !name.ends_with(".pack"));
        site.replace(&version, BUILD);
        Ok(site)
    }

    fn read(sh: &Shell, folder: &Path, build_folder: &str) -> Result<Self> {
        let mut build = Files::new();
        let mut top = Files::new();
        for path in assets::files(folder)? {
            let name = assets::relative(&path, folder)?;
            let bytes = sh.read_binary_file(path)?;
            match name.split_once('/') {
                Some((first, rest)) if first == build_folder => {
                    build.insert(rest.to_owned(), bytes)
                }
                _ => top.insert(name, bytes),
            };
        }
        Ok(Self { build, top })
    }

    fn replace(&mut self, from: &str, to: &str) {
        for bytes in self.top.values_mut() {
            if let Ok(text) = str::from_utf8(bytes) {
                *bytes = text.replace(from, to).into_bytes();
            }
        }
    }

    /// Replaces the folder `out` with the site and this data.
    pub fn write(mut self, sh: &Shell, data: &Path, xz_preset: u32, out: &Path) -> Result<()> {
        let packs = packs::write(sh, data, xz_preset, &mut self.build)?;
        let entry = |file: &str| {
            let bytes = self
                .build
                .get(file)
                .with_context(|| format!("the site has no {file}"))?;
            anyhow::Ok(json!({ "file": file, "bytes": bytes.len() }))
        };
        let code =
            json!({ "unpacker": entry(UNPACKER)?, "first": entry(FIRST)?, "later": entry(LATER)? });
        let index = entry(packs::INDEX)?;
        let mut hash = sha1_smol::Sha1::new();
        hash.update(packs.to_string().as_bytes());
        self.build
            .values()
            .chain(self.top.values())
            .for_each(|bytes| hash.update(bytes));
        let version = format!("v-{:.12}", hash.digest().to_string());
        self.replace(BUILD, &version);

        let Self { build, mut top } = self;
        top.extend(
            build
                .into_iter()
                .map(|(name, bytes)| (format!("{version}/{name}"), bytes)),
        );
        let listing_name = format!("{version}/{LISTING}");
        let is_kept_offline =
            |name: &&String| !["sw.js", LICENCES, PREVIEW].contains(&name.as_str());
        let listed: Vec<_> = top
            .keys()
            .chain([&listing_name])
            .filter(is_kept_offline)
            .collect();
        let listing =
            json!({ "code": code, "index": index, "packs": packs, "site": listed }).to_string();
        top.insert(listing_name, listing.into_bytes());
        sh.remove_path(out)?;
        Ok(top
            .iter()
            .try_for_each(|(name, bytes)| sh.write_file(out.join(name), bytes))?)
    }
}
