//! Pieces that would not hit where they are drawn, or would do nothing at all.

use crate::{Game, Problem, engine::*, levels::Theme, render::placement};
use fyrox::core::algebra::Matrix4;

/// Less than can be seen, as a length in units or a share.
const TOLERANCE: f32 = 0.01;

/// What is wrong with the pieces of a level that is yet to be gathered.
pub fn piece_problems(game: &Game, graph: &Graph) -> Vec<Problem> {
    let placed = game.placed(graph).into_iter().map(|piece| &graph[piece]);
    let mut found: Vec<_> = placed
        .filter_map(|piece| out_of_true(graph, piece))
        .collect();
    let parts = || {
        graph
            .linear_iter()
            .filter(|node| is_part_of_piece(game, node))
    };
    let torn: Vec<_> = parts().filter_map(|part| torn_off(graph, part)).collect();
    if torn.is_empty() {
        found.extend(shifted_parts(game, graph, parts()));
    }
    found.extend(torn);
    found.extend(undeclared(game, graph));
    let themes = graph
        .linear_iter()
        .filter(|node| node.has_script::<Theme>());
    found.extend(
        themes
            .skip(1)
            .map(|theme| Problem::of_node(theme.name(), "is a second theme, and a level has one")),
    );
    found
}

/// Looks at the node that this one is an instance of, in its prefab.
fn with_original<T>(node: &Node, look: impl FnOnce(&Graph, &Node) -> T) -> Option<T> {
    let prefab = node.resource()?;
    let state = prefab.state();
    let graph = &state.data_ref()?.get_scene().graph;
    let original = graph
        .try_get_node(node.original_handle_in_resource())
        .ok()?;
    Some(look(graph, original))
}

/// Whether a node comes with a piece's prefab, and is not its root.
pub fn is_part_of_piece(game: &Game, node: &Node) -> bool {
    !node.is_resource_instance_root()
        && with_original(node, |prefab, _| game.is_piece(&prefab[prefab.root()])) == Some(true)
}

/// The rules take only a piece's x and y from its node.
fn out_of_true(graph: &Graph, piece: &Node) -> Option<Problem> {
    let designed = with_original(piece, |_, original| original.local_transform().matrix())
        .filter(|_| piece.is_resource_instance_root())?;
    let placed = placement(graph, graph.root()).try_inverse()? * placement(graph, piece.handle());
    let sizes = |pose: &Matrix4<f32>| {
        pose.fixed_view::<3, 3>(0, 0)
            .map(|cell| cell * cell)
            .row_sum()
    };
    let change = placed - designed;
    let (field, fault) = if (sizes(&placed) - sizes(&designed)).amax() > TOLERANCE {
        ("scale", "is changed, but what hits keeps its size")
    } else if change.fixed_view::<3, 3>(0, 0).amax() > TOLERANCE {
        ("rotation", "is changed, but what hits does not turn")
    } else if change.m34.abs() > 1.0 {
        ("position", "has a z that is out of the plane of play")
    } else {
        return None;
    };
    let text = format!("{fault}; set it back, here or on its group");
    Some(Problem::new(piece.name(), field, text))
}

fn torn_off(graph: &Graph, part: &Node) -> Option<Problem> {
    let (piece, parent) = with_original(part, |prefab, original| {
        (prefab[prefab.root()].name_owned(), original.parent())
    })?;
    let is_in_place = graph.try_get_node(part.parent()).is_ok_and(|actual| {
        actual.resource() == part.resource() && actual.original_handle_in_resource() == parent
    });
    let text = format!("is torn off a piece ({piece}), and does nothing by itself; delete it");
    (!is_in_place).then(|| Problem::of_node(part.name(), text))
}

/// The parts that are not where their prefab has them, but for those that the piece's fields move.
fn shifted_parts<'a>(
    game: &Game,
    graph: &'a Graph,
    parts: impl Iterator<Item = &'a Node>,
) -> Vec<Problem> {
    let pose = |node: &Node| node.local_transform().matrix();
    let is_shifted = |part: &&Node| {
        with_original(part, |_, original| {
            (pose(original) - pose(part)).amax() > TOLERANCE
        }) == Some(true)
    };
    let shifted: Vec<_> = parts.filter(is_shifted).collect();
    if shifted.is_empty() {
        return Vec::new();
    }
    // A part that the fields move leaves a pose that no field would give it.
    let mut posed = graph.clone();
    for part in &shifted {
        let part = &mut posed[part.handle()];
        part.set_position(Vector3::repeat(f32::MAX));
        part.set_rotation_x(1.0);
    }
    let before: Vec<_> = shifted
        .iter()
        .map(|part| pose(&posed[part.handle()]))
        .collect();
    game.level_tools.pose(&mut posed);
    let unposed = shifted
        .into_iter()
        .zip(before)
        .filter(|(part, before)| pose(&posed[part.handle()]) == *before);
    unposed
        .filter_map(|(part, _)| {
            let mut lineage = std::iter::successors(Some(part), |node| graph.try_get_node(node.parent()).ok());
            let piece = lineage.find(|node| node.is_resource_instance_root())?;
            let text = format!(
                "its part {} is moved, turned or scaled, so it is not drawn where it hits; set that back",
                part.name()
            );
            Some(Problem::of_node(piece.name(), text))
        })
        .collect()
}

/// Only a piece is gathered for a run, and known to the bots.
fn undeclared(game: &Game, graph: &Graph) -> Vec<Problem> {
    if game.pieces.kinds().is_empty() || graph[graph.root()].resource().is_none() {
        return Vec::new();
    }
    let world = graph[graph.root()].resource();
    let rules: Vec<_> = game
        .all_scripts()
        .into_iter()
        .filter(|script| script.is_rule)
        .collect();
    let placed = graph.linear_iter().filter(|node| {
        node.resource().is_some()
            && node.resource() != world
            && !game.is_piece(node)
            && !is_part_of_piece(game, node)
    });
    placed
        .filter_map(|node| {
            let rule = rules.iter().find(|rule| (rule.is_on)(node))?;
            let text = format!(
                "has the rule {}, but is no piece, so it stays put and no bot sees it; `cargo xtask new-piece` writes one",
                rule.name
            );
            Some(Problem::new(node.name(), "scripts", text))
        })
        .collect()
}
