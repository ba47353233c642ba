//! Particles and shake.

use super::{Event, Sparkle, night::NightWon, playfield::to_world};
use crate::{effects::Burst, render::Shake, script::prelude::*};

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0a7197d0-ba39-4ae9-b9b2-701db70e9f5a")]
#[visit(optional)]
pub struct Effects {
    /// The emitter of the sparks that a falling gem sheds.
    #[reflect(tag = "Emitter")]
    pub gem_glow: Field<Handle<Node>>,
    /// The emitter fired at a catch.
    #[reflect(tag = "Emitter")]
    pub sparkles: Field<Handle<Node>>,
    /// The emitter of the "+1" at a catch.
    #[reflect(tag = "Emitter")]
    pub plus_one: Field<Handle<Node>>,
    /// The emitter fired at a caught skull.
    #[reflect(tag = "Emitter")]
    pub skull_burst: Field<Handle<Node>>,
    /// Fired at its own node.
    #[reflect(tag = "Emitter")]
    pub golden_rain: Field<Handle<Node>>,
    /// Fired at its own node.
    #[reflect(tag = "Emitter")]
    pub level_up: Field<Handle<Node>>,
    /// As a fraction of the screen.
    #[default(0.008.into())]
    #[reflect(min_value = 0.0, max_value = 0.05, step = 0.001, precision = 3)]
    pub shake_strength: Field<f32>,
    /// In seconds.
    #[default(0.15.into())]
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub shake_time: Field<f32>,
}

script!(Effects, hears: Event, NightWon, Sparkle);

impl Behaviour for Effects {}

impl Listener<Sparkle> for Effects {
    fn hear(&mut self, &Sparkle(place, color): &Sparkle, ctx: &mut Context) -> GameResult {
        ctx.emit(*self.sparkles, Burst::at(to_world(place)).colored(color))
    }
}

impl Listener<NightWon> for Effects {
    fn hear(&mut self, _: &NightWon, ctx: &mut Context) -> GameResult {
        let place = ctx.get(*self.golden_rain)?.global_position().xy();
        ctx.emit(*self.golden_rain, Burst::at(place))
    }
}

impl Listener<Event> for Effects {
    fn hear(&mut self, event: &Event, ctx: &mut Context) -> GameResult {
        match *event {
            Event::GemGlowed(place, color) => {
                ctx.emit(*self.gem_glow, Burst::at(to_world(place)).colored(color))?
            }
            Event::GemCaught(place, color) => {
                ctx.emit(*self.sparkles, Burst::at(to_world(place)).colored(color))?;
                ctx.emit(*self.plus_one, Burst::at(to_world(place)))?;
            }
            Event::SkullCaught(place) => {
                ctx.emit(*self.skull_burst, Burst::at(to_world(place)))?;
                ctx.send(Shake {
                    strength: *self.shake_strength,
                    seconds: *self.shake_time,
                });
                ctx.services.vibration = 40;
            }
            Event::LevelUp => {
                for emitter in [*self.golden_rain, *self.level_up] {
                    let place = ctx.get(emitter)?.global_position().xy();
                    ctx.emit(emitter, Burst::at(place))?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}
