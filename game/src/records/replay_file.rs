//! Reads a replay that a person hands over, and may have typed.

use crate::{
    GAMES, catalog,
    replay::{MAX_BYTES, Replay, VERSION},
    ron_file::{checked, parse_ron},
    run::Action,
};
use anyhow::{Result, ensure};
use serde::{Deserialize, Deserializer};

/// Refuses a bad format, and a game or an action that the arcade does not have, each with its line.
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
        let known = |action: &Action| {
            let Some((name, _)) = action.as_own() else { return Ok(()) };
            let exists = GAMES.iter().flat_map(|game| game.own_actions()).any(|own| own.name() == name);
            ensure!(exists, "no game has an action named {name:?}");
            Ok(())
        };
        checked(source, known).map(|_| Self)
    }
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
}
