//! The line that the cluster must stay above.

use super::mode;
use crate::zenith_cube::cubes::{Cube, Event, Motion, lowest_edge};
use crate::{run::reached, script::prelude::*};
use fyrox::scene::dim2::rectangle::Rectangle;
use std::f32::consts::TAU;

/// The line is at the height of its node.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6cf13d42-b7a9-42ed-8748-aa6fed8774cf")]
#[visit(optional)]
pub struct DangerLine {
    /// How long a cube may stay past the line, in seconds.
    #[default(1.0.into())]
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub grace: Field<f32>,
    /// The distance at which the line starts to glow more, in cubes.
    #[default(3.0.into())]
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.5)]
    pub unease: Field<f32>,
    /// The node with the Corridor script.
    #[reflect(tag = "Corridor")]
    pub corridor: Field<Handle<Node>>,
    /// A rectangle that pulses.
    pub glow: Field<Handle<Rectangle>>,
    /// The share of the grace that is used up; 0 while every cube is clear.
    #[reflect(hidden)]
    pub warning: f32,
    #[reflect(hidden)]
    pulse: f32,
}

script!(DangerLine);

impl Rule for DangerLine {
    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        let warned = self.warning > 0.0;
        if ctx.playing() {
            let line = ctx.position().y;
            let graph = &mut ctx.scene.graph;
            let mut longest = 0.0f32;
            for index in 0..graph.try_get_node(*self.corridor)?.children().len() {
                let node = graph[*self.corridor].children()[index];
                let edge = graph[node].local_transform().position().y - 0.5;
                let cube = graph.script_mut::<Cube>(node)?;
                cube.past_line = if cube.motion == Motion::Free && edge < line {
                    cube.past_line + TICK
                } else {
                    0.0
                };
                longest = longest.max(cube.past_line);
            }
            self.warning = longest / *self.grace;
            if reached(longest, *self.grace) && !mode(ctx.run).is_taking_back(ctx.run) {
                ctx.send(Event::Lost);
            }
        }
        // Under three pulses a second even in alarm.
        let alarmed = self.warning > 0.0 && ctx.playing();
        self.pulse += TICK * if alarmed { 2.9 } else { 0.7 };
        if self.pulse >= 1.0 || alarmed && !warned {
            self.pulse = 0.0;
            if alarmed {
                ctx.send(Event::Warning);
            }
        }
        Ok(())
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let room = lowest_edge(&ctx.scene.graph, *self.corridor)
            .map_or(f32::MAX, |edge| edge - ctx.position().y);
        let unease = (1.0 - room / *self.unease).clamp(0.0, 1.0);
        let strength = lerpf(0.55, 1.0, unease) * (0.75 + 0.25 * libm::cosf(self.pulse * TAU));
        let glow = ctx.scene.graph.try_get_mut(*self.glow)?;
        glow.set_color(glow.color().with_new_alpha((255.0 * strength) as u8));
        Ok(())
    }
}
