//! Where an endless run stands.

use super::{Basket, Falling, Referee, Spawner, pieces::is_special};
use crate::{
    position::Position,
    run::Run,
    script::{prelude::*, spawn},
};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct CatchPosition {
    basket_x: f32,
    steering: f32,
    lives: u32,
    streak: u32,
    dying_for: f32,
    since_drop: f32,
    falling: Vec<Item>,
}

#[derive(Serialize, Deserialize)]
struct Item {
    kind: String,
    x: f32,
    y: f32,
    speed: f32,
    age: f32,
}

impl Position for CatchPosition {
    fn of(graph: &Graph) -> Option<Self> {
        let (basket_node, basket) = graph
            .first::<Basket>()
            .filter(|(_, basket)| basket.widening.is_none())?;
        let (sky, spawner) = graph
            .first::<Spawner>()
            .filter(|(_, spawner)| spawner.waves.is_empty())?;
        let (_, referee) = graph.first::<Referee>()?;
        let plain_item = |(node, place, item): (Handle<Node>, Vector2<f32>, &Falling)| {
            (!is_special(&graph[node])).then(|| Item {
                kind: (*item.kind).clone(),
                x: place.x,
                y: place.y,
                speed: item.speed,
                age: item.age,
            })
        };
        Some(Self {
            basket_x: basket_node.local_transform().position().x,
            steering: basket.steering,
            lives: referee.lives,
            streak: referee.streak,
            dying_for: referee.dying_for,
            since_drop: spawner.since_drop,
            falling: graph
                .children_with(sky.handle())
                .map(plain_item)
                .collect::<Option<_>>()?,
        })
    }

    fn restore(self, scene: &mut Scene, _: &Run) -> GameResult {
        let graph = &mut scene.graph;
        let (basket_node, basket) = graph.first_mut::<Basket>()?;
        basket.steering = self.steering.clamp(-1.0, 1.0);
        let start = **graph[basket_node].local_transform().position();
        graph[basket_node].set_position_xyz(self.basket_x, start.y, start.z);

        let (_, referee) = graph.first_mut::<Referee>()?;
        referee.lives = self.lives.min(*referee.starting_lives);
        referee.streak = self.streak;
        referee.dying_for = self.dying_for;

        let (sky, spawner) = graph.first_mut::<Spawner>()?;
        spawner.since_drop = self.since_drop;
        let samples = *spawner.samples;
        let prefabs: Vec<_> = spawner
            .gems
            .iter()
            .chain([&*spawner.skull])
            .cloned()
            .collect();
        graph.remove_node(samples);
        for Item {
            kind,
            x,
            y,
            speed,
            age,
        } in self.falling
        {
            // An update may have taken a gem out of the game.
            let Some(prefab) = prefabs
                .iter()
                .find(|prefab| kind_of(prefab).as_ref() == Some(&kind))
            else {
                continue;
            };
            let node = spawn(scene, prefab, sky, Vector2::new(x, y))?;
            let item = scene.graph.script_mut::<Falling>(node)?;
            item.speed = speed;
            item.age = age;
        }
        Ok(())
    }
}

fn kind_of(prefab: &Option<ModelResource>) -> Option<String> {
    let state = prefab.as_ref()?.state();
    let (_, item) = state.data_ref()?.get_scene().graph.first::<Falling>()?;
    Some((*item.kind).clone())
}
