//! `cargo xtask test`: the lints and tests, the quickest first.

use crate::{
    android, extension_checks, hot_reload_check, kit,
    platforms::{self, Platform},
    setup::{self, ANDROID, WEB},
    web,
};
use anyhow::{Result, anyhow};
use clap::ValueEnum;
use std::{thread, time::Instant};
use xshell::{Shell, cmd};
use xtask_start::packages;

/// Together, xtask's dependencies would turn on features that make cargo build the engine a second time.
pub const PACKAGES: [&[&str]; 2] = [
    &["--package", "xtask"],
    &["--workspace", "--exclude", "xtask"],
];

/// Each of these is run only when it is asked for.
#[derive(clap::Args)]
pub struct SlowChecks {
    /// Run the suite with every case, where it otherwise takes a sample
    #[arg(long)]
    thorough: bool,
    /// Check that hot reload takes ten changes in a row in mid-run
    #[arg(long)]
    hot_reload: bool,
    /// Check that a game from `new-game`, and pieces from `new-piece`, pass the desktop's lints and tests
    #[arg(long)]
    new_game: bool,

    /// Kill the game at 1,000 random moments, and check that nothing is lost
    #[arg(long)]
    kills: bool,
    /// Play a million ticks of random input
    #[arg(long)]
    random_input: bool,
    /// Feed the reader of codes random texts for half an hour, and play the first ticks of what it accepts
    #[arg(long)]
    fuzz: bool,
    /// Make, solve and export a level of each game in the designer's kit, by mouse and keys
    #[arg(long)]
    kit: bool,
    /// Play many runs with the bots, and check how often each wins
    #[arg(long)]
    balance: bool,
    /// Try these other platforms, or all of them
    #[arg(long, num_args = 0..)]
    platforms: Option<Vec<Platform>>,
}

pub fn run(sh: &Shell, slow: SlowChecks) -> Result<()> {
    packages::install(&[packages::TO_BUILD, packages::TO_PLAY, packages::TO_TEST])?;
    let _thorough = slow.thorough.then(|| sh.push_env("THOROUGH", "1"));
    let checks: [fn(&Shell) -> Result<()>; _] = [
        hot_reload_check::run,
        extension_checks::new_game,
        |sh| soak(sh, "desktop", "kills::", ("KILLS", "1000")),
        |sh| soak(sh, "desktop", "random_input::", ("RANDOM_TICKS", "1000000")),
        |sh| soak(sh, "arcade", "sharing::fuzz::", ("FUZZ_SECONDS", "1800")),
        walk_through_kit,
        balance,
    ];
    let wanted = [
        slow.hot_reload,
        slow.new_game,
        slow.kills,
        slow.random_input,
        slow.fuzz,
        slow.kit,
        slow.balance,
    ];
    if wanted.contains(&true) || slow.platforms.is_some() {
        checks
            .into_iter()
            .zip(wanted)
            .filter(|(_, wanted)| *wanted)
            .try_for_each(|(check, _)| check(sh))?;
        let platforms = slow.platforms.as_deref().map(|named| {
            if named.is_empty() {
                Platform::value_variants()
            } else {
                named
            }
        });
        return platforms
            .into_iter()
            .flatten()
            .try_for_each(|platform| platforms::run(sh, *platform));
    }
    packages::install(&[platforms::SOUND_SERVER, platforms::OTHER_BROWSERS])?;
    stage("The quick lints", || quick_lints(sh))?;
    // Side by side, because each of the engine's builds spends minutes on a single core.
    thread::scope(|scope| {
        let own = sh.clone();
        let cross = scope.spawn(move || web_and_android(&own));
        desktop(sh).and(
            cross
                .join()
                .map_err(|_| anyhow!("the web build panicked"))?,
        )
    })?;
    let desktop = setup::target_dir().join("debug/night-arcade");
    let browsers = cmd!(sh, "npm test --prefix executor-wasm")
        .env("NIGHT_ARCADE", desktop)
        .env("SITE", web::folder());
    stage("The browser tests", || Ok(browsers.run()?))
}

/// Prints how long it has taken, whether it passes or not.
fn stage(name: &str, work: impl FnOnce() -> Result<()>) -> Result<()> {
    let begun = Instant::now();
    let outcome = work();
    println!("{name} took {} s", begun.elapsed().as_secs());
    outcome
}

fn quick_lints(sh: &Shell) -> Result<()> {
    if cmd!(sh, "cargo clippy --version")
        .run()
        .and(cmd!(sh, "cargo fmt --version").run())
        .is_err()
    {
        cmd!(sh, "rustup component add clippy rustfmt").run()?;
    }
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "shellcheck .ci/run").run()?;
    let actionlint = setup::conda_tool(sh, "actionlint")?;
    cmd!(sh, "{actionlint} .github/workflows/release.yml").run()?;
    setup::browser(sh)?;
    cmd!(sh, "npm run lint --prefix executor-wasm").run()?;
    android::check(sh)
}

fn desktop(sh: &Shell) -> Result<()> {
    let cargo = |command: &str, flags: &[&str]| {
        PACKAGES.iter().try_for_each(|&packages| {
            Ok(cmd!(sh, "cargo {command} --locked {packages...} {flags...}").run()?)
        })
    };
    stage("The desktop's clippy", || {
        cargo(
            "clippy",
            &["--all-targets", "--all-features", "--", "-D", "warnings"],
        )
    })?;
    stage("The desktop's build", || cargo("test", &["--no-run"]))?;
    stage("The desktop's tests", || cargo("test", &[]))
}

/// The long form of a test whose length an environment variable sets.
fn soak(sh: &Shell, binary: &str, test: &str, (variable, length): (&str, &str)) -> Result<()> {
    let packages = PACKAGES[1];
    Ok(cmd!(
        sh,
        "cargo test --locked {packages...} --test {binary} -- --nocapture {test}"
    )
    .env(variable, length)
    .run()?)
}

fn balance(sh: &Shell) -> Result<()> {
    let packages = PACKAGES[1];
    Ok(cmd!(
        sh,
        "cargo test --locked {packages...} --test arcade -- --ignored"
    )
    .run()?)
}

fn walk_through_kit(sh: &Shell) -> Result<()> {
    setup::browser(sh)?;
    web::build(sh, web::Effort::Smallest)?;
    let folder = sh.create_temp_dir()?;
    kit::assemble(sh, folder.path())?;
    Ok(cmd!(sh, "npm run kit --prefix executor-wasm")
        .env("KIT", folder.path())
        .run()?)
}

fn web_and_android(sh: &Shell) -> Result<()> {
    stage("Clippy for the web and Android", || cross_clippy(sh))?;
    stage("The web build", || web::build(sh, web::Effort::Smallest))
}

fn cross_clippy(sh: &Shell) -> Result<()> {
    for (package, target) in [
        ("unpack", WEB),
        ("executor-wasm", WEB),
        ("executor-android", ANDROID),
    ] {
        // In the web build's profile, so that all share their macros and build scripts.
        let arguments = [
            "clippy",
            "--locked",
            "--package",
            package,
            "--target",
            target,
            "--profile",
            "web",
        ];
        setup::cross_cargo(sh, target)?
            .args(arguments)
            .args(["--", "-D", "warnings"])
            .run()?;
    }
    Ok(())
}
