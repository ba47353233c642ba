//! What the reader makes of any text.

use super::*;
use night_arcade::{
    blueprint::{Blueprint, Piece},
    code::{LONGEST_TEXT, WinningRun},
    run::{Dice, Stream},
};

#[track_caller]
fn refusal(text: &str) -> String {
    format!("{:#}", SharedLevel::read(text).map(drop).unwrap_err())
}

#[test]
fn a_code_is_letters_and_digits_in_runs_that_no_chat_program_breaks() {
    for (name, level) in all_fixtures() {
        for run in level.code().split('-') {
            assert!((1..300).contains(&run.len()), "{name}");
            assert!(
                run.chars().all(|letter| letter.is_ascii_alphanumeric()),
                "{name}"
            );
        }
    }
}

#[test]
fn a_code_is_found_in_whatever_a_person_pastes() {
    let code = fixture("bone_throne");
    let wrapped = |between: &str| {
        code.as_bytes()
            .chunks(60)
            .map(|line| str::from_utf8(line).unwrap())
            .collect::<Vec<_>>()
            .join(between)
    };
    let texts = [
        format!("\u{feff} {code}\r\n"),
        format!("\"{code}\"."),
        format!("“{code}”"),
        format!("(https://example.org/NA1/index.html?x=1#{code})"),
        format!(
            "I made “NA1 #2” in Moon Flap. Can you beat it? https://example.org/#{code} Good luck, #1 fan!"
        ),
        format!("I made “DNA2”. PASTE this: {code}"),
        format!("[play](https://example.org/%23{code})"),
        code.replace('-', ""),
        wrapped("\n> "),
        wrapped("%20"),
        wrapped("\u{200b}"),
    ];
    for text in texts {
        assert_eq!(SharedLevel::read(&text).unwrap().code(), code, "{text}");
    }
}

#[test]
fn a_code_that_is_cut_anywhere_says_so() {
    let code = fixture("bone_throne");
    for length in 3..code.len() {
        assert!(refusal(&code[..length]).contains("cut short"), "{length}");
    }
}

#[test]
fn a_code_with_any_one_letter_wrong_says_so() {
    let code = fixture("prism");
    for at in (3..code.len()).filter(|at| &code[*at..=*at] != "-") {
        for wrong in ["0", "z"]
            .into_iter()
            .filter(|wrong| *wrong != &code[at..=at])
        {
            let mut mistyped = code.clone();
            mistyped.replace_range(at..=at, wrong);
            assert!(refusal(&mistyped).contains("is mistyped"), "{mistyped}");
        }
    }
}

#[test]
fn other_texts_each_get_their_own_reason() {
    assert!(refusal(&fixture("prism").replacen("NA1", "NA2", 1)).contains("newer version"));
    assert!(refusal("Hello").contains("no level's link or code"));
    assert!(refusal("").contains("no level's link or code"));
    assert!(refusal(&"NA1".repeat(LONGEST_TEXT)).contains("far longer"));
}

#[test]
fn what_is_past_a_limit_gets_no_code() {
    type Change = fn(&mut Blueprint, &mut WinningRun);
    let cases: [(Change, &str); 11] = [
        (
            |level, _| level.game = "pong".to_owned(),
            "a game that this arcade does not have",
        ),
        (|level, _| level.title = "x".repeat(29), "29 letters"),
        (|level, _| level.title = "a\nb".to_owned(), "no letter"),
        (|level, _| level.title = "\u{202e}a".to_owned(), "no letter"),
        (
            |level, _| level.pieces = vec![Piece::of_kind("moth"); 91],
            "at most 90 pieces",
        ),
        (
            |level, _| level.pieces[0].kind = "../world".to_owned(),
            "a piece that this version",
        ),
        (|level, _| level.pieces[0].x = i32::MIN, "outside the level"),
        (|_, run| run.outcome.ticks = u32::MAX, "more than an hour"),
        (
            |_, run| run.inputs[1].1 = Action::Launch,
            "an input that Moon Flap does not have",
        ),
        (
            |_, run| run.inputs[1].1 = Action::Steer(f32::NAN),
            "out of range",
        ),
        (
            |_, run| run.inputs[1..].fill((1, Action::Flap)),
            "too many inputs at once",
        ),
    ];
    let level = SharedLevel::read(&fixture("lantern_lane")).unwrap();
    for (change, cause) in cases {
        let mut blueprint = level.blueprint.clone();
        let mut run = level.run.clone();
        change(&mut blueprint, &mut run);
        let refusal = format!(
            "{:#}",
            SharedLevel::new(&blueprint, &run).map(drop).unwrap_err()
        );
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn any_level_and_run_within_the_limits_come_back_to_the_last_bit() {
    let first = SharedLevel::read(&fixture("first_shower")).unwrap();
    for seed in 0..200 {
        let mut dice = Dice::new(seed, Stream::Rules);
        let mut blueprint = first.blueprint.clone();
        blueprint.title = (0..=seed % 28)
            .map(|_| *dice.pick(&['a', 'É', '猫', '🦇', '<', '"']).unwrap())
            .collect();
        blueprint.theme = Some(format!("chapter_{seed}/theme.rgs"));
        for piece in &mut blueprint.pieces {
            piece.x = dice.spread(2700.0) as i32;
            if dice.chance(0.2) {
                piece.fields.insert(
                    format!("field_{}", dice.spread(5.0) as i32),
                    dice.spread(3e9) as i32,
                );
            }
        }
        let mut run = first.run.clone();
        run.inputs[1..]
            .iter_mut()
            .for_each(|(_, action)| *action = Action::Steer(dice.spread(1.0)));
        let read = SharedLevel::read(SharedLevel::new(&blueprint, &run).unwrap().code()).unwrap();
        assert_eq!(read.blueprint, blueprint, "{seed}");
        assert_eq!(read.run, run, "{seed}");
    }
}
