//! Sound, puffs and shake.

use super::{Event, pieces::MothCaught, pieces::Roosted};
use crate::{audio::Cue, effects::Burst, render::Shake, script::prelude::*};

/// The semitones that one moth after another sounds.
const MOTH_SCALE: [f32; 4] = [0.0, 2.0, 5.0, 7.0];

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "09e8b4f0-012b-493d-a080-6f88c296a9c7")]
#[visit(optional)]
pub struct Feedback {
    /// Played at each flap.
    pub flap_sound: Cue,
    /// Played at each point.
    pub point_sound: Cue,
    /// Played at the crash.
    pub impact_sound: Cue,
    /// The emitter fired at each flap.
    #[reflect(tag = "Emitter")]
    pub puff: Field<Handle<Node>>,
    /// The emitter fired at the crash.
    #[reflect(tag = "Emitter")]
    pub crash_dust: Field<Handle<Node>>,
    /// As a fraction of the screen.
    #[default(0.009.into())]
    #[reflect(min_value = 0.0, max_value = 0.05, step = 0.001, precision = 3)]
    pub shake_strength: Field<f32>,
    /// In seconds.
    #[default(0.2.into())]
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub shake_time: Field<f32>,
    #[reflect(hidden)]
    moths: u32,
}

script!(Feedback, hears: Event, MothCaught, Roosted);

impl Behaviour for Feedback {}

impl Listener<MothCaught> for Feedback {
    fn hear(&mut self, MothCaught(place, sound): &MothCaught, ctx: &mut Context) -> GameResult {
        ctx.play(sound, MOTH_SCALE[self.moths as usize % MOTH_SCALE.len()]);
        self.moths += 1;
        ctx.emit(*self.puff, Burst::at(*place))
    }
}

impl Listener<Roosted> for Feedback {
    fn hear(&mut self, Roosted(place, sound): &Roosted, ctx: &mut Context) -> GameResult {
        ctx.play(sound, 0.0);
        let ring = (0..8).map(|step| libm::sincosf(step as f32 * std::f32::consts::FRAC_PI_4));
        ring.into_iter().try_for_each(|(sin, cos)| {
            ctx.emit(*self.puff, Burst::at(place + Vector2::new(cos, sin)))
        })
    }
}

impl Listener<Event> for Feedback {
    fn hear(&mut self, event: &Event, ctx: &mut Context) -> GameResult {
        match *event {
            Event::Flapped(bat) => {
                // The same sample three times a second would sound like a machine.
                let semitones = ctx.run.decoration.spread(1.0);
                ctx.play(&self.flap_sound, semitones);
                ctx.emit(*self.puff, Burst::at(bat - Vector2::repeat(0.15)))?;
            }
            Event::Scored => ctx.play(&self.point_sound, 0.0),
            Event::Crashed(bat) => {
                ctx.play(&self.impact_sound, 0.0);
                ctx.emit(*self.crash_dust, Burst::at(bat))?;
                ctx.send(Shake {
                    strength: *self.shake_strength,
                    seconds: *self.shake_time,
                });
                ctx.services.vibration = 40;
            }
            Event::Flew(_) | Event::Scrolled(_) => {}
        }
        Ok(())
    }
}
