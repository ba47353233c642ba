//! Follows every flight that a player could fly, so that the spawner never builds a dead end.
//!
//! After a flap the bat's path is fixed, so a state is the height of the last flap and the ticks
//! since. For each such age the reachable heights are kept as spans.

use super::Bat;
use crate::script::prelude::*;

/// Spans closer than this, in units, are joined. It is far less than the slack that is asked for.
const JOIN: f32 = 0.01;

/// From one height up to another.
#[derive(Visit, Debug, Clone, Copy, Default)]
pub struct Span(pub f32, pub f32);

impl Span {
    pub fn within(self, other: Self) -> Self {
        Self(self.0.max(other.0), self.1.min(other.1))
    }
}

/// How a bat flies, and how well a player can be asked to fly it.
#[derive(Visit, Debug, Clone, Default)]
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

/// The states that a bat can be in.
#[derive(Visit, Debug, Clone, Default)]
pub struct Reach {
    /// Entry `n` holds the heights of flaps made `n + 1` ticks ago.
    flaps: Vec<Vec<Span>>,
}

impl Reach {
    /// A bat that has flown the first tick after a flap at `height`.
    pub fn after_flap(height: f32) -> Self {
        Self { flaps: [vec![Span(height, height)]].into() }
    }

    pub fn is_empty(&self) -> bool {
        self.flaps.is_empty()
    }

    /// Flies one tick, and keeps the flights that end it within `room`.
    pub fn step(&mut self, flight: &Flight, room: Span) {
        let mut fresh: Vec<Span> = Vec::new();
        for (age, spans) in (1..).zip(&self.flaps).skip(flight.ticks_between_flaps.saturating_sub(1)) {
            let rise = flight.rise(age);
            fresh.extend(spans.iter().map(|span| Span(span.0 + rise, span.1 + rise)));
        }
        fresh.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        fresh.dedup_by(|next, kept| {
            let joins = next.0 <= kept.1 + JOIN;
            kept.1 = if joins { kept.1.max(next.1) } else { kept.1 };
            joins
        });
        self.flaps.insert(0, fresh);
        for (age, spans) in (1..).zip(&mut self.flaps) {
            let rise = flight.rise(age);
            spans.retain_mut(|span| {
                *span = Span(span.0.max(room.0 - rise), span.1.min(room.1 - rise));
                span.0 <= span.1
            });
        }
        while self.flaps.last().is_some_and(Vec::is_empty) {
            self.flaps.pop();
        }
    }
}
