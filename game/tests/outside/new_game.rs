//! The game that `cargo xtask new-game` copies, played where it lies.

use crate::{
    app::{Host, Options, Shell},
    input::{Input, KeyCode, Keys},
    platform::{DataFolder, Files, Headless},
    replay::{Playback, Replay, read_replay},
    save::{Memory, Save, read_save},
    script::prelude::*,
    session::Driver,
    template_game::{Firefly, GAME},
};
use fyrox::asset::io::ResourceIoFuture;
use std::{
    cell::RefCell,
    fs, io,
    path::{Path, PathBuf},
    rc::Rc,
};

/// The shipped data, with the template's as one more folder.
struct WithTemplate(DataFolder);

impl WithTemplate {
    fn locate(&self, path: &Path) -> PathBuf {
        let inside = path.strip_prefix(GAME.path(""));
        inside.map_or(self.0.locate(path), |rest| {
            crate::data()
                .with_file_name("xtask/template/data")
                .join(rest)
        })
    }
}

impl Files for WithTemplate {
    fn read<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, io::Result<Vec<u8>>> {
        Box::pin(std::future::ready(fs::read(self.locate(path))))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let names = fs::read_dir(self.locate(folder))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().file_name());
        names
            .chain((folder == Path::new("data")).then(|| GAME.folder.into()))
            .map(|name| folder.join(name))
            .collect()
    }
}

struct Recording(Rc<RefCell<String>>);

impl Host for Recording {
    fn keep_replay(&mut self, replay: &Replay) -> anyhow::Result<()> {
        replay.to_ron().map(|text| *self.0.borrow_mut() = text)
    }
}

fn open(driver: Driver, host: impl Host + 'static) -> Headless {
    fyrox::core::log::Log::set_log_info(false);
    let options = Options {
        game: Some(&GAME),
        seed: Some(1),
        driver,
        record: true,
        ..Options::default()
    };
    let shell = Shell::new(options, Box::new(Memory::default()), Box::new(host));
    let mut arcade = Headless::with_files(
        shell,
        WithTemplate(DataFolder::open(&crate::data()).unwrap()),
    )
    .unwrap();
    crate::register(&GAME, &arcade);
    arcade.finish_loading().unwrap();
    arcade
}

fn play_to_game_over(mut arcade: Headless) -> serde_json::Value {
    for _ in 0..20_000 {
        if !arcade.shell.finished() {
            arcade.tick().unwrap();
        }
    }
    assert!(arcade.shell.finished());
    arcade.state()
}

#[test]
fn a_run_with_a_games_own_action_is_recorded_and_replays_to_the_same_end() {
    let text = Rc::default();
    let played = play_to_game_over(open(Driver::Autopilot, Recording(Rc::clone(&text))));
    assert!(played["score"].as_u64() > Some(10), "{played}");
    assert!(text.borrow().contains(r#"Do("Turn", 1.0)"#));
    let replay = read_replay(text.borrow().as_bytes()).unwrap();
    assert_eq!(
        play_to_game_over(open(Driver::Replay(Playback::new(replay)), ())),
        played
    );
}

#[test]
fn a_games_own_action_comes_from_its_key_and_is_no_setting() {
    let mut arcade = open(Driver::Player, ());
    for clockwise in [false, true, false] {
        (0..3).for_each(|_| arcade.tick().unwrap());
        arcade.shell.input(Input::Press(KeyCode::Space));
        arcade.tick().unwrap();
        let firefly = arcade.engine.scenes[arcade.shell.scene()]
            .graph
            .first::<Firefly>()
            .unwrap()
            .1;
        assert_eq!(firefly.clockwise, clockwise);
    }
    assert_eq!(arcade.shell.run.tuning, [].into());
}

#[test]
fn a_default_key_that_no_control_has_can_be_rebound_and_is_saved() {
    let mut keys = Keys::default();
    keys.rebind(
        KeyCode::KeyX,
        KeyCode::KeyP,
        [KeyCode::KeyX, KeyCode::KeyP].into_iter(),
    );
    let mut save = Save::default();
    save.preferences.keys = keys;
    let text = save.to_ron().unwrap();
    assert!(text.contains("KeyX: KeyP"), "{text}");
    assert!(text.contains("Pause: KeyX"), "{text}");
    let keys = read_save(text.as_bytes()).unwrap().preferences.keys;
    assert_eq!(keys.meaning(KeyCode::KeyP), Some(KeyCode::KeyX));
}
