//! Android with no phone: the library's tests in their host, then the link for ARM64 and the signed packages.

use super::{ARM64_COMPILER, android_link};
use crate::{
    android::{
        self, LIBRARY,
        package::{Key, LIBRARIES},
    },
    setup::{self, ANDROID},
    test::PACKAGES,
};
use anyhow::{Result, ensure};
use std::path::Path;
use xshell::{Shell, cmd};
use xtask_start::packages;

const HOSTED: &str = "x86_64-linux-android";
const PAGE: u64 = 16 * 1024;

pub fn run(sh: &Shell) -> Result<()> {
    packages::install(&[ARM64_COMPILER, &["apksigner", "zipalign"]])?;
    run_in_host(sh)?;
    let library = android_link::link(sh, ANDROID, "aarch64-linux-gnu-gcc", "linked")?;
    inspect(sh, &library)?;
    pack(sh, &library)
}

/// Lays out the system and the app in one folder, and runs `executor-android/tests` on it.
fn run_in_host(sh: &Shell) -> Result<()> {
    let library = android_link::link(sh, HOSTED, "cc", "emulated")?;
    let packages = PACKAGES[1];
    cmd!(sh, "cargo build --locked {packages...} --lib --bins").run()?;
    let built = setup::target_dir().join("debug");
    let phone = setup::target_dir().join("android-host");
    sh.remove_path(&phone)?;
    let libraries = sh.create_dir(phone.join("lib"))?;
    let link = |file: &Path, name: &str| cmd!(sh, "ln -s {file} {libraries}/{name}").quiet().run();
    link(&library, LIBRARY)?;
    for name in ["libandroid.so", "libaaudio.so", "liblog.so", "libEGL.so"] {
        link(&built.join("libandroid_host.so"), name)?;
    }
    let bionic = libraries.join("libc.so");
    cmd!(sh, "cc -shared -fPIC executor-android/tests/host/bionic.c -Wl,--no-as-needed -lm -lgcc_s -o {bionic}").run()?;
    for name in ["libm.so", "libdl.so", "libunwind.so"] {
        link(&bionic, name)?;
    }
    android::compile_with_host(sh, &phone.join("classes"))?;
    android::stage_assets(sh, Some(&"https://example.org/arcade/".parse()?), &phone)?;
    let tests = cmd!(
        sh,
        "cargo test --locked {packages...} --test phone -- --ignored --test-threads 1"
    );
    Ok(tests
        .env("PHONE", phone)
        .env("NIGHT_ARCADE", built.join("night-arcade"))
        .run()?)
}

fn inspect(sh: &Shell, library: &Path) -> Result<()> {
    let exported = cmd!(
        sh,
        "aarch64-linux-gnu-nm --dynamic --defined-only {library}"
    )
    .read()?;
    for entry in ["night_arcade_on_create", "android_main"] {
        ensure!(
            exported
                .lines()
                .any(|line| line.ends_with(&format!(" T {entry}"))),
            "{entry} is not exported"
        );
    }
    let headers = cmd!(
        sh,
        "aarch64-linux-gnu-readelf --program-headers --wide {library}"
    )
    .read()?;
    let segments = headers
        .lines()
        .filter(|line| line.trim_start().starts_with("LOAD"));
    let alignments: Vec<_> = segments
        .filter_map(|line| u64::from_str_radix(line.rsplit_once("0x")?.1, 16).ok())
        .collect();
    ensure!(
        alignments.iter().min() >= Some(&PAGE),
        "its pages are aligned to {alignments:?} bytes"
    );
    Ok(())
}

/// All of it is thrown away, with its key.
fn pack(sh: &Shell, library: &Path) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let [store, apk, bundle] =
        ["key", "trial.apk", "trial.aab"].map(|name| scratch.path().join(name));
    let password = "thrown-away".to_owned();
    cmd!(
        sh,
        "keytool -genkeypair -keystore {store} -storepass {password} -keyalg RSA -dname CN=check"
    )
    .run()?;
    let key = Key { store, password };
    let package = android::trial_package(sh, library, scratch.path())?;

    package.write_apk(sh, &key, &apk)?;
    cmd!(sh, "apksigner verify --verbose {apk}").run()?;
    cmd!(sh, "zipalign -c 4 {apk}").run()?;
    let badging = cmd!(sh, "aapt dump badging {apk}").read()?;
    ensure!(
        badging.contains("native-code: 'arm64-v8a'"),
        "the APK has no code"
    );
    let listed = cmd!(sh, "aapt list -v {apk}").read()?;
    ensure!(listed.contains("classes.dex"), "the APK has no classes");
    ensure!(
        listed
            .lines()
            .any(|line| line.ends_with("resources.arsc") && line.contains("Stored")),
        "Android 11 refuses an APK whose resources.arsc is compressed"
    );

    package.write_bundle(sh, &key, &bundle)?;
    let verdict = cmd!(sh, "jarsigner -verify {bundle}").read()?;
    ensure!(verdict.contains("jar verified"), "the bundle is not signed");
    let listed = cmd!(sh, "jar --list --file {bundle}").read()?;
    for file in [
        "manifest/AndroidManifest.xml",
        "resources.pb",
        "native.pb",
        "dex/classes.dex",
        "assets/data/resources.registry",
        &format!("{LIBRARIES}/{LIBRARY}"),
    ] {
        ensure!(
            listed.contains(&format!("base/{file}")),
            "the bundle has no {file}"
        );
    }
    Ok(())
}
