//! Lines that show a designer in FyroxEd what a level's numbers mean.

use crate::{
    render::{Lens, placement},
    script::prelude::*,
};
use fyrox::{
    core::{
        algebra::{Matrix4, Point3},
        math::Matrix4Ext,
    },
    scene::debug::Line,
};
use std::f32::consts::TAU;

/// What ends a run.
pub const DEADLY: Color = Color::opaque(255, 70, 70);
/// Where play happens, or where the spawner may put things.
pub const ROOM: Color = Color::opaque(90, 255, 130);
/// What hits.
pub const HIT: Color = Color::opaque(255, 225, 60);
const PHONE: (Vector2<f32>, Color) = (Vector2::new(390.0, 844.0), Color::WHITE);
const WIDE: (Vector2<f32>, Color) = (Vector2::new(1280.0, 720.0), Color::opaque(90, 200, 255));

/// Each digit as one stroke through the corners of a grid, which are numbered in reading order: two across, three down.
const DIGITS: [&str; 10] = [
    "01540", "15", "013245", "0132354", "02315", "102354", "104532", "015", "2015423", "320154",
];

/// Points are in the plane of play, in the coordinates of the level's root.
pub struct Guides {
    pub lines: Vec<Line>,
    to_world: Matrix4<f32>,
}

impl Guides {
    /// What `draw` adds for a scene, and the frames of a phone and of a wide window.
    pub fn new(graph: &Graph, draw: impl FnOnce(&mut Self)) -> Self {
        let mut guides = Self::empty(graph);
        draw(&mut guides);
        if let Some((camera, lens)) = graph.first::<Lens>() {
            let pose = camera.local_transform().matrix();
            let middle = (pose.position() - pose.look() * pose.position().z / pose.look().z).xy();
            for (screen, color) in [PHONE, WIDE] {
                guides.frame(
                    middle + Vector2::x() * lens.shift(screen),
                    lens.sees(screen),
                    color,
                );
            }
        }
        guides
    }

    pub fn empty(graph: &Graph) -> Self {
        let to_world = graph
            .first::<Lens>()
            .map_or(Matrix4::identity(), |(camera, _)| {
                placement(graph, camera.parent())
            });
        Self {
            lines: Vec::new(),
            to_world,
        }
    }

    /// The lines of one path, with no other guide.
    pub fn path_in(
        graph: &Graph,
        points: impl IntoIterator<Item = Vector2<f32>>,
        color: Color,
    ) -> Vec<Line> {
        let mut guides = Self::empty(graph);
        guides.path(points, color);
        guides.lines
    }

    /// Where a node is.
    pub fn place(&self, graph: &Graph, node: Handle<Node>) -> Vector2<f32> {
        (self.to_world.try_inverse().unwrap_or_default() * placement(graph, node))
            .position()
            .xy()
    }

    pub fn path(&mut self, points: impl IntoIterator<Item = Vector2<f32>>, color: Color) {
        let in_world = |point: Vector2<f32>| {
            self.to_world
                .transform_point(&Point3::new(point.x, point.y, 0.0))
                .coords
        };
        let points: Vec<_> = points.into_iter().map(in_world).collect();
        self.lines.extend(points.windows(2).map(|ends| Line {
            begin: ends[0],
            end: ends[1],
            color,
        }));
    }

    /// A level line at a height.
    pub fn rule(&mut self, y: f32, (left, right): (f32, f32), color: Color) {
        self.path([Vector2::new(left, y), Vector2::new(right, y)], color);
    }

    pub fn frame(&mut self, middle: Vector2<f32>, size: Vector2<f32>, color: Color) {
        let corners = [
            (-0.5, -0.5),
            (0.5, -0.5),
            (0.5, 0.5),
            (-0.5, 0.5),
            (-0.5, -0.5),
        ];
        self.path(
            corners.map(|(x, y)| middle + size.component_mul(&Vector2::new(x, y))),
            color,
        );
    }

    /// Writes digits and points, to the right of `start`. Each digit is `height` tall.
    pub fn number(&mut self, text: &str, start: Vector2<f32>, height: f32, color: Color) {
        let mut pen = start;
        for sign in text.chars() {
            let (stroke, width) = sign
                .to_digit(10)
                .map_or(("4", 0.25), |digit| (DIGITS[digit as usize], 0.75));
            let corner = |index: u8| {
                Vector2::new(f32::from(index % 2), 1.0 - f32::from(index / 2)) * height / 2.0
            };
            let dot = Vector2::y() * height * 0.1;
            let mut points: Vec<_> = stroke
                .bytes()
                .map(|index| pen + corner(index - b'0'))
                .collect();
            points.extend((sign == '.').then(|| points[0] + dot));
            self.path(points, color);
            pen.x += width * height;
        }
    }

    pub fn circle(&mut self, middle: Vector2<f32>, radius: f32, color: Color) {
        let turns = (0..=24).map(|step| libm::sincosf(step as f32 / 24.0 * TAU));
        self.path(
            turns.map(|(sin, cos)| middle + Vector2::new(cos, sin) * radius),
            color,
        );
    }
}
