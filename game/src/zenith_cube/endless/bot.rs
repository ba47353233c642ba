//! How the bots play the endless game: they shoot at the lowest equal cube, or else into the deepest hole.

use crate::{
    run::Dice,
    script::prelude::*,
    zenith_cube::cubes::{Corridor, Launcher, PowerUps},
};

/// From looking at the corridor to shooting.
const REACTION_TICKS: u32 = 20;
/// A bot uses its power-ups when the cluster is this close to the launcher, in cubes.
const WORRY: f32 = 5.0;

pub struct EndlessBot {
    ticks_per_shot: u32,
    tick: u32,
    aim: f32,
    goal: f32,
}

impl EndlessBot {
    pub fn shooting_every(ticks_per_shot: u32) -> Self {
        Self {
            ticks_per_shot,
            tick: 0,
            aim: 0.0,
            goal: 0.0,
        }
    }

    /// `error` is the standard deviation of its aim, in cubes.
    pub fn actions(&mut self, graph: &Graph, dice: &mut Dice, error: f32) -> Vec<Action> {
        self.tick += 1;
        let until_shot =
            (self.ticks_per_shot - self.tick % self.ticks_per_shot) % self.ticks_per_shot;
        if until_shot == REACTION_TICKS {
            return self.look(graph, dice, error).unwrap_or_default();
        }
        if until_shot >= REACTION_TICKS / 2 {
            return Vec::new();
        }
        self.aim = lerpf(self.aim, self.goal, 1.0 / (until_shot + 1) as f32).clamp(-1.0, 1.0);
        std::iter::once(Action::Aim(self.aim))
            .chain((until_shot == 0).then_some(Action::Launch))
            .collect()
    }

    fn look(&mut self, graph: &Graph, dice: &mut Dice, error: f32) -> Option<Vec<Action>> {
        let (node, launcher) = graph.first::<Launcher>()?;
        let cluster = Corridor::cluster_of(graph, *launcher.corridor).ok()?;
        let (left, right) = launcher.reach(graph).ok()?;
        let lowest = cluster
            .cubes
            .iter()
            .map(|(place, _)| *place)
            .min_by(|a, b| a.y.total_cmp(&b.y));
        let opening = cluster
            .openings(launcher.loaded, (left, right))
            .into_iter()
            .min_by(|a, b| a.1.y.total_cmp(&b.1.y));
        let spots = (0..=20).map(|step| lerpf(left, right, step as f32 / 20.0));
        // A hole is only as deep as it is for a shot that is a little off.
        let depth = |x: f32| {
            [x - error, x, x + error]
                .map(|x| cluster.landing(x.clamp(left, right)))
                .iter()
                .sum::<f32>()
        };
        let x = opening
            .map(|(x, _)| x)
            .or(spots.max_by(|a, b| depth(*a).total_cmp(&depth(*b))))?;
        self.goal = launcher.aim_at(graph, x + dice.error(error));

        let lowest =
            lowest.filter(|lowest| lowest.y - node.local_transform().position().y < WORRY)?;
        let slot = graph
            .first::<PowerUps>()?
            .1
            .held
            .iter()
            .position(|held| *held > 0)? as u8
            + 1;
        // Destroy is for the lowest cube.
        if slot == 2 {
            self.goal = launcher.aim_at(graph, lowest.x + dice.error(error));
        }
        Some(vec![Action::PowerUp(slot)])
    }
}
