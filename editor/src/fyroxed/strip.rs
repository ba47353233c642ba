//! The strip at the viewport's edge, which shows all of a level and jumps to any part.

use super::{layout, open_level::OpenLevel, view::View};
use fyrox::{
    core::math::Rect,
    gui::{
        HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        message::UiMessage,
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use fyroxed_base::Editor;
use night_arcade::{
    catalog,
    guides::{DEADLY, HIT},
    levels::place_of,
    script::prelude::*,
    ui::{Line, Lines},
};

/// Across it, in pixels.
const BREADTH: f32 = 56.0;
const BACKGROUND: Color = Color::opaque(14, 15, 30);
const PIECE: Color = Color::opaque(150, 200, 255);

#[derive(Default)]
pub struct Strip {
    pub frame_level: Handle<UiNode>,
    border: Handle<UiNode>,
    picture: Handle<UiNode>,
    whole: Option<View>,
    /// In the level's coordinates.
    guides: Vec<Line>,
    places: Vec<Vector2<f32>>,
    /// The view and the room that it was last drawn for.
    drawn: Option<(View, Rect<f32>)>,
}

impl Strip {
    pub fn build(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        let mut lines = Lines::default();
        lines.widget = WidgetBuilder::new()
            .with_hit_test_visibility(false)
            .build(ctx);
        *lines.thickness = 1.5;
        let picture = ctx.add_node(UiNode::new(lines));
        let widget = WidgetBuilder::new()
            .with_background(Brush::Solid(BACKGROUND).into())
            .with_child(picture);
        let border = BorderBuilder::new(widget).build(ctx).to_base();
        let frame_level = layout::button("Frame Level", ctx);
        ctx[frame_level].set_horizontal_alignment(HorizontalAlignment::Left);
        ctx[frame_level].set_vertical_alignment(VerticalAlignment::Top);
        for widget in [border, frame_level] {
            ui.send(
                widget,
                WidgetMessage::link_with(editor.scene_viewer.frame()),
            );
        }
        Self {
            frame_level,
            border,
            picture,
            ..Self::default()
        }
    }

    pub fn follow_level(&mut self, editor: &Editor) {
        let ui = editor.engine.user_interfaces.first();
        let level = OpenLevel::of(editor);
        for widget in [self.border, self.frame_level] {
            ui.send(widget, WidgetMessage::Visibility(level.is_some()));
        }
        let Some(level) = level else { return };
        let graph = level.graph(editor);
        let to_level = level.to_world(editor).try_inverse().unwrap_or_default();
        let guides = catalog::guides(graph).lines.into_iter();
        self.guides = guides
            .filter(|line| [HIT, DEADLY].contains(&line.color))
            .map(|line| Line {
                ends: [line.begin, line.end]
                    .map(|end| to_level.transform_point(&end.into()).coords.xy()),
                color: line.color,
            })
            .collect();
        self.places = level
            .pieces(editor)
            .into_iter()
            .map(|piece| place_of(graph, piece))
            .collect();
        self.drawn = None;

        let whole = *self.whole.insert(View::of_whole(level, editor));
        let layout = if whole.is_wide() {
            (
                f32::NAN,
                BREADTH,
                HorizontalAlignment::Stretch,
                VerticalAlignment::Bottom,
                0.0,
            )
        } else {
            // Below FyroxEd's own compass.
            (
                BREADTH,
                f32::NAN,
                HorizontalAlignment::Right,
                VerticalAlignment::Stretch,
                90.0,
            )
        };
        let (width, height, across, down, top) = layout;
        ui.send_many(
            self.border,
            [
                WidgetMessage::Width(width),
                WidgetMessage::Height(height),
                WidgetMessage::HorizontalAlignment(across),
                WidgetMessage::VerticalAlignment(down),
                WidgetMessage::Margin(Thickness::top(top)),
            ],
        );
    }

    /// Draws the level, and a frame round the part that is in `view`.
    pub fn show(&mut self, view: View, ui: &mut UserInterface) {
        let room = ui.node(self.picture).bounding_rect();
        let Some(whole) = self
            .whole
            .filter(|_| self.drawn.replace((view, room)) != Some((view, room)))
        else {
            return;
        };
        let pixel = |place| whole.to_screen(room, place);
        let guides = self.guides.iter().map(|line| Line {
            ends: line.ends.map(pixel),
            ..*line
        });
        let dots = self.places.iter().map(|place| Line {
            ends: [-1.5, 1.5].map(|reach| pixel(*place) + Vector2::x() * reach),
            color: PIECE,
        });
        let inside = |corner: Vector2<f32>| {
            corner
                .sup(&Vector2::repeat(1.0))
                .inf(&room.size.add_scalar(-1.0))
        };
        let corners = [
            (-0.5, -0.5),
            (0.5, -0.5),
            (0.5, 0.5),
            (-0.5, 0.5),
            (-0.5, -0.5),
        ]
        .map(|(x, y)| {
            inside(pixel(
                view.middle + view.size.component_mul(&Vector2::new(x, y)),
            ))
        });
        let frame = corners.windows(2).map(|ends| Line {
            ends: [ends[0], ends[1]],
            color: Color::WHITE,
        });
        let lines = guides.chain(dots).chain(frame).collect();
        if let Some(picture) = ui.node_mut(self.picture).cast_mut::<Lines>() {
            picture.show(lines);
        }
    }

    /// A click or a drag moves the view along the level, near enough to work in.
    pub fn steer(&self, message: &UiMessage, view: &mut View, ui: &mut UserInterface) {
        let pixel = match message.data_from(self.border) {
            Some(&WidgetMessage::MouseDown { pos, .. }) => {
                ui.capture_mouse(self.border);
                pos
            }
            Some(&WidgetMessage::MouseMove { pos, .. }) if ui.captured_node() == self.border => pos,
            Some(WidgetMessage::MouseUp { .. }) => return ui.release_mouse_capture(),
            _ => return,
        };
        let Some(whole) = self.whole else { return };
        let place = whole.to_level(ui.node(self.picture).screen_bounds(), pixel);
        view.size = view.size.map(|span| span.min(whole.size.min() * 3.0));
        view.middle = if whole.is_wide() {
            Vector2::new(place.x, whole.middle.y)
        } else {
            Vector2::new(whole.middle.x, place.y)
        };
    }
}
