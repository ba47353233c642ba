//! An updraft or a downdraft.

use super::SKY;
use super::Shape;
use super::announce;
use crate::guides::{Guides, HIT, ROOM};
use crate::{audio::Cue, moon_flap::Towers, script::prelude::*};
use crate::{levels::PieceKind, script::ScriptKind};
use std::f32::consts::PI;

/// The width of its model, and the height after which the marks in that repeat, in units.
const MODEL: f32 = 3.0;
/// The width over which it sets in, in units.
const EDGE: f32 = 0.6;

/// A column of moving air from the ground to the ceiling, which carries the bat with it.
#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e3b85f16-09a7-4c2d-b761-4f8c2d9e0a3b")]
#[visit(optional)]
pub struct Wind {
    /// Upward, in units per second. Below 0 it is a downdraft.
    #[default(2.5.into())]
    #[reflect(min_value = -8.0, max_value = 8.0, step = 0.1)]
    pub speed: Field<f32>,
    /// In units.
    #[default(3.0.into())]
    #[reflect(min_value = 1.0, max_value = 12.0, step = 0.5)]
    pub width: Field<f32>,
    /// The child that is stretched to its width, and turned over for a downdraft.
    pub column: Field<Handle<Node>>,
    /// The child of that which slides.
    pub marks: Field<Handle<Node>>,
    /// Played as it comes into view.
    pub sound: Cue,
    #[reflect(hidden)]
    heard: bool,
    #[reflect(hidden)]
    slid: f32,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Wind>("Moon Flap: Wind"),
    prefabs: &["wind"],
    fields: &["speed", "width"],
    shape: Shape::Air {
        width: |node| {
            node.try_get_script::<Wind>()
                .map_or(0.0, |wind| *wind.width)
        },
        speed: |node, distance| {
            node.try_get_script::<Wind>()
                .map_or(0.0, |wind| wind.speed_at(distance))
        },
    },
    guide,
};

script!(Wind);

impl Wind {
    /// At this distance from its middle.
    pub fn speed_at(&self, distance: f32) -> f32 {
        *self.speed * ((*self.width / 2.0 - distance.abs()) / EDGE + 0.5).clamp(0.0, 1.0)
    }

    /// How far its marks have slid, in units.
    pub fn slid_after(&self, seconds: f32) -> f32 {
        (self.speed.abs() * seconds) % MODEL
    }

    /// Of all the winds of a course together.
    pub fn total_at(graph: &Graph, x: f32) -> f32 {
        let course = graph
            .first::<Towers>()
            .map_or(Handle::NONE, |(course, _)| course.handle());
        graph
            .children_with::<Self>(course)
            .map(|(_, place, wind)| wind.speed_at(place.x - x))
            .sum()
    }

    /// Its column, with the scale and the turn that the fields give it.
    pub fn pose(&self) -> (Handle<Node>, Vector3<f32>, f32) {
        (
            *self.column,
            Vector3::new(*self.width / MODEL, 1.0, 1.0),
            if *self.speed < 0.0 { PI } else { 0.0 },
        )
    }
}

impl Rule for Wind {
    fn tick(&mut self, _: &mut RuleContext) -> GameResult {
        self.slid = (self.slid + self.speed.abs() * TICK) % MODEL;
        Ok(())
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        announce(&self.sound, &mut self.heard, ctx);
        let (column, scale, turn) = self.pose();
        ctx.get(column)?.set_scale(scale);
        ctx.get(column)?.set_rotation_z(turn);
        ctx.get(*self.marks)?.set_position_xyz(0.0, self.slid, 0.0);
        Ok(())
    }
}

/// Its column, and how far it carries a bat at the usual speed.
fn guide(graph: &Graph, node: &Node, guides: &mut Guides) {
    let Some(wind) = node.try_get_script::<Wind>() else {
        return;
    };
    let place = guides.place(graph, node.handle());
    guides.frame(place, Vector2::new(*wind.width, SKY), ROOM);
    let speed = graph
        .first::<Towers>()
        .map_or(*Towers::default().base_speed, |(_, towers)| {
            *towers.base_speed
        });
    let half = Vector2::new(1.0, *wind.speed / speed) * *wind.width / 2.0;
    guides.path([place - half, place + half], HIT);
}
