//! The app bundle that Google Play asks for, which cargo-apk cannot make.

use super::STAGED;
use crate::root;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// The target SDK that Google Play asks for.
pub const SDK: u32 = 36;
/// A protocol buffer whose only field says which version of bundletool's format this is.
const CONFIG: &[u8] = b"\x0a\x08\x12\x061.15.6";

pub struct Tools<'a> {
    pub aapt2: PathBuf,
    /// The platform's `android.jar`.
    pub framework: PathBuf,
    /// A key store with one key.
    pub key: PathBuf,
    pub password: &'a str,
}

/// The APK's manifest at [`SDK`], where the Back key reaches only an app that opts out of the predictive gesture.
pub fn manifest(of_apk: &str) -> Result<String> {
    let target = regex_lite::Regex::new(r#"targetSdkVersion="\d+""#)?;
    let opted_out = of_apk.replacen(
        "<application ",
        r#"<application android:enableOnBackInvokedCallback="false" "#,
        1,
    );
    Ok(target
        .replace(&opted_out, format!(r#"targetSdkVersion="{SDK}""#))
        .into_owned())
}

/// The assets have been staged.
pub fn write(sh: &Shell, tools: &Tools, manifest: &str, library: &Path, out: &Path) -> Result<()> {
    let Tools {
        aapt2,
        framework,
        key,
        password,
    } = tools;
    let scratch = sh.create_temp_dir()?;
    let pictures = root().join("executor-android/res");
    let assets = root().join(STAGED);
    let _there = sh.push_dir(scratch.path());
    sh.write_file("manifest.xml", manifest)?;
    cmd!(sh, "{aapt2} compile --dir {pictures} -o res.zip").run()?;
    cmd!(sh, "{aapt2} link --proto-format -I {framework} --manifest manifest.xml -A {assets} -o base.zip res.zip")
        .run()?;
    sh.write_file("bundle/BundleConfig.pb", CONFIG)?;
    {
        let _base = sh.push_dir(sh.create_dir("bundle/base")?);
        cmd!(sh, "jar --extract --file ../../base.zip").run()?;
        sh.copy_file("AndroidManifest.xml", sh.create_dir("manifest")?)?;
        sh.remove_path("AndroidManifest.xml")?;
        sh.copy_file(library, sh.create_dir("lib/arm64-v8a")?)?;
    }
    // Each file is named, since a bundle may have no entry for a folder.
    let _bundle = sh.push_dir("bundle");
    let files = crate::assets::files(&sh.current_dir())?;
    let names = files
        .iter()
        .map(|file| crate::assets::relative(file, &sh.current_dir()))
        .collect::<Result<Vec<_>>>()?;
    sh.write_file("../names", names.join("\n"))?;
    cmd!(sh, "jar --create --no-manifest --file {out} @../names").run()?;

    let _password = sh.push_env("KEY_PASSWORD", password);
    let listed = cmd!(
        sh,
        "keytool -list -keystore {key} -storepass:env KEY_PASSWORD"
    )
    .read()?;
    let entry = listed.lines().find(|line| line.contains("PrivateKeyEntry"));
    let (alias, _) = entry
        .and_then(|line| line.split_once(','))
        .context("the key store has no key")?;
    Ok(cmd!(
        sh,
        "jarsigner -keystore {key} -storepass:env KEY_PASSWORD {out} {alias}"
    )
    .run()?)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_bundles_manifest_has_the_newer_sdk_and_keeps_the_back_key() {
        let sh = xshell::Shell::new().unwrap();
        let scratch = sh.create_temp_dir().unwrap();
        crate::android::manifest(&sh)
            .unwrap()
            .write_to(scratch.path())
            .unwrap();
        let manifest = super::manifest(
            &sh.read_file(scratch.path().join("AndroidManifest.xml"))
                .unwrap(),
        )
        .unwrap();
        for wanted in [
            r#"targetSdkVersion="36""#,
            r#"enableOnBackInvokedCallback="false""#,
            "android.app.lib_name",
        ] {
            assert!(manifest.contains(wanted), "{manifest}");
        }
    }
}
