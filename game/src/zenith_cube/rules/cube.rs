//! What a cube does in each tick.

use super::mode;
use crate::{
    script::prelude::*,
    zenith_cube::{
        cubes::{Corridor, Cube, Event, Hit, Kind, Motion, Palette, merge},
        pieces::{ramp, special_kind, wild},
    },
};
use fyrox::scene::{dim2::rigidbody::RigidBody, rigidbody::RigidBodyType};
use std::f32::consts::PI;

script!(Cube);

impl Rule for Cube {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        if let Some(kind) = special_kind(ctx.get(ctx.node)?) {
            self.set_kind(kind);
            // It has a model of its own.
            self.painted = Some(kind);
        } else if !self.value.is_power_of_two() {
            return Err(GameError::str(format!(
                "its value, {}, is not a power of two",
                *self.value
            )));
        }
        let corridor = ctx.get(ctx.node)?.parent();
        ctx.scene.graph.script_mut::<Corridor>(corridor)?.value_in +=
            u64::from(self.kind().value());
        let body = ctx.scene.graph.try_get_mut_of_type::<RigidBody>(ctx.node)?;
        body.set_mass(self.mass());
        if self.motion == Motion::Sliding {
            body.set_body_type(RigidBodyType::KinematicVelocityBased);
        }
        Ok(())
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        self.pop = (self.pop - TICK / 0.3).max(0.0);
        self.wobble = (self.wobble - TICK / 0.45).max(0.0);
        match self.motion {
            _ if !ctx.playing() => Ok(()),
            Motion::Sliding => Ok(()),
            Motion::Hopping => merge::fly_hop(self, mode(ctx.run), ctx),
            Motion::Shot if self.route.is_some() => ride_ramp(self, ctx),
            Motion::Free | Motion::Shot => {
                limit_speed(self, ctx)?;
                meet_neighbours(self, ctx)
            }
        }
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        if self.painted.replace(self.kind()) != Some(self.kind()) {
            let corridor = ctx.get(ctx.node)?.parent();
            let palette = *ctx.scene.graph.script::<Corridor>(corridor)?.palette;
            Palette::paint(&mut ctx.scene.graph, palette, *self.mesh, self.kind())?;
        }
        let arc = if self.motion == Motion::Hopping {
            libm::sinf(self.hop.elapsed / *self.hop_time * PI).max(0.0)
        } else {
            0.0
        };
        let swell = lerpf(
            1.0,
            *self.pop_size,
            libm::sinf(simple_easing::quad_in(self.pop) * PI),
        );
        let squash =
            0.16 * simple_easing::quad_in(self.wobble) * libm::cosf((1.0 - self.wobble) * 3.0 * PI);
        let scale = Vector3::new(1.0 + squash, 1.0 - squash, 1.0) * swell;
        let tilt = Vector3::new(
            0.2 * arc,
            0.0,
            0.07 * self.wobble * libm::sinf(self.wobble * 4.0 * PI),
        );
        // A swollen cube comes forward too, so that its face does not fight with its neighbours'.
        let place = Vector3::z() * (1.5 * arc.sqrt() + 0.1 * self.wobble);
        let mesh = ctx.scene.graph.try_get_mut(*self.mesh)?;
        if (
            **mesh.local_transform().scale(),
            **mesh.local_transform().position(),
        ) != (scale, place)
        {
            mesh.local_transform_mut()
                .set_position(place)
                .set_scale(scale)
                .set_rotation(UnitQuaternion::from_scaled_axis(tilt));
        }
        Ok(())
    }
}

fn limit_speed(cube: &mut Cube, ctx: &mut RuleContext) -> GameResult {
    let place = ctx.position().xy();
    let graph = &ctx.scene.graph;
    let rising = graph.try_get_of_type::<RigidBody>(ctx.node)?.lin_vel().y;
    let mut allowed = rising.max(-*cube.max_fall_speed);
    if cube.motion == Motion::Shot {
        // Engine workaround: Rapier's continuous collision starts only at a whole cube a tick, and lets anything
        // slower sink most of the way in. So a shot's last step is cut to end at the touch.
        let corridor = graph[ctx.node].parent();
        let mut ahead = Corridor::cluster_of(graph, corridor)?;
        let other_shots = graph
            .children_with::<Cube>(corridor)
            .filter(|(.., other)| other.motion == Motion::Shot);
        ahead
            .cubes
            .extend(other_shots.map(|(_, place, other)| (place, other.kind())));
        let room = ahead.landing_from(place) - place.y;
        if room <= *cube.touch_distance || rising <= 0.0 {
            cube.motion = Motion::Free;
            cube.wobble = 1.0;
            allowed = mode(ctx.run).speed_after_impact(cube, allowed);
            ctx.send(Hit(place + Vector2::y()));
            ctx.send(Event::Struck(place));
        } else {
            allowed = allowed.min(room / TICK);
        }
    }
    if allowed != rising {
        ctx.scene
            .graph
            .try_get_mut_of_type::<RigidBody>(ctx.node)?
            .set_lin_vel_y(allowed);
    }
    Ok(())
}

fn meet_neighbours(cube: &Cube, ctx: &mut RuleContext) -> GameResult {
    let mode = mode(ctx.run);
    match cube.kind() {
        Kind::Number(_) => merge::merge_with_equal(cube, mode, ctx),
        Kind::Destroyer => merge::destroy_what_it_strikes(cube, ctx),
        Kind::Wild => wild::double_what_it_touches(cube, mode, ctx),
        Kind::Bomb | Kind::Stone | Kind::Glass => Ok(()),
    }
}

fn ride_ramp(cube: &mut Cube, ctx: &mut RuleContext) -> GameResult {
    if ramp::ride(cube, ctx)? {
        meet_neighbours(cube, ctx)?;
        ramp::get_off(cube, ctx)?;
    }
    Ok(())
}
