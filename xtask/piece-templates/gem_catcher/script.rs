//! A gem that falls at a slant. The Falling script beside this one makes it fall, and score.

use super::{Shape, placed_speed, seconds_to_land};
use crate::{
    gem_catcher::playfield::PIXELS_PER_UNIT,
    guides::{Guides, ROOM},
    levels::PieceKind,
    script::{ScriptKind, prelude::*},
};

/// It lands right under where it is placed.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "840277f2-cc80-4b3d-a3a5-e5429abff77e")]
#[visit(optional)]
pub struct TemplatePiece {
    /// To the right, in playfield pixels per second.
    #[default(40.0.into())]
    #[reflect(min_value = -200.0, max_value = 200.0, step = 10.0)]
    pub drift: Field<f32>,
    /// How far right it is now of where it lands, in playfield pixels.
    #[reflect(hidden)]
    offset: f32,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<TemplatePiece>("Gem Catcher: Template piece"),
    prefabs: &["template_piece"],
    fields: &["drift"],
    // By this the bots and `check` know where it will land.
    shape: Shape::Swerves(|node| {
        node.try_get_script::<TemplatePiece>()
            .map_or(0.0, |piece| piece.offset)
    }),
    guide,
};

script!(TemplatePiece);

impl TemplatePiece {
    /// From where it lands, this many seconds before it does, in playfield pixels.
    fn offset_at(&self, seconds: f32) -> f32 {
        -*self.drift * seconds
    }
}

impl Rule for TemplatePiece {
    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        if let Some(seconds) = seconds_to_land(&ctx.scene.graph, ctx.node) {
            let step = self.offset_at(seconds) - self.offset;
            self.offset += step;
            ctx.move_to(ctx.position().xy() + Vector2::x() * step / PIXELS_PER_UNIT);
        }
        Ok(())
    }
}

/// Its last second.
fn guide(graph: &Graph, node: &Node, guides: &mut Guides) {
    if let Some(piece) = node.try_get_script::<TemplatePiece>() {
        let place = guides.place(graph, node.handle());
        let before = Vector2::new(piece.offset_at(1.0), placed_speed(graph, node));
        guides.path([place, place + before / PIXELS_PER_UNIT], ROOM);
    }
}
