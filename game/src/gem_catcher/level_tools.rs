//! How Gem Catcher's nights are gathered, shown and solved.

use super::{Basket, Falling, Spawner, solver};
use crate::{
    levels::{LevelTools, Next, Preview, adopt, is_under, pieces, place_in},
    run::Run,
    script::prelude::*,
};
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};

pub struct Nights;

/// The Spawner's node, its waves, and every gem and skull with the index of its wave. Those in none come last.
struct Layout {
    spawner: Handle<Node>,
    waves: Vec<Handle<Node>>,
    items: Vec<(Handle<Node>, usize)>,
}

fn layout(graph: &Graph) -> Option<Layout> {
    let (node, spawner) = graph.first::<Spawner>()?;
    let waves = spawner.waves.to_vec();
    let wave_of = |item| waves.iter().position(|wave| is_under(graph, item, *wave)).unwrap_or(waves.len());
    let items = pieces::<Falling>(graph, *spawner.samples).into_iter().map(|item| (item, wave_of(item))).collect();
    Some(Layout { spawner: node.handle(), waves, items })
}

fn gather(graph: &mut Graph) -> Option<()> {
    let Layout { spawner, mut waves, items } = layout(graph)?;
    if items.iter().any(|(_, wave)| *wave == waves.len()) {
        let rest = PivotBuilder::new(BaseBuilder::new().with_name("Other gems")).build(graph).to_base();
        graph.link_nodes(rest, graph[spawner].parent());
        waves.push(rest);
        graph.script_mut::<Spawner>(spawner).ok()?.waves.push(rest);
    }
    for (item, wave) in items {
        graph.script_mut::<Falling>(item).ok()?.placed_height = place_in(graph, item, spawner).y;
        adopt(graph, waves[wave], Some(item).filter(|item| *item != waves[wave]));
    }
    Some(())
}

fn start_from(graph: &mut Graph, selected: Handle<Node>) -> Option<()> {
    let Layout { spawner, items, .. } = layout(graph)?;
    let turns: Vec<_> =
        items.into_iter().map(|(item, wave)| (item, (wave, place_in(graph, item, spawner).y))).collect();
    let chosen = turns.iter().filter(|(item, _)| is_under(graph, *item, selected)).map(|(_, turn)| *turn);
    let first = chosen.reduce(|a, b| if b < a { b } else { a })?;
    turns.into_iter().filter(|(_, turn)| *turn < first).for_each(|(item, _)| graph.remove_node(item));
    let waves = &mut graph.script_mut::<Spawner>(spawner).ok()?.waves;
    waves.drain(..first.0);
    Some(())
}

impl LevelTools for Nights {
    fn gather(&self, graph: &mut Graph) {
        gather(graph);
    }

    fn start_from(&self, graph: &mut Graph, node: Handle<Node>) {
        start_from(graph, node);
    }

    fn next(&self, graph: &Graph, _: &Run, _: u32) -> Next {
        solver::next(graph).unwrap_or(Next::Stuck("the night has no basket".to_owned()))
    }

    /// The basket's place beside the gem that is nearest to its height.
    fn trail(&self, graph: &Graph, _: &Run) -> Vec<Vector2<f32>> {
        let Some(((basket, _), (spawner, _))) = graph.first::<Basket>().zip(graph.first::<Spawner>()) else {
            return Vec::new();
        };
        let basket = basket.local_transform().position().xy();
        let gems = graph.children_with::<Falling>(spawner.handle()).filter(|(.., item)| !*item.deadly);
        let nearest = gems
            .map(|(_, place, gem)| (basket.y - place.y, gem.placed_height))
            .min_by(|a, b| a.0.abs().total_cmp(&b.0.abs()));
        Vec::from_iter(nearest.map(|(offset, height)| Vector2::new(basket.x, height + offset)))
    }

    /// The first gems have fallen most of the way.
    fn preview(&self) -> Preview {
        Preview { ticks: 330, window: (360, 640), top: 170 }
    }
}
