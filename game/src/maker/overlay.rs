//! The lines that are drawn over the level: guides, the selection, mistakes, the trail and the cursor.

use super::{
    bench::Bench,
    view::{Stroke, outlines, strokes},
};
use crate::{engine::*, guides::Guides};
use fyrox::core::math::Rect;

const SELECTED: Color = Color::opaque(255, 244, 214);
pub const MISTAKE: Color = Color::opaque(255, 70, 90);
const TRAIL: Color = Color::opaque(120, 220, 255);
const CURSOR: Color = Color::opaque(255, 200, 60);
/// The opacity of the guides of all that is not selected.
const FAINT: u8 = 110;
/// A piece that is this many units out of view may still have a guide in it.
const GUIDE_REACH: f32 = 6.0;

pub fn overlay(
    bench: &Bench,
    cursor: Option<Vector2<f32>>,
    frame: Option<Rect<f32>>,
) -> Vec<Stroke> {
    let Bench {
        work, kit, scene, ..
    } = bench;
    let graph = &scene.graph;
    let camera = &work.view.camera;
    let seen = Rect::from_points(
        camera.place(camera.area.position),
        camera.place(camera.area.right_bottom_corner()),
    );
    let near = seen.inflate(GUIDE_REACH, GUIDE_REACH);
    let kinds = kit.game.pieces.kinds();
    let guide = |piece: Handle<Node>, guides: &mut Guides| {
        let own = kinds
            .iter()
            .filter(|kind| (kind.script.is_on)(&graph[piece]));
        own.for_each(|kind| (kind.guide)(graph, &graph[piece], guides));
    };
    let mut all = work.view.guides.clone();
    all.extend(strokes(graph, |guides| {
        let in_view = bench
            .visible_pieces()
            .filter(|piece| near.contains(bench.place_of(*piece)));
        in_view.for_each(|piece| guide(piece, guides));
    }));
    // Numbers are white, and have to be read.
    let lines = all.iter_mut().filter(|stroke| stroke.color != Color::WHITE);
    lines.for_each(|stroke| stroke.color.a = FAINT);
    // In units.
    let point = bench.point / camera.scale;
    all.extend(strokes(graph, |guides| {
        trail(bench, point, guides);
        for &piece in &work.tool.selection {
            guide(piece, guides);
            let bounds = extent(bench, piece).inflate(4.0 * point, 4.0 * point);
            guides.frame(bounds.center(), bounds.size, SELECTED);
        }
        for piece in work
            .mistakes
            .iter()
            .filter_map(|mistake| work.view.pieces.get(mistake.piece?))
        {
            if graph.is_valid_handle(*piece) {
                warn(bench.place_of(*piece), point, guides);
            }
        }
        if let Some(frame) = frame {
            guides.frame(frame.center(), frame.size, SELECTED);
        }
        for size in [30.0, 33.0].into_iter().filter(|_| cursor.is_some()) {
            guides.frame(
                cursor.unwrap_or_default(),
                Vector2::repeat(size * point),
                CURSOR,
            );
        }
    }));
    let wide = seen.inflate(2.0, 2.0);
    all.retain(|stroke| {
        Rect::from_points(stroke.ends[0], stroke.ends[1])
            .inflate(0.01, 0.01)
            .intersects(wide)
    });
    all
}

/// What is drawn of a piece, within the room that pieces have.
fn extent(bench: &Bench, piece: Handle<Node>) -> Rect<f32> {
    let place = bench.place_of(piece);
    let mut all = Rect::from_points(place, place);
    outlines(&bench.scene.graph, piece, bench.kit)
        .into_iter()
        .for_each(|part| all.extend_to_contain(part));
    let room = bench.kit.workspace.bounds.inflate(0.6, 0.6);
    let low = Vector2::new(all.x(), all.y().max(room.y()));
    let high = Vector2::new(
        all.x() + all.w(),
        (all.y() + all.h()).min(room.y() + room.h()),
    );
    Rect::from_points(low, high)
}

fn trail(bench: &Bench, point: f32, guides: &mut Guides) {
    let trail = &bench.work.trail;
    guides.path(trail.places.iter().copied(), TRAIL);
    if let Some(end) = trail.places.last().filter(|_| trail.is_lost) {
        for arm in [Vector2::new(9.0, 9.0), Vector2::new(9.0, -9.0)] {
            guides.path([end - arm * point, end + arm * point], MISTAKE);
        }
    }
}

/// A ring round a place, and an exclamation mark beside it.
fn warn(place: Vector2<f32>, point: f32, guides: &mut Guides) {
    for radius in [21.0, 22.5] {
        guides.circle(place, radius * point, MISTAKE);
    }
    for x in [27.0, 28.5] {
        for heights in [[32.0, 19.0], [16.0, 12.5]] {
            guides.path(heights.map(|y| place + Vector2::new(x, y) * point), MISTAKE);
        }
    }
}
