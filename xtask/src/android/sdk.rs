//! The user's SDK and NDK, and what only they can build.

use super::{
    LEAST_SDK, LIBRARY, TARGET_SDK, java_sources,
    package::{Key, Tools},
};
use crate::{
    assets, root,
    setup::{self, ANDROID},
};
use anyhow::{Context, Result, ensure};
use ndk_build::ndk::{DEFAULT_DEV_KEYSTORE_PASSWORD, Ndk};
use std::{
    env::consts::EXE_SUFFIX,
    path::{Path, PathBuf},
};
use xshell::{Shell, cmd};

const KEY: &str = "CARGO_APK_RELEASE_KEYSTORE";
const PASSWORD: &str = "CARGO_APK_RELEASE_KEYSTORE_PASSWORD";
const SCRIPT_SUFFIX: &str = if cfg!(windows) { ".bat" } else { "" };

pub struct Sdk(Ndk);

impl Sdk {
    pub fn find(sh: &Shell) -> Result<Self> {
        let advice = format!(
            "the APK needs a JDK, and Android's SDK and NDK. Install them with\n  \
             sdkmanager \"platforms;android-{TARGET_SDK}\" \"build-tools;{TARGET_SDK}.0.0\" \"ndk;28.2.13676358\"\n\
             then set ANDROID_HOME to the SDK's folder, and ANDROID_NDK_ROOT to the NDK's"
        );
        // The library below panics at an NDK folder that is not one.
        let ndk_root = ["ANDROID_NDK_ROOT", "ANDROID_NDK_HOME"]
            .into_iter()
            .find_map(|name| sh.var_os(name));
        ensure!(
            ndk_root
                .is_some_and(|folder| sh.path_exists(Path::new(&folder).join("source.properties"))),
            advice
        );
        let ndk = Ndk::from_env().context(advice.clone())?;
        ndk.keytool()
            .and(ndk.android_jar(TARGET_SDK))
            .context(advice)?;
        Ok(Self(ndk))
    }

    fn tool(&self, name: &str, suffix: &str) -> Result<PathBuf> {
        Ok(self
            .0
            .build_tool(&format!("{name}{suffix}"))?
            .get_program()
            .into())
    }

    pub fn tools(&self) -> Result<Tools> {
        Ok(Tools {
            aapt2: self.tool("aapt2", EXE_SUFFIX)?,
            zipalign: self.tool("zipalign", EXE_SUFFIX)?,
            apksigner: self.tool("apksigner", SCRIPT_SUFFIX)?,
            framework: self.0.android_jar(TARGET_SDK)?,
        })
    }

    pub fn key(&self, sh: &Shell) -> Result<Key> {
        let Some(store) = sh.var_os(KEY) else {
            eprintln!("{KEY} is not set, so this machine's debug key signs.");
            return Ok(Key {
                store: self.0.debug_key()?.path,
                password: DEFAULT_DEV_KEYSTORE_PASSWORD.to_owned(),
            });
        };
        Ok(Key {
            store: root().join(store),
            password: sh.var(PASSWORD)?,
        })
    }

    pub fn build_library(&self, sh: &Shell) -> Result<PathBuf> {
        let (clang, _) = self.0.clang()?;
        setup::cross_cargo(sh, ANDROID)?
            .args([
                "rustc",
                "--locked",
                "--release",
                "--package",
                "executor-android",
            ])
            .args(["--target", ANDROID, "--"])
            .arg(format!("-Clink-arg=--target={ANDROID}{LEAST_SDK}"))
            .env("CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER", clang)
            .run()?;
        Ok(setup::target_dir().join(format!("cross/{ANDROID}/release/{LIBRARY}")))
    }

    /// Returns `classes.dex`, in `scratch`.
    pub fn build_classes(&self, sh: &Shell, scratch: &Path) -> Result<PathBuf> {
        let framework = self.0.android_jar(TARGET_SDK)?;
        let compiled = scratch.join("classes");
        let sources = java_sources(&["java"])?;
        cmd!(
            sh,
            "javac --release 11 -classpath {framework} -d {compiled} {sources...}"
        )
        .run()?;
        let d8 = self.tool("d8", SCRIPT_SUFFIX)?;
        let least = LEAST_SDK.to_string();
        let classes = assets::files(&compiled)?;
        cmd!(
            sh,
            "{d8} --release --min-api {least} --lib {framework} --output {scratch} {classes...}"
        )
        .run()?;
        Ok(scratch.join("classes.dex"))
    }
}
