//! The players that the game is balanced against. The aiming one is the autopilot.

use super::{Launcher, PowerUps, aim::Cluster, puzzler::Puzzler};
use crate::{
    input::Autopilot,
    levels::LevelInfo,
    run::{Dice, Stream},
    script::prelude::*,
};

/// From looking at the corridor to shooting.
const REACTION_TICKS: u32 = 20;
/// A bot uses its power-ups when the cluster is this close to the launcher, in cubes.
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
/// It gives a puzzle five tries, where the novice gives it two and the expert forty.
pub fn aiming(seed: u64) -> Box<dyn Autopilot> {
    Aiming::boxed(seed, 60, 0.15, 5)
}

/// The aiming player, slower and less sure of its shots.
pub fn novice(seed: u64) -> Box<dyn Autopilot> {
    Aiming::boxed(seed, 100, 0.4, 2)
}

/// The aiming player, quicker and surer.
pub fn expert(seed: u64) -> Box<dyn Autopilot> {
    Aiming::boxed(seed, 45, 0.06, 40)
}

struct Aiming {
    dice: Dice,
    ticks_per_shot: u32,
    /// Standard deviation of a shot, in cubes.
    error: f32,
    tick: u32,
    aim: f32,
    goal: f32,
    puzzler: Puzzler,
}

impl Autopilot for Aiming {
    fn actions(&mut self, graph: &Graph) -> Vec<Action> {
        if let Some((_, info)) = graph.first::<LevelInfo>() {
            return self.puzzler.actions(graph, info, &mut self.dice, self.error).unwrap_or_default();
        }
        self.tick += 1;
        let until_shot = (self.ticks_per_shot - self.tick % self.ticks_per_shot) % self.ticks_per_shot;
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
    fn boxed(seed: u64, ticks_per_shot: u32, error: f32, tries: u32) -> Box<dyn Autopilot> {
        let (dice, puzzler) = (Dice::new(seed, Stream::Autopilot), Puzzler::with_tries(tries));
        Box::new(Self { dice, puzzler, ticks_per_shot, error, tick: 0, aim: 0.0, goal: 0.0 })
    }

    fn look(&mut self, graph: &Graph) -> Option<Vec<Action>> {
        let (node, launcher) = graph.first::<Launcher>()?;
        let (cluster, (left, right)) = (Cluster::of(graph, *launcher.corridor).ok()?, launcher.reach(graph).ok()?);
        let lowest = cluster.cubes.iter().map(|(place, _)| *place).min_by(|a, b| a.y.total_cmp(&b.y));
        let opening =
            cluster.openings(launcher.loaded, (left, right)).into_iter().min_by(|a, b| a.1.y.total_cmp(&b.1.y));
        let spots = (0..=20).map(|step| lerpf(left, right, step as f32 / 20.0));
        // A hole is only as deep as it is for a shot that is a little off.
        let depth = |x: f32| {
            [x - self.error, x, x + self.error].map(|x| cluster.landing(x.clamp(left, right))).iter().sum::<f32>()
        };
        let x = opening.map(|(x, _)| x).or(spots.max_by(|a, b| depth(*a).total_cmp(&depth(*b))))?;
        self.goal = launcher.aim_at(graph, x + self.dice.error(self.error));

        let lowest = lowest.filter(|lowest| lowest.y - node.local_transform().position().y < WORRY)?;
        let slot = graph.first::<PowerUps>()?.1.held.iter().position(|held| *held > 0)? as u8 + 1;
        // Destroy is for the lowest cube.
        if slot == 2 {
            self.goal = launcher.aim_at(graph, lowest.x + self.dice.error(self.error));
        }
        Some(vec![Action::PowerUp(slot)])
    }
}
