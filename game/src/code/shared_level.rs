//! What a code holds, and what is checked before any of it is built.

use super::{
    WinningRun, envelope,
    layout::Layout,
    range_coder::{Reader, Writer},
};
use crate::{
    GAMES, Game,
    blueprint::{Blueprint, cleaned},
    replay::{Replay, VERSION},
    run::Action,
};
use anyhow::{Context, Result, ensure};

/// No hand makes as many.
const MOST_INPUTS_IN_A_TICK: usize = 16;
/// Of a star mark, which is a percent or a number of shots.
const HIGHEST_MARK: u32 = 100;

/// A level with a run that wins it. Each one has come from a code, so it has passed the reader's checks.
pub struct SharedLevel {
    pub game: &'static Game,
    pub blueprint: Blueprint,
    pub run: WinningRun,
    code: String,
    name: String,
}

impl SharedLevel {
    /// Fails, in a player's words, for what a code cannot hold.
    pub fn new(blueprint: &Blueprint, run: &WinningRun) -> Result<Self> {
        let mut layout = Layout::new(Writer::default());
        layout.blueprint(blueprint)?;
        layout.run(run)?;
        let level = Self::read(&envelope::seal(
            &blueprint.game,
            &layout.into_coder().finish(),
        )?)?;
        ensure!(
            level.blueprint == *blueprint && level.run == *run,
            "its code would not play as it does"
        );
        Ok(level)
    }

    /// From a code, a link, or a message that has either.
    pub fn read(text: &str) -> Result<Self> {
        let body = envelope::open(text)?;
        Self::of_body(&body).context("the code cannot be played")
    }

    fn of_body(body: &[u8]) -> Result<Self> {
        let mut layout = Layout::new(Reader::new(body));
        let blueprint = layout.blueprint(&Blueprint::default())?;
        let game = GAMES.into_iter().find(|game| game.id == blueprint.game);
        let game = game.context("it is for a game that this arcade does not have")?;
        check_blueprint(game, &blueprint)?;
        let run = layout.run(&WinningRun::default())?;
        check_run(game, &run)?;
        let mut alone = Layout::new(Writer::default());
        alone.blueprint(&blueprint)?;
        Ok(Self {
            name: format!("sent_{:08x}", crc32fast::hash(&alone.into_coder().finish())),
            code: envelope::seal(game.id, body)?,
            game,
            blueprint,
            run,
        })
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// What its records go by. It is the same whoever's run comes with the level.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn replay(&self) -> Replay {
        Replay {
            version: VERSION,
            game: self.game.id.to_owned(),
            outcome: Some(self.run.outcome),
            inputs: self.run.inputs.clone(),
            ..Replay::default()
        }
    }
}

impl PartialEq for SharedLevel {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

fn check_blueprint(game: &Game, blueprint: &Blueprint) -> Result<()> {
    blueprint.check_limits(&game.level_tools.workspace())?;
    ensure!(!blueprint.title.trim().is_empty(), "it has no name");
    for text in [&blueprint.title, &blueprint.hint] {
        ensure!(
            cleaned(text, usize::MAX) == *text,
            "its name or its hint has a sign that is no letter"
        );
    }
    let marks = blueprint.marks;
    ensure!(
        marks.two_stars.max(marks.three_stars) <= HIGHEST_MARK,
        "its star marks are out of range"
    );
    let kinds = game.pieces.kinds();
    for piece in &blueprint.pieces {
        ensure!(
            kinds
                .iter()
                .any(|kind| kind.prefabs.contains(&piece.kind.as_str())),
            "it has a piece that this version of {} does not have",
            game.name()
        );
    }
    Ok(())
}

fn check_run(game: &Game, run: &WinningRun) -> Result<()> {
    let outcome = run.outcome;
    ensure!(
        (1..=3).contains(&outcome.record().stars)
            && run.inputs.first() == Some(&(0, Action::Start)),
        "its run is no win from the start"
    );
    ensure!(
        (1..=100).contains(&outcome.speed),
        "its run's speed is out of range"
    );
    let own_actions = game.own_actions();
    let is_known = |(_, action): &(u32, Action)| match action {
        Action::Do(name, _) => own_actions.iter().any(|own| own.name() == name),
        _ => (game.has_action)(action),
    };
    ensure!(
        run.inputs[1..].iter().all(is_known),
        "its run has an input that {} does not have",
        game.name()
    );
    let mut ticks = run.inputs.chunk_by(|a, b| a.0 == b.0);
    ensure!(
        ticks.all(|inputs| inputs.len() <= MOST_INPUTS_IN_A_TICK),
        "its run has too many inputs at once"
    );
    Ok(())
}
