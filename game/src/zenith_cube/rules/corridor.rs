//! The forces that act on all the cubes.

use super::mode;
use crate::{
    script::prelude::*,
    zenith_cube::cubes::{Corridor, Cube, Event, PowerUp, Setting, lowest_edge, setting},
};

const G: f32 = 9.8;

script!(Corridor, hears: Event);

impl Rule for Corridor {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        ctx.scene.graph.remove_node(*self.samples);
        Ok(())
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        if !ctx.playing() {
            return Ok(());
        }
        let gravity = setting(ctx, *self.settings, Setting::GravityScale)?;
        self.push_left -= TICK;
        let pushing = self.push_left > 0.0;
        let friction = if pushing {
            0.0
        } else {
            setting(ctx, *self.settings, Setting::Friction)?
        };
        let graph = &mut ctx.scene.graph;
        graph
            .physics2d
            .gravity
            .set_value_silent(Vector2::y() * G * (-gravity).max(*self.least_lift));
        // Free fall would lose in seconds, so downward gravity lowers the ceiling instead.
        let room = lowest_edge(graph, ctx.node).unwrap_or(self.bounds(graph).ceiling)
            - self.bounds(graph).floor;
        let sinking = if room > 0.5 {
            gravity.max(0.0) * *self.sink_rate
        } else {
            0.0
        };
        graph
            .try_get_mut(*self.ceiling)?
            .set_lin_vel(Vector2::y() * -sinking);

        for index in 0..graph[ctx.node].children().len() {
            let Some(cube) = graph[graph[ctx.node].children()[index]].try_get_script::<Cube>()
            else {
                continue;
            };
            let collider = graph.try_get_mut(*cube.collider)?;
            if collider.friction() != friction {
                collider.set_friction(friction);
            }
        }
        if mode(ctx.run).packs(self, graph, ctx.node)? {
            return Ok(());
        }
        if pushing {
            self.push(graph, ctx.node)
        } else {
            Ok(())
        }
    }
}

impl RuleListener<Event> for Corridor {
    fn hear(&mut self, event: &Event, _: &mut RuleContext) -> GameResult {
        match event {
            Event::Used(PowerUp::ForcePush) => self.push_left = *self.push_time,
            Event::Destroyed { value, .. } => self.value_out += u64::from(*value),
            _ => {}
        }
        Ok(())
    }
}
