//! How Zenith Cube's puzzles are gathered, shown and solved.

use super::{OUT_OF_SHOTS, lanes, placing, solver};
use crate::zenith_cube::{
    cubes::{Corridor, Cube, Kind, Launcher, Palette, Referee, Rows},
    pieces::{Ramp, Shot, Wild, blocks, queue, special_kind},
};
use crate::{
    levels::{
        LevelField, LevelInfo, LevelTools, Marks, Next, Spot, Workspace, adopt, is_under, pieces,
    },
    run::{Progress, Run},
    script::prelude::*,
};

pub struct Puzzles;

/// A cube of a puzzle's layout that would not stay as it is placed.
fn restless(graph: &Graph) -> Option<&Node> {
    let ((corridor, _), _) = graph.first::<Corridor>().zip(LevelInfo::of(graph).ok())?;
    let cubes = || graph.children_with::<Cube>(corridor.handle());
    let values: Vec<_> = cubes()
        .map(|(node, place, cube)| (place, special_kind(&graph[node]).unwrap_or(cube.kind())))
        .collect();
    let first = lanes::first_pair(&values)?;
    cubes()
        .find(|(_, place, _)| *place == first)
        .map(|(node, ..)| &graph[node])
}

impl LevelTools for Puzzles {
    fn gather(&self, graph: &mut Graph) {
        let Some((node, corridor)) = graph.first::<Corridor>() else {
            return;
        };
        let cubes = pieces::<Cube>(graph, *corridor.samples);
        let corridor = node.handle();
        let outside = node.parent();
        adopt(graph, corridor, cubes.clone());
        // Every child of the corridor is taken for a cube in play.
        let others = graph[corridor]
            .children()
            .iter()
            .copied()
            .filter(|child| !cubes.contains(child));
        let (off, groups): (Vec<_>, Vec<_>) =
            others.partition(|child| graph[*child].has_script::<Cube>());
        graph.remove_nodes(&off);
        adopt(graph, outside, groups);
        let blocks = blocks(graph);
        let shots = queue(graph).into_iter().map(|(shot, _)| shot);
        adopt(
            graph,
            outside,
            blocks
                .iter()
                .map(|block| block.node)
                .chain(shots)
                .collect::<Vec<_>>(),
        );
        graph
            .script_mut::<Corridor>(corridor)
            .into_iter()
            .for_each(|corridor| corridor.blocks.clone_from(&blocks));
        if LevelInfo::of(graph).is_ok() {
            // It fails only for a level that the Problems panel already objects to.
            lanes::settle(graph, corridor).ok();
        }
    }

    fn spot(&self, graph: &Graph, piece: Handle<Node>, pointer: Vector2<f32>) -> Spot {
        placing::spot(graph, piece, pointer)
    }

    fn level_fields(&self) -> Vec<LevelField> {
        vec![
            (Referee::type_uuid(), "goal_value"),
            (Referee::type_uuid(), "goal_is_glass"),
            (Rows::type_uuid(), "pressing"),
        ]
    }

    fn workspace(&self) -> Workspace {
        super::workspace::workspace()
    }

    fn template_ambient(&self) -> Option<Color> {
        Some(Color::opaque(108, 120, 147))
    }

    /// The layout stays as it is, and the earlier shots are left out.
    fn start_from(&self, graph: &mut Graph, node: Handle<Node>) {
        let shots: Vec<_> = queue(graph).into_iter().map(|(shot, _)| shot).collect();
        let earlier = shots
            .iter()
            .position(|shot| is_under(graph, *shot, node))
            .unwrap_or(0);
        graph.remove_nodes(&shots[..earlier]);
    }

    fn pose(&self, graph: &mut Graph) {
        let Some(palette) = graph.first::<Palette>().map(|(node, _)| node.handle()) else {
            return;
        };
        let numbered = graph
            .linear_iter()
            .filter(|node| special_kind(node).is_none());
        let cubes = numbered
            .filter_map(|node| node.try_get_script::<Cube>())
            .map(|cube| (*cube.mesh, cube.kind()));
        let shots = queue(graph)
            .into_iter()
            .filter(|(_, kind)| matches!(kind, Kind::Number(_)));
        let shots =
            shots.filter_map(|(shot, kind)| Some((*graph.script::<Shot>(shot).ok()?.mesh, kind)));
        for (mesh, kind) in cubes.chain(shots).collect::<Vec<_>>() {
            // A value that has no material is the Problems panel's to report.
            Palette::paint(graph, palette, mesh, kind).ok();
        }
        let ramps = graph
            .linear_iter()
            .filter_map(|node| node.try_get_script::<Ramp>());
        for (model, angle) in ramps.map(Ramp::pose).collect::<Vec<_>>() {
            graph
                .try_get_node_mut(model)
                .into_iter()
                .for_each(|model| model.set_rotation_y(angle));
        }
    }

    fn dead_ends(&self, graph: &Graph) -> Vec<Problem> {
        if let Some(problem) = LevelInfo::mark_problems(graph, Marks::Shots) {
            return vec![problem];
        }
        if let Some(cube) = restless(graph) {
            return vec![Problem::new(
                cube.name(),
                "position",
                "is wrong: it merges with the cube above it before the first shot",
            )];
        }
        let (Some((node, referee)), Some((_, rows)), Ok(_)) = (
            graph
                .first::<Referee>()
                .filter(|(_, referee)| !*referee.goal_is_glass),
            graph.first::<Rows>(),
            LevelInfo::of(graph),
        ) else {
            return Vec::new();
        };
        let placed: Vec<_> = graph
            .children_with::<Cube>(*referee.corridor)
            .map(|(.., cube)| *cube.value)
            .collect();
        let all = placed.iter().sum::<u32>()
            + queue(graph)
                .iter()
                .map(|(_, kind)| kind.value())
                .sum::<u32>();
        let goal = *referee.goal_value;
        let has_wild = graph.first::<Wild>().is_some()
            || queue(graph).iter().any(|(_, kind)| *kind == Kind::Wild);
        let cause = match placed.iter().max() {
            Some(largest) if *largest >= goal => format!("the layout has a {largest} already"),
            Some(_) if all < goal && !*rows.pressing && !has_wild => {
                format!("all the cubes and shots come to only {all}")
            }
            _ => return Vec::new(),
        };
        vec![Problem::new(
            node.name(),
            "goal_value",
            format!("is {goal}, but {cause}"),
        )]
    }

    fn star_marks(&self, graph: &Graph, info: &LevelInfo) -> [String; 3] {
        let goal = match graph.first::<Referee>() {
            Some((_, referee)) if !*referee.goal_is_glass => {
                format!("Make a {}", *referee.goal_value)
            }
            _ => "Break all the glass".to_owned(),
        };
        [
            goal,
            super::goal::shots_mark(*info.two_stars),
            super::goal::shots_mark(*info.three_stars),
        ]
    }

    fn cause_of_loss(&self, run: &Run) -> String {
        if run.cause == OUT_OF_SHOTS {
            "You are out of shots"
        } else {
            "The cubes crossed the line"
        }
        .to_owned()
    }

    fn how_far(&self, graph: &Graph, Progress { done, of, .. }: &Progress) -> String {
        match graph.first::<Referee>() {
            Some((_, referee)) if *referee.goal_is_glass => format!("{done} of {of} panes broken"),
            _ => format!("Largest cube {done}, goal {of}"),
        }
    }

    fn next(&self, graph: &Graph, run: &Run, idle: u32) -> Next {
        solver::next(graph, run, idle)
            .unwrap_or(Next::Stuck("the puzzle has no launcher".to_owned()))
    }

    /// Up each shot's line and back.
    fn trail(&self, graph: &Graph, run: &Run) -> Vec<Vector2<f32>> {
        let Some((node, launcher)) = graph
            .first::<Launcher>()
            .filter(|_| run.did(&Action::Launch))
        else {
            return Vec::new();
        };
        let muzzle = node.local_transform().position().xy();
        let end = Corridor::cluster_of(graph, *launcher.corridor)
            .map_or(muzzle, |cluster| cluster.route(muzzle.x).end);
        let turn = Vector2::new(muzzle.x, end.y);
        vec![muzzle, turn, end, turn, muzzle]
    }

    fn search_ticks(&self) -> u32 {
        250_000
    }

    fn picture_top(&self, _: &Graph) -> u32 {
        60
    }
}
