//! Windows, as far as Linux can try it: clippy, and a MinGW build under Wine.

use super::{SOUND_SERVER, desktop_tests, replays};
use crate::setup;
use anyhow::{Result, ensure};
use xshell::{Shell, cmd};
use xtask_start::packages;

const TARGET: &str = "x86_64-pc-windows-gnu";
/// Rust takes its random numbers from a library that Debian's Wine 8 lacks. An older one has the same under another name.
const RANDOM_NUMBERS: &str = "char SystemFunction036(void *, unsigned long);
    int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }";

pub fn run(sh: &Shell) -> Result<()> {
    packages::install(&[SOUND_SERVER, &["gcc-mingw-w64-x86-64", "wine", "wine64"]])?;
    let options = [
        "--locked",
        "--package",
        "executor",
        "--target",
        TARGET,
        "--profile",
        "emulated",
    ];
    setup::cross_cargo(sh, TARGET)?
        .arg("clippy")
        .args(options)
        .args(["--", "-D", "warnings"])
        .run()?;
    setup::cross_cargo(sh, TARGET)?
        .arg("build")
        .args(options)
        .run()?;
    let game = setup::target_dir().join(format!("cross/{TARGET}/emulated/night-arcade.exe"));
    ensure!(
        cmd!(sh, "x86_64-w64-mingw32-objdump -h {game}")
            .read()?
            .contains(".rsrc"),
        "the program has no icon"
    );
    let library = game.with_file_name("bcryptprimitives.dll");
    cmd!(
        sh,
        "x86_64-w64-mingw32-gcc -shared -x c - -o {library} -ladvapi32"
    )
    .stdin(RANDOM_NUMBERS)
    .run()?;

    let _prefix = sh.push_env("WINEPREFIX", setup::target_dir().join("wine"));
    let _quiet = sh.push_env("WINEDEBUG", "-all");
    let _no_installers = sh.push_env("WINEDLLOVERRIDES", "mscoree,mshtml=");
    cmd!(sh, "wineboot --init").run()?;
    replays::compare(sh, &["wine".into(), game.clone().into()], &replays::all()?)?;
    // Wine's server keeps the first display and sound server that it has seen.
    cmd!(sh, "wineserver --wait").run()?;
    let _build = sh.push_env("WINDOWS_BUILD", game);
    desktop_tests(sh, &["under_wine"])
}
