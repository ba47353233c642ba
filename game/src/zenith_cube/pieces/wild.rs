//! A wild cube, which merges with any numbered one.

use crate::guides::HIT;
use crate::zenith_cube::cubes::{Corridor, Cube, Kind, Mode, Motion, Shape, merge};
use crate::{
    audio::{Cue, PlayCue},
    script::prelude::*,
};
use crate::{levels::PieceKind, script::ScriptKind};

/// Goes beside a Cube script. The first numbered cube that it touches is doubled.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f7ae96aa-2989-469c-aeee-b2d64c65d773")]
#[visit(optional)]
pub struct Wild {
    /// Played as it merges.
    pub sound: Cue,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Wild>("Zenith Cube: Wild cube"),
    prefabs: &["wild_cube"],
    fields: &[],
    shape: Shape::Special(Kind::Wild),
    guide: |graph, node, guides| {
        guides.frame(
            guides.place(graph, node.handle()),
            Vector2::new(1.0, 3.0),
            HIT,
        )
    },
};

script!(Wild);

impl Rule for Wild {}

/// The wild cube always acts, even when it is the one that is struck, so that the numbered cube is what stays.
pub fn double_what_it_touches(cube: &Cube, mode: &dyn Mode, ctx: &mut RuleContext) -> GameResult {
    let here = ctx.position().xy();
    let Some((node, place)) = merge::nearest_touching(cube, ctx, |_, _, other| {
        merge::can_merge(other) && other.route.is_none()
    }) else {
        return Ok(());
    };
    ctx.send(PlayCue(
        ctx.scene.graph.script::<Wild>(ctx.node)?.sound.clone(),
    ));
    let is_struck = cube.motion == Motion::Free && place.y < here.y + 0.5;
    ctx.get(node)?
        .set_position(if is_struck { here } else { place }.push(0.0));
    // It enters the sum as the cube that it stands for.
    let value = *ctx.scene.graph.script::<Cube>(node)?.value;
    let corridor = ctx.get(node)?.parent();
    ctx.scene.graph.script_mut::<Corridor>(corridor)?.value_in +=
        u64::from(value - Kind::Wild.value());
    merge::merge_into(cube, node, 1, mode, ctx)
}
