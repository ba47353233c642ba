//! The flights that get past every pair laid so far.

use super::{
    Bat, TowerPair, Towers,
    pieces::Gap,
    reach::{Flight, Reach},
};
use crate::script::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Visit, Debug, Clone, Default)]
pub struct Plan {
    flight: Flight,
    pub reach: Reach,
    /// How far ahead of the bat the latest pair is, at the moment that `reach` describes.
    lead: f32,
    /// The middle of the latest gap.
    pub centre: f32,
    pub pairs: u32,
}

/// The part of a plan that comes from the pairs so far, and not from the level's fields.
#[derive(Serialize, Deserialize)]
pub struct Frontier {
    reach: Reach,
    lead: f32,
    centre: f32,
    pairs: u32,
}

/// A plan ends just past its latest pair. This bound, in units, only keeps a mistyped one from being flown for ever.
const LONGEST_LEAD: f32 = 100.0;

impl Plan {
    pub fn frontier(&self) -> Frontier {
        Frontier {
            reach: self.reach.clone(),
            lead: self.lead,
            centre: self.centre,
            pairs: self.pairs,
        }
    }

    pub fn go_on_from(&mut self, frontier: Frontier) {
        self.reach = frontier.reach;
        self.lead = frontier.lead.min(LONGEST_LEAD);
        self.centre = frontier.centre;
        self.pairs = frontier.pairs;
    }

    /// The plan past all the pairs under `course`, each taken to stand still.
    pub fn past_placed(
        towers: &Towers,
        graph: &Graph,
        course: Handle<Node>,
    ) -> Result<Self, GameError> {
        let bat = graph.script::<Bat>(*towers.bat)?;
        let start = graph[*towers.bat].local_transform().position().xy();
        let mut plan = Self {
            flight: Flight::new(bat, *towers.taps_per_second, *towers.timing_slack),
            reach: Reach::after_flap(start.y),
            lead: -towers.speed_at(*towers.start_score) * TICK,
            centre: start.y,
            pairs: *towers.start_score,
        };
        let mut placed: Vec<_> = graph.children_with::<TowerPair>(course).collect();
        placed.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
        let mut last_x = start.x;
        for (_, place, pair) in placed {
            let gap = Gap {
                middle: place.y,
                size: *pair.gap,
            };
            plan.fly_past(
                towers,
                place.x - last_x,
                pair.half_width(graph) + *bat.radius,
                gap,
            );
            last_x = place.x;
        }
        Ok(plan)
    }

    /// Becomes the same as `other`, in the memory that it has.
    pub fn copy_from(&mut self, other: &Self) {
        self.reach.copy_from(&other.reach);
        *self = Self {
            reach: std::mem::take(&mut self.reach),
            ..*other
        };
    }

    /// Goes past one more pair, `distance` beyond the last. The bat is among the towers while it is within `reach` of
    /// their middle.
    pub fn fly_past(&mut self, towers: &Towers, distance: f32, reach: f32, gap: Gap) {
        self.centre = gap.middle;
        let step = towers.speed_at(self.pairs) * TICK;
        self.lead += distance;
        while self.lead >= -reach {
            self.lead -= step;
            let gap = (self.lead <= reach + step).then_some((gap.middle, gap.size));
            self.reach.step(&self.flight, self.flight.room(gap));
        }
        self.pairs += 1;
    }
}
