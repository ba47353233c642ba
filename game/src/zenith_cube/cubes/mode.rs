//! All the ways in which the endless game and a puzzle differ.

use super::{Cluster, Corridor, Cube, Event, Kind, Launcher, Referee, Rows};
use crate::{input::KeyCode, run::Run, script::prelude::*};
use std::fmt;

/// The scripts are the same in both, and ask this wherever the rules are not.
pub trait Mode {
    /// The x that the launcher goes to when it is aimed at `x`.
    fn aim(&self, corridor: &Corridor, graph: &Graph, x: f32) -> f32;
    /// How far one press of a key moves the launcher, if it moves in steps.
    fn key_step(&self, corridor: &Corridor) -> Option<f32>;
    /// What a key does, if that is not what it usually does.
    fn action_of_key(&self, key: KeyCode, graph: &Graph) -> Option<Action>;
    /// Whether a shot from `x` will merge, as the aim line tells it.
    fn will_merge(&self, cluster: &Cluster, x: f32, kind: Kind) -> bool;

    /// Whether each shot must come to rest before the next. Rows then come by shots, and a shot can be undone.
    fn takes_turns(&self) -> bool;
    /// Called after the launcher's own tick.
    fn watch_cubes(&self, launcher: &mut Launcher, graph: &Graph) -> GameResult;

    /// Moves the cubes in place of gravity, and says whether it did.
    fn packs(
        &self,
        corridor: &Corridor,
        graph: &mut Graph,
        node: Handle<Node>,
    ) -> Result<bool, GameError>;
    /// What is left of a shot's upward `speed` once it has struck.
    fn speed_after_impact(&self, shot: &Cube, speed: f32) -> f32;
    /// Whether a cube that touches its equal may merge in this tick.
    fn may_merge(&self, cube: &Cube, ctx: &RuleContext) -> Result<bool, GameError>;
    /// The force of a merge's shockwave, given the setting.
    fn shockwave(&self, force: f32) -> f32;
    /// The distance by which a hop chooses its target.
    fn hop_distance(&self, distance: f32) -> f32;
    fn is_row_due(&self, rows: &Rows, graph: &Graph) -> bool;

    /// Called at the start and after each of the referee's ticks.
    fn judge(&self, referee: &mut Referee, ctx: &mut RuleContext) -> GameResult;
    /// Called once the referee has taken an event in.
    fn hear(&self, referee: &mut Referee, event: &Event, ctx: &mut RuleContext);
    /// Whether a loss is being taken back in this tick, so that it must not be called again.
    fn is_taking_back(&self, run: &Run) -> bool;
    /// What the HUD says under the score.
    fn write_goal(
        &self,
        referee: &Referee,
        done: u32,
        of: u32,
        out: &mut fmt::Formatter,
    ) -> fmt::Result;
}
