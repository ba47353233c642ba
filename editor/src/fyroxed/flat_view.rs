//! Shows a level flat and from the front, with pan, zoom and Frame Level. A prefab keeps FyroxEd's free camera.

use super::{guides::open_scene, layout, open_level::OpenLevel, strip::Strip, view::View};
use fyrox::{
    core::{
        algebra::Point3,
        math::{Matrix4Ext, Rect},
        uuid::Uuid,
    },
    engine::ApplicationLoopController,
    gui::{
        message::{KeyCode, MouseButton, UiMessage},
        widget::WidgetMessage,
    },
    scene::{
        camera::{OrthographicProjection, Projection},
        debug::Line,
    },
};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use night_arcade::{levels::place_of, script::prelude::*};
use std::{collections::HashMap, f32::consts::PI};

/// The depths between which things are drawn, in units. The scenery is behind them, and would hide the guides.
const DEPTHS: (f32, f32) = (1.6, -0.85);
/// Of the camera, in units. From near by, shaders that ask where the eye is would see everything edge-on.
const DISTANCE: f32 = 200.0;
/// What one notch of the wheel multiplies the view by.
const ZOOM: f32 = 0.88;
/// A level that is framed has this much more room along it, to be added to.
const ROOM_TO_GROW: f32 = 1.5;
/// In units.
const MOST_ROOM: f32 = 15.0;
const GRID: Color = Color::opaque(34, 37, 62);
/// The grid's squares are at least this many pixels wide.
const LEAST_SQUARE: f32 = 16.0;

#[derive(Default)]
pub struct FlatView {
    /// By tab.
    views: HashMap<Uuid, View>,
    /// The place that a pan keeps under the pointer.
    held: Option<Vector2<f32>>,
    strip: Strip,
}

fn viewport(editor: &Editor) -> Rect<f32> {
    editor
        .scene_viewer
        .frame_bounds(editor.engine.user_interfaces.first())
}

fn framed(level: OpenLevel, editor: &Editor) -> View {
    let mut view = View::of_whole(level, editor);
    let along = if view.is_wide() {
        Vector2::x()
    } else {
        Vector2::y()
    };
    let room = along * (view.size.dot(&along) * (ROOM_TO_GROW - 1.0)).min(MOST_ROOM);
    let beyond = view.middle + view.size.component_mul(&along) / 2.0 + room;
    // A puzzle ends at its corridor's ceiling.
    let can_grow = level.pieces(editor).first().is_some_and(|piece| {
        let spot = level
            .game
            .level_tools
            .spot(level.graph(editor), *piece, beyond);
        (spot.place - beyond).dot(&along) > -1.0
    });
    if can_grow {
        view.middle += room / 2.0;
        view.size += room;
    }
    // The strip covers an edge.
    view.size *= 1.05;
    view
}

/// The open level's view, for the other tools.
pub fn view(editor: &Editor) -> Option<View> {
    let level = OpenLevel::of(editor)?;
    let view = editor.plugins.try_get::<FlatView>()?.views.get(&level.id)?;
    Some(view.filling(viewport(editor)))
}

/// The place of the open level that the pointer is over.
pub fn pointer(editor: &Editor) -> Option<Vector2<f32>> {
    let cursor = editor.engine.user_interfaces.first().cursor_position();
    view(editor).map(|view| view.to_level(viewport(editor), cursor))
}

/// The length of a pixel, in units.
pub fn pixel(editor: &Editor) -> f32 {
    view(editor).map_or(0.0, |view| 1.0 / view.scale(viewport(editor)))
}

impl EditorPlugin for FlatView {
    fn on_start(&mut self, editor: &mut Editor) {
        self.strip = Strip::build(editor);
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.strip.follow_level(editor);
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let (Message::FocusObject(node), Some(level)) = (message, OpenLevel::of(editor)) else {
            return;
        };
        if let Some(view) = self.views.get_mut(&level.id) {
            view.middle = place_of(level.graph(editor), *node);
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let Some(level) = OpenLevel::of(editor) else {
            return;
        };
        let Some(view) = self.views.get_mut(&level.id) else {
            return;
        };
        if layout::clicked(message) == Some(self.strip.frame_level) {
            *view = framed(level, editor);
        }
        self.strip
            .steer(message, view, editor.engine.user_interfaces.first_mut());
        let screen = viewport(editor);
        match message.data_from(editor.scene_viewer.frame()) {
            Some(&WidgetMessage::MouseDown { pos, button }) if button != MouseButton::Left => {
                self.held = Some(view.to_level(screen, pos));
            }
            Some(WidgetMessage::MouseUp { .. }) => self.held = None,
            Some(&WidgetMessage::MouseMove { pos, .. }) => {
                if let Some(held) = self.held {
                    view.middle += held - view.to_level(screen, pos);
                }
            }
            Some(&WidgetMessage::MouseWheel { pos, amount }) => {
                view.zoom(
                    ZOOM.powf(amount.clamp(-3.0, 3.0)),
                    view.to_level(screen, pos),
                );
            }
            Some(WidgetMessage::KeyDown(KeyCode::Home)) => *view = framed(level, editor),
            _ => {}
        }
    }

    /// Engine workaround: FyroxEd's own 2D camera looks only along +Z, and has just been turned that way again.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let (Some(level), Some(open)) = (OpenLevel::of(editor), open_scene(editor)) else {
            return;
        };
        let pivot = open.camera_controller.pivot;
        let camera = open.camera_controller.camera;
        let screen = viewport(editor);
        let view = self
            .views
            .entry(level.id)
            .or_insert_with(|| framed(level, editor));
        let view = view.filling(screen);
        self.strip
            .show(view, editor.engine.user_interfaces.first_mut());

        // Engine workaround: sprites at the same depth share a batch, even with those of another tab.
        let distance = DISTANCE + 5.0 * editor.scenes.current_scene_index().unwrap_or(0) as f32;
        let to_world = level.to_world(editor);
        let in_world = |place: Vector2<f32>, depth| {
            to_world
                .transform_point(&Point3::from(place.push(depth)))
                .coords
        };
        let scene = level.scene_mut(editor);
        let graph = &mut scene.graph;
        graph[pivot].set_position(in_world(view.middle, distance));
        graph[pivot].set_rotation_y(if to_world.look().z > 0.0 { PI } else { 0.0 });
        graph[camera].set_position(Vector3::zeros());
        graph[camera].set_projection(Projection::Orthographic(OrthographicProjection {
            z_near: distance - DEPTHS.0,
            z_far: distance - DEPTHS.1,
            vertical_size: view.size.y / 2.0,
        }));
        for ends in grid(view, view.scale(screen)) {
            let [begin, end] = ends.map(|end| in_world(end, DEPTHS.1 + 0.05));
            scene.drawing_context.add_line(Line {
                begin,
                end,
                color: GRID,
            });
        }
    }
}

/// A line at each unit, or at every tenth when they would be too close.
fn grid(view: View, scale: f32) -> impl Iterator<Item = [Vector2<f32>; 2]> {
    let step = 10_f32.powf((LEAST_SQUARE / scale).log10().ceil().max(0.0));
    let low = view.middle - view.size / 2.0;
    let high = view.middle + view.size / 2.0;
    let marks = move |from: f32, to: f32| {
        ((from / step).ceil() as i32..=(to / step).floor() as i32)
            .map(move |mark| mark as f32 * step)
    };
    let upright =
        marks(low.x, high.x).map(move |x| [Vector2::new(x, low.y), Vector2::new(x, high.y)]);
    let level =
        marks(low.y, high.y).map(move |y| [Vector2::new(low.x, y), Vector2::new(high.x, y)]);
    upright.chain(level)
}
