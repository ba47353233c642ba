//! Sound and sparkles.

use super::Event;
use crate::{audio::Cue, effects::Burst, script::prelude::*};

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47a9d10-2b83-4e5f-8c76-1e0b3a5d9f03")]
#[visit(optional)]
pub struct Feedback {
    /// Played at each catch.
    pub chime: Cue,
    /// The emitter fired at each catch.
    #[reflect(tag = "Emitter")]
    pub sparkles: Field<Handle<Node>>,
}

script!(Feedback, hears: Event);

impl Behaviour for Feedback {}

impl Listener<Event> for Feedback {
    fn hear(&mut self, event: &Event, ctx: &mut Context) -> GameResult {
        let Event::StarCaught(place) = *event;
        ctx.play(&self.chime, 0.0);
        ctx.emit(*self.sparkles, Burst::at(place))
    }
}
