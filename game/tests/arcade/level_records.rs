//! Which run is a level's best, and whose its records are.

use crate::{finite_levels::*, harness::*, level_pages::lose};
use fyrox::asset::io::ResourceIoFuture;
use night_arcade::{
    GAMES,
    catalog::ListedLevel,
    levels::LevelInfo,
    platform::{DataFolder, Files},
    records::parse_replay,
    replay::Replay,
};
use std::{
    future::ready,
    io,
    path::{Path, PathBuf},
};

fn best_replay(play: &Play, level: &ListedLevel) -> Replay {
    let name = format!("best-{}-{}.ron", level.game.id, level.name);
    parse_replay(&play.storage.read(&name).unwrap().unwrap()).unwrap()
}

#[test]
fn a_win_beats_a_loss_and_more_stars_beat_fewer_whatever_the_score() {
    for (game, level) in first_levels() {
        let storage = Memory::default();
        let open = || {
            Setup {
                storage: storage.clone(),
                ..on(game, &level)
            }
            .open()
        };
        let mut lost = open();
        lose(&mut lost, &level);
        lost.set_score(100_000);
        lost.arcade.save_run().unwrap();

        // No run meets it: a share above all, or no shot.
        let beyond = if game.id == "zenith-cube" { 0 } else { 200 };
        for (stars, best) in [(1, 1), (3, 3), (1, 3)] {
            let mut play = open();
            if stars == 1 {
                *play.script_mut::<LevelInfo>().two_stars = beyond;
            }
            follow_proof(&mut play, &level);
            play.tick();
            assert_eq!(play.state()["stars"], stars, "{}", game.id);
            assert_eq!(play.state()["new_best"], stars == best, "{}", game.id);
            assert_eq!(
                level.record(&play.saved()).score,
                play.score(),
                "{}",
                game.id
            );
            assert_eq!(play.saved().stars(&level), best, "{}", game.id);
            assert_eq!(
                best_replay(&play, &level).record(),
                level.record(&play.saved()),
                "{}",
                game.id
            );
        }
    }
}

/// The shipped data, after a change to the text of its registry and to the names of a level's files.
struct Changed {
    data: DataFolder,
    from: String,
    to: String,
}

impl Files for Changed {
    fn read<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, io::Result<Vec<u8>>> {
        let real = PathBuf::from(path.to_string_lossy().replace(&self.to, &self.from));
        let names_levels = ["meta", "registry"]
            .iter()
            .any(|kind| night_arcade::has_extension(path, kind));
        let changed = |bytes: Vec<u8>| match names_levels {
            true => String::from_utf8(bytes)
                .unwrap()
                .replace(&self.from, &self.to)
                .into_bytes(),
            false => bytes,
        };
        Box::pin(ready(std::fs::read(self.data.locate(&real)).map(changed)))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let renamed = |path: &PathBuf| path.to_string_lossy().replace(&self.from, &self.to).into();
        self.data.list(folder).iter().map(renamed).collect()
    }
}

fn after_a_win(level: &ListedLevel, from: String, to: String) -> Play {
    let mut first = on(level.game, level).open();
    follow_proof(&mut first, level);
    first.press("AGAIN");
    first.key(KeyCode::KeyP);
    let files = Changed {
        data: DataFolder::open(&data()).unwrap(),
        from,
        to,
    };
    let mut play = Setup {
        storage: first.storage.clone(),
        ..Setup::game(level.game, 1)
    }
    .create_from(files);
    play.arcade.finish_loading().unwrap();
    play
}

#[test]
fn a_renamed_level_keeps_its_stars_its_best_run_and_its_unfinished_run() {
    let (game, level) = first_levels().next().unwrap();
    let mut play = after_a_win(
        &level,
        format!("{}.rgs", level.name),
        "renamed.rgs".to_owned(),
    );
    let renamed = play.level(game, "renamed");
    assert_eq!(play.saved().stars(&renamed), 3);
    assert_eq!(
        best_replay(&play, &renamed).level.as_deref(),
        Some("renamed")
    );
    play.press("CONTINUE");
    assert_eq!(play.state()["level_name"], "renamed");
}

#[test]
fn a_new_level_with_a_deleted_ones_name_has_none_of_its_records() {
    let (game, level) = first_levels().next().unwrap();
    let mut play = after_a_win(
        &level,
        level.id.to_string(),
        "5b0c1f6e-7d42-4a93-8e15-c6f2a09d3b78".to_owned(),
    );
    let namesake = play.level(game, &level.name);
    assert_ne!(namesake.id, level.id);
    assert_eq!(namesake.record(&play.saved()), Default::default());
    assert_eq!(play.state()["total_stars"], 0);
    play.press("LEVELS");
    play.press(&level.title());
    play.assert_shows(&["Not won yet"]);
    assert_eq!(play.state()["resumable"], false);
    play.press("PLAY");
    assert!(!play.node("Ghost").visibility());
}

#[test]
fn a_friends_link_is_played_by_the_standard_rules_and_in_the_players_own_colours() {
    let open = |settings: &str| {
        let mut setup = crate::zenith_cube::returning(6, settings);
        setup.options.to_beat = Some(3);
        let mut play = setup.open().started();
        play.wait(400);
        play
    };
    let changed = open(r#""starting_rows": 6, "push_interval": 3, "color_scheme": 2"#);
    assert_eq!(changed.state(), open("").state());
    assert_eq!(changed.arcade.shell.run.tuning["color_scheme"], 2.0);
}

#[test]
fn a_replay_with_a_setting_or_an_action_that_its_game_lacks_is_refused_by_name() {
    for (game, fields, named) in [
        (
            GAMES[2],
            r#"tuning: {"shot_impuls": 60.0}, inputs: []"#,
            "shot_impuls",
        ),
        (
            GAMES[2],
            r#"inputs: [(1, Tune("shot_impuls", 60.0))]"#,
            "shot_impuls",
        ),
        (
            GAMES[0],
            r#"inputs: [(1, Tune("shot_impulse", 60.0))]"#,
            "shot_impulse",
        ),
        (GAMES[0], "inputs: [(1, Launch)]", "Launch"),
        (GAMES[1], "inputs: [(1, Flap)]", "Flap"),
        (GAMES[1], r#"inputs: [(1, Do("Undo", 1.0))]"#, "Undo"),
    ] {
        let text = format!(r#"(version: 1, game: "{}", seed: 1, {fields})"#, game.id);
        let refusal = format!("{:#}", parse_replay(text.as_bytes()).unwrap_err());
        assert!(refusal.contains(named), "{refusal}");
    }
}
