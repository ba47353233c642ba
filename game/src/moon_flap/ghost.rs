//! The ghost of an earlier run on this course: the player's best, or the one that a level was sent with.

use super::{Bat, Event, bat::is_flap};
use crate::script::prelude::*;

/// Flies a copy of the bat's script by that run's actions, and falls behind where the run ended. It touches nothing.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "8d02188f-323c-4dc3-a957-66f1e99d2679")]
#[visit(optional)]
pub struct Ghost {
    /// The bat whose start and flight it shares.
    #[reflect(tag = "Bat")]
    pub bat: Field<Handle<Node>>,
    #[reflect(hidden)]
    flier: Option<Bat>,
    /// Its run is over, and the towers carry it away.
    #[reflect(hidden)]
    fallen: bool,
    /// Of its run. In one that is continued, it makes up the difference at once.
    #[reflect(hidden)]
    ticks_flown: u32,
}

script!(Ghost, hears: Event);

impl Behaviour for Ghost {
    fn start(&mut self, ctx: &mut Context) -> GameResult {
        let start = ctx.get(*self.bat)?.local_transform().position().xy();
        ctx.move_to(start);
        self.flier = Some(ctx.scene.graph.script::<Bat>(*self.bat)?.clone());
        ctx.get(ctx.node)?.set_visibility(false);
        Ok(())
    }
}

impl Ghost {
    fn fly(&mut self, ctx: &mut Context) -> GameResult {
        let Some((rival, flier)) = ctx.services.rival.as_ref().zip(self.flier.as_mut()) else {
            return Ok(());
        };
        let tick = ctx.run.tick;
        self.fallen = rival.outcome.is_some_and(|outcome| tick >= outcome.ticks);
        if self.fallen {
            return Ok(());
        }
        // The course scrolls alike for both, so they are in the same air.
        let wind = ctx.scene.graph.script::<Bat>(*self.bat)?.wind;
        let mut place = ctx.position().xy();
        for tick in self.ticks_flown..=tick {
            place = flier.fly(place, rival.actions_at(tick).any(is_flap), wind);
        }
        self.ticks_flown = tick + 1;
        ctx.move_to(place);
        let node = ctx.get(ctx.node)?;
        node.set_visibility(true);
        node.set_rotation_z(flier.pitch.to_radians());
        Ok(())
    }
}

impl Listener<Event> for Ghost {
    fn hear(&mut self, event: &Event, ctx: &mut Context) -> GameResult {
        match event {
            Event::Flew(_) => self.fly(ctx)?,
            Event::Scrolled(distance) if self.fallen => {
                ctx.move_to(ctx.position().xy() - Vector2::x() * *distance)
            }
            _ => {}
        }
        Ok(())
    }
}
