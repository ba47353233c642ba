//! What SHARE hands to the platform.

use super::Session;
use crate::{
    code::{self, SharedLevel, WinningRun},
    run::{Record, Run},
};
use anyhow::Result;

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

    pub(crate) fn of(session: &Session, run: &Run) -> Self {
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
        Self {
            game: request.game().id,
            level: request.level.public_name().map(str::to_owned),
            seed: run.seed,
            result,
            text: format!("{boast}. Can you beat it on the same course in Night Arcade?"),
        }
    }
}

/// A level on its way to a friend.
#[derive(Debug, Clone, PartialEq)]
pub struct LevelMessage {
    pub title: String,
    /// What the sender says. It names the game, the level and the mark.
    pub text: String,
    pub code: String,
    /// There is none where the build names no address.
    pub link: Option<String>,
}

impl LevelMessage {
    /// For a level that the player has made.
    pub(crate) fn of_made(level: &SharedLevel, address: Option<String>) -> Self {
        let mark = level.run.outcome.record();
        let dare = format!("Can you beat my score of {mark}?");
        Self::new("I made", &dare, level, address)
    }

    /// For a level that was sent, with the run that has just won it.
    pub(crate) fn of_won(
        sent: &SharedLevel,
        session: &Session,
        address: Option<String>,
    ) -> Result<Self> {
        let run = WinningRun::of(session.keeper.recorder.replay());
        let own = run.outcome.record();
        let theirs = sent.run.outcome.record();
        let scores = format!("I scored {own}, against your {theirs}.");
        let level = SharedLevel::new(&sent.blueprint, &run)?;
        Ok(Self::new("I won", &scores, &level, address))
    }

    fn new(deed: &str, remark: &str, level: &SharedLevel, address: Option<String>) -> Self {
        let title = &level.blueprint.title;
        let game = level.game.name();
        let mut text = format!("{deed} “{title}” in {game}. {remark}");
        if address.is_none() {
            text += " In Night Arcade, choose MAKE and PASTE this:";
        }
        Self {
            title: title.clone(),
            text,
            code: level.code().to_owned(),
            link: address.map(|address| code::link(&address, level.code())),
        }
    }

    /// What a friend opens.
    pub fn link_or_code(&self) -> &str {
        self.link.as_ref().unwrap_or(&self.code)
    }

    pub fn whole(&self) -> String {
        format!("{} {}", self.text, self.link_or_code())
    }
}
