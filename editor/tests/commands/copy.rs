//! A data folder of its own, for the `editor` binary and the games to work on.

use crate::frozen;
use fyrox::{
    asset::manager::ResourceManager, core::futures::executor::block_on, scene::SceneLoader,
};
use night_arcade::{
    Game,
    app::{Options, Shell},
    platform::Headless,
    save::Memory,
    script::prelude::*,
    session::Driver,
};
use serde_json::Value;
use std::{fs, path::PathBuf, process::Command};
use tempfile::TempDir;

/// A copy of `data/` in a folder of its own.
pub struct Copy(pub TempDir);

impl Copy {
    /// With the frozen scenes, whose numbers a test may pin.
    pub fn new() -> Self {
        let copy = Self(TempDir::new().unwrap());
        frozen::copy_frozen_data(&copy.path(""));
        copy.without_proven_levels()
    }

    pub fn of_shipped() -> Self {
        Self::whole().without_proven_levels()
    }

    pub fn whole() -> Self {
        let copy = Self(TempDir::new().unwrap());
        frozen::copy_folder(&frozen::shipped_data(), &copy.path(""));
        copy
    }

    /// Each `check` would play all of their proofs.
    pub fn without_proven_levels(self) -> Self {
        let registry = fs::read_to_string(self.path("resources.registry")).unwrap();
        let is_removed = |line: &str| {
            let level = line
                .split_once("\"data/")
                .and_then(|(_, rest)| rest.strip_suffix(".rgs\","));
            let remove = |level, end| fs::remove_file(self.path(&format!("{level}.{end}"))).is_ok();
            level.is_some_and(|level| {
                ["proof.ron", "rgs", "rgs.meta"]
                    .iter()
                    .all(|end| remove(level, end))
            })
        };
        let kept: Vec<_> = registry.lines().filter(|line| !is_removed(line)).collect();
        fs::write(self.path("resources.registry"), kept.join("\n")).unwrap();
        self
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join("data").join(file)
    }

    /// The exit code, and all that was printed.
    pub fn run(&self, arguments: &[&str]) -> (i32, String) {
        let mut editor = Command::new(env!("CARGO_BIN_EXE_editor"));
        let output = editor
            .current_dir(&self.0)
            .args(arguments)
            .args(["--data", "data"])
            .output()
            .unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    #[track_caller]
    pub fn editor(&self, arguments: &[&str]) -> String {
        let (code, text) = self.run(arguments);
        assert_eq!(code, 0, "{text}");
        text
    }

    pub fn open(&self, game: &'static Game, level: &str) -> anyhow::Result<Headless> {
        let level = Some(game.level(level)?);
        let options = Options {
            game: Some(game),
            level,
            seed: Some(1),
            driver: Driver::Autopilot,
            ..Options::default()
        };
        Headless::start(
            Shell::new(options, Box::new(Memory::default()), Box::new(())),
            &self.path(""),
        )
    }

    pub fn play(&self, game: &'static Game, ticks: u32) -> Value {
        let mut arcade = self.open(game, "level").unwrap();
        (0..ticks).for_each(|_| arcade.tick().unwrap());
        arcade.state()
    }

    /// Changes a scene in ways that `editor set` would not.
    pub fn edit(&self, file: &str, change: impl FnOnce(&mut Graph)) {
        self.edit_scene(file, |scene, _| change(&mut scene.graph));
    }

    pub fn edit_scene(&self, file: &str, change: impl FnOnce(&mut Scene, &ResourceManager)) {
        let shell = Shell::new(
            Options::default(),
            Box::new(Memory::default()),
            Box::new(()),
        );
        let engine = Headless::new(shell, &self.path("")).unwrap().engine;
        let resources = engine.resource_manager.clone();
        let types = engine.serialization_context.clone();
        let io = resources.resource_io();
        let loader = SceneLoader::from_file(
            format!("data/{file}"),
            &*io,
            types,
            engine.dyn_type_constructors.clone(),
            resources.clone(),
        );
        let mut scene = block_on(block_on(loader).unwrap().0.finish());
        let mut visitor = Visitor::new();
        change(&mut scene, &resources);
        scene.save("Scene", &mut visitor).unwrap();
        visitor.save_ascii_to_file(self.path(file)).unwrap();
    }
}
