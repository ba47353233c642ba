//! The ghost of the player's best run on this course.

use super::Bat;
use crate::script::prelude::*;

/// Flaps when that run did, beside the bat, and falls behind where that run ended. It touches nothing.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "8d02188f-323c-4dc3-a957-66f1e99d2679")]
#[visit(optional)]
pub struct Ghost {
    /// The bat whose start and flight it shares.
    #[reflect(tag = "Bat")]
    pub bat: Field<Handle<Node>>,
    #[reflect(hidden)]
    vertical_speed: f32,
    #[reflect(hidden)]
    pitch: f32,
    /// Its run is over, and the towers carry it away.
    #[reflect(hidden)]
    fallen: bool,
    /// Of its run. In one that is continued, it makes up the difference at once.
    #[reflect(hidden)]
    ticks_flown: u32,
}

script!(Ghost, hears: super::Event);

impl Behaviour for Ghost {
    fn start(&mut self, ctx: &mut Context) -> GameResult {
        let start = ctx.get(*self.bat)?.local_transform().position().xy();
        ctx.move_to(start);
        ctx.get(ctx.node)?.set_visibility(false);
        Ok(())
    }

    fn tick(&mut self, ctx: &mut Context) -> GameResult {
        let Some(rival) = ctx.services.rival.as_ref().filter(|_| ctx.playing()) else {
            return Ok(());
        };
        let bat = ctx.scene.graph.script::<Bat>(*self.bat)?;
        let tick = ctx.run.tick;
        self.fallen = rival.outcome.is_some_and(|outcome| tick >= outcome.ticks);
        if self.fallen {
            return Ok(());
        }
        let mut place = ctx.position().xy();
        for tick in self.ticks_flown..=tick {
            let due = rival.inputs[rival.inputs.partition_point(|(at, _)| *at < tick)..].iter();
            if due
                .take_while(|(at, _)| *at == tick)
                .any(|(_, action)| matches!(action, Action::Start | Action::Flap))
            {
                self.vertical_speed = *bat.flap_velocity;
            }
            self.vertical_speed += *bat.gravity * TICK;
            place.y += (self.vertical_speed + bat.wind) * TICK;
        }
        self.ticks_flown = tick + 1;
        self.pitch = lerpf(self.pitch, bat.lean_at(self.vertical_speed), 0.25);
        ctx.move_to(place);
        let node = ctx.get(ctx.node)?;
        node.set_visibility(true);
        node.set_rotation_z(self.pitch.to_radians());
        Ok(())
    }
}

impl Listener<super::Event> for Ghost {
    fn hear(&mut self, event: &super::Event, ctx: &mut Context) -> GameResult {
        if let (super::Event::Scrolled(distance), true) = (event, self.fallen) {
            ctx.move_to(ctx.position().xy() - Vector2::x() * *distance);
        }
        Ok(())
    }
}
