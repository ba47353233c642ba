//! A heart that gives a life back.

use super::{Touched, vanish};
use crate::{audio::Cue, script::prelude::*};

#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "18e7e110-3426-4c46-9cc7-51188f8097b0")]
#[visit(optional)]
pub struct Heart {
    /// Played when it is caught.
    pub sound: Cue,
}

#[derive(Debug, ScriptMessagePayload)]
pub struct HeartCaught;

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
