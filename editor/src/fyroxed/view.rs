//! The part of a level that the viewport shows.

use super::open_level::OpenLevel;
use fyrox::core::math::{Matrix4Ext, Rect};
use fyroxed_base::Editor;
use night_arcade::{levels::place_of, render::Lens, script::prelude::*};

/// Round the outermost pieces, in units.
const MARGIN: f32 = 1.2;
/// The least and the most that a view spans, in units.
const SPANS: (f32, f32) = (2.0, 5000.0);

/// An area of the level, in units. A rectangle on the screen shows all of it, and more to two sides.
#[derive(Clone, Copy, PartialEq)]
pub struct View {
    pub middle: Vector2<f32>,
    pub size: Vector2<f32>,
}

impl View {
    /// What a player sees at the start, and every piece.
    pub fn of_whole(level: OpenLevel, editor: &Editor) -> Self {
        let graph = level.graph(editor);
        let (middle, half) = graph
            .first::<Lens>()
            .map_or(Default::default(), |(camera, lens)| {
                let pose = camera.local_transform().matrix();
                let middle = pose.position() - pose.look() * pose.position().z / pose.look().z;
                (middle.xy(), *lens.must_see / 2.0)
            });
        let mut low: Vector2<f32> = middle - half;
        let mut high: Vector2<f32> = middle + half;
        for piece in level.pieces(editor) {
            let place = place_of(graph, piece);
            low = low.inf(&place.add_scalar(-MARGIN));
            high = high.sup(&place.add_scalar(MARGIN));
        }
        Self {
            middle: (low + high) / 2.0,
            size: (high - low).map(|span| span.clamp(SPANS.0, SPANS.1)),
        }
    }

    pub fn is_wide(self) -> bool {
        self.size.x > self.size.y
    }

    /// Pixels to a unit.
    pub fn scale(self, screen: Rect<f32>) -> f32 {
        screen.size.component_div(&self.size).min().max(0.001)
    }

    /// The same view, with all that the screen shows of the level.
    pub fn filling(self, screen: Rect<f32>) -> Self {
        Self {
            size: screen.size / self.scale(screen),
            ..self
        }
    }

    pub fn to_level(self, screen: Rect<f32>, pixel: Vector2<f32>) -> Vector2<f32> {
        let offset = (pixel - screen.center()) / self.scale(screen);
        self.middle + Vector2::new(offset.x, -offset.y)
    }

    pub fn to_screen(self, screen: Rect<f32>, place: Vector2<f32>) -> Vector2<f32> {
        let offset = (place - self.middle) * self.scale(screen);
        screen.center() + Vector2::new(offset.x, -offset.y)
    }

    /// Shows `factor` times as much, and keeps a place where it is on the screen.
    pub fn zoom(&mut self, factor: f32, about: Vector2<f32>) {
        let factor = factor
            .min(SPANS.1 / self.size.max())
            .max(SPANS.0 / self.size.max());
        self.size *= factor;
        self.middle = about + (self.middle - about) * factor;
    }
}
