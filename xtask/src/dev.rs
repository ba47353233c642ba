//! `cargo xtask dev`: runs the game or the editor with the plugin in a library, and rebuilds that on each save.

use crate::{assets, setup};
use anyhow::{Context, Result, ensure};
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
            return Ok(status);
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

    pub fn exited(&mut self) -> Result<Option<ExitStatus>> {
        Ok(self
            .running
            .as_mut()
            .context("nothing is running")?
            .try_wait()?)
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
            false => eprintln!("That does not compile. The last good build is still running."),
            true if self.stale && self.package == "editor" => {
                eprintln!("{NEEDS_RESTART} has changed: save your work, and start again.")
            }
            true if self.stale => self.launch()?,
            true => eprintln!("Rebuilt in {:.1} s.", start.elapsed().as_secs_f32()),
        }
        Ok(Some(built))
    }

    /// The engine is the one that every other command builds; only our own crates differ, in being unoptimised.
    fn cargo(&self, verb: &str, package: &str) -> Command {
        let mut cargo = Command::new("cargo");
        cargo.args([
            verb,
            "--quiet",
            "--config",
            "profile.dev.opt-level=0",
            "--features",
            "hot-reload",
            "-p",
            package,
        ]);
        cargo
            .current_dir(&self.project)
            .env("CARGO_TARGET_DIR", setup::target_dir());
        cargo
    }

    fn build(&mut self) -> Result<bool> {
        if !self
            .cargo("build", "night_arcade_dylib")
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
        let mut run = self.cargo("run", self.package);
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
