//! Nothing is lost: real files, real kills, and files as people edit them.

use crate::harness::{Bests, Setup, Storage, read_save};
use night_arcade::{
    GAMES,
    input::KeyCode,
    records::parse_replay,
    replay::MAX_BYTES,
    run::{Dice, LevelId, Stream},
    save::{BACKUP, Board, Entry, FILE, Folder, Record, Saves},
};
use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};
use tempfile::TempDir;

fn open(folder: &Path) -> Saves {
    Saves::open(Box::new(Folder(folder.to_owned())))
}

#[test]
fn a_hundred_kills_each_leave_the_old_or_the_new_save_whole() {
    // The test starts itself again as the process to kill, which sets records without end.
    if let Some(folder) = env::var_os("SAVES_TO_KILL") {
        let mut saves = open(folder.as_ref());
        loop {
            let next = saves.get().best("moon-flap") + 1;
            saves.change(|save| {
                ["moon-flap", "gem-catcher"]
                    .into_iter()
                    .for_each(|game| save.raise_best(game, next))
            });
            println!("set {next}");
        }
    }
    let folder = TempDir::new().unwrap();
    let mut dice = Dice::new(1, Stream::Autopilot);
    for _ in 0..100 {
        let mut writer = Command::new(env::current_exe().unwrap());
        writer
            .args(["a_hundred_kills", "--nocapture"])
            .env("SAVES_TO_KILL", folder.path())
            .stdout(Stdio::piped());
        let mut writer = writer.spawn().unwrap();
        let lines = BufReader::new(writer.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok);
        let mut records = lines.filter_map(|line| line.rsplit_once("set ")?.1.parse::<u32>().ok());
        let first = records.next().unwrap();
        std::thread::sleep(Duration::from_secs_f32(dice.between(0.0, 0.01)));
        writer.kill().and_then(|()| writer.wait()).unwrap();
        let told = records.last().unwrap_or(first);
        for file in [FILE, BACKUP] {
            let save = read_save(&fs::read(folder.path().join(file)).unwrap()).unwrap();
            assert!((told..=told + 1).contains(&save.best("moon-flap")));
            assert_eq!(save.best("gem-catcher"), save.best("moon-flap"));
        }
    }
    open(folder.path());
    let mut left: Vec<_> = fs::read_dir(folder.path())
        .unwrap()
        .map(|file| file.unwrap().file_name())
        .collect();
    left.sort();
    assert_eq!(
        left,
        [BACKUP, "save.lock", FILE],
        "the next start removes every temporary file"
    );
}

#[test]
fn copies_that_write_at_the_same_time_lose_nothing() {
    let folder = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for game in ["moon-flap", "gem-catcher", "zenith-cube"] {
            let folder = folder.path();
            scope.spawn(move || {
                let mut saves = open(folder);
                for level in 0..40 {
                    let name = level.to_string();
                    let board = Board::Level {
                        id: LevelId::of_name(&name),
                        name,
                    };
                    saves.change(|save| save.raise_record(game, &board, Record::of_score(1)));
                }
            });
        }
    });
    assert_eq!(
        open(folder.path())
            .get()
            .games
            .values()
            .map(|game| game.levels.len())
            .collect::<Vec<_>>(),
        [40; 3]
    );
}

#[test]
fn a_damaged_save_is_set_aside_whole_and_the_last_good_one_is_used() {
    let nested = format!(
        r#"(version: 1, games: {{"a": (settings: {{"b": {}"#,
        "[".repeat(100_000)
    );
    for damage in [
        &b"(version: 1, moonfl"[..],
        b"",
        b"\0\xff\xfe",
        nested.as_bytes(),
        &vec![b' '; 17 << 20],
    ] {
        let folder = TempDir::new().unwrap();
        open(folder.path()).change(|save| save.raise_best("moon-flap", 21));
        fs::write(folder.path().join(FILE), damage).unwrap();
        let saves = open(folder.path());
        assert_eq!(saves.get().best("moon-flap"), 21);
        assert!(saves.notice.unwrap().contains("last good one"));
        assert!(fs::read(folder.path().join("save.damaged-1.ron")).unwrap() == damage);
        let again = open(folder.path());
        assert_eq!(again.get().best("moon-flap"), 21);
        assert_eq!(again.notice.clone(), None);
    }
}

#[test]
fn a_copy_that_could_not_write_for_a_while_lowers_no_record_when_it_can_again() {
    let folder = TempDir::new().unwrap();
    let mut first = open(folder.path());
    let file = folder.path().join(FILE);
    fs::create_dir(&file).unwrap();
    first.change(|save| save.raise_best("moon-flap", 3));
    assert!(first.notice.is_some());
    fs::remove_dir(&file).unwrap();
    open(folder.path()).change(|save| {
        save.raise_best("gem-catcher", 8);
        save.game_mut("gem-catcher").enter(
            &Board::Standard,
            Entry {
                score: 8,
                run: 1,
                ..Entry::default()
            },
        );
    });
    first.change(|save| save.muted = true);
    let save = open(folder.path()).get().clone();
    assert_eq!(save.best("moon-flap"), 3);
    assert_eq!(save.best("gem-catcher"), 8);
    assert_eq!(save.games["gem-catcher"].endless.top_ten.len(), 1);
}

#[test]
fn a_save_edited_by_hand_reads_like_a_clean_one() {
    let clean = read_save(br#"(version: 1, moonflap_best: 4, best: {"gem-catcher": 2})"#).unwrap();
    let edited = "\u{feff}// mine\r\n(\r\n best: {\"gem-catcher\": 2,}, /* ! */ moonflap_best: 4,\r\n version: 1,\r\n)\r\n";
    let utf16: Vec<u8> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(
        [edited.as_bytes(), &utf16]
            .iter()
            .all(|bytes| read_save(bytes).unwrap() == clean)
    );
}

#[test]
fn a_value_in_lower_case_and_a_games_name_with_capitals_read_like_clean_ones() {
    let clean = r#"(version: 1, best: {"gem-catcher": 40}, games: {"zenith-cube": (levels: {"a": (score: 3)})}, preferences: (quality: Low))"#;
    let typed = clean
        .replace("gem-catcher", "Gem-Catcher")
        .replace("zenith-cube", "Zenith Cube")
        .replace("Low", "low");
    assert_eq!(
        read_save(typed.as_bytes()).unwrap(),
        read_save(clean.as_bytes()).unwrap()
    );
}

#[test]
fn a_save_that_is_nested_too_deeply_is_refused_with_the_limit() {
    let nested = format!(
        r#"(version: 1, games: {{"a": (settings: {{"b": {}"#,
        "[".repeat(100_000)
    );
    let refusal = read_save(nested.as_bytes()).unwrap_err().to_string();
    assert!(
        refusal.ends_with("brackets are nested deeper than the limit of 32"),
        "{refusal}"
    );
}

#[test]
fn a_replay_past_a_limit_or_out_of_its_folder_is_refused_with_its_line() {
    let refusal = |fields: &str| {
        let text = format!("(version: 1, game: \"moon-flap\", seed: 1,\n{fields})");
        format!("{:#}", parse_replay(text.as_bytes()).unwrap_err())
    };
    for (fields, cause) in [
        ("inputs: [(5184001, Flap)]", "a day of play"),
        ("inputs: [(1, Aim(2.0))]", "-1 to 1"),
        ("inputs: [(1, PowerUp(4))]", "slot 1, 2 or 3"),
        (r#"inputs: [], level: "../../secret""#, "not a level's name"),
        (
            &format!("inputs: [], later: {}", "[".repeat(100_000)),
            "`later`",
        ),
    ] {
        assert!(refusal(fields).starts_with("2:"), "{}", refusal(fields));
        assert!(refusal(fields).contains(cause), "{}", refusal(fields));
    }
    assert!(refusal(&" ".repeat(MAX_BYTES)).contains("64 MiB"));
}

#[test]
fn a_kept_replay_that_is_damaged_or_newer_is_never_lost() {
    let name = "best-moon-flap.ron";
    for (text, copy) in [
        ("(vers", "best-moon-flap.damaged-1.ron"),
        ("(version: 3)", name),
    ] {
        let mut play = Setup::game(GAMES[0], 1).open().started();
        play.storage.write(name, text.as_bytes()).unwrap();
        play.set_score(1);
        play.key(KeyCode::KeyP);
        assert_eq!(play.storage.read(copy).unwrap().unwrap(), text.as_bytes());
        assert_eq!(
            parse_replay(&play.storage.read(name).unwrap().unwrap()).is_ok(),
            copy != name
        );
    }
}

#[test]
fn a_mistyped_field_costs_no_record_and_its_text_is_kept() {
    for typo in [
        "moonflap_bets: 50",
        r#"games: {"moon-flap": (dayly: {})}"#,
        "preferences: (musik: 0.5)",
    ] {
        let folder = TempDir::new().unwrap();
        let text = format!("(version: 1, gem_catcher_muted: true, {typo})");
        open(folder.path()).change(|save| save.raise_best("moon-flap", 21));
        fs::write(folder.path().join(FILE), &text).unwrap();
        assert!(
            open(folder.path())
                .notice
                .unwrap()
                .contains("Part of your save"),
            "{typo}"
        );
        assert_eq!(
            fs::read_to_string(folder.path().join("save.damaged-1.ron")).unwrap(),
            text
        );
        let again = open(folder.path());
        assert_eq!(again.get().best("moon-flap"), 21);
        assert!(again.get().muted);
        assert_eq!(again.notice.clone(), None);
    }
}

#[test]
fn the_backup_stands_in_for_a_missing_save_and_has_another_copys_records() {
    let folder = TempDir::new().unwrap();
    let mut stale = open(folder.path());
    stale.change(|save| save.raise_best("gem-catcher", 1));
    assert_eq!(stale.notice, None);
    open(folder.path()).change(|save| save.raise_best("moon-flap", 21));
    fs::write(folder.path().join(FILE), "(vers").unwrap();
    stale.change(|save| save.raise_best("gem-catcher", 2));

    fs::remove_file(folder.path().join(FILE)).unwrap();
    let saves = open(folder.path());
    assert_eq!(saves.get().best("moon-flap"), 21);
    assert_eq!(saves.get().best("gem-catcher"), 2);
    assert!(saves.notice.unwrap().contains("missing"));
}

#[test]
fn a_backup_that_is_damaged_or_newer_is_never_lost() {
    for (text, copy) in [
        ("(version: 1, moonflap_best: 9", "save.backup.damaged-1.ron"),
        ("(version: 3)", BACKUP),
    ] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join(FILE), "(vers").unwrap();
        fs::write(folder.path().join(BACKUP), text).unwrap();
        open(folder.path()).change(|save| save.raise_best("moon-flap", 1));
        assert_eq!(fs::read_to_string(folder.path().join(copy)).unwrap(), text);
    }
}

#[test]
fn a_backup_is_never_replaced_by_less() {
    let folder = TempDir::new().unwrap();
    open(folder.path()).change(|save| save.raise_best("gem-catcher", 21));
    fs::write(folder.path().join(FILE), "(version: 1)").unwrap();
    open(folder.path()).toggle_mute();
    let backup = read_save(&fs::read(folder.path().join(BACKUP)).unwrap()).unwrap();
    assert_eq!(backup.best("gem-catcher"), 21);
    assert!(backup.muted);
}

#[test]
fn a_save_too_large_to_read_is_never_written() {
    let folder = TempDir::new().unwrap();
    let mut saves = open(folder.path());
    saves.change(|save| save.raise_best("moon-flap", 21));
    saves.change(|save| _ = save.game_mut(&"a".repeat(17 << 20)));
    assert!(saves.notice.unwrap().contains("16 MiB"));
    let again = open(folder.path());
    assert_eq!(again.notice, None);
    assert_eq!(again.get().best("moon-flap"), 21);
}
