//! The three players that the game is balanced against. The aiming one is the autopilot.

use super::{Launcher, PowerUps, aim::Cluster};
use crate::{
    input::Autopilot,
    run::{Dice, Stream},
    script::prelude::*,
};

const TICKS_PER_SHOT: u32 = 60;
/// From looking at the corridor to shooting.
const REACTION_TICKS: u32 = 20;
/// Standard deviation of a shot, in cubes.
const AIM_ERROR: f32 = 0.15;
/// It uses its power-ups when the cluster is this close to the launcher, in cubes.
const WORRY: f32 = 5.0;

/// Does nothing.
pub fn idle(_: u64) -> Box<dyn Autopilot> {
    struct Idle;
    impl Autopilot for Idle {
        fn actions(&mut self, _: &Graph) -> Vec<Action> {
            Vec::new()
        }
    }
    Box::new(Idle)
}

/// Shoots from a random place every 0.3 seconds.
pub fn random(seed: u64) -> Box<dyn Autopilot> {
    struct Random(Dice, u32);
    impl Autopilot for Random {
        fn actions(&mut self, _: &Graph) -> Vec<Action> {
            self.1 += 1;
            if self.1.is_multiple_of(18) { vec![Action::Aim(self.0.spread(1.0)), Action::Launch] } else { Vec::new() }
        }
    }
    Box::new(Random(Dice::new(seed, Stream::Autopilot), 0))
}

/// Shoots once a second at the lowest equal cube, or else into the deepest hole. It plans no chains.
pub fn aiming(seed: u64) -> Box<dyn Autopilot> {
    Box::new(Aiming { dice: Dice::new(seed, Stream::Autopilot), tick: 0, aim: 0.0, goal: 0.0 })
}

struct Aiming {
    dice: Dice,
    tick: u32,
    aim: f32,
    goal: f32,
}

impl Autopilot for Aiming {
    fn actions(&mut self, graph: &Graph) -> Vec<Action> {
        self.tick += 1;
        let until_shot = (TICKS_PER_SHOT - self.tick % TICKS_PER_SHOT) % TICKS_PER_SHOT;
        if until_shot == REACTION_TICKS {
            return self.look(graph).unwrap_or_default();
        }
        if until_shot >= REACTION_TICKS / 2 {
            return Vec::new();
        }
        self.aim = lerpf(self.aim, self.goal, 1.0 / (until_shot + 1) as f32).clamp(-1.0, 1.0);
        std::iter::once(Action::Aim(self.aim)).chain((until_shot == 0).then_some(Action::Launch)).collect()
    }
}

impl Aiming {
    fn look(&mut self, graph: &Graph) -> Option<Vec<Action>> {
        let (node, launcher) = graph.first::<Launcher>()?;
        let (cluster, (left, right)) = (Cluster::of(graph, *launcher.corridor).ok()?, launcher.reach(graph).ok()?);
        let lowest = cluster.cubes.iter().map(|(place, _)| *place).min_by(|a, b| a.y.total_cmp(&b.y));
        let opening =
            cluster.openings(launcher.loaded, (left, right)).into_iter().min_by(|a, b| a.1.y.total_cmp(&b.1.y));
        let spots = (0..=20).map(|step| lerpf(left, right, step as f32 / 20.0));
        // A hole is only as deep as it is for a shot that is a little off.
        let depth = |x: f32| {
            [x - AIM_ERROR, x, x + AIM_ERROR].map(|x| cluster.landing(x.clamp(left, right))).iter().sum::<f32>()
        };
        let x = opening.map(|(x, _)| x).or(spots.max_by(|a, b| depth(*a).total_cmp(&depth(*b))))?;
        self.goal = launcher.aim_at(graph, x + self.dice.error(AIM_ERROR));

        let lowest = lowest.filter(|lowest| lowest.y - node.local_transform().position().y < WORRY)?;
        let slot = graph.first::<PowerUps>()?.1.held.iter().position(|held| *held > 0)? as u8 + 1;
        // Destroy is for the lowest cube.
        if slot == 2 {
            self.goal = launcher.aim_at(graph, lowest.x + self.dice.error(AIM_ERROR));
        }
        Some(vec![Action::PowerUp(slot)])
    }
}
