//! How the launcher looks: its loaded cube, its glow, and the dotted line to where a shot lands.

use super::{
    cubes::{Corridor, Launcher, Palette, draw_dots},
    rules::mode,
};
use crate::script::prelude::*;
use fyrox::scene::dim2::rectangle::Rectangle;
use fyrox::scene::mesh::Mesh;

/// Goes on a child of the launcher.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b13d7477-252d-4b1b-be27-248dc53f5ba7")]
#[visit(optional)]
pub struct AimLine {
    /// From one dot of the line to the next, in cubes.
    #[default(0.4.into())]
    #[reflect(min_value = 0.1, max_value = 2.0, step = 0.05)]
    pub dot_spacing: Field<f32>,
    /// The node with the Launcher script.
    #[reflect(tag = "Launcher")]
    pub launcher: Field<Handle<Node>>,
    /// The mesh of the cube that waits on the launcher.
    pub loaded_cube: Field<Handle<Mesh>>,
    /// The launcher's body, which recoils.
    pub cradle: Field<Handle<Node>>,
    /// A rectangle that lights up while the launcher is touched.
    pub base_glow: Field<Handle<Rectangle>>,
    /// A rectangle with a repeating dot.
    pub line: Field<Handle<Rectangle>>,
    /// A rectangle that outlines where the shot will stop.
    pub ghost: Field<Handle<Rectangle>>,
    #[reflect(hidden)]
    clock: f32,
    #[reflect(hidden)]
    glow: f32,
}

script!(AimLine);

impl Behaviour for AimLine {
    fn tick(&mut self, ctx: &mut Context) -> GameResult {
        self.clock += TICK;
        self.glow = lerpf(
            self.glow,
            if ctx.services.touching { 1.0 } else { 0.3 },
            0.25,
        );
        Ok(())
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let aiming = matches!(ctx.run.phase, Phase::Playing | Phase::Paused);
        let graph = &mut ctx.scene.graph;
        let launcher = graph.script::<Launcher>(*self.launcher)?;
        let kind = launcher.on_top();
        let reloaded = (launcher.since_shot / *launcher.cooldown).min(1.0);
        // A level's own shots show themselves.
        let is_loaded = launcher.left != Some(0);
        let is_own = launcher.loaded_shot().is_some();
        let pulse = if launcher.is_ready() {
            0.8 + 0.2 * libm::sinf(self.clock * 9.0)
        } else {
            0.3
        };
        let lift = launcher.shown_lift;
        let muzzle = graph[*self.launcher].local_transform().position().xy() + Vector2::y() * lift;
        let corridor = graph.script::<Corridor>(*launcher.corridor)?;
        let cluster = corridor.cluster(graph, *launcher.corridor);
        let palette = *corridor.palette;
        let route = cluster.route(muzzle.x);
        let rise = route.end.y - muzzle.y;
        let merges = mode(ctx.run).will_merge(&cluster, muzzle.x, kind);
        // The outline turns white when the shot would merge.
        let tint = if merges {
            Color::WHITE
        } else {
            Color::from_rgba(0, 255, 255, 150)
        };

        graph[ctx.node].set_position_xyz(0.0, lift, 0.0);
        Palette::paint(graph, palette, *self.loaded_cube, kind)?;
        let size = simple_easing::back_out(reloaded).max(0.01);
        graph[*self.loaded_cube]
            .local_transform_mut()
            .set_scale(Vector3::repeat(size));
        graph[*self.loaded_cube].set_visibility(is_loaded && !is_own);
        graph[*self.cradle].set_position_xyz(
            0.0,
            -0.25 * simple_easing::cubic_in(1.0 - reloaded),
            0.0,
        );
        let glow = graph.try_get_mut(*self.base_glow)?;
        glow.set_color(glow.color().with_new_alpha((255.0 * self.glow) as u8));

        draw_dots(graph, *self.line, rise - 1.0, *self.dot_spacing, self.clock)?;
        for (node, x, y) in [
            (*self.line, 0.0, rise / 2.0),
            (*self.ghost, route.end.x - muzzle.x, rise),
        ] {
            let mark = graph.try_get_mut(node)?;
            mark.set_color(tint.with_new_alpha((f32::from(tint.a) * pulse) as u8));
            mark.set_visibility(aiming && is_loaded && rise > 0.5);
            mark.set_position_xyz(x, y, 0.0);
        }
        Ok(())
    }
}
