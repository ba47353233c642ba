//! Where an endless flight stands.

use super::{Bat, TowerPair, Towers, plan::Frontier};
use crate::{
    position::Position,
    run::Run,
    script::{prelude::*, spawn},
};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct FlightPosition {
    height: f32,
    vertical_speed: f32,
    pairs: Vec<Pair>,
    frontier: Frontier,
}

#[derive(Serialize, Deserialize)]
struct Pair {
    x: f32,
    y: f32,
    gap: f32,
    passed: bool,
}

impl Position for FlightPosition {
    fn of(graph: &Graph) -> Option<Self> {
        let (bat_node, bat) = graph.first::<Bat>()?;
        let (course, towers) = graph
            .first::<Towers>()
            .filter(|(_, towers)| towers.moths == 0)?;
        let plain_pair = |node: &Node| {
            let transform = node.local_transform();
            let is_plain = node.resource() == *towers.pair
                && node.script_count() == 1
                && **transform.scale() == Vector3::repeat(1.0);
            let pair = node.try_get_script::<TowerPair>().filter(|_| is_plain)?;
            Some(Pair {
                x: transform.position().x,
                y: transform.position().y,
                gap: *pair.gap,
                passed: pair.passed,
            })
        };
        Some(Self {
            height: bat_node.local_transform().position().y,
            vertical_speed: bat.vertical_speed,
            pairs: course
                .children()
                .iter()
                .map(|node| plain_pair(&graph[*node]))
                .collect::<Option<_>>()?,
            frontier: towers.plan.frontier(),
        })
    }

    fn restore(self, scene: &mut Scene, run: &Run) -> GameResult {
        let (bat_node, bat) = scene.graph.first_mut::<Bat>()?;
        bat.vertical_speed = self.vertical_speed;
        let start = **scene.graph[bat_node].local_transform().position();
        scene.graph[bat_node].set_position_xyz(start.x, self.height, start.z);

        let (course, towers) = scene.graph.first_mut::<Towers>()?;
        towers.speed = towers.speed_at(run.score);
        towers.plan.go_on_from(self.frontier);
        let prefab = (*towers.pair).clone();
        let first_pairs = scene.graph[course].children().to_vec();
        scene.graph.remove_nodes(&first_pairs);
        for Pair { x, y, gap, passed } in self.pairs {
            let node = spawn(scene, &prefab, course, Vector2::new(x, y))?;
            let pair = scene.graph.script_mut::<TowerPair>(node)?;
            *pair.gap = gap;
            pair.passed = passed;
        }
        Ok(())
    }
}
