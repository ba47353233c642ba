//! Follows every flight that a player could fly, so that the spawner never builds a dead end.
//!
//! After a flap the bat's path is fixed, so a state is the height of the last flap and the ticks
//! since. For each such age the reachable heights are kept as spans.

use super::Bat;
use crate::script::prelude::*;
use serde::{Deserialize, Serialize};

/// Spans closer than this, in units, are joined. It is far less than the slack that is asked for.
const JOIN: f32 = 0.01;

/// From one height up to another.
#[derive(Visit, Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Span(pub f32, pub f32);

impl Span {
    pub fn within(self, other: Self) -> Self {
        Self(self.0.max(other.0), self.1.min(other.1))
    }

    pub fn raised(self, by: f32) -> Self {
        Self(self.0 + by, self.1 + by)
    }
}

/// How a bat flies, and how well a player can be asked to fly it.
#[derive(Visit, Debug, Clone, Copy, Default)]
pub struct Flight {
    flap_velocity: f32,
    gravity: f32,
    /// The heights between which the bat's middle must stay.
    sky: Span,
    /// The bat's radius, plus the height that a mistimed flap would cost.
    clearance: f32,
    ticks_between_flaps: usize,
}

impl Flight {
    pub fn new(bat: &Bat, taps_per_second: f32, timing_slack: f32) -> Self {
        let clearance = *bat.radius + *bat.flap_velocity * timing_slack;
        Self {
            flap_velocity: *bat.flap_velocity,
            gravity: *bat.gravity,
            sky: Span(*bat.ground + clearance, *bat.ceiling - clearance),
            clearance,
            ticks_between_flaps: (1.0 / (taps_per_second * TICK)).round() as usize,
        }
    }

    /// Height gained in the `ticks` after a flap.
    pub fn rise(&self, ticks: usize) -> f32 {
        let ticks = ticks as f32;
        ticks * TICK * (self.flap_velocity + self.gravity * TICK * (ticks + 1.0) / 2.0)
    }

    /// The heights open to the bat's middle: the whole sky, or a gap with this centre and size.
    pub fn room(&self, gap: Option<(f32, f32)>) -> Span {
        gap.map_or(self.sky, |(centre, size)| {
            let reach = size / 2.0 - self.clearance;
            self.sky.within(Span(centre - reach, centre + reach))
        })
    }

    /// The heights that a circle takes from the bat's middle. Its x is counted from the bat.
    pub fn blocked_by(&self, middle: Vector2<f32>, radius: f32) -> Option<Span> {
        let square = (radius + self.clearance).powi(2) - middle.x.powi(2);
        (square > 0.0).then(|| Span(middle.y - square.sqrt(), middle.y + square.sqrt()))
    }
}

/// The heights at which a flap may have been made, so many ticks ago.
#[derive(Visit, Debug, Clone, Copy, Default, Serialize, Deserialize)]
struct Flap {
    age: usize,
    heights: Span,
}

/// The states that a bat can be in.
#[derive(Visit, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Reach {
    flaps: Vec<Flap>,
}

impl Reach {
    /// A bat that has flown the first tick after a flap at `height`.
    pub fn after_flap(height: f32) -> Self {
        Self {
            flaps: vec![Flap {
                age: 1,
                heights: Span(height, height),
            }],
        }
    }

    pub fn is_empty(&self) -> bool {
        self.flaps.is_empty()
    }

    /// Becomes the same as `other`, in the memory that it has.
    pub fn copy_from(&mut self, other: &Self) {
        self.flaps.clone_from(&other.flaps);
    }

    /// Drops the flights that are at one of these heights now.
    pub fn avoid(&mut self, flight: &Flight, blocked: Span) {
        let sides = [Span(f32::MIN, blocked.0), Span(blocked.1, f32::MAX)];
        let parts = self.flaps.iter().flat_map(|&Flap { age, heights }| {
            sides.map(|side| Flap {
                age,
                heights: heights.within(side.raised(-flight.rise(age))),
            })
        });
        self.flaps = parts
            .filter(|flap| flap.heights.0 <= flap.heights.1)
            .collect();
    }

    /// Flies one tick, and keeps the flights that end it within `room`.
    pub fn step(&mut self, flight: &Flight, room: Span) {
        let earlier = self.flaps.len();
        for index in 0..earlier {
            let Flap { age, heights } = self.flaps[index];
            if age >= flight.ticks_between_flaps {
                self.flaps.push(Flap {
                    age: 0,
                    heights: heights.raised(flight.rise(age)),
                });
            }
        }
        self.flaps[earlier..].sort_unstable_by(|a, b| a.heights.0.total_cmp(&b.heights.0));
        self.flaps.dedup_by(|next, kept| {
            let joins = kept.age == 0 && next.heights.0 <= kept.heights.1 + JOIN;
            if joins {
                kept.heights.1 = kept.heights.1.max(next.heights.1);
            }
            joins
        });
        self.flaps.retain_mut(|Flap { age, heights }| {
            *age += 1;
            *heights = heights.within(room.raised(-flight.rise(*age)));
            heights.0 <= heights.1
        });
    }
}
