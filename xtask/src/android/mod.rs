//! `cargo xtask android`: the APK and the app bundle, through cargo-apk and the user's SDK and NDK.

pub mod bundle;

use crate::{
    assets, licences, root,
    setup::{self, ANDROID},
};
use anyhow::{Context, Result, ensure};
use ndk_build::{
    manifest::{AndroidManifest, MetaData},
    ndk::{DEFAULT_DEV_KEYSTORE_PASSWORD, Ndk},
};
use std::{env::consts::EXE_SUFFIX, path::Path};
use xshell::{Shell, cmd};

const KEY: &str = "CARGO_APK_RELEASE_KEYSTORE";
const PASSWORD: &str = "CARGO_APK_RELEASE_KEYSTORE_PASSWORD";
const CARGO_APK: &str = "0.10.0";
pub const FRAMEWORK: &str = "/usr/share/android-framework-res/framework-res.apk";
const STAGED: &str = "dist/android-assets";

pub fn run(sh: &Shell) -> Result<()> {
    let platform = manifest(sh)?
        .sdk
        .target_sdk_version
        .context("the manifest has no target SDK")?;
    let newer = bundle::SDK;
    let advice = format!(
        "the APK needs a JDK, and Android's SDK and NDK. Install them with\n  \
         sdkmanager \"platforms;android-{platform}\" \"platforms;android-{newer}\" \"build-tools;{newer}.0.0\" \
         \"ndk;28.2.13676358\"\n\
         then set ANDROID_HOME to the SDK's folder, and ANDROID_NDK_ROOT to the NDK's"
    );
    // The library below panics at an NDK folder that is not one.
    let ndk_root = ["ANDROID_NDK_ROOT", "ANDROID_NDK_HOME"]
        .into_iter()
        .find_map(|name| sh.var_os(name));
    ensure!(
        ndk_root.is_some_and(|folder| sh.path_exists(Path::new(&folder).join("source.properties"))),
        advice
    );
    let ndk = Ndk::from_env().context(advice.clone())?;
    let framework = ndk
        .keytool()
        .and(ndk.android_jar(platform))
        .and(ndk.android_jar(newer))
        .context(advice)?;

    assets::check(sh)?;
    let tool = setup::cargo_tool(sh, "cargo-apk", CARGO_APK)?;
    stage_assets(sh)?;
    let (key, password) = match sh.var_os(KEY) {
        Some(key) => (root().join(key), sh.var(PASSWORD)?),
        None => {
            eprintln!("{KEY} is not set, so this machine's debug key signs.");
            (
                ndk.debug_key()?.path,
                DEFAULT_DEV_KEYSTORE_PASSWORD.to_owned(),
            )
        }
    };
    let build = setup::cross(sh, ANDROID, &tool)?.args([
        "apk",
        "build",
        "--release",
        "--lib",
        "-p",
        "executor-android",
    ]);
    build.env(KEY, &key).env(PASSWORD, &password).run()?;
    let [apk, aab] = ["apk", "aab"].map(|kind| root().join(format!("dist/night-arcade.{kind}")));
    let built = setup::target_dir().join("cross/release/apk");
    sh.copy_file(built.join("night-arcade.apk"), &apk)?;

    let aapt2 = ndk
        .build_tool(&format!("aapt2{EXE_SUFFIX}"))?
        .get_program()
        .into();
    let manifest = bundle::manifest(&sh.read_file(built.join("AndroidManifest.xml"))?)?;
    let library =
        setup::target_dir().join(format!("cross/{ANDROID}/release/libexecutor_android.so"));
    bundle::write(
        sh,
        &bundle::Tools {
            aapt2,
            framework,
            key,
            password: &password,
        },
        &manifest,
        &library,
        &aab,
    )?;
    println!("{}\n{}", apk.display(), aab.display());
    Ok(())
}

/// As cargo-apk reads it, and completes it.
pub fn manifest(sh: &Shell) -> Result<AndroidManifest> {
    let package: toml::Value = sh
        .read_file(root().join("executor-android/Cargo.toml"))?
        .parse()?;
    let mut manifest: AndroidManifest = package["package"]["metadata"]["android"]
        .clone()
        .try_into()?;
    let library = MetaData {
        name: "android.app.lib_name".to_owned(),
        value: "executor_android".to_owned(),
    };
    manifest.application.activity.meta_data.push(library);
    Ok(manifest)
}

fn stage_assets(sh: &Shell) -> Result<()> {
    let staged = root().join(STAGED);
    sh.remove_path(&staged)?;
    for file in assets::game_data(&crate::root().join("data"))? {
        sh.write_file(staged.join(&file), sh.read_binary_file(&file)?)?;
    }
    Ok(sh.write_file(
        staged.join("licences.txt"),
        licences::text(sh, "executor-android", ANDROID)?,
    )?)
}

/// Writes the manifest beside the APK, and leaves the assets staged.
pub fn pack_without_code(sh: &Shell, apk: &Path) -> Result<()> {
    manifest(sh)?.write_to(&apk.with_file_name(""))?;
    stage_assets(sh)?;
    let xml = apk.with_file_name("AndroidManifest.xml");
    Ok(cmd!(
        sh,
        "aapt package -M {xml} -I {FRAMEWORK} -S executor-android/res -A {STAGED} -F {apk}"
    )
    .run()?)
}

/// The manifest, the icon and the assets, through `aapt`. What it packs is thrown away.
pub fn check(sh: &Shell) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let shell = scratch.path().join("no-code.zip");
    pack_without_code(sh, &shell)?;
    let found =
        cmd!(sh, "aapt dump badging {shell}").read()? + &cmd!(sh, "aapt list {shell}").read()?;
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
        ensure!(
            found.contains(wanted),
            "aapt does not report {wanted}:\n{found}"
        );
    }
    ensure!(
        !found.contains("maxSdkVersion"),
        "the manifest shuts out newer phones"
    );
    Ok(sh.remove_path(STAGED)?)
}
