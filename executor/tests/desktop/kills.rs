//! Kills a player's process at random moments, and checks what the next one finds. `KILLS` says how often.

use crate::*;
use night_arcade::{
    GAMES, Game,
    app::{Options, Shell},
    input::{Input, KeyCode},
    platform::Headless,
    run::{Action, Dice, Phase, Stream},
    save::{FILE, Folder},
};
use std::{
    env,
    io::{BufRead, BufReader},
    process::Stdio,
    thread,
    time::Duration,
};

const TEST: &str = "kills::no_kill_loses_a_record_or_an_unfinished_run";
/// Names the game and the save folder of the copy of this test that is to be killed.
const PLAYER: [&str; 2] = ["KILLED_GAME", "KILLED_SAVES"];
const SECOND: usize = 60;
/// After this many the player starts afresh, so that records go on being set.
const KILLS_FOR_EACH_SAVE: usize = 10;

#[test]
fn no_kill_loses_a_record_or_an_unfinished_run() {
    if let [Ok(game), Ok(saves)] = PLAYER.map(env::var) {
        play_until_killed(
            night_arcade::catalog::game_named(&game).unwrap(),
            saves.into(),
        );
    }
    let kills: usize = env::var("KILLS").map_or(30, |count| count.parse().unwrap());
    let mut dice = Dice::new(1, Stream::Rules);
    let mut continued = 0;
    let mut cut_writes = 0;
    for game in GAMES
        .into_iter()
        .cycle()
        .take(kills.div_ceil(KILLS_FOR_EACH_SAVE))
    {
        let saves = TempDir::new().unwrap();
        fs::write(
            saves.path().join(FILE),
            r#"(version: 1, games: {"zenith-cube": (settings: {"tutorial": 0})})"#,
        )
        .unwrap();
        let mut before = states_until_killed(game, &saves, &mut dice);
        for _ in 0..KILLS_FOR_EACH_SAVE {
            cut_writes += usize::from(has_temporary_file(saves.path()));
            let after = states_until_killed(game, &saves, &mut dice);
            assert_nothing_lost(&before, &after[0]);
            continued += usize::from(after[0]["phase"] == "paused");
            before = after;
        }
    }
    assert!(continued > 0);
    println!("{kills} kills: {cut_writes} fell in a write, and {continued} runs were continued");
}

fn assert_nothing_lost(before: &[Value], found: &Value) {
    let number = |state: &Value, field: &str| state[field].as_u64().unwrap() as usize;
    let last = &before[before.len() - 1];
    let a_second_earlier = &before[before.len().saturating_sub(SECOND + 1)];
    assert!(
        number(found, "best") >= number(a_second_earlier, "best"),
        "{found}\nafter {a_second_earlier}"
    );

    let was_continued = before[0]["phase"] == "paused" && before[0]["seed"] == last["seed"];
    if last["phase"] != "over" && (was_continued || number(last, "tick") >= 2 * SECOND) {
        assert_eq!(
            [&found["phase"], &found["seed"]],
            [&"paused".into(), &last["seed"]],
            "after {last}"
        );
        assert!(
            number(found, "tick") + 2 * SECOND >= number(last, "tick"),
            "{found}\nafter {last}"
        );
    }
    let same_tick = |state: &&Value| {
        ["seed", "tick"]
            .iter()
            .all(|field| state[field] == found[field])
    };
    for (field, value) in before
        .iter()
        .find(same_tick)
        .into_iter()
        .flat_map(|state| state.as_object().unwrap())
    {
        let may_differ = ["phase", "countdown", "best", "new_best"].contains(&field.as_str());
        assert!(
            may_differ || found[field] == *value,
            "{field} was {value}: {found}"
        );
    }
}

fn has_temporary_file(saves: &Path) -> bool {
    fs::read_dir(saves)
        .unwrap()
        .flatten()
        .any(|file| file.file_name().to_string_lossy().starts_with('.'))
}

fn states_until_killed(game: &Game, saves: &TempDir, dice: &mut Dice) -> Vec<Value> {
    let mut player = Command::new(env::current_exe().unwrap());
    player
        .args(["--exact", TEST, "--nocapture", "--quiet"])
        .env(PLAYER[0], game.id)
        .env(PLAYER[1], saves.path());
    let mut player = player.stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(player.stdout.take().unwrap())
        .lines()
        .map_while(Result::ok);
    let mut states = lines.filter_map(|line| serde_json::from_str::<Value>(&line).ok());
    let first = states.next().expect("the player could not open its save");
    let rest = thread::spawn(move || states.collect::<Vec<_>>());
    thread::sleep(Duration::from_secs_f32(dice.between(0.0, 0.2)));
    assert_eq!(player.try_wait().unwrap(), None, "the player has failed");
    player.kill().and_then(|()| player.wait()).unwrap();
    [vec![first], rest.join().unwrap()].concat()
}

/// Continues or starts a run, and plays flat out, so that many kills fall in a write. It prints each tick's state.
fn play_until_killed(game: &'static Game, saves: PathBuf) -> ! {
    fyrox::core::log::Log::set_log_info(false);
    let open = |resume: bool| {
        let options = Options {
            game: Some(game),
            resume,
            ..Options::default()
        };
        let mut shell = Shell::new(options, Box::new(Folder(saves.clone())), Box::new(()));
        assert_eq!(shell.services.saves.notice, None);
        assert!(!has_temporary_file(&saves));
        shell.services.presenting = false;
        Headless::start(shell, &data())
    };
    let mut arcade = open(true).unwrap_or_else(|error| {
        assert!(
            error.to_string().ends_with("has no unfinished run"),
            "{error:#}"
        );
        open(false).unwrap()
    });
    let mut bot = (game.novice)(arcade.shell.run.seed);
    for tick in 1.. {
        println!("{}", arcade.state());
        let shell = &mut arcade.shell;
        // A second of play takes far less than a second here, and the disk must still get its second.
        if tick % SECOND == 0 {
            shell.services.saves.flush();
        }
        match shell.run.phase {
            Phase::Menu => shell.services.requests.push(Action::Start),
            Phase::Paused => shell.input(Input::Press(KeyCode::KeyP)),
            Phase::Playing if shell.run.tick as usize > 15 * SECOND => {}
            Phase::Playing => shell
                .services
                .requests
                .extend(bot.actions(&arcade.engine.scenes[shell.scene()].graph)),
            Phase::Over => arcade
                .restart(u64::from(fyrox::rand::random::<u32>()))
                .unwrap(),
        }
        arcade.tick().unwrap();
    }
    unreachable!()
}
