//! Finds what a level has and its code would not.

use fyrox::scene::pivot::Pivot;
use night_arcade::{
    blueprint::{Blueprint, Built, Kit, Scenery},
    levels::{is_under, level_root},
    replay::Fingerprint,
    script::prelude::*,
    session::fingerprint,
};

/// Rounding to thousandths moves a number by less than this.
const ROUNDING: f32 = 0.002;
const LOST: &str = "which a code cannot hold";

pub fn first_problem(level: &Scene, blueprint: &Blueprint, kit: &Kit) -> Option<Problem> {
    let pieces = kit.pieces(&level.graph);
    if let Some(problem) = past_limits(&level.graph, &pieces, blueprint, kit) {
        return Some(problem);
    }
    let built = match kit.build(blueprint) {
        Ok(built) => built,
        Err(error) => {
            return Some(Problem::of_file(format!(
                "a code cannot hold it: {error:#}"
            )));
        }
    };
    stray_node(&level.graph, &built.scene.graph, &pieces, blueprint, kit)
        .or_else(|| changed_rule(level, &pieces, built, kit))
}

fn past_limits(
    graph: &Graph,
    pieces: &[Handle<Node>],
    blueprint: &Blueprint,
    kit: &Kit,
) -> Option<Problem> {
    let workspace = &kit.workspace;
    let most = workspace.most_pieces;
    if let Some(spare) = pieces.get(most) {
        let text = format!(
            "is piece {} of {}, and a code holds {most}",
            most + 1,
            pieces.len()
        );
        return Some(Problem::of_node(graph[*spare].name(), text));
    }
    let outside = blueprint
        .pieces
        .iter()
        .position(|piece| !piece.is_within(workspace))?;
    let text = format!(
        "is outside the Maker's {} by {} units, {LOST}",
        workspace.bounds.w(),
        workspace.bounds.h()
    );
    Some(Problem::new(
        graph[pieces[outside]].name(),
        "position",
        text,
    ))
}

/// A node that is no piece, no scenery, no plain group and no part of the world.
fn stray_node(
    graph: &Graph,
    built: &Graph,
    pieces: &[Handle<Node>],
    blueprint: &Blueprint,
    kit: &Kit,
) -> Option<Problem> {
    let is_scenery = |node: &Node| {
        let file = kit.prefab_of(node);
        let named = [
            (Scenery::Theme, &blueprint.theme),
            (Scenery::Backdrop, &blueprint.backdrop),
        ];
        file.is_some_and(|file| {
            named
                .iter()
                .any(|(kind, name)| name.is_some() && kind.name_of(&file, kit.game) == **name)
        })
    };
    let mut held = pieces.to_vec();
    held.extend(
        graph
            .linear_iter()
            .filter(|node| is_scenery(node))
            .map(|node| node.handle()),
    );
    let world = graph[level_root(graph)].resource();
    let is_held = |node: &Node| match node.resource() {
        Some(prefab) => {
            Some(prefab) == world
                || held.iter().any(|root| {
                    is_under(graph, node.handle(), *root)
                        && (*root == node.handle()
                            || !node.is_resource_instance_root()
                            || built.find_by_name_from_root(node.name()).is_some())
                })
        }
        None => {
            let is_group = node.cast::<Pivot>().is_some() && !node.has_scripts_assigned();
            is_group
                || held.contains(&node.handle())
                || built.find_by_name_from_root(node.name()).is_some()
        }
    };
    let stray = graph
        .linear_iter()
        .find(|node| node.is_globally_enabled() && !is_held(node))?;
    Some(Problem::of_node(
        stray.name(),
        format!("is neither a piece nor the level's theme or backdrop, {LOST}"),
    ))
}

/// Compares every number that the rules run on.
fn changed_rule(
    level: &Scene,
    pieces: &[Handle<Node>],
    mut built: Built,
    kit: &Kit,
) -> Option<Problem> {
    for (own, copy) in pieces.iter().zip(&built.pieces) {
        built.scene.graph[*copy].set_name(level.graph[*own].name());
    }
    let rules = |mut scene: Scene| -> Fingerprint {
        kit.game.level_tools.pose(&mut scene.graph);
        fingerprint(
            kit.game,
            &Built {
                scene,
                pieces: Vec::new(),
            }
            .into_level(),
        )
    };
    let coded = rules(built.scene);
    let is_kept = |(name, value): &(String, String)| {
        coded.get(name).is_some_and(|coded| is_about(value, coded))
    };
    let (name, value) = rules(level.clone())
        .into_iter()
        .find(|entry| !is_kept(entry))?;
    let (node, field) = match name.rsplit_once('.') {
        Some(parts) if !value.contains(") over ") => parts,
        _ => (name.as_str(), "position"),
    };
    Some(Problem::new(
        node,
        field.trim_end_matches(" places"),
        format!("is {value}, {LOST}"),
    ))
}

/// Whether two texts are the same but for the rounding of their numbers.
fn is_about(a: &str, b: &str) -> bool {
    let words = |text| str::split(text, [' ', ',', '(', ')']);
    let is_near = |(a, b): (&str, &str)| match (a.parse::<f32>(), b.parse::<f32>()) {
        (Ok(a), Ok(b)) => (a - b).abs() < ROUNDING,
        _ => a == b,
    };
    words(a).count() == words(b).count() && words(a).zip(words(b)).all(is_near)
}
