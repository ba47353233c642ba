//! Opens an arcade for a test.

use super::{host::Listening, *};
use fyrox::{asset::io::ResourceIoFuture, core::log::Log};
use night_arcade::{
    app::Shell,
    platform::{DataFolder, Files, Headless},
};
use std::{
    future::ready,
    io,
    path::{Path, PathBuf},
    rc::Rc,
};

/// How to open the arcade.
pub struct Setup {
    pub options: Options,
    pub storage: Memory,
    /// With a HUD, sound and effects.
    pub presenting: bool,
    /// With the levels in `data/`, and not the frozen ones.
    pub shipped: bool,
}

impl Setup {
    pub fn game(game: &'static Game, seed: u64) -> Self {
        let options = Options {
            game: Some(game),
            seed: Some(seed),
            record: true,
            ..Options::default()
        };
        Self {
            options,
            storage: Memory::default(),
            presenting: true,
            shipped: false,
        }
    }

    /// With no game open, for a player who has done the tutorial.
    pub fn launcher() -> Self {
        let setup = Self::game(night_arcade::GAMES[0], 1).with_save(NO_TUTORIAL);
        Self {
            options: Options {
                seed: Some(1),
                ..Options::default()
            },
            ..setup
        }
    }

    pub fn on_level(mut self, path: impl Into<PathBuf>) -> Self {
        self.options.level = Some(path.into());
        self
    }

    pub fn with_save(self, text: &str) -> Self {
        self.storage
            .write(night_arcade::save::FILE, text.as_bytes())
            .unwrap();
        self
    }

    pub fn driven_by(mut self, driver: Driver) -> Self {
        self.options.driver = driver;
        self
    }

    pub fn unwatched(self) -> Self {
        Self {
            presenting: false,
            ..self
        }
    }

    pub fn shipped(self) -> Self {
        Self {
            shipped: true,
            ..self
        }
    }

    pub fn open(self) -> Play {
        let mut play = self.create();
        play.arcade.finish_loading().unwrap();
        play
    }

    /// Opens the game after a designer's changes to its scene.
    pub fn open_edited(self, edit: impl FnOnce(&mut Graph)) -> Play {
        let mut play = self.create();
        edit(&mut play.arcade.unstarted_scene().unwrap().graph);
        play.arcade.finish_loading().unwrap();
        play
    }

    pub fn create(self) -> Play {
        if self.shipped {
            self.create_from(DataFolder::open(&data()).unwrap())
        } else {
            self.create_from(Frozen::open())
        }
    }

    pub fn create_from(self, files: impl Files) -> Play {
        Log::set_log_info(false);
        let told = Rc::default();
        let mut shell = Shell::new(
            self.options,
            Box::new(self.storage.clone()),
            Box::new(Listening {
                told: Rc::clone(&told),
                is_asking_for_file: false,
                is_asking_for_paste: false,
            }),
        );
        shell.services.presenting = self.presenting;
        let arcade = Headless::with_files(shell, files).unwrap();
        Play {
            arcade,
            storage: self.storage,
            told,
        }
    }
}

/// The shipped data, with the frozen scenes in place of today's.
pub struct Frozen(DataFolder);

impl Frozen {
    pub fn open() -> Self {
        Self(DataFolder::open(&data()).unwrap())
    }
}

impl Files for Frozen {
    fn read<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, io::Result<Vec<u8>>> {
        let frozen = frozen::frozen_scenes().with_file_name(path);
        Box::pin(ready(std::fs::read(if frozen.is_file() {
            frozen
        } else {
            self.0.locate(path)
        })))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        // Levels that are newer than the frozen ones are left out.
        let is_level =
            |path: &PathBuf| path.iter().count() == 3 && night_arcade::has_extension(path, "rgs");
        let mut all = self.0.list(folder);
        all.retain(|path| {
            !is_level(path) || frozen::frozen_scenes().with_file_name(path).is_file()
        });
        all
    }
}
