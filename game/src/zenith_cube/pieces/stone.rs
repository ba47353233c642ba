//! Stone, which never moves or merges.

use super::Hit;
use crate::{audio::Cue, script::prelude::*};

/// It stops a shot and holds back the cubes under it. A hop goes over it.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "63835e95-91e6-4176-bb0a-1707a19556b2")]
#[visit(optional)]
pub struct Stone {
    /// Played when a shot strikes it.
    pub sound: Cue,
}

script!(Stone, hears: Hit);

impl Behaviour for Stone {}

impl Listener<Hit> for Stone {
    fn hear(&mut self, hit: &Hit, ctx: &mut Context) -> GameResult {
        if hit.is_on(ctx) {
            ctx.play(&self.sound, 0.0);
        }
        Ok(())
    }
}
