//! The Game panel: the open level through the game's own renderer, with its HUD.

use super::{
    draft::{Draft, selected},
    layout::{self, GAME, button, paragraph},
    preview::Preview,
};
use crate::source::Source;
use anyhow::Result;
use fyrox::{
    core::math::Rect,
    engine::GraphicsContext,
    gui::{
        BuildContext, HorizontalAlignment, Orientation, UiNode, UserInterface, VerticalAlignment,
        border::BorderBuilder,
        grid::{Column, GridBuilder, Row},
        image::{ImageBuilder, ImageMessage},
        text::TextMessage,
        widget::{WidgetBuilder, WidgetMessage},
        wrap_panel::WrapPanelBuilder,
    },
};
use fyroxed_base::Editor;
use night_arcade::script::prelude::*;

const SHAPES: [(&str, (u32, u32)); 2] = [("Phone", (390, 844)), ("Desktop", (1280, 720))];

#[derive(Default)]
pub struct GamePanel {
    pub play_from_here: Handle<UiNode>,
    pub solve: Handle<UiNode>,
    shape_buttons: [Handle<UiNode>; 2],
    frame: Handle<UiNode>,
    image: Handle<UiNode>,
    status: Handle<UiNode>,
    shape: usize,
    preview: Option<Preview>,
}

impl GamePanel {
    pub fn build(ctx: &mut BuildContext) -> Self {
        let shape_buttons = SHAPES.map(|(name, _)| button(name, ctx));
        let play_from_here = button("Play from here", ctx);
        let solve = button("Solve", ctx);
        let buttons = WidgetBuilder::new()
            .with_children(shape_buttons)
            .with_children([play_from_here, solve]);
        let buttons = WrapPanelBuilder::new(buttons)
            .with_orientation(Orientation::Horizontal)
            .build(ctx);
        let middle = WidgetBuilder::new()
            .with_horizontal_alignment(HorizontalAlignment::Center)
            .with_vertical_alignment(VerticalAlignment::Center);
        let image = ImageBuilder::new(middle.with_visibility(false))
            .with_uv_rect(Rect::new(0.0, 1.0, 1.0, -1.0))
            .with_sync_with_texture_size(false)
            .with_keep_aspect_ratio(false);
        let image = image.build(ctx).to_base();
        let frame = BorderBuilder::new(WidgetBuilder::new().on_row(1).with_child(image))
            .build(ctx)
            .to_base();
        let status = paragraph("", WidgetBuilder::new().on_row(2), ctx);
        let grid = GridBuilder::new(
            WidgetBuilder::new()
                .with_child(buttons)
                .with_children([frame, status]),
        );
        let grid = grid
            .add_rows(vec![Row::auto(), Row::stretch(), Row::strict(52.0)])
            .add_column(Column::stretch())
            .build(ctx);
        layout::panel(GAME, grid.to_base(), ctx);
        Self {
            play_from_here,
            solve,
            shape_buttons,
            frame,
            image,
            status,
            ..Self::default()
        }
    }

    /// Says whether the button was one of the shapes.
    pub fn choose_shape(&mut self, button: Handle<UiNode>) -> bool {
        self.shape_buttons
            .iter()
            .position(|shape| *shape == button)
            .map(|shape| self.shape = shape)
            .is_some()
    }

    pub fn say(&self, text: String, ui: &UserInterface) {
        ui.send(self.status, TextMessage::Text(text));
    }

    /// The next picture loads everything anew, since other files may have changed.
    pub fn forget_files(&mut self) {
        self.preview = None;
    }

    /// Shows the draft, which `is_new` if the source has had it only since the last call.
    pub fn show(
        &mut self,
        draft: Option<&Draft>,
        is_new: bool,
        takes_picture: bool,
        source: &Source,
        editor: &mut Editor,
    ) {
        let from = selected(editor);
        let GraphicsContext::Initialized(graphics) = &mut editor.engine.graphics_context else {
            return;
        };
        let mut draw = |draft: &Draft| -> Result<_> {
            let is_of_use =
                |preview: &Preview| preview.file == draft.path && !(is_new && preview.is_broken());
            let preview = match self.preview.take().filter(is_of_use) {
                Some(mut preview) if is_new => preview.reload().map(|()| preview)?,
                Some(preview) => preview,
                None => Preview::open(source, &draft.path)?,
            };
            let preview = self.preview.insert(preview);
            if takes_picture {
                preview.save_picture(source, &mut graphics.renderer)?;
            }
            preview.draw(from.clone(), SHAPES[self.shape].1, &mut graphics.renderer)
        };
        let drawn = draft.map(&mut draw);
        let ui = editor.engine.user_interfaces.first();
        ui.send(
            self.image,
            WidgetMessage::Visibility(matches!(drawn, Some(Ok(_)))),
        );
        match drawn {
            Some(Ok(texture)) => ui.send(self.image, ImageMessage::Texture(Some(texture))),
            Some(Err(error)) => self.say(format!("{error:#}"), ui),
            None => {}
        }
    }

    /// Keeps the picture as large as the panel has room for.
    pub fn fit(&self, ui: &UserInterface) {
        let (width, height) = SHAPES[self.shape].1;
        let shape = Vector2::new(width as f32, height as f32);
        let size = (shape
            * ui.node(self.frame)
                .actual_local_size()
                .component_div(&shape)
                .min())
        .map(f32::floor);
        if (ui.node(self.image).width(), ui.node(self.image).height()) != (size.x, size.y) {
            ui.send(self.image, WidgetMessage::Width(size.x));
            ui.send(self.image, WidgetMessage::Height(size.y));
        }
    }
}
