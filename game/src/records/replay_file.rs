//! Reads a replay that a person hands over, and may have typed.

use crate::{
    Game,
    catalog::game_named,
    replay::{FORMAT, Replay, read_replay},
    run::Action,
};
use anyhow::{Result, bail};

/// Refuses a bad format, an unknown game, and an action or a setting that its game does not have, each with its line.
pub fn parse_replay(bytes: &[u8]) -> Result<Replay> {
    let replay = read_replay(bytes)?;
    let unknown = match game_named(&replay.game) {
        Ok(game) => first_unknown_name(game, &replay),
        Err(error) => Some((format!("{:?}", replay.game), error.to_string())),
    };
    match unknown {
        Some((words, cause)) => bail!(FORMAT.open(bytes)?.mistake_at(&words, cause)),
        None => Ok(replay),
    }
}

/// The name as it is written, and what is wrong with it.
fn first_unknown_name(game: &Game, replay: &Replay) -> Option<(String, String)> {
    let lacks = |kind: &str, name: String| {
        (
            name.clone(),
            format!("{} has no {kind} named {name}", game.id),
        )
    };
    let setting = |name: &String| {
        (game.setting_kind)(name)
            .is_none()
            .then(|| lacks("setting", format!("{name:?}")))
    };
    let own_actions = game.own_actions();
    let action = |(_, action): &(u32, Action)| match action {
        Action::Tune(name, _) | Action::Untune(name) => setting(name),
        Action::Do(name, _) if own_actions.iter().any(|own| own.name() == name) => None,
        Action::Do(name, _) => Some(lacks("action", format!("{name:?}"))),
        Action::Restore(position) => {
            match game.positions.map(|positions| (positions.check)(position)) {
                None => Some(lacks("action", "Restore".to_owned())),
                Some(checked) => checked.err().map(|error| {
                    (
                        "Restore".to_owned(),
                        format!("its position cannot be read: {error}"),
                    )
                }),
            }
        }
        _ if *action == Action::Start || (game.has_action)(action) => None,
        _ => Some(lacks(
            "action",
            format!("{action:?}").split('(').take(1).collect(),
        )),
    };
    replay
        .tuning
        .keys()
        .find_map(setting)
        .or_else(|| replay.inputs.iter().find_map(action))
}

#[cfg(test)]
mod tests {
    use super::*;

    const TYPED: &str =
        r#"(version: 1, game: "moon-flap", seed: 7, inputs: [(0, Start), (40, Flap)])"#;

    fn refusal(text: &str) -> String {
        format!("{:#}", parse_replay(text.as_bytes()).unwrap_err())
    }

    #[test]
    fn a_replay_edited_by_hand_reads_like_a_clean_one() {
        let edited = "\u{feff}// mine\r\n(\r\n seed: 7, inputs: [(40, Flap), (0, Start),],\r\n game: \"moon-flap\", version: 1,\r\n)";
        assert_eq!(
            parse_replay(edited.as_bytes()).unwrap(),
            parse_replay(TYPED.as_bytes()).unwrap()
        );
    }

    #[test]
    fn a_bad_replay_is_refused_with_its_cause() {
        assert!(refusal(&TYPED.replace("Flap)", "Jump)")).contains("`Jump`"));
        assert!(refusal(&TYPED.replace("Flap)", "Aim(2.0))")).contains("tick 40: Aim(2.0)"));
        assert!(refusal(&TYPED.replace("Flap)", "Steer(NaN))")).contains("tick 40: Steer(NaN)"));
        assert!(
            refusal(&TYPED.replace("Flap)", r#"Do("Jump", 1))"#))
                .contains("moon-flap has no action named \"Jump\"")
        );
        assert!(
            refusal(&TYPED.replace("Flap)", r#"Do("Jump", 2))"#)).contains("not within -1 to 1")
        );
        assert!(refusal(&TYPED.replace("moon-flap", "pong")).contains("no game named \"pong\""));
        assert!(refusal(&TYPED.replace("version: 1", "version: 3")).contains("newer"));
    }

    #[test]
    fn a_typing_mistake_is_named_with_its_line_in_plain_words() {
        let flood = format!("{}(40, Flap)", "(40, Flap), ".repeat(10_000));
        for (from, to, cause) in [
            (
                "seed: 7,",
                r#"seed: 7, levle: Some("castle_stairs"),"#,
                "`levle`",
            ),
            (
                "Flap)",
                r#"Tune("push_intervall", 3.0))"#,
                r#"moon-flap has no setting named "push_intervall""#,
            ),
            (
                "seed: 7,",
                r#"seed: 7, tuning: {"shot_impuls": 60.0},"#,
                r#"no setting named "shot_impuls""#,
            ),
            (
                "Flap)",
                r#"Tune("shot_impulse", 60.0))"#,
                r#"moon-flap has no setting named "shot_impulse""#,
            ),
            (
                "Flap)",
                r#"Do("Undo", 1.0))"#,
                r#"moon-flap has no action named "Undo""#,
            ),
            ("Flap)", "Aim(0.5))", "moon-flap has no action named Aim"),
            (r#""moon-flap""#, "“moon-flap”", "a curly quote"),
            (
                "(40, Flap)",
                &flood,
                "tick 40 has more than the limit of 10000 inputs",
            ),
            (TYPED, "", "the file is empty"),
        ] {
            let found = refusal(&TYPED.replace(from, to));
            assert!(found.starts_with("1:"), "{found}");
            assert!(found.contains(cause), "{found}");
        }
    }

    #[test]
    fn a_newer_version_is_found_wherever_its_field_stands() {
        assert!(refusal("(moves: [{}], version: 3, more: ???").contains("newer"));
    }
}
