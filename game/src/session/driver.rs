//! Who plays a run, and where its actions come from.

use crate::{
    Game,
    engine::Graph,
    input::{Autopilot, Controls, Input, View},
    replay::{Playback, Replay},
    run::{Action, Phase, Run},
};

/// Who plays.
#[derive(Default, Clone)]
pub enum Driver {
    #[default]
    Player,
    /// The game's own built-in player.
    Autopilot,
    /// Another built-in player, made from the run's seed.
    Bot(fn(u64) -> Box<dyn Autopilot>),
    Replay(Playback),
}

/// A [`Driver`] at work on one run.
pub enum ActionSource {
    Player(Box<dyn Controls>),
    Bot(Box<dyn Autopilot>),
    Replay(Playback),
}

impl ActionSource {
    pub fn new(driver: &Driver, game: &Game, seed: u64) -> Self {
        match driver {
            Driver::Player => Self::Player((game.controls)()),
            Driver::Autopilot => Self::Bot((game.autopilot)(seed)),
            Driver::Bot(make) => Self::Bot(make(seed)),
            Driver::Replay(playback) => Self::Replay(Playback::new(playback.replay.clone())),
        }
    }

    /// A player's controls, for a run that is already under way.
    pub fn taking_over(game: &Game, graph: &Graph) -> Self {
        let mut controls = (game.controls)();
        controls.take_over(graph);
        Self::Player(controls)
    }

    /// The actions for the coming tick. Those that the HUD has `requested` count only as a player's.
    pub fn actions(
        &mut self,
        mut requested: Vec<Action>,
        world: Phase,
        run: &Run,
        view: &View,
    ) -> Vec<Action> {
        let plays_on = self.plays_on();
        match (self, world) {
            (Self::Player(controls), phase) => {
                match phase {
                    Phase::Menu if run.standing().skips_menu => requested.push(Action::Start),
                    Phase::Playing => requested.extend(controls.actions(view)),
                    _ => {}
                }
                requested
            }
            (Self::Bot(_), Phase::Menu) => vec![Action::Start],
            (Self::Bot(bot), Phase::Playing) => bot.actions(view.graph),
            (Self::Replay(playback), Phase::Menu | Phase::Playing) => playback.advance(),
            (Self::Replay(playback), Phase::Over) if plays_on => playback.advance(),
            _ => Vec::new(),
        }
    }

    /// Only a player's input steers.
    pub fn feed(&mut self, input: Input, view: &View) {
        if let Self::Player(controls) = self {
            controls.feed(input, view);
        }
    }

    /// Lets go of every key and finger.
    pub fn release(&mut self) {
        if let Self::Player(controls) = self {
            controls.release();
        }
    }

    pub fn touching(&self) -> bool {
        matches!(self, Self::Player(controls) if controls.touching())
    }

    /// The replay that drives the run, if one does.
    pub fn replay(&self) -> Option<&Replay> {
        if let Self::Replay(playback) = self {
            Some(&playback.replay)
        } else {
            None
        }
    }

    /// Whether a replay has reached the tick at which its player left the run.
    pub fn has_run_out(&self, run: &Run) -> bool {
        matches!(self, Self::Replay(playback) if playback.replay.outcome.is_some_and(|outcome| run.tick >= outcome.ticks))
    }

    /// Whether a replay carries on from the end that the run has just reached.
    pub fn plays_on(&self) -> bool {
        matches!(self, Self::Replay(playback) if playback.plays_on() || playback.due_restore(true).is_some())
    }
}
