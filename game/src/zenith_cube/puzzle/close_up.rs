//! Brings a puzzle near on a phone on its side, where the whole corridor would be too small to read.

use crate::{
    render::{Framing, Lens},
    script::prelude::*,
    zenith_cube::cubes::{Corridor, Launcher},
};

/// In cubes: from the lowest piece down to the launcher, and the room above the ceiling and under the launcher.
const LAUNCHER_GAP: f32 = 2.2;
const HEADROOM: f32 = 1.2;
const FOOTROOM: f32 = 1.5;
/// The launcher is never shown nearer the ceiling than this, so that the coming shots fit beside the corridor.
const LEAST_DEPTH: f32 = 7.5;

/// Zooms in on the cubes, and shows the launcher just under them. No rule changes.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c83f5b20-9e14-4a6d-a7f2-41b6e0d95c38")]
#[visit(optional)]
pub struct CloseUp {
    /// It only ever sinks, so that the view does not bob with each shot.
    #[reflect(hidden)]
    wanted_lift: Option<f32>,
    #[reflect(hidden)]
    lift: Option<f32>,
}

script!(CloseUp);

impl Behaviour for CloseUp {
    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let graph = &mut ctx.scene.graph;
        let Some((muzzle, launcher)) = graph
            .first::<Launcher>()
            .filter(|(_, launcher)| launcher.left.is_some())
        else {
            return Ok(());
        };
        let muzzle = muzzle.local_transform().position().y;
        let bounds = graph.script::<Corridor>(*launcher.corridor)?.bounds(graph);
        let cluster = Corridor::cluster_of(graph, *launcher.corridor)?;
        let highest = cluster
            .cubes
            .iter()
            .map(|(place, _)| place.y - LAUNCHER_GAP)
            .fold(bounds.ceiling - LEAST_DEPTH, f32::min);
        let wanted = self
            .wanted_lift
            .unwrap_or(f32::MAX)
            .min(highest - muzzle)
            .max(0.0);
        self.wanted_lift = Some(wanted);
        let lift = *self
            .lift
            .insert(lerpf(self.lift.unwrap_or(wanted), wanted, 0.12));

        let is_close = ctx.services.is_sideways_phone();
        let top = bounds.ceiling + HEADROOM;
        let bottom = muzzle + lift - FOOTROOM;
        graph.first_mut::<Launcher>()?.1.shown_lift = if is_close { lift } else { 0.0 };
        let (_, lens) = graph.first_mut::<Lens>()?;
        lens.close_up = is_close.then(|| Framing {
            rise: (top + bottom - bounds.ceiling - bounds.floor) / 2.0,
            height: top - bottom,
        });
        Ok(())
    }
}
