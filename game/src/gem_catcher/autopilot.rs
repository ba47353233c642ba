//! A built-in player: goes for the lowest gem that it can reach, and minds most skulls.

use super::{
    Basket, Falling, Spawner,
    forecast::{Coming, Worth, forecast},
    playfield::to_pixels,
};
use crate::{
    input::Autopilot,
    levels::LevelInfo,
    run::{Dice, Stream},
    script::prelude::*,
};

/// The room that it likes to have to spare at a gem or a skull in a wave, in playfield pixels.
const BERTH: f32 = 24.0;

#[derive(Clone, Copy)]
pub struct Skill {
    /// It looks this often, and acts on each look only at the next.
    reaction_ticks: u32,
    /// Standard deviation of where it means to stop, in playfield pixels.
    aim_error: f32,
    /// Seconds ahead that it minds a skull.
    caution: f32,
    /// The share of its looks at a wave that it fails to take in.
    lapses: f32,
}

pub const NOVICE: Skill = Skill {
    reaction_ticks: 22,
    aim_error: 16.0,
    caution: 0.45,
    lapses: 0.45,
};
pub const AVERAGE: Skill = Skill {
    reaction_ticks: 14,
    aim_error: 9.0,
    caution: 0.75,
    lapses: 0.3,
};
pub const EXPERT: Skill = Skill {
    reaction_ticks: 10,
    aim_error: 4.0,
    caution: 0.75,
    lapses: 0.09,
};

pub struct Catcher {
    dice: Dice,
    skill: Skill,
    tick: u32,
    /// Where it is heading, and where it will head once it has reacted.
    goals: [Option<f32>; 2],
    steering: f32,
}

impl Catcher {
    pub fn new(seed: u64, skill: Skill) -> Self {
        Self {
            dice: Dice::new(seed, Stream::Autopilot),
            skill,
            tick: 0,
            goals: [None; 2],
            steering: 0.0,
        }
    }
}

impl Autopilot for Catcher {
    fn actions(&mut self, graph: &Graph) -> Vec<Action> {
        let Some((node, basket)) = graph.first::<Basket>() else {
            return Vec::new();
        };
        let place = to_pixels(node.local_transform().position().xy());
        if self.tick.is_multiple_of(self.skill.reaction_ticks) {
            let goal = match graph.first::<LevelInfo>() {
                Some(_) if self.dice.chance(self.skill.lapses) => self.goals[1],
                Some(_) => goal_in_waves(graph, self.skill, self.goals[1]),
                None => goal(graph, basket, place, self.skill.caution),
            };
            let goal = goal.map(|goal| goal + self.dice.error(self.skill.aim_error));
            self.goals = [self.goals[1], goal];
        }
        let way = self.goals[0].map_or(0.0, |goal| goal - place.x);
        // A key goes down only after a look, which keeps it to six presses a second.
        let steering = match self.tick % self.skill.reaction_ticks {
            0 if way.abs() > 2.0 * self.skill.aim_error => way.signum(),
            _ if way * self.steering > 0.0 => self.steering,
            _ => 0.0,
        };
        self.tick += 1;
        let changed = std::mem::replace(&mut self.steering, steering) != steering;
        changed
            .then_some(Action::Steer(steering))
            .into_iter()
            .collect()
    }
}

fn goal(graph: &Graph, basket: &Basket, place: Vector2<f32>, caution: f32) -> Option<f32> {
    let items = graph.children_with::<Falling>(graph.first::<Spawner>()?.0.handle());
    // Each item's x, and the seconds until it is level with the basket.
    let (skulls, gems): (Vec<_>, Vec<_>) = items
        .map(|(_, at, item)| {
            (
                to_pixels(at).x,
                (place.y - to_pixels(at).y) / item.speed,
                *item.deadly,
            )
        })
        .partition(|(.., deadly)| *deadly);
    let reachable = gems
        .iter()
        .filter(|(x, time, _)| (x - place.x).abs() < *basket.speed * (time - 0.2));
    let wanted = reachable
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map_or(place.x, |gem| gem.0);
    let berth = basket.hit_size().x * 1.1;
    let near = |(x, time, _): &&(f32, f32, bool)| {
        (-0.1..caution + 0.3).contains(time)
            && (wanted.min(place.x) - berth..wanted.max(place.x) + berth).contains(x)
    };
    Some(skulls.iter().find(near).map_or(wanted, |(skull, ..)| {
        let side = (place.x - skull).signum() * berth;
        let (least, most) = basket.range();
        if (least..most).contains(&(skull + side)) {
            skull + side
        } else {
            skull - side
        }
    }))
}

/// Waves are too dense to take one item at a time, so it weighs what each place to stop would meet on the way.
/// It heads for `earlier` until it has reacted.
fn goal_in_waves(graph: &Graph, skill: Skill, earlier: Option<f32>) -> Option<f32> {
    let (basket, x, coming) = forecast(graph)?;
    let (least, most) = basket.range();
    let delay = skill.reaction_ticks as f32 * TICK;
    let towards = |from: f32, to: f32, seconds: f32| {
        let most = *basket.speed * seconds.max(0.0);
        from + (to - from).clamp(-most, most)
    };
    let gain = |goal: f32, item: &Coming| {
        let x_at = |seconds: f32| {
            towards(
                towards(x, earlier.unwrap_or(x), seconds.min(delay)),
                goal,
                seconds - delay,
            )
        };
        let misses_by = [-1.0, 0.0, 1.0]
            .map(|side| (x_at(item.seconds + side * item.leeway) - item.x).abs() - item.reach);
        let room = misses_by.into_iter().fold(f32::MAX, f32::min);
        let urgency = 1.0 / (0.3 + item.seconds.max(delay));
        urgency
            * urgency
            * match item.worth {
                Worth::Deadly if item.seconds < delay + skill.caution => {
                    -6.0 * (1.0 - room / BERTH).clamp(0.0, 1.0)
                }
                Worth::Wanted | Worth::Welcome => {
                    (-room / BERTH).clamp(0.0, 1.0) - (goal - item.x).abs() / 2000.0
                }
                Worth::Deadly | Worth::Undecided => 0.0,
            }
    };
    let ahead = || {
        coming
            .iter()
            .filter(|item| item.seconds + item.leeway > delay)
    };
    let worth =
        |goal: f32| ahead().map(|item| gain(goal, item)).sum::<f32>() - (goal - x).abs() / 1e5;
    let goals = (0..=46)
        .map(|step| lerpf(least, most, step as f32 / 46.0))
        .map(|goal| (goal, worth(goal)));
    goals
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(goal, _)| goal)
}
