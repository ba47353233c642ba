//! A built-in player: it looks at the screen and decides when to tap next.

use super::{
    Bat, TowerPair, Towers,
    course::{Flight, Span},
};
use crate::{
    input::Autopilot,
    run::{Dice, Stream},
    script::prelude::*,
};
use std::collections::BTreeSet;

/// The soonest that it acts on what it saw, which is also six taps a second.
const REACTION_TICKS: usize = 10;
/// The seconds of mistiming that a line must forgive. The autopilot flies the safest line that there is.
const CAUTION: [f32; 5] = [0.055, 0.04, 0.028, 0.015, 0.0];
const LEVEL_WAIT: usize = 42;
const FORESIGHT_TICKS: usize = 120;

#[derive(Clone, Copy)]
pub struct Skill {
    /// Standard deviation of a tap's timing, in ticks.
    timing_error: f32,
    /// The x at which it sees a pair. At 4.2 one shows at the right edge of an upright phone.
    sight: f32,
}

pub const NOVICE: Skill = Skill { timing_error: 2.2, sight: 4.2 };
pub const AVERAGE: Skill = Skill { timing_error: 0.9, sight: 4.2 };
/// The expert sees as far as a wide window shows.
pub const EXPERT: Skill = Skill { timing_error: 0.4, sight: 9.0 };

pub struct Flier {
    dice: Dice,
    skill: Skill,
    /// Ticks flown since the latest flap.
    age: usize,
    /// The age at which it will tap next.
    tap_at: usize,
}

impl Flier {
    pub fn new(seed: u64, skill: Skill) -> Self {
        Self { dice: Dice::new(seed, Stream::Autopilot), skill, age: 0, tap_at: usize::MAX }
    }
}

impl Autopilot for Flier {
    fn actions(&mut self, graph: &Graph) -> Vec<Action> {
        self.age += 1;
        // It looks now and then, until the tap is too near to be changed.
        let soonest = self.age + REACTION_TICKS - 1;
        if self.age % REACTION_TICKS == 1 && self.tap_at > soonest {
            let wait = CAUTION
                .into_iter()
                .find_map(|slack| Outlook::of(graph, slack, self.skill.sight, self.age)?.best_wait(soonest));
            // With no way through in sight, it flies level.
            let wait = wait.unwrap_or(LEVEL_WAIT.min(self.tap_at)) as f32 + self.dice.error(self.skill.timing_error);
            self.tap_at = (wait.round() as usize).max(soonest);
        }
        if self.age < self.tap_at {
            return Vec::new();
        }
        (self.age, self.tap_at) = (0, usize::MAX);
        vec![Action::Flap]
    }
}

/// The way ahead, counted in ticks from the latest flap.
struct Outlook {
    flight: Flight,
    flap_height: f32,
    /// The heights that are open after each tick.
    room: Vec<Span>,
    /// Flaps, by tick and rounded height, that are known to end in a crash.
    doomed: BTreeSet<(usize, i32)>,
}

impl Outlook {
    fn of(graph: &Graph, slack: f32, sight: f32, age: usize) -> Option<Self> {
        let ((node, bat), (course, towers)) = (graph.first::<Bat>()?, graph.first::<Towers>()?);
        let place = node.local_transform().position();
        let flight = Flight::new(bat, 6.0, slack);
        let pairs: Vec<_> = graph
            .children_with::<TowerPair>(course.handle())
            .filter(|(_, pair, _)| pair.x < sight)
            .map(|(_, middle, pair)| (middle, *pair.gap, pair.half_width(graph) + *bat.radius))
            .collect();
        let room = (0..=FORESIGHT_TICKS).map(|tick| {
            let x = place.x + towers.speed * TICK * (tick as f32 - age as f32);
            let pair = pairs.iter().find(|(middle, _, reach)| (middle.x - x).abs() < *reach);
            // What is already flown cannot be too close.
            if tick <= age {
                Span(f32::MIN, f32::MAX)
            } else {
                flight.room(pair.map(|(middle, gap, _)| (middle.y, *gap)))
            }
        });
        Some(Self { room: room.collect(), flap_height: place.y - flight.rise(age), flight, doomed: BTreeSet::new() })
    }

    /// The wait with the most good waits on both sides of it, which leaves the most room for error.
    fn best_wait(mut self, soonest: usize) -> Option<usize> {
        let longest = self.glide(0, self.flap_height);
        let good: Vec<_> = (soonest..=longest)
            .filter(|&wait| self.survives(wait, self.flap_height + self.flight.rise(wait)))
            .collect();
        let widest = good.chunk_by(|a, b| a + 1 == *b).max_by_key(|run| run.len())?;
        // Where almost anything would do, it drifts back to the middle of the sky.
        let to_middle = |wait: &&usize| ((self.flap_height + self.flight.rise(**wait)).abs() * 100.0) as u32;
        let margin = ((widest.len() - 1) / 2).min(4);
        widest[margin..widest.len() - margin].iter().min_by_key(to_middle).copied()
    }

    /// The ticks for which a flap stays clear with no other after it.
    fn glide(&self, tick: usize, height: f32) -> usize {
        let ahead = (1..).zip(&self.room[tick + 1..]);
        ahead.take_while(|(age, room)| (room.0..room.1).contains(&(height + self.flight.rise(*age)))).count()
    }

    fn survives(&mut self, tick: usize, height: f32) -> bool {
        let glide = self.glide(tick, height);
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
