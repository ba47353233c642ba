//! `cargo xtask web`: the static site in `dist/web`.

mod blank;
mod packs;
mod profile;
mod references;
mod serve;
mod shrink;
mod site;
mod split;
mod trim;

pub use serve::serve;

use crate::{
    address::Address,
    root,
    setup::{self, WEB},
};
use anyhow::{Result, ensure};
use site::Site;
use std::path::{Path, PathBuf};
use walrus::ModuleConfig;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

pub fn folder() -> PathBuf {
    root().join("dist/web")
}

/// What a build of the site is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// The least download, for players.
    Smallest,
    /// The least wait, for trying a change.
    Quick,
}

impl Effort {
    fn cargo_profile(self) -> &'static str {
        if self == Self::Quick {
            "web-quick"
        } else {
            "web"
        }
    }

    fn xz_preset(self) -> u32 {
        if self == Self::Quick { 0 } else { 9 }
    }
}

pub fn build(sh: &Shell, effort: Effort) -> Result<()> {
    compile(sh, effort)?;
    pack(sh, effort)
}

fn compile(sh: &Shell, effort: Effort) -> Result<()> {
    for package in ["unpack", "executor-wasm"] {
        let arguments = [
            "build",
            "--locked",
            "--package",
            package,
            "--target",
            WEB,
            "--profile",
            effort.cargo_profile(),
        ];
        setup::cross_cargo(sh, WEB)?.args(arguments).run()?;
    }
    Ok(())
}

/// Makes the site from the module that was compiled last.
pub fn pack(sh: &Shell, effort: Effort) -> Result<()> {
    let later = sh.read_file(root().join(profile::LIST))?;
    let later = profile::List::parse(&later);
    // The list is made from the smallest build, and fits no other.
    let is_later = |symbol: &str| effort == Effort::Smallest && later.has(symbol);
    write_site(sh, effort, &folder(), |module| {
        split::split(module, is_later)
    })
}

/// Plays the start of every game in Chromium, and lists the code that did not run.
pub fn profile(sh: &Shell) -> Result<()> {
    setup::browser(sh)?;
    compile(sh, Effort::Smallest)?;
    let scratch = sh.create_temp_dir()?;
    let site = scratch.path().join("site");
    let marks = scratch.path().join("marks");
    let mut functions = Vec::new();
    write_site(sh, Effort::Smallest, &site, |module| {
        split::split(&profile::mark_calls(module, &mut functions)?, |_| false)
    })?;
    cmd!(sh, "npm run profile --prefix executor-wasm")
        .env("SITE", site)
        .env("MARKS", &marks)
        .run()?;
    sh.write_file(
        profile::LIST,
        profile::uncalled(&functions, &sh.read_binary_file(marks)?),
    )?;
    pack(sh, Effort::Smallest)
}

fn write_site(
    sh: &Shell,
    effort: Effort,
    out: &Path,
    split: impl FnOnce(&[u8]) -> Result<[Vec<u8>; 2]>,
) -> Result<()> {
    let [unpacker, unpacker_glue] = bind(sh, effort, "unpack")?;
    let [module, glue] = bind(sh, effort, "executor_wasm")?;
    let [first, later] = split(&shrink::run(sh, module, effort)?)?;
    let unpacker = ModuleConfig::new()
        .generate_name_section(false)
        .parse(&unpacker)?
        .emit_wasm();
    let code = [
        (site::UNPACKER, unpacker),
        ("unpack.js", unpacker_glue),
        (site::FIRST, packs::xz(&first, effort.xz_preset())?),
        (site::LATER, packs::xz(&later, effort.xz_preset())?),
        ("arcade.js", glue),
    ];
    Site::from_sources(sh, code)?.write(sh, &root().join("data"), effort.xz_preset(), out)
}

/// A compiled crate's module, and the script that goes with it.
fn bind(sh: &Shell, effort: Effort, name: &str) -> Result<[Vec<u8>; 2]> {
    let wasm = setup::target_dir().join(format!(
        "cross/{WEB}/{}/{name}.wasm",
        effort.cargo_profile()
    ));
    let scratch = sh.create_temp_dir()?;
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(false)
        .demangle(false)
        .generate(scratch.path())?;
    let read = |ending| sh.read_binary_file(scratch.path().join(format!("{name}{ending}")));
    let script = String::from_utf8(read(".js")?)?;
    // A quarter of it is indentation.
    let lines: Vec<_> = script.lines().map(str::trim_start).collect();
    Ok([read("_bg.wasm")?, lines.join("\n").into_bytes()])
}

/// Names the built site's public address in its page.
pub fn name_address(sh: &Shell, address: &Address) -> Result<()> {
    let address = address.as_str();
    let page = folder().join("index.html");
    let link = format!("</title>\n    <link rel=\"canonical\" href=\"{address}\" />");
    // Most chat programs take only a whole address for the picture.
    let folder = address.trim_end_matches("index.html").trim_end_matches('/');
    let picture = format!("{folder}/{}", site::PREVIEW);
    let text = sh.read_file(&page)?.replacen(site::PREVIEW, &picture, 1);
    Ok(sh.write_file(&page, text.replacen("</title>", &link, 1))?)
}

/// Writes a copy of a built site with other data. It needs neither the checkout nor a compiler.
pub fn export(sh: &Shell, built: &Path, data: &Path, out: &Path) -> Result<()> {
    let is_free = !out.exists() || Site::from_built(sh, out).is_ok();
    ensure!(
        is_free,
        "{} exists, and is not a site of the arcade",
        out.display()
    );
    Site::from_built(sh, built)?.write(sh, data, Effort::Smallest.xz_preset(), out)
}
