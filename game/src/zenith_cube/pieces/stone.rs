//! Stone, which never moves or merges.

use crate::guides::HIT;
use crate::zenith_cube::cubes::{Hit, Kind, Shape};
use crate::{
    audio::{Cue, PlayCue},
    script::prelude::*,
};
use crate::{levels::PieceKind, script::ScriptKind};

/// It stops a shot and holds back the cubes under it. A hop goes over it.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "63835e95-91e6-4176-bb0a-1707a19556b2")]
#[visit(optional)]
pub struct Stone {
    /// Played when a shot strikes it.
    pub sound: Cue,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Stone>("Zenith Cube: Stone"),
    prefabs: &["stone"],
    fields: &[],
    shape: Shape::Block {
        kind: Kind::Stone,
        way: |_| 0.0,
    },
    guide: |graph, node, guides| {
        guides.frame(
            guides.place(graph, node.handle()),
            Vector2::repeat(1.0),
            HIT,
        )
    },
};

script!(Stone, hears: Hit);

impl Rule for Stone {}

impl RuleListener<Hit> for Stone {
    fn hear(&mut self, hit: &Hit, ctx: &mut RuleContext) -> GameResult {
        if hit.is_on(ctx) {
            ctx.send(PlayCue(self.sound.clone()));
        }
        Ok(())
    }
}
