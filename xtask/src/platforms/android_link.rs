//! Links the Android library with no NDK, against empty stand-ins for the system's libraries.
//!
//! It cannot run on a phone, for it lacks the unwinder that the NDK would link in.

use crate::{
    android::{LEAST_SDK, LIBRARY},
    setup,
};
use anyhow::{Context, Result};
use std::{collections::BTreeMap, path::PathBuf};
use xshell::{Shell, cmd};

const SYMBOLS: &str = include_str!("android_symbols.txt");

/// A symbol that no stub has fails the link. `compiler` is a C compiler for the target's processor.
pub fn link(sh: &Shell, target: &str, compiler: &str, profile: &str) -> Result<PathBuf> {
    // A folder for each list, so that cargo links again when the list or the level changes.
    let list = sha1_smol::Sha1::from(SYMBOLS).digest();
    let stubs = sh.create_dir(
        setup::target_dir().join(format!("android-stubs/{target}-{LEAST_SDK}-{list}")),
    )?;
    for (name, symbols) in exported_at(LEAST_SDK)? {
        let code: String = symbols
            .iter()
            .map(|symbol| format!(".globl {symbol}\n{symbol}: ret\n"))
            .collect();
        let stub = stubs.join(name);
        cmd!(
            sh,
            "{compiler} -shared -nostdlib -Wl,-soname,{name} -x assembler - -o {stub}"
        )
        .stdin(code)
        .run()?;
    }
    setup::cross_cargo(sh, target)?
        .args(["rustc", "--locked", "--package", "executor-android"])
        .args(["--target", target, "--profile", profile, "--"])
        .args(["-Clinker=rust-lld", "-Clinker-flavor=ld.lld"])
        .args(["-Clink-arg=--no-undefined", "-Cstrip=symbols", "-L"])
        .arg(stubs)
        .run()?;
    Ok(setup::target_dir().join(format!("cross/{target}/{profile}/{LIBRARY}")))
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
