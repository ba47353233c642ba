//! What `check` would find in a level, in a player's words.

use super::names::{field_label, in_words};
use crate::{
    Problem,
    blueprint::{Blueprint, Built, Kit},
    levels::StarMarks,
    validate,
};
use anyhow::Result;

pub struct Mistake {
    /// The index of the piece that it is marked on.
    pub piece: Option<usize>,
    pub text: String,
    /// The level cannot even be tried.
    pub stops_play: bool,
}

pub fn find(blueprint: &Blueprint, kit: &Kit) -> Result<Vec<Mistake>> {
    // The maker's run sets the marks, so they are never a mistake.
    let marks = StarMarks {
        two_stars: 1,
        three_stars: 1,
        forgives_lost_life: false,
    };
    let Built { mut scene, pieces } = kit.build(&Blueprint {
        marks,
        ..blueprint.clone()
    })?;
    let names: Vec<_> = pieces
        .iter()
        .map(|piece| scene.graph[*piece].name_owned())
        .collect();
    let mut problems = validate::level_field_problems(&scene);
    if problems.is_empty() {
        kit.game.level_tools.gather(&mut scene.graph);
        problems = (kit.game.conflicts)(&scene.graph);
    }
    let stops_play = !problems.is_empty();
    if !stops_play {
        problems = kit.game.level_tools.dead_ends(&scene.graph);
    }
    let mistake = |problem: Problem| {
        let piece = names
            .iter()
            .position(|name| Some(name) == problem.node.as_ref());
        Mistake {
            text: reworded(
                &problem,
                piece.map(|piece| blueprint.pieces[piece].kind.as_str()),
                kit,
            ),
            piece,
            stops_play,
        }
    };
    Ok(problems.into_iter().map(mistake).collect())
}

fn reworded(problem: &Problem, kind: Option<&str>, kit: &Kit) -> String {
    let text = &problem.text;
    if let Some((_, advice)) = kit
        .workspace
        .advice
        .iter()
        .find(|(words, _)| text.contains(words))
    {
        return (*advice).to_owned();
    }
    let field = problem
        .field
        .as_deref()
        .filter(|field| !["position", "scripts", "children"].contains(field));
    match (field, kind) {
        (Some(field), _) => format!("{} {text}", field_label(field, &kit.workspace)),
        (None, Some(kind)) => format!("This {} {text}", in_words(kind).to_lowercase()),
        (None, None) => format!("The level {text}"),
    }
}
