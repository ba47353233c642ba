//! The flaps that lead on from where the bat is, for the autopilot and the solver.

use super::{
    Bat, Towers,
    forecast::{Forecast, Room},
    reach::{Flight, Span},
};
use crate::script::prelude::*;
use std::collections::BTreeSet;

/// The soonest that it acts on what it saw, which is also six taps a second.
pub const REACTION_TICKS: usize = 10;
/// The seconds of mistiming that a line must forgive. The autopilot flies the safest line that there is.
pub const CAUTION: [f32; 5] = [0.055, 0.04, 0.028, 0.015, 0.0];
const FORESIGHT_TICKS: usize = 120;

/// The way ahead, counted in ticks from the latest flap. Its heights are in the frame of the air.
pub struct FlapSearch {
    flight: Flight,
    flap_height: f32,
    /// After each tick: the room, and how far the wind has carried the bat by then.
    room: Vec<(Room, f32)>,
    /// Flaps, by tick and rounded height, that are known to end in a crash.
    doomed: BTreeSet<(usize, i32)>,
    /// The latest tick that any flight has been followed to.
    pub farthest: usize,
}

impl FlapSearch {
    pub fn of(graph: &Graph, slack: f32, sight: f32, age: usize) -> Option<Self> {
        let (node, bat) = graph.first::<Bat>()?;
        let (_, towers) = graph.first::<Towers>()?;
        let place = node.local_transform().position();
        let step = towers.speed * TICK;
        let flight = Flight::new(bat, 6.0, slack);
        let mut carried = 0.0;
        let forecast = Forecast::of(
            graph,
            place.x..sight.min(place.x + 2.0 * step * FORESIGHT_TICKS as f32),
        )?;
        let room = (0..=FORESIGHT_TICKS).map(|tick| {
            let room = match tick.checked_sub(age) {
                Some(ticks @ 1..) => forecast.room(place.x + step * ticks as f32, &flight),
                // What is already flown cannot be too close.
                _ => Room {
                    open: Span(f32::MIN, f32::MAX),
                    ..Room::default()
                },
            };
            carried += room.wind * TICK;
            (room, carried)
        });
        Some(Self {
            room: room.collect(),
            flap_height: place.y - flight.rise(age),
            flight,
            doomed: BTreeSet::new(),
            farthest: 0,
        })
    }

    /// Keeps only the flights that are between these heights after a tick.
    pub fn narrow(&mut self, tick: usize, to: Span) {
        if let Some((room, _)) = self.room.get_mut(tick) {
            room.open = room.open.within(to);
        }
    }

    /// Each number of ticks from the latest flap to the next after which a way goes on.
    pub fn good_waits(&mut self, soonest: usize) -> Vec<usize> {
        let longest = self.glide(0, self.flap_height);
        self.farthest = self.farthest.max(longest);
        (soonest..=longest)
            .filter(|&wait| self.survives(wait, self.flap_height + self.flight.rise(wait)))
            .collect()
    }

    /// The wait with the most good waits on both sides of it, which leaves the most room for error.
    pub fn best_wait(&mut self, soonest: usize) -> Option<usize> {
        let good = self.good_waits(soonest);
        let widest = good
            .chunk_by(|a, b| a + 1 == *b)
            .max_by_key(|run| run.len())?;
        // Where almost anything would do, it drifts back to the middle of the sky.
        let to_middle = |&&wait: &&usize| {
            ((self.flap_height + self.flight.rise(wait) + self.room[wait].1).abs() * 100.0) as u32
        };
        let margin = ((widest.len() - 1) / 2).min(4);
        widest[margin..widest.len() - margin]
            .iter()
            .min_by_key(to_middle)
            .copied()
    }

    /// The ticks for which a flap stays clear with no other after it.
    fn glide(&self, tick: usize, height: f32) -> usize {
        let ahead = (1..).zip(&self.room[tick + 1..]);
        ahead
            .take_while(|(age, (room, carried))| {
                room.holds(height + self.flight.rise(*age) + carried)
            })
            .count()
    }

    fn survives(&mut self, tick: usize, height: f32) -> bool {
        let glide = self.glide(tick, height);
        self.farthest = self.farthest.max(tick + glide);
        let key = (tick, (height * 16.0) as i32);
        let survives = tick + glide == FORESIGHT_TICKS
            || !self.doomed.contains(&key)
                && (REACTION_TICKS..=glide)
                    .rev()
                    .any(|wait| self.survives(tick + wait, height + self.flight.rise(wait)));
        if !survives {
            self.doomed.insert(key);
        }
        survives
    }
}
