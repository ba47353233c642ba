//! How Zenith Cube's puzzles are gathered, shown and solved.

use super::{Corridor, Cube, Launcher, Palette, Referee, Rows, Shot, aim::Cluster, shot::queue, solver};
use crate::{
    levels::{LevelInfo, LevelTools, Next, Preview, adopt, is_under, pieces},
    run::Run,
    script::prelude::*,
};

pub struct Puzzles;

impl LevelTools for Puzzles {
    fn gather(&self, graph: &mut Graph) {
        let Some((node, corridor)) = graph.first::<Corridor>() else { return };
        let (corridor, outside, cubes) = (node.handle(), node.parent(), pieces::<Cube>(graph, *corridor.samples));
        adopt(graph, corridor, cubes.clone());
        // Every child of the corridor is taken for a cube in play.
        let others = graph[corridor].children().iter().copied().filter(|child| !cubes.contains(child));
        let (off, groups): (Vec<_>, Vec<_>) = others.partition(|child| graph[*child].has_script::<Cube>());
        graph.remove_nodes(&off);
        adopt(graph, outside, groups);
    }

    /// The layout stays as it is, and the earlier shots are left out.
    fn start_from(&self, graph: &mut Graph, node: Handle<Node>) {
        let shots: Vec<_> = queue(graph).into_iter().map(|(shot, _)| shot).collect();
        let earlier = shots.iter().position(|shot| is_under(graph, *shot, node)).unwrap_or(0);
        graph.remove_nodes(&shots[..earlier]);
    }

    fn pose(&self, graph: &mut Graph) {
        let Some(palette) = graph.first::<Palette>().map(|(node, _)| node.handle()) else { return };
        let cube = |node: &Node| node.try_get_script::<Cube>().map(|cube| (*cube.mesh, *cube.value));
        let shot = |node: &Node| node.try_get_script::<Shot>().map(|shot| (*shot.mesh, *shot.value));
        for (mesh, value) in graph.linear_iter().filter_map(|node| cube(node).or(shot(node))).collect::<Vec<_>>() {
            // A value that has no material is the Problems panel's to report.
            Palette::paint(graph, palette, mesh, value).ok();
        }
    }

    fn dead_ends(&self, graph: &Graph) -> Vec<String> {
        let (Some((node, referee)), Some((_, rows)), Ok(_)) =
            (graph.first::<Referee>(), graph.first::<Rows>(), LevelInfo::of(graph))
        else {
            return Vec::new();
        };
        let placed: Vec<_> = graph.children_with::<Cube>(*referee.corridor).map(|(.., cube)| *cube.value).collect();
        let (all, goal) = (
            placed.iter().sum::<u32>() + queue(graph).iter().map(|(_, value)| value).sum::<u32>(),
            *referee.goal_value,
        );
        let cause = match placed.iter().max() {
            Some(largest) if *largest >= goal => format!("the layout has a {largest} already"),
            Some(_) if all < goal && !*rows.pressing => format!("all the cubes and shots come to only {all}"),
            _ => return Vec::new(),
        };
        vec![format!("{}.goal_value is {goal}, but {cause}", node.name())]
    }

    fn next(&self, graph: &Graph, run: &Run, idle: u32) -> Next {
        solver::next(graph, run, idle).unwrap_or(Next::Stuck("the puzzle has no launcher".to_owned()))
    }

    /// Up each shot's line and back.
    fn trail(&self, graph: &Graph, run: &Run) -> Vec<Vector2<f32>> {
        let Some((node, launcher)) = graph.first::<Launcher>().filter(|_| run.did(&Action::Launch)) else {
            return Vec::new();
        };
        let muzzle = node.local_transform().position().xy();
        let landing = Cluster::of(graph, *launcher.corridor).map_or(muzzle.y, |cluster| cluster.landing(muzzle.x));
        vec![muzzle, Vector2::new(muzzle.x, landing), muzzle]
    }

    fn patience(&self) -> u32 {
        250_000
    }

    fn preview(&self) -> Preview {
        Preview { ticks: 3, window: (360, 640), top: 60 }
    }
}
