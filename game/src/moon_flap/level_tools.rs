//! How Moon Flap's courses are gathered, shown and solved.

use super::{
    Bat, Moth, Roost, TowerPair, Towers, Wind, dead_ends, far_pieces::FarPieces, pieces::PIECES,
    placing, solver,
};
use crate::{
    levels::{
        LevelField, LevelInfo, LevelTools, Marks, Next, PieceKinds, Preview, Spot, Workspace,
        adopt, is_under, pieces, place_in,
    },
    run::Run,
    script::prelude::*,
};

pub struct Courses;

/// The node with the Towers script, and every piece that belongs under it.
fn course(graph: &Graph) -> Option<(Handle<Node>, Vec<Handle<Node>>)> {
    let (course, samples) = graph
        .first::<Towers>()
        .map(|(node, towers)| (node.handle(), *towers.samples))?;
    Some((course, PIECES.placed(graph, samples)))
}

fn start_from(graph: &mut Graph, selected: Handle<Node>) -> Option<()> {
    let (course, all) = course(graph)?;
    let chosen = all
        .iter()
        .filter(|piece| is_under(graph, **piece, selected));
    let first = chosen
        .map(|piece| place_in(graph, *piece, course))
        .min_by(|a, b| a.x.total_cmp(&b.x))?;
    adopt(graph, course, all.clone());
    let towers = graph.script::<Towers>(course).ok()?;
    let bat = *towers.bat;
    let shift = Vector3::x() * (*towers.first_x - first.x);
    for piece in all {
        let place = **graph[piece].local_transform().position();
        if place.x >= first.x - 0.01 {
            graph[piece].set_position(place + shift);
            continue;
        }
        // The course goes on at the speed that it has there.
        let passed = u32::from(graph[piece].has_script::<TowerPair>());
        *graph.script_mut::<Towers>(course).ok()?.start_score += passed;
        graph.remove_node(piece);
    }
    let flier = graph.script::<Bat>(bat).ok()?;
    let start = **graph[bat].local_transform().position();
    let height = first.y.min(*flier.ceiling - 2.5).max(*flier.ground + 1.0);
    graph[bat].set_position_xyz(start.x, height, start.z);
    Some(())
}

impl LevelTools for Courses {
    fn gather(&self, graph: &mut Graph) {
        course(graph)
            .into_iter()
            .for_each(|(course, pieces)| adopt(graph, course, pieces));
    }

    fn hold_back(&self, graph: &mut Graph) {
        if let Some(course) = graph.first::<Towers>().map(|(node, _)| node.handle()) {
            let far = FarPieces::take(graph, course);
            if let Ok(towers) = graph.script_mut::<Towers>(course) {
                towers.far = far;
            }
        }
    }

    fn spot(&self, graph: &Graph, piece: Handle<Node>, pointer: Vector2<f32>) -> Spot {
        placing::spot(graph, piece, pointer)
    }

    fn move_end(&self, graph: &Graph) -> Option<(Handle<Node>, Vector2<f32>)> {
        placing::move_roost(graph)
    }

    fn level_fields(&self) -> Vec<LevelField> {
        vec![(Towers::type_uuid(), "base_speed")]
    }

    fn workspace(&self) -> Workspace {
        super::workspace::workspace()
    }

    fn template_ambient(&self) -> Option<Color> {
        Some(Color::opaque(129, 134, 173))
    }

    fn start_from(&self, graph: &mut Graph, node: Handle<Node>) {
        start_from(graph, node);
    }

    fn pose(&self, graph: &mut Graph) {
        let pairs = graph
            .linear_iter()
            .filter_map(|node| node.try_get_script::<TowerPair>());
        for (edge, place) in pairs.flat_map(TowerPair::edges).collect::<Vec<_>>() {
            if graph
                .try_get_node(edge)
                .is_ok_and(|edge| **edge.local_transform().position() != place)
            {
                graph[edge].set_position(place);
            }
        }
        let winds = graph
            .linear_iter()
            .filter_map(|node| node.try_get_script::<Wind>());
        for (column, scale, turn) in winds.map(Wind::pose).collect::<Vec<_>>() {
            if let Ok(column) = graph.try_get_node_mut(column) {
                column.set_scale(scale);
                column.set_rotation_z(turn);
            }
        }
    }

    fn dead_ends(&self, graph: &Graph) -> Vec<Problem> {
        let mut found = dead_ends::problems(graph);
        found.extend(LevelInfo::mark_problems(graph, Marks::Shares));
        found
    }

    fn star_marks(&self, graph: &Graph, info: &LevelInfo) -> [String; 3] {
        let moths = pieces::<Moth>(graph, Handle::NONE).len() as u32;
        let roost = "Reach the roost".to_owned();
        // A mark that asks for no moth comes with the roost.
        let [two, three] = info
            .marks_for_catching(0, moths, "moths")
            .map(|(is_met, asks)| if is_met { roost.clone() } else { asks });
        [roost, two, three]
    }

    fn cause_of_loss(&self, run: &Run) -> String {
        // The balance report has more after the comma.
        format!(
            "The bat hit {}",
            run.cause.split(',').next().unwrap_or_default()
        )
    }

    fn next(&self, graph: &Graph, _: &Run, _: u32) -> Next {
        solver::next(graph).unwrap_or(Next::Stuck("the course has no bat".to_owned()))
    }

    fn trail(&self, graph: &Graph, _: &Run) -> Vec<Vector2<f32>> {
        let place = |node: &Node| node.local_transform().position().xy();
        let Some(((bat, _), (end, roost))) = graph.first::<Bat>().zip(graph.first::<Roost>())
        else {
            return Vec::new();
        };
        vec![place(bat) + Vector2::x() * (roost.length - (place(end).x - place(bat).x))]
    }

    /// Two thirds of the way through its hazards.
    fn pictured(&self, graph: &Graph) -> Option<Handle<Node>> {
        let (course, mut all) = course(graph)?;
        all.retain(|piece| !graph[*piece].has_script::<Moth>());
        all.sort_by(|a, b| {
            place_in(graph, *a, course)
                .x
                .total_cmp(&place_in(graph, *b, course).x)
        });
        all.get(all.len().saturating_sub(1) * 2 / 3).copied()
    }

    fn picture_top(&self, _: &Graph) -> u32 {
        0
    }

    /// The length of one flap.
    fn preview(&self) -> Preview {
        Preview {
            ticks: 42,
            window: (360, 240),
        }
    }
}
