//! The rows that press down from the top.

use super::{Corridor, Cube, Kind, Motion, lowest_edge};
use crate::{run::Dice, script::prelude::*};
use fyrox::scene::{dim2::rigidbody::RigidBody, rigidbody::RigidBodyType};

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "74f0ce0c-632f-4230-8d03-2bd5bd20167a")]
#[visit(optional)]
pub struct Rows {
    /// Switch it off for a level in which no row comes.
    #[default(true.into())]
    pub pressing: Field<bool>,
    /// In a puzzle a row comes after every this many shots, and not by the clock.
    #[default(2.into())]
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub shots_per_row: Field<u32>,
    /// In a puzzle each row is drawn in advance, and shown above the corridor until it comes.
    #[default(true.into())]
    pub shown_ahead: Field<bool>,
    /// The values that a row is drawn from, evenly.
    #[default(vec![2, 4, 8].into())]
    #[reflect(min_value = 2.0, max_value = 2_048.0)]
    pub values: Field<Vec<u32>>,
    /// For a row to slide in, in seconds.
    #[default(0.4.into())]
    #[reflect(min_value = 0.2, max_value = 2.0, step = 0.05)]
    pub slide_time: Field<f32>,
    /// The time over which the difficulty rises to its most, in seconds.
    #[default(270.0.into())]
    #[reflect(min_value = 1.0, max_value = 3600.0, step = 30.0)]
    pub ramp_time: Field<f32>,
    /// The interval at the end of the ramp, as a share of the push interval.
    #[default(0.25.into())]
    #[reflect(min_value = 0.2, max_value = 1.0, step = 0.05)]
    pub final_interval: Field<f32>,
    /// The chance that a cube comes doubled at the end of the ramp, from 0 to 1.
    #[default(0.25.into())]
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub final_doubling: Field<f32>,
    /// For how long Freeze time holds the rows, in seconds.
    #[default(8.0.into())]
    #[reflect(min_value = 0.5, max_value = 60.0, step = 0.5)]
    pub freeze_time: Field<f32>,
    /// The node with the Corridor script.
    #[reflect(tag = "Corridor")]
    pub corridor: Field<Handle<Node>>,
    /// The node with the Settings script.
    #[reflect(tag = "Settings")]
    pub settings: Field<Handle<Node>>,
    /// Seconds until the next row, and the whole of that wait.
    #[reflect(hidden)]
    pub wait_left: f32,
    #[reflect(hidden)]
    pub wait: f32,
    #[reflect(hidden)]
    pub frozen_left: f32,
    /// The tutorial holds the rows while it teaches.
    #[reflect(hidden)]
    pub held: bool,
    /// The level has cubes of its own in place of starting rows.
    #[reflect(hidden)]
    pub has_layout: bool,
    #[reflect(hidden)]
    pub waited: f32,
    #[reflect(hidden)]
    pub added: u32,
    /// How far the sliding row has come, from 0 to 1.
    #[reflect(hidden)]
    pub slid: Option<f32>,
    /// The row that is drawn in advance, with a value for each column.
    #[reflect(hidden)]
    pub coming: Vec<u32>,
}

impl Rows {
    /// In a puzzle in which `fired` shots are gone, the shots until the next row. Nothing if none comes.
    pub fn shots_to_row(&self, fired: u32) -> Option<u32> {
        self.pressing
            .then(|| ((self.added + 1) * *self.shots_per_row).saturating_sub(fired))
    }

    pub fn ramp(&self, ctx: &RuleContext) -> f32 {
        (ctx.run.head_start + ctx.run.tick as f32 * TICK / *self.ramp_time).min(1.0)
    }

    /// Draws a value that is none of those `taken`.
    fn draw_value(&self, taken: &[u32], doubling: f32, dice: &mut Dice) -> u32 {
        let factor = if dice.chance(doubling) { 2 } else { 1 };
        let free: Few<_> = self
            .values
            .iter()
            .map(|value| value * factor)
            .filter(|value| !taken.contains(value))
            .collect();
        let smallest_free = (1..)
            .map(|doublings| 1 << doublings)
            .find(|value| !taken.contains(value));
        dice.pick(&free).copied().or(smallest_free).unwrap_or(2)
    }

    /// Draws the next row in advance, unlike the cubes that are at the top now.
    pub fn draw_ahead(&mut self, ctx: &mut RuleContext) -> GameResult {
        let graph = &ctx.scene.graph;
        self.coming.clear();
        for x in graph.script::<Corridor>(*self.corridor)?.columns(graph) {
            let in_column = graph
                .children_with::<Cube>(*self.corridor)
                .filter(|(_, place, _)| (place.x - x).abs() < 0.5);
            let top = in_column
                .max_by(|a, b| a.1.y.total_cmp(&b.1.y))
                .map(|(.., cube)| cube.kind().value());
            let taken: Few<_> = top.into_iter().chain(self.coming.last().copied()).collect();
            self.coming
                .push(self.draw_value(&taken, 0.0, &mut ctx.run.rules));
        }
        Ok(())
    }

    /// No cube goes beside or above an equal one, or rows would merge by themselves. A row that was drawn in advance
    /// comes as it was shown.
    pub fn add_row(&self, y: f32, motion: Motion, ctx: &mut RuleContext) -> GameResult {
        let corridor = ctx.scene.graph.script::<Corridor>(*self.corridor)?;
        let pitch = *corridor.pitch;
        let doubling = *self.final_doubling * self.ramp(ctx);
        let columns = corridor.columns(&ctx.scene.graph).into_iter().enumerate();
        let open: Few<_> = columns
            .filter(|(_, x)| corridor.takes_row_at(&ctx.scene.graph, *x))
            .collect();
        for (column, x) in open {
            let is_neighbour = |place: Vector2<f32>| match y - place.y {
                below if below < 0.5 => (place.x - x).abs() < pitch * 1.5,
                below => below < 1.9 && (place.x - x).abs() < pitch - 0.02,
            };
            let cubes = ctx.scene.graph.children_with::<Cube>(*self.corridor);
            let taken: Few<_> = cubes
                .filter(|(_, place, _)| is_neighbour(*place))
                .map(|(.., cube)| cube.kind().value())
                .collect();
            let shown = self.coming.get(column).copied();
            let value =
                shown.unwrap_or_else(|| self.draw_value(&taken, doubling, &mut ctx.run.rules));
            Corridor::add_cube(
                ctx,
                *self.corridor,
                Kind::Number(value),
                Vector2::new(x, y),
                motion,
            )?;
        }
        Ok(())
    }

    pub fn slide(&mut self, graph: &mut Graph) -> GameResult {
        let Some(slid) = self.slid else { return Ok(()) };
        let bounds = graph.script::<Corridor>(*self.corridor)?.bounds(graph);
        let landed = slid >= 1.0;
        // A row would crush the cluster through the floor, so it waits while there is no room.
        let room = lowest_edge(graph, *self.corridor).is_none_or(|edge| edge - bounds.floor > 0.2);
        let slid = (slid + if room { TICK / *self.slide_time } else { 0.0 } + 1e-6).min(1.0);
        self.slid = (!landed).then_some(slid);
        let cubes: Few<_> = graph
            .children_with::<Cube>(*self.corridor)
            .map(|(node, place, cube)| (node, place.y, cube.motion))
            .collect();
        for (node, y, motion) in cubes {
            let body = graph.try_get_mut_of_type::<RigidBody>(node)?;
            match (motion, landed) {
                (Motion::Sliding, false) => {
                    body.set_lin_vel_y((bounds.ceiling + 0.5 - slid - y) / TICK)
                }
                (Motion::Sliding, true) => {
                    body.set_lin_vel_y(0.0);
                    body.set_body_type(RigidBodyType::Dynamic);
                    graph.script_mut::<Cube>(node)?.motion = Motion::Free;
                }
                // The cluster stops with the row, and does not coast on towards the line.
                (Motion::Free, true) => body.set_lin_vel_y(body.lin_vel().y.max(0.0)),
                _ => {}
            }
        }
        Ok(())
    }
}
