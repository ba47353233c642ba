//! The numbers of score, combos, pressure relief and the goal.

use crate::script::prelude::*;

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5003d8b3-2706-4424-a511-a816816fbd9a")]
#[visit(optional)]
pub struct Referee {
    /// The score that wins, if no Zenith Cube comes first.
    #[default(200_000.into())]
    #[reflect(min_value = 1.0, max_value = 100_000_000.0, step = 1000.0)]
    pub target_score: Field<u32>,
    /// In a level that has a Level script, the cube to make. No score wins there.
    #[default(64.into())]
    #[reflect(min_value = 4.0, max_value = 2048.0, tag = "power of two")]
    pub goal_value: Field<u32>,
    /// In a level that has a Level script, the goal is to break all the glass, and not to make a cube.
    pub goal_is_glass: Field<bool>,
    /// A puzzle with no shots left waits for an undo. Without this it is lost 7 seconds later.
    #[default(true.into())]
    pub waits_for_undo: Field<bool>,
    /// The score that a run starts at, to try late play. The rows' ramp starts as far along as this
    /// is towards the target. Above 0, a run sets no record.
    #[reflect(min_value = 0.0, max_value = 100_000_000.0, step = 1000.0)]
    pub start_score: Field<u32>,
    /// Merges less than this far apart make a combo, in seconds.
    #[default(1.5.into())]
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub combo_time: Field<f32>,
    /// The most that a combo multiplies a merge's points by.
    #[default(8.into())]
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub max_multiplier: Field<u32>,
    /// The smallest merge that can earn pressure relief.
    #[default(64.into())]
    #[reflect(min_value = 4.0, max_value = 2048.0)]
    pub relief_value: Field<u32>,
    /// Points for each cube's width that the cluster's lowest edge is lifted.
    #[default(250.into())]
    #[reflect(min_value = 0.0, max_value = 100_000.0, step = 50.0)]
    pub relief_bonus: Field<u32>,
    /// How long the cluster has to settle after a chain before the lift is measured, in seconds.
    #[default(0.7.into())]
    #[reflect(min_value = 0.2, max_value = 5.0, step = 0.1)]
    pub relief_time: Field<f32>,
    /// The node with the Corridor script.
    #[reflect(tag = "Corridor")]
    pub corridor: Field<Handle<Node>>,
    #[reflect(hidden)]
    pub won: bool,
    #[reflect(hidden)]
    pub lost: bool,
    /// Seconds left to keep the combo going.
    #[reflect(hidden)]
    pub combo_left: f32,
    #[reflect(hidden)]
    pub streak: u32,
    /// The cluster's lowest edge before the merge that may have lifted it.
    #[reflect(hidden)]
    pub calm_edge: Option<f32>,
    #[reflect(hidden)]
    pub settling_left: f32,
    #[reflect(hidden)]
    pub large_merge: bool,
    #[reflect(hidden)]
    pub since_row: f32,
}

impl Referee {
    pub fn multiplier(&self) -> u32 {
        self.streak.clamp(1, *self.max_multiplier)
    }
}
