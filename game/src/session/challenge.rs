//! What SHARE hands to the platform.

use super::Session;
use crate::run::{Record, Run};

/// A result, with all that another player needs to play the same course.
#[derive(Debug, Clone, PartialEq)]
pub struct Challenge {
    pub game: &'static str,
    pub level: Option<String>,
    pub seed: u64,
    pub result: Record,
    /// What the sender says. It names the game and the level.
    pub text: String,
}

impl Challenge {
    /// Whether a result is one that another player can try to beat.
    pub(crate) fn is_offered(run: &Run) -> bool {
        run.by_player() && run.sets_records() && (!run.has_end() || run.stars() > 0)
    }

    pub(crate) fn of(session: &Session, run: &Run) -> Option<Self> {
        if !Self::is_offered(run) {
            return None;
        }
        let request = session.request();
        let game = request.game().name();
        let title = session.level_title();
        let result = run.outcome().record();
        let boast = match (result.stars, request.day()) {
            (0, Some(day)) => format!("I scored {result} in {game}'s daily challenge of {day}"),
            (0, None) if request.level.is_standard() => format!("I scored {result} in {game}"),
            (0, None) => format!("I scored {result} on {title} in {game}"),
            (1, _) => format!("I won {title} in {game} with 1 star and a score of {result}"),
            (stars, _) => {
                format!("I won {title} in {game} with {stars} stars and a score of {result}")
            }
        };
        Some(Self {
            game: request.game().id,
            level: request.level.public_name().map(str::to_owned),
            seed: run.seed,
            result,
            text: format!("{boast}. Can you beat it on the same course in Night Arcade?"),
        })
    }
}
