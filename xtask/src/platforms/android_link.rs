//! Links the Android library with no NDK, against empty stand-ins for the system's libraries, and packs it.
//!
//! This checks the link and the packages. They cannot run, for they lack the unwinder that the NDK would link in.

use super::ARM64_COMPILER;
use crate::{
    android::{self, FRAMEWORK, bundle},
    setup::{self, ANDROID},
};
use anyhow::{Context, Result, ensure};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};
use xshell::{Shell, cmd};
use xtask_start::packages;

const SYMBOLS: &str = include_str!("android_symbols.txt");
const LIBRARY: &str = "lib/arm64-v8a/libexecutor_android.so";
const PAGE: u64 = 16 * 1024;

pub fn run(sh: &Shell) -> Result<()> {
    packages::install(&[
        ARM64_COMPILER,
        &["apksigner", "zipalign", "default-jdk-headless"],
    ])?;
    let library = link(sh)?;
    inspect(sh, &library)?;
    pack(sh, &library)
}

/// A symbol that no stub has fails the link.
fn link(sh: &Shell) -> Result<PathBuf> {
    let level = android::manifest(sh)?
        .sdk
        .min_sdk_version
        .context("the manifest has no minimum SDK")?;
    // A folder for each list, so that cargo links again when the list or the level changes.
    let stubs = setup::target_dir().join(format!(
        "android-stubs/{level}-{}",
        sha1_smol::Sha1::from(SYMBOLS).digest()
    ));
    sh.create_dir(&stubs)?;
    for (name, symbols) in exported_at(level)? {
        let code: String = symbols
            .iter()
            .map(|symbol| format!(".globl {symbol}\n{symbol}: ret\n"))
            .collect();
        let stub = stubs.join(name);
        cmd!(
            sh,
            "aarch64-linux-gnu-gcc -shared -nostdlib -Wl,-soname,{name} -x assembler - -o {stub}"
        )
        .stdin(code)
        .run()?;
    }
    setup::cross_cargo(sh, ANDROID)?
        .args([
            "rustc",
            "--locked",
            "--package",
            "executor-android",
            "--target",
            ANDROID,
            "--profile",
            "linked",
            "--",
        ])
        .args([
            "-Clinker=rust-lld",
            "-Clinker-flavor=ld.lld",
            "-Clink-arg=--no-undefined",
            "-Cstrip=symbols",
            "-L",
        ])
        .arg(stubs)
        .run()?;
    Ok(setup::target_dir().join(format!("cross/{ANDROID}/linked/libexecutor_android.so")))
}

/// Each library's symbols at an API level.
fn exported_at(level: u32) -> Result<BTreeMap<&'static str, Vec<&'static str>>> {
    let mut libraries = BTreeMap::<_, Vec<_>>::new();
    for line in SYMBOLS
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let mut words = line.split(' ');
        let (library, since) = words
            .next()
            .zip(words.next())
            .with_context(|| format!("{line:?} has no level"))?;
        let exists = since.parse::<u32>()? <= level;
        libraries
            .entry(library)
            .or_default()
            .extend(words.filter(|_| exists));
    }
    Ok(libraries)
}

fn inspect(sh: &Shell, library: &Path) -> Result<()> {
    let exported = cmd!(
        sh,
        "aarch64-linux-gnu-nm --dynamic --defined-only {library}"
    )
    .read()?;
    for entry in ["ANativeActivity_onCreate", "android_main"] {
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
    let folder = scratch.path();
    let password = "thrown-away";
    android::pack_without_code(sh, &folder.join("unsigned.apk"))?;
    sh.write_file(folder.join(LIBRARY), sh.read_binary_file(library)?)?;
    let _there = sh.push_dir(folder);
    cmd!(
        sh,
        "keytool -genkeypair -keystore key -storepass {password} -keyalg RSA -dname CN=check"
    )
    .run()?;
    cmd!(sh, "aapt add unsigned.apk {LIBRARY}").run()?;
    cmd!(sh, "zipalign 4 unsigned.apk signed.apk").run()?;
    cmd!(
        sh,
        "apksigner sign --ks key --ks-pass pass:{password} signed.apk"
    )
    .run()?;
    cmd!(sh, "apksigner verify --verbose signed.apk").run()?;
    cmd!(sh, "zipalign -c 4 signed.apk").run()?;
    ensure!(
        cmd!(sh, "aapt dump badging signed.apk")
            .read()?
            .contains("native-code: 'arm64-v8a'"),
        "the APK has no code"
    );

    // Debian's framework is too old for the attribute that Google Play's manifest adds.
    let tools = bundle::Tools {
        aapt2: "aapt2".into(),
        framework: FRAMEWORK.into(),
        key: folder.join("key"),
        password,
    };
    let out = folder.join("signed.aab");
    bundle::write(
        sh,
        &tools,
        &sh.read_file("AndroidManifest.xml")?,
        library,
        &out,
    )?;
    ensure!(
        cmd!(sh, "jarsigner -verify {out}")
            .read()?
            .contains("jar verified"),
        "the bundle is not signed"
    );
    let listed = cmd!(sh, "jar --list --file {out}").read()?;
    for file in [
        "manifest/AndroidManifest.xml",
        "resources.pb",
        "assets/data/resources.registry",
        LIBRARY,
    ] {
        ensure!(
            listed.contains(&format!("base/{file}")),
            "the bundle has no {file}"
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_symbol_is_missing_below_the_level_that_brought_it() {
        let has_sound = |level| {
            super::exported_at(level).unwrap()["libaaudio.so"].contains(&"AAudioStream_close")
        };
        assert_eq!([25, 26].map(has_sound), [false, true]);
    }
}
