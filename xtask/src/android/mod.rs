//! `cargo xtask android`: the APK and the app bundle, through the user's SDK and NDK.

pub mod package;
mod sdk;

use crate::{address::Address, assets, licences, root, setup::ANDROID};
use anyhow::{Result, ensure};
use package::{Package, Tools};
use sdk::Sdk;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// The manifest has these too.
pub const LEAST_SDK: u32 = 26;
const TARGET_SDK: u32 = 36;
pub const LIBRARY: &str = "libexecutor_android.so";

pub fn folder() -> PathBuf {
    root().join("executor-android")
}

pub fn run(sh: &Shell, address: Option<&Address>) -> Result<()> {
    let sdk = Sdk::find(sh)?;
    assets::check(sh)?;
    let scratch = sh.create_temp_dir()?;
    let package = Package {
        tools: sdk.tools()?,
        manifest: sh.read_file(folder().join("AndroidManifest.xml"))?,
        assets: stage_assets(sh, address, scratch.path())?,
        library: sdk.build_library(sh)?,
        classes: sdk.build_classes(sh, scratch.path())?,
    };
    let key = sdk.key(sh)?;
    let dist = sh.create_dir(root().join("dist"))?;
    let [apk, bundle] = ["apk", "aab"].map(|kind| dist.join(format!("night-arcade.{kind}")));
    package.write_apk(sh, &key, &apk)?;
    package.write_bundle(sh, &key, &bundle)?;
    println!("{}\n{}", apk.display(), bundle.display());
    Ok(())
}

/// Returns the folder, which is `assets` in `scratch`.
pub fn stage_assets(sh: &Shell, address: Option<&Address>, scratch: &Path) -> Result<PathBuf> {
    let staged = scratch.join("assets");
    for file in assets::game_data(&root().join("data"))? {
        sh.write_file(staged.join(&file), sh.read_binary_file(&file)?)?;
    }
    let licences = licences::text(sh, "executor-android", ANDROID)?;
    sh.write_file(staged.join("licences.txt"), licences)?;
    if let Some(address) = address {
        sh.write_file(staged.join("address.txt"), address.as_str())?;
    }
    Ok(staged)
}

/// The Java files under these folders of the executor.
pub fn java_sources(folders: &[&str]) -> Result<Vec<PathBuf>> {
    let found = folders
        .iter()
        .map(|inner| assets::files(&folder().join(inner)));
    Ok(found.collect::<Result<Vec<_>>>()?.concat())
}

/// Compiles the app's classes along with the test host's, which stand in for the system's.
pub fn compile_with_host(sh: &Shell, out: &Path) -> Result<()> {
    let sources = java_sources(&["java", "tests/host/java"])?;
    Ok(cmd!(sh, "javac -Xlint:all -Werror -d {out} {sources...}")
        .quiet()
        .run()?)
}

/// For checks: it is packed by Debian's tools, and its classes are an empty file, since Debian cannot convert any.
pub fn trial_package(sh: &Shell, library: &Path, scratch: &Path) -> Result<Package> {
    let classes = scratch.join("classes.dex");
    sh.write_file(&classes, "")?;
    let manifest = sh.read_file(folder().join("AndroidManifest.xml"))?;
    Ok(Package {
        tools: Tools {
            aapt2: "aapt2".into(),
            zipalign: "zipalign".into(),
            apksigner: "apksigner".into(),
            framework: "/usr/share/android-framework-res/framework-res.apk".into(),
        },
        // Debian's framework is too old for this attribute.
        manifest: manifest.replace(r#"android:enableOnBackInvokedCallback="false""#, ""),
        assets: stage_assets(sh, None, scratch)?,
        library: library.to_owned(),
        classes,
    })
}

/// Lints the Java and the C, and sends the manifest, the icon and the assets through `aapt2`.
pub fn check(sh: &Shell) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    compile_with_host(sh, scratch.path())?;
    cmd!(
        sh,
        "cc -fsyntax-only -Wall -Wextra -Werror executor-android/tests/host/bionic.c"
    )
    .run()?;
    let packed = scratch.path().join("no-code.zip");
    trial_package(sh, Path::new(""), scratch.path())?.link(sh, &[], &packed)?;
    let found = cmd!(sh, "aapt dump badging {packed}").read()?
        + &cmd!(sh, "aapt list -a {packed}").read()?;
    for wanted in [
        "application-label:'Night Arcade'",
        "icon='res/mipmap-anydpi-v26/icon.xml'",
        &format!("sdkVersion:'{LEAST_SDK}'"),
        &format!("targetSdkVersion:'{TARGET_SDK}'"),
        "launchable-activity: name='games.nightarcade.app.ArcadeActivity'",
        "android.hardware.screen.portrait",
        "android:appCategory",
        "android.permission.VIBRATE",
        "uses-gl-es: '0x30000'",
        "assets/data/resources.registry",
        "assets/data/moon_flap/level.rgs",
    ] {
        ensure!(
            found.contains(wanted),
            "aapt does not report {wanted}:\n{found}"
        );
    }
    ensure!(
        !found.contains("maxSdkVersion"),
        "the manifest shuts out newer phones"
    );
    Ok(())
}
