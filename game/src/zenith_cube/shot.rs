//! One shot of a puzzle's queue.

use super::{
    Corridor, Launcher, Palette,
    pieces::{is_numbered, stand_in_value},
};
use crate::{levels::pieces, render::placement, script::prelude::*};
use fyrox::core::math::Matrix4Ext;

/// The coming shots stand in a column left of the corridor: its distance from the wall, the height of the first, and
/// the step from one to the next, in cubes.
const COLUMN: (f32, f32, f32) = (0.58, 0.55, 0.85);
/// Of a shot in that column, and of the one on the launcher.
const SIZES: (f32, f32) = (0.88, 1.2);
/// The most of them that fit beside the corridor.
const IN_VIEW: usize = 12;

/// Shots may stand anywhere, and are fired as text is read: row by row from the top, each from the left.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5d2e8b73-9a61-4c0f-87b4-c1e3a6f9d028")]
#[visit(optional)]
pub struct Shot {
    /// A power of two. A wild cube and a bomb have no use for it.
    #[default(2.into())]
    #[reflect(min_value = 2.0, max_value = 1024.0)]
    pub value: Field<u32>,
    /// The prefab that it fires: a cube, a wild cube or a bomb.
    pub cube: Field<Option<ModelResource>>,
    /// The mesh that shows it.
    #[reflect(tag = "Mesh")]
    pub mesh: Field<Handle<Node>>,
    /// The shots before it, as it is shown sliding down the column.
    #[reflect(hidden)]
    shown_turn: Option<f32>,
}

script!(Shot);

impl Shot {
    /// Its number, or the value that stands for its prefab.
    pub(super) fn fires(&self) -> u32 {
        let own = self.cube.as_ref().and_then(|prefab| {
            let state = prefab.state();
            let graph = &state.data_ref()?.get_scene().graph;
            stand_in_value(&graph[graph.root()])
        });
        own.unwrap_or(*self.value)
    }
}

impl Rule for Shot {
    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let graph = &mut ctx.scene.graph;
        let Some((muzzle, launcher)) = graph.first::<Launcher>() else { return Ok(()) };
        let coming = launcher.lineup.iter().take(launcher.left.unwrap_or(0) as usize);
        let turn = coming.rev().position(|shot| *shot == ctx.node).filter(|turn| *turn <= IN_VIEW);
        let (muzzle, corridor) =
            (muzzle.local_transform().position().xy(), graph.script::<Corridor>(*launcher.corridor)?);
        let (wall, palette) = (corridor.bounds(graph).left, *corridor.palette);
        graph[ctx.node].set_visibility(turn.is_some());
        let Some(turn) = turn.map(|turn| turn as f32) else { return Ok(()) };
        if self.shown_turn.is_none() && is_numbered(self.fires()) {
            Palette::paint(graph, palette, *self.mesh, *self.value)?;
        }
        let shown = *self.shown_turn.insert(lerpf(self.shown_turn.unwrap_or(turn), turn, 0.25));
        let in_column = Vector2::new(wall - COLUMN.0, COLUMN.1 + COLUMN.2 * (shown - 1.0).max(0.0));
        let share = shown.min(1.0);
        graph[ctx.node].set_position(muzzle.lerp(&in_column, share).push(0.0));
        graph[ctx.node].set_scale(Vector3::repeat(lerpf(SIZES.1, SIZES.0, share)));
        Ok(())
    }
}

/// Each shot's node and value, in the order that they are fired.
pub fn queue(graph: &Graph) -> Vec<(Handle<Node>, u32)> {
    let mut shots = pieces::<Shot>(graph, Handle::NONE);
    shots.sort_by_key(|shot| {
        let place = placement(graph, *shot).position();
        (-place.y.round() as i32, (place.x * 100.0) as i32)
    });
    shots.into_iter().filter_map(|shot| Some((shot, graph.script::<Shot>(shot).ok()?.fires()))).collect()
}
