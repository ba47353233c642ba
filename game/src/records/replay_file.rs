//! Reads a replay that a person hands over, and may have typed.

use crate::{
    GAMES, catalog,
    replay::{MAX_BYTES, Replay, VERSION},
    ron_file::{checked, parse_ron},
    run::Action,
};
use anyhow::{Result, ensure};
use serde::{Deserialize, Deserializer};

/// Refuses a bad format, and a game, an action or a setting that the arcade does not have, each with its line.
pub fn parse_replay(bytes: &[u8]) -> Result<Replay> {
    let replay = Replay::from_ron(bytes)?;
    parse_ron::<KnownNames>(bytes, VERSION, MAX_BYTES).map(|_| replay)
}

/// The parts of a replay that only the list of games can judge.
#[derive(Deserialize)]
struct KnownNames {
    #[serde(rename = "game")]
    _game: KnownGame,
    #[serde(rename = "inputs")]
    _inputs: Vec<(u32, KnownAction)>,
}

struct KnownGame;
struct KnownAction;

impl<'de> Deserialize<'de> for KnownGame {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        checked(source, |id: &String| catalog::game_named(id).map(drop)).map(|_| Self)
    }
}

impl<'de> Deserialize<'de> for KnownAction {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        checked(source, some_game_has).map(|_| Self)
    }
}

fn some_game_has(action: &Action) -> Result<()> {
    if let Some((name, _)) = action.as_own() {
        let exists = GAMES.iter().flat_map(|game| game.own_actions()).any(|own| own.name() == name);
        ensure!(exists, "no game has an action named {name:?}");
    } else if let Action::Tune(name, _) | Action::Untune(name) = action {
        ensure!(GAMES.iter().any(|game| game.setting_kind(name).is_some()), "no game has a setting named {name:?}");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TYPED: &str = r#"(version: 1, game: "moon-flap", seed: 7, inputs: [(0, Start), (40, Flap)])"#;

    fn refusal(text: &str) -> String {
        format!("{:#}", parse_replay(text.as_bytes()).unwrap_err())
    }

    #[test]
    fn a_replay_edited_by_hand_reads_like_a_clean_one() {
        let edited = "\u{feff}// mine\r\n(\r\n seed: 7, inputs: [(40, Flap), (0, Start),],\r\n game: \"moon-flap\", version: 1,\r\n)";
        assert_eq!(parse_replay(edited.as_bytes()).unwrap(), parse_replay(TYPED.as_bytes()).unwrap());
    }

    #[test]
    fn a_bad_replay_is_refused_with_its_cause() {
        assert!(refusal(&TYPED.replace("Flap)", "Jump)")).contains("`Jump`"));
        assert!(refusal(&TYPED.replace("Flap)", "Aim(2.0))")).contains("tick 40: Aim(2.0)"));
        assert!(refusal(&TYPED.replace("Flap)", "Steer(NaN))")).contains("tick 40: Steer(NaN)"));
        assert!(refusal(&TYPED.replace("Flap)", r#"Do("Jump", 1))"#)).contains("no game has an action named \"Jump\""));
        assert!(refusal(&TYPED.replace("Flap)", r#"Do("Jump", 2))"#)).contains("not within -1 to 1"));
        assert!(refusal(&TYPED.replace("moon-flap", "pong")).contains("no game named \"pong\""));
        assert!(refusal(&TYPED.replace("version: 1", "version: 2")).contains("newer"));
    }

    #[test]
    fn a_typing_mistake_is_named_with_its_line_in_plain_words() {
        let flood = format!("{}(40, Flap)", "(40, Flap), ".repeat(10_000));
        for (from, to, cause) in [
            ("seed: 7,", r#"seed: 7, levle: Some("castle_stairs"),"#, "`levle`"),
            ("Flap)", r#"Tune("push_intervall", 3.0))"#, r#"no game has a setting named "push_intervall""#),
            (r#""moon-flap""#, "“moon-flap”", "a curly quote"),
            ("(40, Flap)", &flood, "tick 40 has more than the limit of 10000 inputs"),
            (TYPED, "", "the file is empty"),
        ] {
            let found = refusal(&TYPED.replace(from, to));
            assert!(found.starts_with("1:"), "{found}");
            assert!(found.contains(cause), "{found}");
        }
    }

    #[test]
    fn a_newer_version_is_found_wherever_its_field_stands() {
        assert!(refusal("(moves: [{}], version: 2, more: ???").contains("newer"));
    }
}
