//! The player's bat.

use super::{Event, pieces::Wind};
use crate::script::prelude::*;
use fyrox::{
    generic_animation::machine::Parameter,
    scene::animation::{AnimationPlayer, absm::AnimationBlendingStateMachine},
};

/// The share of the way to a new pitch that it turns in a tick.
const TURN: f32 = 0.25;

/// Falls, flaps, and leans into its flight. Its node's position is where a run starts.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4e7d3d3d-af4e-4b91-84ad-671251132700")]
#[visit(optional)]
pub struct Bat {
    /// Upward speed that a flap sets, in units per second.
    #[default(8.2.into())]
    #[reflect(min_value = 1.0, max_value = 20.0, step = 0.1)]
    pub flap_velocity: Field<f32>,
    /// In units per second squared.
    #[default((-22.0).into())]
    #[reflect(min_value = -80.0, max_value = -1.0, step = 0.5)]
    pub gravity: Field<f32>,
    /// Radius of the circle that hits, in units.
    #[default(0.28.into())]
    #[reflect(min_value = 0.05, max_value = 1.0, step = 0.01)]
    pub radius: Field<f32>,
    /// Height of the ground, in units.
    #[default((-4.2).into())]
    #[reflect(min_value = -20.0, max_value = 0.0, step = 0.1)]
    pub ground: Field<f32>,
    /// Height of the ceiling, in units.
    #[default(5.4.into())]
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
    pub ceiling: Field<f32>,
    /// Share of gravity under which it sinks after a crash.
    #[default(0.6.into())]
    #[reflect(min_value = 0.05, max_value = 2.0, step = 0.05)]
    pub death_gravity: Field<f32>,
    /// Degrees that the nose rises for each unit per second of vertical speed.
    #[default(3.6.into())]
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.1)]
    pub lean: Field<f32>,
    /// How far it bobs in the menu, in units.
    #[default(0.14.into())]
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    pub hover: Field<f32>,
    /// The child that leans and bobs.
    pub model: Field<Handle<Node>>,
    /// The state machine that fades "Flying" into "Death" when its rule "Dead" is set.
    pub animator: Field<Handle<AnimationBlendingStateMachine>>,
    #[reflect(hidden)]
    pub vertical_speed: f32,
    /// The upward speed of the air round it.
    #[reflect(hidden)]
    pub(super) wind: f32,
    /// In degrees, nose up.
    #[reflect(hidden)]
    pub pitch: f32,
    #[reflect(hidden)]
    hover_time: f32,
}

script!(Bat, hears: Event);

impl Rule for Bat {
    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        let mut place = ctx.position().xy();
        match ctx.run.phase {
            Phase::Playing => {
                let flaps = ctx.run.actions.iter().any(is_flap);
                if flaps {
                    self.show_flap(ctx)?;
                }
                place = self.fly(place, flaps, Wind::total_at(&ctx.scene.graph, place.x));
                let outside = place.y - *self.radius <= *self.ground
                    || place.y + *self.radius >= *self.ceiling;
                ctx.send(if outside {
                    Event::Crashed(place)
                } else {
                    Event::Flew(place)
                });
            }
            Phase::Over if ctx.run.stars() > 0 => self.vertical_speed = 0.0,
            Phase::Over => {
                let floor = *self.ground + *self.radius;
                self.vertical_speed += *self.gravity * *self.death_gravity * TICK;
                place.y += self.vertical_speed * TICK;
                if place.y <= floor {
                    place.y = floor;
                    self.vertical_speed = 0.0;
                }
            }
            _ => self.hover_time += TICK,
        }
        ctx.move_to(place);
        self.pose(ctx)
    }
}

impl RuleListener<Event> for Bat {
    fn hear(&mut self, event: &Event, ctx: &mut RuleContext) -> GameResult {
        if matches!(event, Event::Crashed(_)) && ctx.run.stars() == 0 {
            let height = ctx.position().y;
            let cause = match height {
                _ if height - *self.radius <= *self.ground => "the ground",
                _ if height + *self.radius >= *self.ceiling => "the ceiling",
                _ if self.vertical_speed > 0.0 => "a tower, while rising",
                _ => "a tower, while falling",
            };
            // A lantern or an owl has given its own cause.
            if ctx.playing() {
                ctx.run.end_by(cause);
            }
            self.vertical_speed = 0.0;
            let animator = ctx.scene.graph.try_get_mut(*self.animator)?;
            animator
                .machine_mut()
                .set_parameter("Dead", Parameter::Rule(true));
        }
        Ok(())
    }
}

impl Bat {
    /// One tick of flight, from a place to the next.
    pub(super) fn fly(&mut self, place: Vector2<f32>, flaps: bool, wind: f32) -> Vector2<f32> {
        if flaps {
            self.vertical_speed = *self.flap_velocity;
            // The pose snaps, so that the very next frame shows the flap.
            self.pitch = self.vertical_speed * *self.lean;
        }
        self.vertical_speed += *self.gravity * TICK;
        self.wind = wind;
        let aim = (self.vertical_speed * *self.lean).max(-55.0);
        self.pitch = lerpf(self.pitch, aim, TURN);
        Vector2::new(place.x, place.y + (self.vertical_speed + self.wind) * TICK)
    }

    fn show_flap(&self, ctx: &mut RuleContext) -> GameResult {
        let player = ctx.scene.graph.try_get(*self.animator)?.animation_player();
        let player: &mut AnimationPlayer = ctx.scene.graph.try_get_mut(player)?;
        if let Some((_, flying)) = player.animations_mut().find_by_name_mut("Flying") {
            flying.rewind();
        }
        ctx.send(Event::Flapped(ctx.position().xy()));
        Ok(())
    }

    fn pose(&mut self, ctx: &mut RuleContext) -> GameResult {
        // "Death" does its own rolling.
        if !ctx.playing() {
            self.pitch = lerpf(self.pitch, 0.0, TURN);
        }
        let in_menu = ctx.run.phase == Phase::Menu;
        // It falls in front of the tower that it hit, not through it.
        let forward = if ctx.run.phase == Phase::Over {
            (ctx.run.over_for * 4.0).min(0.9)
        } else {
            0.0
        };
        let model = ctx.get(*self.model)?.local_transform_mut();
        let bob = if in_menu {
            *self.hover * libm::sinf(self.hover_time * 2.4)
        } else {
            model.position().y * 0.6
        };
        model
            .set_position(Vector3::new(0.0, bob, forward))
            .set_rotation(UnitQuaternion::from_axis_angle(
                &Vector3::z_axis(),
                self.pitch.to_radians(),
            ));
        Ok(())
    }
}

/// A run begins with a flap.
pub(super) fn is_flap(action: &Action) -> bool {
    matches!(action, Action::Start | Action::Flap)
}
