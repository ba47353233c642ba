//! Packs `data/` for the binary to carry, and gives a Windows program its icon.

use std::{env, fs::File, io, path::Path};

fn main() -> io::Result<()> {
    // A development build reads its checkout, and need not be linked again after each save in FyroxEd.
    let watched = if env::var_os("PROFILE").is_some_and(|profile| profile == "release") {
        "../data"
    } else {
        "build.rs"
    };
    println!("cargo::rerun-if-changed={watched}");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        winresource::WindowsResource::new()
            .set_icon("icon.ico")
            .set("FileDescription", "Night Arcade")
            .compile()?;
    }
    let archive = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("data.tar");
    let mut archive = tar::Builder::new(File::create(archive)?);
    archive.append_dir_all("data", "../data")?;
    archive.finish()
}
