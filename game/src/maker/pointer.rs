//! A finger or the mouse on the level.

use super::{
    art::Sound,
    bench::Bench,
    inspector::{self, Knob},
};
use crate::{engine::*, input::Pointer};
use fyrox::core::math::Rect;

/// In points: how far a press may move and still be a tap, and how near it must be to take a handle.
const TAP_SLACK: f32 = 9.0;
const HANDLE_REACH: f32 = 24.0;
/// A piece is carried this many points above a finger, which would hide it.
const LIFT: f32 = 58.0;
/// The view scrolls while a piece is carried within this many points of its edge.
const EDGE: f32 = 30.0;
/// In points a tick.
const EDGE_SPEED: f32 = 5.0;

/// A pointer that is down.
pub struct Grip {
    pub pointer: Pointer,
    from: Vector2<f32>,
    at: Vector2<f32>,
    /// Where it was in the tick before.
    before: Vector2<f32>,
    deed: Deed,
}

enum Deed {
    /// It may yet be a tap.
    Press,
    /// On this kind in the tray.
    Tile(&'static str),
    Scroll,
    /// With the pixels from the pointer to the piece.
    Carry {
        offset: Vector2<f32>,
        is_new: bool,
    },
    Turn(Knob),
    /// From this place in the level.
    Frame(Vector2<f32>),
    /// With the places that are done.
    Paint(Vec<Vector2<f32>>),
}

impl Grip {
    pub fn on_level(pointer: Pointer, at: Vector2<f32>, bench: &mut Bench) -> Self {
        bench.work.view.camera.glide = 0.0;
        Self {
            pointer,
            from: at,
            at,
            before: at,
            deed: Deed::Press,
        }
    }

    pub fn on_tile(pointer: Pointer, at: Vector2<f32>, kind: &'static str) -> Self {
        Self {
            pointer,
            from: at,
            at,
            before: at,
            deed: Deed::Tile(kind),
        }
    }

    /// Whether it is still a press on a button.
    pub fn is_on_tile(&self) -> bool {
        matches!(self.deed, Deed::Tile(_))
    }

    /// The box that it is drawing, in the level.
    pub fn frame(&self, bench: &Bench) -> Option<Rect<f32>> {
        let Deed::Frame(start) = self.deed else {
            return None;
        };
        Some(Rect::from_points(
            start,
            bench.work.view.camera.place(self.at),
        ))
    }

    pub fn move_to(&mut self, at: Vector2<f32>, bench: &mut Bench) {
        self.at = at;
        match self.deed {
            Deed::Press if (at - self.from).norm() > TAP_SLACK * bench.point => {
                self.deed = self.begin(bench)
            }
            Deed::Tile(kind)
                if bench.work.view.camera.area.contains(at) && bench.pick_up_new(kind).is_ok() =>
            {
                self.deed = Deed::Carry {
                    offset: self.lifted(Vector2::zeros(), bench),
                    is_new: true,
                };
            }
            _ => {}
        }
    }

    fn lifted(&self, offset: Vector2<f32>, bench: &Bench) -> Vector2<f32> {
        let lift = LIFT * bench.point;
        let is_hidden = self.pointer != Pointer::Mouse && offset.norm() < lift * 0.7;
        if is_hidden {
            Vector2::y() * -lift
        } else {
            offset
        }
    }

    fn begin(&self, bench: &mut Bench) -> Deed {
        let camera = &bench.work.view.camera;
        let place = camera.place(self.from);
        let is_taken = |knob: &Knob| (knob.pixel - self.from).norm() < HANDLE_REACH * bench.point;
        if let Some(knob) = inspector::knob(bench).filter(is_taken) {
            return Deed::Turn(knob);
        }
        let tool = &bench.work.tool;
        if tool.brush.is_some() && bench.kit.workspace.scrolls.is_none() {
            return Deed::Paint(Vec::new());
        }
        let under = bench.pieces_at(place, false);
        let selected = under.iter().find(|piece| tool.selection.contains(piece));
        match selected.or(under.first().filter(|_| !tool.selects_several)) {
            Some(&piece) => {
                let offset = self.lifted(camera.pixel(bench.place_of(piece)) - self.from, bench);
                bench.pick_up(piece);
                Deed::Carry {
                    offset,
                    is_new: false,
                }
            }
            None if tool.selects_several => Deed::Frame(place),
            None => Deed::Scroll,
        }
    }

    /// Brings the level up to where the pointer is. Once a tick is enough, however many moves it has made.
    pub fn follow(&mut self, bench: &mut Bench) {
        let before = std::mem::replace(&mut self.before, self.at);
        let camera = &mut bench.work.view.camera;
        let scrolls = bench.kit.workspace.scrolls;
        match &mut self.deed {
            Deed::Scroll => {
                let way = scrolls.map_or(0.0, |axis| {
                    (camera.place(before) - camera.place(self.at))[axis]
                });
                camera.scroll += way;
                camera.glide = lerpf(camera.glide, way, 0.5);
            }
            Deed::Carry { offset, .. } => {
                let pixel = self.at + *offset;
                let inner = camera.area.deflate(EDGE * bench.point, EDGE * bench.point);
                let nearest = pixel.sup(&inner.position).inf(&inner.right_bottom_corner());
                let beyond = camera.place(pixel) - camera.place(nearest);
                let most = EDGE_SPEED * bench.point / camera.scale;
                camera.scroll +=
                    scrolls.map_or(0.0, |axis| (beyond[axis] * 0.2).clamp(-most, most));
                let place = camera.place(
                    pixel
                        .sup(&camera.area.position)
                        .inf(&camera.area.right_bottom_corner()),
                );
                bench.carry_to(place);
            }
            Deed::Turn(knob) => {
                let steps = ((self.from.y - self.at.y) / knob.pixels_a_step).round() as i32;
                inspector::set(bench, &[knob.piece], &knob.dial, steps);
            }
            Deed::Paint(painted) => {
                let dabs = ((self.at - before).norm() / camera.scale * 3.0) as u16 + 1;
                let pixels =
                    (0..=dabs).map(|dab| before.lerp(&self.at, f32::from(dab) / f32::from(dabs)));
                let inside = pixels.filter(|pixel| camera.area.contains(*pixel));
                let places: Vec<_> = inside.map(|pixel| camera.place(pixel)).collect();
                let outcome = places
                    .into_iter()
                    .try_for_each(|place| bench.paint(place, painted));
                if outcome.is_err() {
                    bench.commit(outcome);
                }
            }
            Deed::Press | Deed::Tile(_) | Deed::Frame(_) => {}
        }
    }

    pub fn is_scrolling(&self) -> bool {
        matches!(self.deed, Deed::Scroll)
    }

    pub fn lift(mut self, bench: &mut Bench) {
        if self.before != self.at {
            self.follow(bench);
        }
        if bench.work.is_stale {
            return;
        }
        let frame = self.frame(bench);
        let camera = &bench.work.view.camera;
        match self.deed {
            Deed::Press => _ = bench.tap(camera.place(self.from)),
            // A piece that is dragged back to the tray stays there.
            Deed::Carry {
                is_new: true,
                offset,
            } if !camera.area.contains(self.at + offset) => bench.work.rebuild(),
            Deed::Carry { .. } => bench.put_down(),
            Deed::Turn(_) => {
                bench.work.sound = Some(Sound::Click);
                bench.commit(Ok(()));
            }
            Deed::Paint(_) => bench.commit(Ok(())),
            Deed::Frame(_) => {
                let is_inside = |piece: &Handle<Node>| {
                    frame.is_some_and(|frame| frame.contains(bench.place_of(*piece)))
                };
                let inside = bench.visible_pieces().filter(is_inside).collect();
                bench.work.tool.select(inside);
            }
            Deed::Tile(_) | Deed::Scroll => {}
        }
    }

    /// The system has taken the pointer away, so what it was doing is not done.
    pub fn cancel(self, bench: &mut Bench) {
        if matches!(
            self.deed,
            Deed::Carry { .. } | Deed::Turn(_) | Deed::Paint(_)
        ) {
            bench.work.rebuild();
        }
    }
}
