//! One shot of a puzzle's queue.

use crate::script::prelude::*;
use crate::zenith_cube::cubes::{Corridor, Kind, Launcher, Palette, Shape};
use crate::{
    levels::{PieceKind, no_guide},
    script::ScriptKind,
};
use fyrox::scene::mesh::Mesh;

/// The coming shots stand in a column left of the corridor: its distance from the wall, the height of the first, and
/// the step from one to the next, in cubes.
const COLUMN: (f32, f32, f32) = (0.58, 0.55, 0.85);
/// Of a shot in that column, and of the one on the launcher.
const SIZES: (f32, f32) = (0.88, 1.2);
/// The most of them that fit beside the corridor.
const IN_VIEW: usize = 12;

/// Shots may stand anywhere, and are fired row by row from the top, each row from left to right.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5d2e8b73-9a61-4c0f-87b4-c1e3a6f9d028")]
#[visit(optional)]
pub struct Shot {
    /// A power of two. A wild cube and a bomb have no use for it.
    #[default(2.into())]
    #[reflect(min_value = 2.0, max_value = 1024.0, tag = "power of two")]
    pub value: Field<u32>,
    /// The prefab that it fires: a cube, a wild cube or a bomb.
    pub cube: Field<Option<ModelResource>>,
    /// The mesh that shows it.
    pub mesh: Field<Handle<Mesh>>,
    /// The shots before it, as it is shown sliding down the column.
    #[reflect(hidden)]
    shown_turn: Option<f32>,
    /// Set by the launcher as the run starts.
    #[reflect(hidden)]
    pub fires: Kind,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Shot>("Zenith Cube: Shot"),
    prefabs: &["shot", "wild_shot", "bomb_shot"],
    fields: &["value"],
    shape: Shape::Queued,
    guide: no_guide,
};

script!(Shot);

impl Shot {
    /// Where the shot stands that has `turn` others before it, beside the left `wall`.
    pub fn place_in_column(wall: f32, turn: f32) -> Vector2<f32> {
        Vector2::new(wall - COLUMN.0, COLUMN.1 + COLUMN.2 * (turn - 1.0).max(0.0))
    }
}

impl Rule for Shot {
    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let graph = &mut ctx.scene.graph;
        let Some((muzzle, launcher)) = graph.first::<Launcher>() else {
            return Ok(());
        };
        let coming = launcher
            .lineup
            .iter()
            .take(launcher.left.unwrap_or(0) as usize);
        let turn = coming
            .rev()
            .position(|shot| *shot == ctx.node)
            .filter(|turn| *turn <= IN_VIEW);
        let lift = Vector2::y() * launcher.shown_lift;
        let muzzle = muzzle.local_transform().position().xy();
        let corridor = graph.script::<Corridor>(*launcher.corridor)?;
        let wall = corridor.bounds(graph).left;
        let palette = *corridor.palette;
        graph[ctx.node].set_visibility(turn.is_some());
        let Some(turn) = turn.map(|turn| turn as f32) else {
            return Ok(());
        };
        if self.shown_turn.is_none() && matches!(self.fires, Kind::Number(_)) {
            Palette::paint(graph, palette, *self.mesh, self.fires)?;
        }
        let shown = *self
            .shown_turn
            .insert(lerpf(self.shown_turn.unwrap_or(turn), turn, 0.25));
        let in_column = Self::place_in_column(wall, shown);
        let share = shown.min(1.0);
        graph[ctx.node].set_position((muzzle.lerp(&in_column, share) + lift).push(0.0));
        graph[ctx.node].set_scale(Vector3::repeat(lerpf(SIZES.1, SIZES.0, share)));
        Ok(())
    }
}
