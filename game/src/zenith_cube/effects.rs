//! Light, debris, shake and haptics.

use super::cubes::{
    Corridor, Cube, Event, Hit, Motion, Palette, PowerUp, Setting, Shattered, setting,
};
use crate::{
    effects::{Burst, Emitter},
    render::Shake,
    script::prelude::*,
};
use fyrox::{core::math::Rect, scene::light::BaseLight};

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d04dfcaa-b2a7-49e9-8456-7f7cf9492025")]
#[visit(optional)]
pub struct Effects {
    /// This and the handles down to `confetti` are emitters.
    #[reflect(tag = "Emitter")]
    pub merge_glow: Field<Handle<Node>>,
    /// The emitter of the ring at a merge.
    #[reflect(tag = "Emitter")]
    pub shockwave: Field<Handle<Node>>,
    /// The emitter of the shards at a merge.
    #[reflect(tag = "Emitter")]
    pub debris: Field<Handle<Node>>,
    /// Added from the second merge of a chain on.
    #[reflect(tag = "Emitter")]
    pub chain_flare: Field<Handle<Node>>,
    /// The emitter that follows a flying cube.
    #[reflect(tag = "Emitter")]
    pub trail: Field<Handle<Node>>,
    /// The emitter fired where a shot strikes.
    #[reflect(tag = "Emitter")]
    pub sparks: Field<Handle<Node>>,
    /// Fired at its own node.
    #[reflect(tag = "Emitter")]
    pub updraft: Field<Handle<Node>>,
    /// Fired at its own node.
    #[reflect(tag = "Emitter")]
    pub frost: Field<Handle<Node>>,
    /// Fired at its own node.
    #[reflect(tag = "Emitter")]
    pub confetti: Field<Handle<Node>>,
    /// The point light that jumps to each merge.
    #[reflect(tag = "Light")]
    pub flash: Field<Handle<Node>>,
    /// The intensity of that light at the moment of a merge.
    #[default(3.0.into())]
    #[reflect(min_value = 0.0, max_value = 50.0, step = 0.5)]
    pub flash_intensity: Field<f32>,
    /// Shake for each doubling of a merge's value, as a fraction of the screen.
    #[default(0.0007.into())]
    #[reflect(min_value = 0.0, max_value = 0.01, step = 0.0001, precision = 4)]
    pub shake_per_doubling: Field<f32>,
    /// The node with the Corridor script.
    #[reflect(tag = "Corridor")]
    pub corridor: Field<Handle<Node>>,
    #[reflect(hidden)]
    flash_left: f32,
}

script!(Effects, hears: Event, Hit, Shattered);

impl Effects {
    /// A burst in the colour of a value, with as many particles as the player likes and the device allows.
    fn burst(&self, place: Vector2<f32>, value: u32, ctx: &Context) -> Result<Burst, GameError> {
        let corridor = ctx.scene.graph.script::<Corridor>(*self.corridor)?;
        let color = ctx
            .scene
            .graph
            .script::<Palette>(*corridor.palette)?
            .color(value);
        let amount =
            setting(ctx, *corridor.settings, Setting::ParticleIntensity)? * ctx.services.detail;
        Ok(Burst {
            amount,
            ..Burst::at(place).colored(color)
        })
    }

    fn fire_in_place(&self, emitter: Handle<Node>, ctx: &mut Context) -> GameResult {
        let place = ctx.get(emitter)?.global_position().xy();
        ctx.emit(
            emitter,
            Burst {
                color: None,
                ..self.burst(place, 2, ctx)?
            },
        )
    }

    fn blast(&mut self, place: Vector2<f32>, value: u32, ctx: &mut Context) -> GameResult {
        let doublings = value.max(2).ilog2() as f32;
        if !ctx.services.reduced_motion {
            ctx.emit(*self.merge_glow, Burst::at(place))?;
        }
        ctx.emit(
            *self.shockwave,
            Burst {
                scale: 0.6 + 0.08 * doublings,
                ..Burst::at(place)
            },
        )?;
        ctx.emit(*self.debris, self.burst(place, value, ctx)?)?;
        ctx.send(Shake {
            strength: *self.shake_per_doubling * doublings,
            seconds: 0.08 + 0.015 * doublings,
        });
        ctx.services.vibration = 10 + 4 * doublings as u32;
        if ctx.services.flash() {
            let light = ctx.get(*self.flash)?;
            let depth = light.local_transform().position().z;
            light.set_position(place.push(depth));
            self.flash_left = 1.0;
        }
        Ok(())
    }
}

impl Behaviour for Effects {
    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let light = ctx
            .scene
            .graph
            .try_get_mut_of_type::<BaseLight>(*self.flash)?;
        light.set_intensity(*self.flash_intensity * simple_easing::quad_in(self.flash_left));
        light.set_visibility(self.flash_left > 0.0);
        self.flash_left = (self.flash_left - TICK / 0.22).max(0.0);

        let is_flying = |cube: &Cube| matches!(cube.motion, Motion::Shot | Motion::Hopping);
        let graph = &mut ctx.scene.graph;
        let mut boxes = std::mem::take(
            &mut graph
                .try_get_mut_of_type::<Emitter>(*self.debris)?
                .obstacles,
        );
        let solid = graph
            .children_with::<Cube>(*self.corridor)
            .filter(|(.., cube)| !is_flying(cube));
        boxes.clear();
        boxes.extend(solid.map(|(_, place, _)| Rect::new(place.x - 0.5, place.y - 0.5, 1.0, 1.0)));
        graph
            .try_get_mut_of_type::<Emitter>(*self.debris)?
            .obstacles = boxes;
        for index in 0..graph.try_get_node(*self.corridor)?.children().len() {
            let node = &ctx.scene.graph[ctx.scene.graph[*self.corridor].children()[index]];
            if let Some(cube) = node
                .try_get_script()
                .filter(|cube| is_flying(cube) && ctx.playing())
            {
                let burst = self.burst(
                    node.local_transform().position().xy(),
                    cube.kind().value(),
                    ctx,
                )?;
                ctx.emit(
                    *self.trail,
                    Burst {
                        amount: 1.0,
                        ..burst
                    },
                )?;
            }
        }
        Ok(())
    }
}

impl Listener<Hit> for Effects {
    fn hear(&mut self, hit: &Hit, ctx: &mut Context) -> GameResult {
        ctx.emit(
            *self.sparks,
            Burst {
                color: None,
                ..self.burst(hit.0 - Vector2::y() * 0.5, 2, ctx)?
            },
        )
    }
}

impl Listener<Shattered> for Effects {
    fn hear(
        &mut self,
        &Shattered { place, color, size }: &Shattered,
        ctx: &mut Context,
    ) -> GameResult {
        let burst = self.burst(place, 2, ctx)?.colored(color);
        ctx.emit(
            *self.debris,
            Burst {
                amount: burst.amount * 2.0 * size,
                ..burst
            },
        )?;
        if size > 1.0 {
            ctx.emit(
                *self.shockwave,
                Burst {
                    amount: 1.0,
                    scale: size,
                    ..burst
                },
            )?;
            ctx.send(Shake {
                strength: *self.shake_per_doubling * 10.0 * size,
                seconds: 0.35,
            });
        }
        Ok(())
    }
}

impl Listener<Event> for Effects {
    fn hear(&mut self, event: &Event, ctx: &mut Context) -> GameResult {
        match *event {
            Event::Launched(_) => {
                ctx.send(Shake {
                    strength: *self.shake_per_doubling * 1.5,
                    seconds: 0.05,
                });
                ctx.services.vibration = 12;
            }
            Event::Merged { place, value, link } => {
                self.blast(place, value, ctx)?;
                if link > 1 && !ctx.services.reduced_motion {
                    ctx.emit(
                        *self.chain_flare,
                        Burst {
                            amount: 1.0,
                            scale: 0.6 + 0.2 * link as f32,
                            ..self.burst(place, value, ctx)?
                        },
                    )?;
                }
            }
            Event::Destroyed { place, value } => self.blast(place, value, ctx)?,
            Event::Used(PowerUp::Freeze) => self.fire_in_place(*self.frost, ctx)?,
            Event::Used(PowerUp::ForcePush) => {
                self.fire_in_place(*self.updraft, ctx)?;
                ctx.send(Shake {
                    strength: *self.shake_per_doubling * 6.0,
                    seconds: 0.4,
                });
            }
            Event::Won => self.fire_in_place(*self.confetti, ctx)?,
            Event::Lost => ctx.send(Shake {
                strength: *self.shake_per_doubling * 12.0,
                seconds: 0.35,
            }),
            _ => {}
        }
        Ok(())
    }
}
