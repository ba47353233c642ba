//! A geode that bursts into gems on its way down.

use super::Shape;
use super::{seconds_to_land, vanish};
use crate::guides::{Guides, HIT, ROOM};
use crate::{
    audio::Cue,
    gem_catcher::{
        Falling, Spawner,
        playfield::{PIXELS_PER_UNIT, show_still},
    },
    script::prelude::*,
};
use crate::{levels::PieceKind, script::ScriptKind};

/// For each stage of cracking that its sheet shows, in seconds.
const CRACK_TIME: f32 = 0.25;

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d1cc1986-e769-4e50-818e-17f26868e273")]
#[visit(optional)]
pub struct Geode {
    /// The prefabs that it bursts into, in the order that they land. Each needs a Falling script.
    pub gems: Field<Vec<Option<ModelResource>>>,
    /// From one gem to the next, rightwards and upwards, in playfield pixels. They spread evenly to both sides.
    #[default(Vector2::new(45.0, 50.0).into())]
    #[reflect(min_value = -300.0, max_value = 300.0)]
    pub step: Field<Vector2<f32>>,
    /// It bursts this many seconds before it would land.
    #[default(1.6.into())]
    #[reflect(min_value = 0.8, max_value = 6.0, step = 0.1)]
    pub bursts_at: Field<f32>,
    /// Played as it bursts.
    pub sound: Cue,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Geode>("Gem Catcher: Geode"),
    prefabs: &["geode"],
    fields: &["step", "bursts_at", "gems"],
    shape: Shape::Bursts(|node| {
        node.try_get_script::<Geode>()
            .into_iter()
            .flat_map(Geode::spread)
            .collect()
    }),
    guide,
};

script!(Geode);

impl Geode {
    /// Where each gem goes, from the geode, in units.
    pub fn spread(&self) -> impl Iterator<Item = Vector2<f32>> {
        let step = *self.step / PIXELS_PER_UNIT;
        let middle = (self.gems.len() as f32 - 1.0) / 2.0;
        (0..self.gems.len()).map(move |index| {
            Vector2::new(index as f32 - middle, index as f32).component_mul(&step)
        })
    }

    fn seconds_to_burst<S, U>(&self, ctx: &Context<S, U>) -> f32 {
        seconds_to_land(&ctx.scene.graph, ctx.node)
            .map_or(f32::MAX, |seconds| seconds - *self.bursts_at)
    }
}

impl Rule for Geode {
    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        if self.seconds_to_burst(ctx) > 0.0 {
            return Ok(());
        }
        let spawner = ctx.get(ctx.node)?.parent();
        let speed = ctx.scene.graph.script::<Falling>(ctx.node)?.speed;
        for (prefab, offset) in self.gems.iter().zip(self.spread()) {
            let gem = ctx.spawn(prefab, spawner, ctx.position().xy() + offset)?;
            ctx.scene
                .graph
                .script_mut::<Falling>(gem)?
                .throw(-offset, speed);
            ctx.scene.graph.script_mut::<Spawner>(spawner)?.wave_items += 1;
        }
        vanish(&self.sound, ctx)
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let falling = ctx.scene.graph.script::<Falling>(ctx.node)?;
        let sprite = *falling.sprite;
        let frames = *falling.frames;
        let to_come = (self.seconds_to_burst(ctx) / CRACK_TIME) as u32;
        show_still(
            &mut ctx.scene.graph,
            sprite,
            frames.saturating_sub(1).saturating_sub(to_come),
            frames,
        )
        .map(|_| ())
    }
}

/// Where its gems go.
fn guide(graph: &Graph, node: &Node, guides: &mut Guides) {
    let place = guides.place(graph, node.handle());
    for offset in node
        .try_get_script::<Geode>()
        .into_iter()
        .flat_map(Geode::spread)
    {
        guides.path([place, place + offset], ROOM);
        guides.circle(place + offset, 0.13, HIT);
    }
}
