//! Packs and signs the APK, and the app bundle that Google Play asks for.

use super::{LIBRARY, folder};
use crate::assets;
use anyhow::{Context, Result};
use ndk_build::cargo::VersionCode;
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

pub const LIBRARIES: &str = "lib/arm64-v8a";

pub struct Tools {
    pub aapt2: PathBuf,
    pub zipalign: PathBuf,
    pub apksigner: PathBuf,
    /// The platform's `android.jar`.
    pub framework: PathBuf,
}

pub struct Key {
    /// A key store with one key.
    pub store: PathBuf,
    pub password: String,
}

pub struct Package {
    pub tools: Tools,
    pub manifest: String,
    pub assets: PathBuf,
    pub library: PathBuf,
    pub classes: PathBuf,
}

impl Package {
    /// Packs the manifest, the icon and the assets.
    pub fn link(&self, sh: &Shell, flags: &[&str], out: &Path) -> Result<()> {
        let Tools {
            aapt2, framework, ..
        } = &self.tools;
        let assets = &self.assets;
        let pictures = folder().join("res");
        let version = env!("CARGO_PKG_VERSION");
        // An update must have a higher code than what is installed, so this rule cannot change.
        let code = VersionCode::from_semver(version)?.to_code(1).to_string();
        let scratch = sh.create_temp_dir()?;
        let _there = sh.push_dir(scratch.path());
        sh.write_file("manifest.xml", &self.manifest)?;
        cmd!(sh, "{aapt2} compile --dir {pictures} -o res.zip").run()?;
        let link = cmd!(
            sh,
            "{aapt2} link {flags...} -I {framework} --manifest manifest.xml -A {assets} -o {out} res.zip"
        );
        Ok(link
            .args(["--version-code", &code, "--version-name", version])
            .run()?)
    }

    pub fn write_apk(&self, sh: &Shell, key: &Key, out: &Path) -> Result<()> {
        let Tools {
            zipalign,
            apksigner,
            ..
        } = &self.tools;
        let store = &key.store;
        let scratch = sh.create_temp_dir()?;
        self.link(sh, &[], &scratch.path().join("plain.apk"))?;
        let _there = sh.push_dir(scratch.path());
        sh.copy_file(&self.library, sh.create_dir(LIBRARIES)?)?;
        sh.copy_file(&self.classes, "classes.dex")?;
        cmd!(
            sh,
            "jar --update --no-manifest --file plain.apk classes.dex {LIBRARIES}/{LIBRARY}"
        )
        .run()?;
        cmd!(sh, "{zipalign} -f 4 plain.apk {out}").run()?;
        let sign = cmd!(
            sh,
            "{apksigner} sign --ks {store} --ks-pass env:KEY_PASSWORD {out}"
        );
        Ok(sign.env("KEY_PASSWORD", &key.password).run()?)
    }

    pub fn write_bundle(&self, sh: &Shell, key: &Key, out: &Path) -> Result<()> {
        let scratch = sh.create_temp_dir()?;
        self.link(sh, &["--proto-format"], &scratch.path().join("base.zip"))?;
        let bundle = sh.create_dir(scratch.path().join("bundle"))?;
        let _bundle = sh.push_dir(&bundle);
        sh.write_file("BundleConfig.pb", bundle_config())?;
        {
            let _base = sh.push_dir(sh.create_dir("base")?);
            cmd!(sh, "jar --extract --file ../../base.zip").run()?;
            sh.copy_file("AndroidManifest.xml", sh.create_dir("manifest")?)?;
            sh.remove_path("AndroidManifest.xml")?;
            sh.copy_file(&self.library, sh.create_dir(LIBRARIES)?)?;
            sh.copy_file(&self.classes, sh.create_dir("dex")?)?;
            sh.write_file("native.pb", native_libraries())?;
        }
        // Each file is named, since a bundle may have no entry for a folder.
        let files = assets::files(&bundle)?;
        let names = files.iter().map(|file| assets::relative(file, &bundle));
        sh.write_file("../names", names.collect::<Result<Vec<_>>>()?.join("\n"))?;
        cmd!(sh, "jar --create --no-manifest --file {out} @../names").run()?;
        sign_bundle(sh, key, out)
    }
}

fn sign_bundle(sh: &Shell, key: &Key, bundle: &Path) -> Result<()> {
    let store = &key.store;
    let _password = sh.push_env("KEY_PASSWORD", &key.password);
    let listed = cmd!(
        sh,
        "keytool -list -keystore {store} -storepass:env KEY_PASSWORD"
    )
    .read()?;
    let entry = listed.lines().find(|line| line.contains("PrivateKeyEntry"));
    let (alias, _) = entry
        .and_then(|line| line.split_once(','))
        .context("the key store has no key")?;
    Ok(cmd!(
        sh,
        "jarsigner -keystore {store} -storepass:env KEY_PASSWORD {bundle} {alias}"
    )
    .run()?)
}

/// A protocol buffer's field that holds a text or a message of under 128 bytes.
fn nested(field: u8, body: &[u8]) -> Vec<u8> {
    [&[field << 3 | 2, body.len() as u8], body].concat()
}

/// One that holds a number under 128.
fn number(field: u8, value: u8) -> Vec<u8> {
    vec![field << 3, value]
}

/// bundletool's `BundleConfig`. Google Play then stores the library unpacked, aligned for pages of 16 KB.
fn bundle_config() -> Vec<u8> {
    let bundletool = nested(2, b"1.18.1");
    let is_enabled = number(1, 1);
    let pages_of_16_kb = number(2, 2);
    let optimizations = nested(2, &[is_enabled, pages_of_16_kb].concat());
    [nested(1, &bundletool), nested(2, &optimizations)].concat()
}

/// bundletool's `NativeLibraries`. Without it the app would be offered to phones with other processors.
fn native_libraries() -> Vec<u8> {
    let arm64 = number(1, 3);
    let targeting = nested(1, &arm64);
    nested(
        1,
        &[nested(1, LIBRARIES.as_bytes()), nested(2, &targeting)].concat(),
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_bundle_asks_for_16_kb_pages_and_for_arm64() {
        let config = b"\x0a\x08\x12\x061.18.1\x12\x06\x12\x04\x08\x01\x10\x02";
        assert_eq!(super::bundle_config(), config);
        let libraries = b"\x0a\x15\x0a\x0dlib/arm64-v8a\x12\x04\x0a\x02\x08\x03";
        assert_eq!(super::native_libraries(), libraries);
    }
}
