//! Codes from strangers: bodies with a true checksum, which get past the first check. `--fuzz` runs this for longer.

use super::*;
use crate::maker::properties::random_blueprint;
use night_arcade::{
    blueprint::Kit,
    code::seal,
    run::{Dice, Stream},
};
use std::time::{Duration, Instant};

const DIGITS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const ROUNDS: u64 = 30;
const TEXTS_IN_A_ROUND: u32 = 150;
const FIRST_TICKS: u32 = 300;

fn index(dice: &mut Dice, length: usize) -> usize {
    (dice.between(0.0, length as f32) as usize).min(length - 1)
}

/// The later a digit is changed, the more of the level stays sound.
fn with_other_digits(level: &SharedLevel, dice: &mut Dice) -> String {
    let letters = level.code().replace('-', "");
    let mut body: Vec<_> = letters[7..letters.len() - 5]
        .chars()
        .map(|letter| DIGITS.find(letter).unwrap() as u8)
        .collect();
    let at = index(dice, body.len());
    match index(dice, 5) {
        0 => body.truncate(at),
        1 => body[at..].fill(61),
        2 => body
            .splice(
                at..,
                (0..index(dice, 15_000)).map(|_| index(dice, 62) as u8),
            )
            .for_each(drop),
        _ => body[at] = index(dice, 62) as u8,
    }
    seal(level.game.id, &body).unwrap_or_default()
}

fn with_other_letters(level: &SharedLevel, dice: &mut Dice) -> String {
    let mut text = level.code().to_owned();
    let noise = dice
        .pick(&["#", "%", "%ff", "NA1", "NA9zzzz", "猫", "\0", "-"])
        .unwrap()
        .repeat(1 + index(dice, 30).pow(3));
    text.insert_str(index(dice, text.len()), &noise);
    text
}

/// A level that no player would make, with a run that does anything.
fn with_other_parts(level: &SharedLevel, kit: &Kit, dice: &mut Dice) -> Option<SharedLevel> {
    let is_tidy = dice.chance(0.7);
    let mut blueprint = if dice.chance(0.5) {
        level.blueprint.clone()
    } else {
        random_blueprint(kit, dice, is_tidy)
    };
    for _ in 0..index(dice, 6) {
        let at = index(dice, blueprint.pieces.len());
        let other = blueprint.pieces[index(dice, blueprint.pieces.len())].clone();
        let piece = &mut blueprint.pieces[at];
        match index(dice, 5) {
            0 => piece.set_place(other.place()),
            1 => piece.group = (at > 0).then(|| index(dice, at)),
            2 => piece.fields = Default::default(),
            3 => piece
                .fields
                .values_mut()
                .chain(blueprint.fields.values_mut())
                .for_each(|value| {
                    if dice.chance(0.3) {
                        *value = (*value as f32 * dice.between(0.0, 2.0)) as i32;
                    }
                }),
            _ => _ = blueprint.pieces.splice(at..=at, [other]),
        }
    }
    let mut run = level.run.clone();
    let mut actions: Vec<_> = run.inputs[1..]
        .iter()
        .map(|(_, action)| action.clone())
        .collect();
    actions.extend(level.game.own_actions().iter().map(|own| own.with(1.0)));
    actions.extend(
        [
            Action::PlayOn,
            Action::PowerUp(1),
            Action::Aim(dice.spread(1.0)),
        ]
        .into_iter()
        .filter(level.game.has_action),
    );
    if dice.chance(0.5) {
        run.inputs.truncate(1);
        let ticks: Vec<_> = (1..FIRST_TICKS).filter(|_| dice.chance(0.1)).collect();
        run.inputs.extend(
            ticks
                .into_iter()
                .map(|tick| (tick, dice.pick(&actions).unwrap().clone())),
        );
        run.outcome.ticks = FIRST_TICKS;
    }
    SharedLevel::new(&blueprint, &run).ok()
}

/// Says whether it has played. If not, the arcade has gone on with a reason.
fn play_first_ticks(play: &mut Play, level: &SharedLevel) -> bool {
    let code = level.code();
    play.told.borrow_mut().link = Some(link::options(&format!("watch#{code}")).unwrap());
    play.tick();
    play.arcade.finish_loading().expect(code);
    play.wait(2);
    if play.state()["level_name"] != level.name() {
        assert!(
            play.texts()
                .iter()
                .any(|text| text.starts_with("That level is broken")),
            "{:?}",
            play.texts()
        );
        return false;
    }
    (0..FIRST_TICKS).for_each(|_| play.arcade.tick().expect(code));
    true
}

#[test]
fn any_text_gives_a_reason_or_a_level_whose_first_ticks_play() {
    let seconds: u64 = std::env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(seconds);
    let levels = all_fixtures();
    let mut play = land(&fixture("prism"));
    let resources = play.arcade.engine.resource_manager.clone();
    let scenery = resources
        .state()
        .collect_native_resources()
        .into_iter()
        .filter(|file| {
            file.extension().is_some_and(|kind| kind == "rgs") && file.iter().count() == 4
        });
    let _loaded: Vec<_> = scenery
        .map(|file| fyrox::core::futures::executor::block_on(resources.request_untyped(file)))
        .collect();
    let [mut texts, mut accepted, mut played] = [0_u64; 3];
    let mut slowest = Duration::ZERO;
    for seed in (0..).take_while(|seed| *seed < ROUNDS || Instant::now() < end) {
        let mut dice = Dice::new(seed, Stream::Rules);
        // For a panic, which names no code.
        eprint!("\rSeed {seed} ");
        let (_, level) = &levels[seed as usize % levels.len()];
        let mut found = Vec::from_iter(with_other_parts(
            level,
            &Kit::new(level.game, &resources),
            &mut dice,
        ));
        for _ in 0..TEXTS_IN_A_ROUND {
            let text = if dice.chance(0.8) {
                with_other_digits(level, &mut dice)
            } else {
                with_other_letters(level, &mut dice)
            };
            let begun = cpu_time::ThreadTime::now();
            let read = SharedLevel::read(&text);
            slowest = slowest.max(begun.elapsed());
            found.extend(read.ok().filter(|read| read != level));
            texts += 1;
        }
        accepted += found.len() as u64;
        // Most of those that are accepted differ only in their last inputs.
        played += found
            .iter()
            .take(2)
            .filter(|level| play_first_ticks(&mut play, level))
            .count() as u64;
    }
    println!(
        "{texts} texts, {accepted} accepted, {played} played; the slowest was read in {slowest:?}"
    );
    assert!(played >= ROUNDS / 2, "{played}");
}
