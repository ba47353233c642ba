//! A heart that gives a life back.

use super::Shape;
use super::{Touched, vanish};
use crate::guides::ROOM;
use crate::{audio::Cue, script::prelude::*};
use crate::{levels::PieceKind, script::ScriptKind};

#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "18e7e110-3426-4c46-9cc7-51188f8097b0")]
#[visit(optional)]
pub struct Heart {
    /// Played when it is caught.
    pub sound: Cue,
}

#[derive(Debug, ScriptMessagePayload)]
pub struct HeartCaught;

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Heart>("Gem Catcher: Heart"),
    prefabs: &["heart"],
    fields: &[],
    shape: Shape::Gift,
    guide: |graph, node, guides| guides.circle(guides.place(graph, node.handle()), 0.3, ROOM),
};

script!(Heart, hears: Touched);

impl Rule for Heart {}

impl RuleListener<Touched> for Heart {
    fn hear(&mut self, touched: &Touched, ctx: &mut RuleContext) -> GameResult {
        if touched.0 != ctx.node {
            return Ok(());
        }
        ctx.send(HeartCaught);
        vanish(&self.sound, ctx)
    }
}
