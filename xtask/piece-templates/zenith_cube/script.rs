//! A block that gives points when a shot strikes it.

use crate::{
    guides::HIT,
    levels::PieceKind,
    script::{ScriptKind, prelude::*},
    zenith_cube::cubes::{Hit, Kind, Shape},
};

/// To the cubes it is like stone.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3d53effd-26d7-4ce7-b097-041cc57712ee")]
#[visit(optional)]
pub struct TemplatePiece {
    /// For each shot that strikes it.
    #[default(50.into())]
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub points: Field<u32>,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<TemplatePiece>("Zenith Cube: Template piece"),
    prefabs: &["template_piece"],
    fields: &["points"],
    // By this the aiming line, the bots and `check` know that it stops a shot.
    shape: Shape::Block {
        kind: Kind::Stone,
        way: |_| 0.0,
    },
    guide: |graph, node, guides| {
        let place = guides.place(graph, node.handle());
        guides.frame(place, Vector2::repeat(1.0), HIT);
    },
};

script!(TemplatePiece, hears: Hit);

impl Rule for TemplatePiece {}

impl RuleListener<Hit> for TemplatePiece {
    fn hear(&mut self, hit: &Hit, ctx: &mut RuleContext) -> GameResult {
        if hit.is_on(ctx) {
            ctx.run.score += *self.points;
        }
        Ok(())
    }
}
