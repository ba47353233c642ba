//! How Gem Catcher's nights are gathered, shown and solved.

use super::{
    Basket, Falling, GreatSkull, Spawner, Wave, fairness,
    layout::Layout,
    night::{self, Night},
    placing, solver,
    waves::put_away,
};
use crate::{
    levels::{
        LevelInfo, LevelTools, Marks, Next, Preview, Reserve, Spot, Workspace, adopt, is_under,
    },
    run::Run,
    script::prelude::*,
};
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};

/// A night with up to this many items keeps them all in its scene.
const USUAL_ITEMS: usize = 200;

pub struct Nights;

fn gather(graph: &mut Graph) -> Option<()> {
    let Layout {
        spawner,
        great_skull,
        waves,
    } = Layout::of(graph)?;
    let sky = graph[spawner].parent();
    let mut dropped = Vec::new();
    let mut attacks = Vec::new();
    for wave in waves {
        let node = wave.node.unwrap_or_else(|| {
            let rest = PivotBuilder::new(BaseBuilder::new().with_name("Other gems"))
                .build(graph)
                .to_base();
            graph.link_nodes(rest, sky);
            rest
        });
        if graph[node].has_script::<Wave>() {
            adopt(graph, sky, [node]);
        }
        for (item, place) in wave.items {
            graph.script_mut::<Falling>(item).ok()?.placed_height = place.y;
            adopt(graph, node, (item != node).then_some(item));
        }
        if wave.is_attack {
            &mut attacks
        } else {
            &mut dropped
        }
        .push(node);
    }
    *graph.script_mut::<Spawner>(spawner).ok()?.waves = dropped;
    adopt(graph, sky, great_skull);
    GreatSkull::arm(graph, great_skull?, attacks).ok()
}

fn hold_back(graph: &mut Graph) -> Option<()> {
    let (node, spawner) = graph.first::<Spawner>()?;
    let node = node.handle();
    let waves = spawner.waves.to_vec();
    let items: Vec<_> = waves
        .iter()
        .flat_map(|wave| graph.children_with::<Falling>(*wave))
        .map(|(item, ..)| item)
        .collect();
    if items.len() > USUAL_ITEMS {
        // A copy of an item that is put away rests for its first tick, and so must a copy from the reserve.
        for wave in waves {
            put_away(&mut graph[wave]);
        }
        graph.update_hierarchical_data();
        graph.script_mut::<Spawner>(node).ok()?.reserve = Reserve::take(graph, &items);
    }
    Some(())
}

fn start_from(graph: &mut Graph, selected: Handle<Node>) -> Option<()> {
    let Layout { spawner, waves, .. } = Layout::of(graph)?;
    let turns = || {
        (0..).zip(&waves).flat_map(|(index, wave)| {
            wave.items
                .iter()
                .map(move |(item, at)| (*item, (index, at.y)))
        })
    };
    let chosen = turns()
        .filter(|(item, _)| is_under(graph, *item, selected))
        .map(|(_, turn)| turn);
    let first: (usize, f32) = chosen.reduce(|a, b| if b < a { b } else { a })?;
    turns()
        .filter(|(_, turn)| *turn < first)
        .for_each(|(item, _)| graph.remove_node(item));
    let listed = &mut graph.script_mut::<Spawner>(spawner).ok()?.waves;
    let skipped = first.0.min(listed.len());
    listed.drain(..skipped);
    Some(())
}

impl LevelTools for Nights {
    fn gather(&self, graph: &mut Graph) {
        gather(graph);
    }

    fn hold_back(&self, graph: &mut Graph) {
        hold_back(graph);
    }

    fn spot(&self, graph: &Graph, piece: Handle<Node>, pointer: Vector2<f32>) -> Spot {
        placing::spot(graph, piece, pointer)
    }

    fn workspace(&self) -> Workspace {
        super::workspace::workspace()
    }

    fn template_ambient(&self) -> Option<Color> {
        Some(Color::opaque(255, 255, 255))
    }

    fn start_from(&self, graph: &mut Graph, node: Handle<Node>) {
        start_from(graph, node);
    }

    fn dead_ends(&self, graph: &Graph) -> Vec<Problem> {
        let mut found = fairness::unfair(graph).unwrap_or_default();
        found.extend(LevelInfo::mark_problems(graph, Marks::Shares));
        found
    }

    fn star_marks(&self, graph: &Graph, info: &LevelInfo) -> [String; 3] {
        let skull = graph.first::<GreatSkull>().map(|(_, skull)| skull);
        let gems = Night::of(graph).gems + skull.map_or(0, |skull| skull.health);
        let [two, three] = night::star_marks(info, gems, skull.is_some());
        let goal = if skull.is_some() {
            "Beat the great skull"
        } else {
            "Last the night"
        };
        let three = match *info.forgives_lost_life {
            true => three,
            false => format!("{three}, lose no life"),
        };
        [goal.to_owned(), two, three]
    }

    fn cause_of_loss(&self, _: &Run) -> String {
        "The skulls took your last life".to_owned()
    }

    fn next(&self, graph: &Graph, _: &Run, _: u32) -> Next {
        solver::next(graph).unwrap_or(Next::Stuck("the night has no basket".to_owned()))
    }

    /// The basket's place beside the gem that is nearest to its height.
    fn trail(&self, graph: &Graph, _: &Run) -> Vec<Vector2<f32>> {
        let Some(((basket, _), (spawner, _))) =
            graph.first::<Basket>().zip(graph.first::<Spawner>())
        else {
            return Vec::new();
        };
        let basket = basket.local_transform().position().xy();
        let gems = graph
            .children_with::<Falling>(spawner.handle())
            .filter(|(.., item)| !*item.deadly);
        let nearest = gems
            .map(|(_, place, gem)| (basket.y - place.y, gem.placed_height))
            .min_by(|a, b| a.0.abs().total_cmp(&b.0.abs()));
        Vec::from_iter(nearest.map(|(offset, height)| Vector2::new(basket.x, height + offset)))
    }

    /// The great skull, or else the wave half way through.
    fn pictured(&self, graph: &Graph) -> Option<Handle<Node>> {
        let layout = Layout::of(graph)?;
        layout
            .great_skull
            .or(layout.waves.get(layout.waves.len() / 2)?.node)
    }

    fn picture_top(&self, graph: &Graph) -> u32 {
        if graph.first::<GreatSkull>().is_some() {
            65
        } else {
            170
        }
    }

    /// Its first gems have fallen most of the way.
    fn preview(&self) -> Preview {
        Preview {
            ticks: 250,
            window: (360, 640),
        }
    }
}
