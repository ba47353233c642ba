//! A moth to catch on the way.

use super::Shape;
use crate::guides::HIT;
use crate::moon_flap::Event;
use crate::{audio::Cue, script::prelude::*};
use crate::{levels::PieceKind, script::ScriptKind};
use std::f32::consts::TAU;

/// Each is a point, and the share that is caught decides a course's stars.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "71c3e5a9-0d42-4b7e-a6f8-5e92b1c04d36")]
#[visit(optional)]
pub struct Moth {
    /// It is caught when the bat's middle comes this close, in units.
    #[default(0.7.into())]
    #[reflect(min_value = 0.1, max_value = 3.0, step = 0.05)]
    pub reach: Field<f32>,
    /// Wing beats a second.
    #[default(4.0.into())]
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.5)]
    pub flutter: Field<f32>,
    /// The child that flutters.
    pub model: Field<Handle<Node>>,
    /// Played when it is caught.
    pub sound: Cue,
    #[reflect(hidden)]
    clock: f32,
}

#[derive(Debug, ScriptMessagePayload)]
pub struct MothCaught(pub Vector2<f32>, pub Cue);

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Moth>("Moon Flap: Moth"),
    prefabs: &["moth"],
    fields: &["reach"],
    shape: Shape::Harmless,
    guide: |graph, node, guides| {
        let reach = node
            .try_get_script::<Moth>()
            .map_or(0.0, |moth| *moth.reach);
        guides.circle(guides.place(graph, node.handle()), reach, HIT);
    },
};

script!(Moth, hears: Event);

impl Rule for Moth {
    fn tick(&mut self, _: &mut RuleContext) -> GameResult {
        self.clock += TICK;
        Ok(())
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        // By its height, so that no two in a row beat as one.
        let beat = (self.clock * *self.flutter + ctx.position().y) * TAU;
        let model = ctx.get(*self.model)?.local_transform_mut();
        model
            .set_scale(Vector3::new(0.8 + 0.2 * libm::sinf(beat), 1.0, 1.0))
            .set_position(Vector3::y() * 0.06 * libm::sinf(beat / 5.0));
        Ok(())
    }
}

impl RuleListener<Event> for Moth {
    fn hear(&mut self, event: &Event, ctx: &mut RuleContext) -> GameResult {
        let place = ctx.position().xy();
        if matches!(event, Event::Flew(bat) if (bat - place).norm() <= *self.reach) {
            ctx.run.score += 1;
            ctx.send(MothCaught(place, self.sound.clone()));
            ctx.scene.graph.remove_node(ctx.node);
        }
        Ok(())
    }
}
