//! A link is for ever. The codes in `fixtures/codes_v1` are never rewritten.

use super::*;
use night_arcade::GAMES;

#[test]
fn each_stored_code_is_won_by_its_run_as_it_says() {
    for (name, level) in all_fixtures() {
        let state = watch(level.code());
        let outcome = level.run.outcome;
        assert_eq!(state["stars"], outcome.record().stars, "{name}");
        assert_eq!(state["score"], outcome.score, "{name}");
        assert_eq!(state["tick"], outcome.ticks, "{name}");
        assert_eq!(state["level_changed"], false, "{name}");
    }
}

#[test]
fn each_stored_code_is_written_again_as_it_is() {
    for (name, level) in all_fixtures() {
        let again = SharedLevel::new(&level.blueprint, &level.run).unwrap();
        assert_eq!(again.code(), fixture(&name));
    }
}

#[test]
fn a_stored_code_keeps_the_name_that_its_records_go_by() {
    assert_eq!(
        SharedLevel::read(&fixture("first_shower")).unwrap().name(),
        "sent_2d68b70f"
    );
}

#[test]
fn the_stored_codes_have_every_piece_that_version_1_had() {
    let mut kinds = std::collections::BTreeSet::new();
    for (_, level) in all_fixtures() {
        kinds.extend(
            level
                .blueprint
                .pieces
                .iter()
                .map(|piece| (level.game.id, piece.kind.clone())),
        );
    }
    let counts: Vec<_> = GAMES[..3]
        .iter()
        .map(|game| kinds.iter().filter(|(id, _)| *id == game.id).count())
        .collect();
    assert_eq!(counts, [8, 12, 9], "{kinds:?}");
}
