//! What a player is told of a save that cannot be read, and a disk that is slow.

use crate::{harness::*, moon_flap::glide_to_score};
use night_arcade::{
    GAMES,
    app::Shell,
    platform::Headless,
    save::{FILE, Folder},
};
use std::io;

#[test]
fn a_value_that_cannot_be_read_costs_only_itself_and_is_named_until_the_notice_is_dismissed() {
    let typed = "(version: 1, moonflap_best: 12,\npreferences: (quality: Ultra, music: 0.5))";
    let mut play = Setup::launcher().with_save(typed).open();
    assert_eq!(
        (
            play.saved().best("moon-flap"),
            play.saved().preferences.music
        ),
        (12, 0.5)
    );
    let is_told = |play: &Play| {
        play.texts()
            .iter()
            .any(|text| text.contains("line 2 cannot have quality: Ultra"))
    };
    play.wait(900);
    assert!(is_told(&play), "{:?}", play.texts());
    play.key(KeyCode::Escape);
    assert!(!is_told(&play));
}

#[test]
fn no_tick_of_play_touches_the_disk_and_a_record_still_reaches_it() {
    /// Only another thread may write to it.
    struct Slow(Folder);
    impl Storage for Slow {
        fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
            self.0.read(name)
        }
        fn write(&self, name: &str, _: &[u8]) -> io::Result<()> {
            panic!("a tick has written {name}")
        }
        fn remove(&self, name: &str) -> io::Result<()> {
            panic!("a tick has removed {name}")
        }
        fn names(&self) -> Vec<String> {
            self.0.names()
        }
        fn for_another_thread(&self) -> Option<Box<dyn Storage + Send>> {
            self.0.for_another_thread()
        }
    }
    let folder = tempfile::TempDir::new().unwrap();
    let storage = Box::new(Slow(Folder(folder.path().to_owned())));
    let shell = Shell::new(Setup::game(GAMES[0], 1).options, storage, Box::new(()));
    let arcade = Headless::with_files(shell, Frozen::open()).unwrap();
    let mut play = Play {
        arcade,
        storage: Memory::default(),
        told: Default::default(),
    };
    play.arcade.finish_loading().unwrap();
    play.act(Action::Start);
    glide_to_score(&mut play, 3);
    play.arcade.shell.services.saves.flush();
    assert_eq!(
        read_save(&std::fs::read(folder.path().join(FILE)).unwrap())
            .unwrap()
            .best("moon-flap"),
        3
    );
}
