//! A hazard that bobs up and down.

use super::{Circle, Shape, angle, circle_guide, seconds_ahead};
use crate::{
    levels::PieceKind,
    script::{ScriptKind, prelude::*},
};

/// Its node is in the middle of its travel.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c359e888-cb6b-49ef-b6d0-cedc68e30115")]
#[visit(optional)]
pub struct TemplatePiece {
    /// Of the circle that hits, in units.
    #[default(0.45.into())]
    #[reflect(min_value = 0.1, max_value = 2.0, step = 0.05)]
    pub radius: Field<f32>,
    /// How far it moves up, and as far down, in units.
    #[default(1.0.into())]
    #[reflect(min_value = 0.0, max_value = 4.0, step = 0.1)]
    pub travel: Field<f32>,
    /// Of one whole cycle, in seconds.
    #[default(2.0.into())]
    #[reflect(min_value = 0.5, max_value = 20.0, step = 0.1)]
    pub period: Field<f32>,
    /// The child that moves. It is one unit across.
    pub model: Field<Handle<Node>>,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<TemplatePiece>("Moon Flap: Template piece"),
    prefabs: &["template_piece"],
    fields: &["radius", "travel", "period"],
    // The crash, the bots, `check` and the guide all go by this.
    shape: Shape::Circle {
        name: "the template piece",
        at: |node, ahead| Some(node.try_get_script::<TemplatePiece>()?.circle(ahead)),
    },
    guide: circle_guide,
};

script!(TemplatePiece);

impl TemplatePiece {
    /// Where it is, this many seconds before the bat gets there.
    fn circle(&self, ahead: f32) -> Circle {
        Circle {
            offset: Vector2::y() * *self.travel * libm::sinf(angle(0.0, *self.period, ahead)),
            radius: *self.radius,
        }
    }
}

impl Rule for TemplatePiece {
    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let circle = self.circle(seconds_ahead(ctx));
        let model = ctx.get(*self.model)?;
        model.set_position(circle.offset.push(0.0));
        model.set_uniform_scale(circle.radius * 2.0);
        Ok(())
    }
}
