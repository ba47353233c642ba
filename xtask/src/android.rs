//! `cargo xtask android`: the APK, through cargo-apk and the user's SDK and NDK.

use crate::{
    assets, licences, root,
    setup::{self, ANDROID},
};
use anyhow::{Context, Result, ensure};
use ndk_build::{
    manifest::AndroidManifest,
    ndk::{DEFAULT_DEV_KEYSTORE_PASSWORD, Ndk},
};
use xshell::{Shell, cmd};

const KEY: &str = "CARGO_APK_RELEASE_KEYSTORE";
const CARGO_APK: &str = "0.10.0";

pub fn run(sh: &Shell) -> Result<()> {
    let platform = manifest(sh)?.sdk.target_sdk_version.context("the manifest has no target SDK")?;
    let advice = format!(
        "the APK needs a JDK, and Android's SDK and NDK. Install them with\n  \
         sdkmanager \"platforms;android-{platform}\" \"build-tools;{platform}.0.0\" \"ndk;28.2.13676358\"\n\
         then set ANDROID_HOME to the SDK's folder, and ANDROID_NDK_ROOT to the NDK's"
    );
    // The library below panics at an NDK folder that is not one.
    let ndk_root = ["ANDROID_NDK_ROOT", "ANDROID_NDK_HOME"].into_iter().find_map(|name| sh.var_os(name));
    ensure!(
        ndk_root.is_some_and(|folder| sh.path_exists(std::path::Path::new(&folder).join("source.properties"))),
        advice
    );
    let ndk = Ndk::from_env().context(advice.clone())?;
    ndk.android_jar(platform).and(ndk.keytool()).context(advice)?;

    assets::check(sh)?;
    let tool = setup::cargo_tool(sh, "cargo-apk", CARGO_APK)?;
    stage_assets(sh)?;
    let mut build =
        setup::cross(sh, ANDROID, &tool)?.args(["apk", "build", "--release", "--lib", "-p", "executor-android"]);
    if sh.var_os(KEY).is_none() {
        eprintln!("{KEY} is not set, so the APK is signed with this machine's debug key.");
        build = build.env(KEY, ndk.debug_key()?.path).env(format!("{KEY}_PASSWORD"), DEFAULT_DEV_KEYSTORE_PASSWORD);
    }
    build.run()?;
    let apk = root().join("dist/night-arcade.apk");
    sh.copy_file(setup::target_dir().join("cross/release/apk/night-arcade.apk"), &apk)?;
    println!("{}", apk.display());
    Ok(())
}

/// As cargo-apk reads it.
fn manifest(sh: &Shell) -> Result<AndroidManifest> {
    let package: toml::Value = sh.read_file("executor-android/Cargo.toml")?.parse()?;
    Ok(package["package"]["metadata"]["android"].clone().try_into()?)
}

fn stage_assets(sh: &Shell) -> Result<()> {
    let staged = root().join("dist/android-assets");
    sh.remove_path(&staged)?;
    for file in assets::game_data(&crate::root().join("data"))? {
        sh.write_file(staged.join(&file), sh.read_binary_file(&file)?)?;
    }
    Ok(sh.write_file(staged.join("licences.txt"), licences::text(sh, "executor-android", ANDROID)?)?)
}

/// All that can be checked with no NDK: the manifest, the icon and the assets, through `aapt`.
/// What it packs has no code, and is thrown away.
pub fn check(sh: &Shell) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    manifest(sh)?.write_to(scratch.path())?;
    stage_assets(sh)?;
    let (xml, shell) = (scratch.path().join("AndroidManifest.xml"), scratch.path().join("no-code.zip"));
    let framework = "/usr/share/android-framework-res/framework-res.apk";
    cmd!(sh, "aapt package -M {xml} -I {framework} -S executor-android/res -A dist/android-assets -F {shell}").run()?;
    let found = cmd!(sh, "aapt dump badging {shell}").read()? + &cmd!(sh, "aapt list {shell}").read()?;
    for wanted in [
        "application-label:'Night Arcade'",
        "icon='res/mipmap-anydpi-v26/icon.xml'",
        "targetSdkVersion:'35'",
        "launchable-activity: name='android.app.NativeActivity'",
        "android.hardware.screen.portrait",
        "android.permission.VIBRATE",
        "uses-gl-es: '0x30000'",
        "assets/data/resources.registry",
        "assets/data/moon_flap/level.rgs",
    ] {
        ensure!(found.contains(wanted), "aapt does not report {wanted}:\n{found}");
    }
    ensure!(!found.contains("maxSdkVersion"), "the manifest shuts out newer phones");
    Ok(sh.remove_path("dist/android-assets")?)
}
