//! `cargo xtask dev`: runs the game or the editor with the plugin in a library, and rebuilds that on each save.

use crate::{assets, setup};
use anyhow::{Result, ensure};
use std::{
    env::consts::{DLL_PREFIX, DLL_SUFFIX},
    fs,
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus},
    thread::sleep,
    time::{Duration, Instant, SystemTime},
};
use xshell::{Shell, TempDir};
use xtask_start::packages;

const LOOK_EVERY: Duration = Duration::from_millis(100);
/// Nodes from here stay in the scene across a reload, so new code must not meet them in another shape.
const NEEDS_RESTART: &str = "game/src/effects";

/// Cargo would pass a setting of the whole profile on to the engine, so each is named.
const OWN_CRATES: [&str; 4] = ["night_arcade", "night_arcade_dylib", "executor", "editor"];
/// The exit code for a mistake in the flags, which no save can mend.
const BAD_FLAGS: i32 = 2;

/// Variables that only the running program gets.
type Environment = Vec<(&'static str, String)>;

/// Keeps the game or the editor running, and hands it each new build.
pub struct Rebuilder {
    project: PathBuf,
    package: &'static str,
    flags: Vec<String>,
    /// Holds a copy of each build, since a library that is loaded cannot be replaced.
    builds: TempDir,
    count: u32,
    sources: Vec<(PathBuf, SystemTime)>,
    running: Option<Child>,
    /// What is running cannot take the next build.
    stale: bool,
    environment: Environment,
}

pub fn run(sh: &Shell, editor: bool, flags: Vec<String>) -> Result<ExitStatus> {
    packages::install(&[packages::TO_BUILD, packages::TO_PLAY])?;
    let mut rebuilder = Rebuilder::start(
        sh,
        crate::root(),
        if editor { "editor" } else { "executor" },
        flags,
        Vec::new(),
    )?;
    loop {
        if let Some(status) = rebuilder.exited()? {
            if status.success() || status.code() == Some(BAD_FLAGS) {
                return Ok(status);
            }
            eprintln!(
                "It has stopped ({status}). The next save starts it again, and Ctrl+C ends this."
            );
        }
        rebuilder.follow_saves()?;
        sleep(LOOK_EVERY);
    }
}

impl Rebuilder {
    pub fn start(
        sh: &Shell,
        project: PathBuf,
        package: &'static str,
        flags: Vec<String>,
        environment: Environment,
    ) -> Result<Self> {
        let builds = sh.create_temp_dir()?;
        let sources = sources(&project)?;
        let mut rebuilder = Self {
            project,
            package,
            flags,
            builds,
            count: 0,
            sources,
            running: None,
            stale: false,
            environment,
        };
        ensure!(rebuilder.build()?, "the first build failed");
        rebuilder.launch()?;
        Ok(rebuilder)
    }

    /// How the program has ended, once.
    pub fn exited(&mut self) -> Result<Option<ExitStatus>> {
        let status = self
            .running
            .as_mut()
            .map(Child::try_wait)
            .transpose()?
            .flatten();
        self.running.take_if(|_| status.is_some());
        Ok(status)
    }

    /// Rebuilds if a source file has changed, and then says whether it compiled.
    pub fn follow_saves(&mut self) -> Result<Option<bool>> {
        // An editor that saves by renaming can take a file away in mid-look.
        let Some(now) = sources(&self.project)
            .ok()
            .filter(|now| *now != self.sources)
        else {
            return Ok(None);
        };
        let effects = self.project.join(NEEDS_RESTART);
        self.stale |= now
            .iter()
            .any(|source| source.0.starts_with(&effects) && !self.sources.contains(source));
        self.sources = now;
        let start = Instant::now();
        let built = self.build()?;
        match built {
            false if self.running.is_none() => eprintln!("That does not compile."),
            false => eprintln!("That does not compile. The last good build is still running."),
            true if self.running.is_none() => self.launch()?,
            true if self.stale && self.package == "editor" => {
                eprintln!("{NEEDS_RESTART} has changed: save your work, and start again.")
            }
            true if self.stale => self.launch()?,
            true => eprintln!("Rebuilt in {:.1} s.", start.elapsed().as_secs_f32()),
        }
        Ok(Some(built))
    }

    fn build(&mut self) -> Result<bool> {
        if !cargo(&self.project, "build", "night_arcade_dylib")
            .status()?
            .success()
        {
            return Ok(false);
        }
        self.count += 1;
        let built =
            setup::target_dir().join(format!("debug/{DLL_PREFIX}night_arcade_dylib{DLL_SUFFIX}"));
        fs::copy(built, self.latest_copy())?;
        if !self.stale {
            self.announce()?;
        }
        Ok(true)
    }

    fn latest_copy(&self) -> PathBuf {
        self.builds
            .path()
            .join(format!("{}{DLL_SUFFIX}", self.count))
    }

    /// By renaming, so that the game never reads half a path.
    fn announce(&self) -> Result<()> {
        let draft = self.builds.path().join("draft");
        fs::write(&draft, self.latest_copy().as_os_str().as_encoded_bytes())?;
        Ok(fs::rename(draft, self.builds.path().join("latest"))?)
    }

    fn launch(&mut self) -> Result<()> {
        self.stop();
        self.stale = false;
        self.announce()?;
        let mut run = cargo(&self.project, "run", self.package);
        run.env(
            "NIGHT_ARCADE_LATEST_BUILD",
            self.builds.path().join("latest"),
        );
        run.envs(self.environment.clone());
        self.running = Some(run.arg("--").args(&self.flags).spawn()?);
        Ok(())
    }

    fn stop(&mut self) {
        if let Some(mut running) = self.running.take() {
            running.kill().and_then(|()| running.wait()).ok();
        }
    }
}

impl Drop for Rebuilder {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The engine is the one that every other command builds; only our own crates differ, in being unoptimised.
fn cargo(project: &Path, verb: &str, package: &str) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.args([verb, "--features", "hot-reload", "--package", package]);
    for own in OWN_CRATES {
        cargo.arg(format!("--config=profile.dev.package.{own}.opt-level=0"));
    }
    cargo
        .current_dir(project)
        .env("CARGO_TARGET_DIR", setup::target_dir());
    cargo
}

fn sources(project: &Path) -> Result<Vec<(PathBuf, SystemTime)>> {
    let mut files = assets::files(&project.join("game/src"))?;
    files.retain(|file| {
        file.extension()
            .is_some_and(|kind| kind == "rs" || kind == "shader")
    });
    files
        .into_iter()
        .map(|file| Ok((file.clone(), file.metadata()?.modified()?)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::Value;

    /// Each crate from the registry that a command would compile, with its features and its profile.
    fn libraries(mut cargo: Command) -> Vec<[Value; 3]> {
        // Only this unstable flag tells what a build needs without doing it.
        cargo
            .args(["--unit-graph", "-Zunstable-options"])
            .env("RUSTC_BOOTSTRAP", "1");
        let graph: Value = serde_json::from_slice(&cargo.output().unwrap().stdout).unwrap();
        let units = graph["units"].as_array().unwrap().iter();
        units
            .filter(|unit| unit["pkg_id"].as_str().unwrap().starts_with("registry+"))
            .map(|unit| {
                [&unit["target"]["name"], &unit["features"], &unit["profile"]].map(Value::clone)
            })
            .collect()
    }

    #[test]
    fn after_play_it_compiles_nothing_of_the_engine_but_its_dynamic_wrapper() {
        let mut play = Command::new("cargo");
        play.args(["build", "--package", "executor"])
            .current_dir(crate::root());
        let built = libraries(play);
        for package in ["night_arcade_dylib", "executor"] {
            let mut needed = libraries(cargo(&crate::root(), "build", package));
            needed.retain(|library| !built.contains(library));
            let names: Vec<_> = needed.iter().map(|[name, ..]| name).collect();
            assert_eq!(names, ["fyrox", "fyrox_dylib"], "{package}");
        }
    }
}
