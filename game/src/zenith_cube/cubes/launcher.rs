//! Aims and shoots.

use super::{Corridor, Kind};
use crate::{run::reached, script::prelude::*};

/// Shots leave from its node. The loaded cube is only a picture, so nothing can merge with it.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a97edef6-988d-4b3d-879f-308123153cbc")]
#[visit(optional)]
pub struct Launcher {
    /// Between shots, in seconds.
    #[default(0.3.into())]
    #[reflect(min_value = 0.05, max_value = 5.0, step = 0.05)]
    pub cooldown: Field<f32>,
    /// The values that it is loaded from, evenly, unless the level has shots placed in it.
    #[default(vec![2, 4, 8].into())]
    #[reflect(min_value = 2.0, max_value = 2_048.0)]
    pub values: Field<Vec<u32>>,
    /// The node with the Corridor script.
    #[reflect(tag = "Corridor")]
    pub corridor: Field<Handle<Node>>,
    /// The node with the Settings script.
    #[reflect(tag = "Settings")]
    pub settings: Field<Handle<Node>>,
    #[reflect(hidden)]
    pub loaded: Kind,
    #[reflect(hidden)]
    pub next: Kind,
    /// Destroy cubes that go before the loaded one.
    #[reflect(hidden)]
    pub destroyers: u32,
    #[reflect(hidden)]
    pub shots: u32,
    /// Seconds since the last shot.
    #[reflect(hidden)]
    pub since_shot: f32,
    /// Of a level's own shots, the number that are still to be fired.
    #[reflect(hidden)]
    pub left: Option<u32>,
    /// Those that come after the next one, the last first.
    #[reflect(hidden)]
    pub queue: Vec<Kind>,
    /// The nodes that show a level's own shots, the last first.
    #[reflect(hidden)]
    pub lineup: Vec<Handle<Node>>,
    /// In a puzzle, the last shot is still at work.
    #[reflect(hidden)]
    pub waiting: bool,
    #[reflect(hidden)]
    pub calm_ticks: u32,
    /// How far above its place it is drawn, in cubes. A close-up brings it into view.
    #[reflect(hidden)]
    pub shown_lift: f32,
}

impl Launcher {
    pub fn is_ready(&self) -> bool {
        reached(self.since_shot, *self.cooldown) && self.left != Some(0) && !self.waiting
    }

    /// What the next shot fires.
    pub fn on_top(&self) -> Kind {
        if self.destroyers > 0 {
            Kind::Destroyer
        } else {
            self.loaded
        }
    }

    /// The x at `Aim(-1)` and at `Aim(1)`.
    pub fn reach(&self, graph: &Graph) -> Result<(f32, f32), GameError> {
        let bounds = graph.script::<Corridor>(*self.corridor)?.bounds(graph);
        Ok((bounds.left + 0.5, bounds.right - 0.5))
    }

    /// The aim that puts the launcher as near to `x` as it can go.
    pub fn aim_at(&self, graph: &Graph, x: f32) -> f32 {
        self.reach(graph).map_or(0.0, |(left, right)| {
            ((x - left) / (right - left) * 2.0 - 1.0).clamp(-1.0, 1.0)
        })
    }

    /// The node of the level's own shot that is fired next.
    pub fn loaded_shot(&self) -> Option<Handle<Node>> {
        self.lineup
            .get((self.left? as usize).checked_sub(1)?)
            .copied()
            .filter(|_| self.destroyers == 0)
    }

    /// Whether a puzzle's cubes have come to rest. What a merge sets off is heard only after its tick, so it takes two.
    pub fn is_calm(&self) -> bool {
        self.calm_ticks >= 2
    }
}
