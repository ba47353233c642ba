//! The Pieces panel: a picture of each piece of the open level's game.

use super::{
    edit::load,
    layout::{self, PIECES, paragraph},
    thumbnails,
};
use fyrox::{
    core::math::Rect,
    gui::{
        BuildContext, HorizontalAlignment, Orientation, Thickness, UiNode, UserInterface,
        border::BorderBuilder,
        decorator::{DecoratorBuilder, DecoratorMessage},
        image::ImageBuilder,
        scroll_viewer::ScrollViewerBuilder,
        stack_panel::StackPanelBuilder,
        style::{Style, resource::StyleResourceExt},
        text::{TextBuilder, TextMessage},
        widget::{WidgetBuilder, WidgetMessage},
        wrap_panel::WrapPanelBuilder,
    },
    resource::texture::TextureResource,
};
use fyroxed_base::Editor;
use night_arcade::{Game, script::prelude::*};

/// Of a picture, in pixels.
const SIDE: f32 = 50.0;

#[derive(Default)]
pub struct PiecesPanel {
    tray: Handle<UiNode>,
    advice: Handle<UiNode>,
    game: Option<&'static str>,
    tiles: Vec<(Handle<UiNode>, ModelResource)>,
}

impl PiecesPanel {
    pub fn build(ctx: &mut BuildContext) -> Self {
        let tray = WrapPanelBuilder::new(WidgetBuilder::new())
            .with_orientation(Orientation::Horizontal)
            .build(ctx)
            .to_base();
        let advice = paragraph("", WidgetBuilder::new(), ctx);
        let column =
            StackPanelBuilder::new(WidgetBuilder::new().with_children([advice, tray])).build(ctx);
        let scroller = ScrollViewerBuilder::new(WidgetBuilder::new())
            .with_content(column)
            .with_horizontal_scroll_allowed(false);
        layout::panel(PIECES, scroller.build(ctx).to_base(), ctx);
        Self {
            tray,
            advice,
            ..Self::default()
        }
    }

    /// Says whether they are other pieces than before.
    pub fn show(&mut self, game: Option<&'static Game>, editor: &mut Editor) -> bool {
        let id = game.map(|game| game.id);
        if std::mem::replace(&mut self.game, id) == id {
            return false;
        }
        for (tile, _) in self.tiles.drain(..) {
            editor
                .engine
                .user_interfaces
                .first()
                .send(tile, WidgetMessage::Remove);
        }
        let Some(game) = game else { return true };
        for name in game.pieces.kinds().iter().flat_map(|kind| kind.prefabs) {
            // Problems names a prefab that does not load.
            let Ok(prefab) = load(editor, &game.prefab(name)) else {
                continue;
            };
            let picture = thumbnails::picture(&prefab, &mut editor.engine);
            let label = {
                let model = prefab.data_ref();
                let graph = &model.get_scene().graph;
                graph[graph.root()].name_owned()
            };
            let ui = editor.engine.user_interfaces.first_mut();
            let tile = tile(&label, picture, &mut ui.build_ctx());
            ui.send(tile, WidgetMessage::LinkWith(self.tray));
            self.tiles.push((tile, prefab));
        }
        true
    }

    pub fn prefab_of(&self, widget: Handle<UiNode>) -> Option<ModelResource> {
        let (_, prefab) = self.tiles.iter().find(|(tile, _)| *tile == widget)?;
        Some(prefab.clone())
    }

    /// Lights the tile of the piece that clicks place, and says what a click does.
    pub fn mark(&self, chosen: Option<&ModelResource>, ui: &UserInterface) {
        for (tile, prefab) in &self.tiles {
            ui.send(*tile, DecoratorMessage::Select(Some(prefab) == chosen));
        }
        let advice = match chosen {
            _ if self.game.is_none() => "Open a level, or choose File > New Level.",
            Some(_) => "Click in the level to place it. Esc stops placing.",
            None => {
                "Click a piece and then its places, or drag it in. The wheel zooms, and the right button pans."
            }
        };
        ui.send(self.advice, TextMessage::Text(advice.to_owned()));
    }
}

/// No Button, which would hold on to the mouse in a drag.
fn tile(label: &str, picture: Option<TextureResource>, ctx: &mut BuildContext) -> Handle<UiNode> {
    let inert = || WidgetBuilder::new().with_hit_test_visibility(false);
    let image = ImageBuilder::new(
        inert()
            .with_width(SIDE)
            .with_height(SIDE)
            .with_horizontal_alignment(HorizontalAlignment::Center),
    )
    .with_uv_rect(Rect::new(0.0, 1.0, 1.0, -1.0))
    .with_opt_texture(picture)
    .build(ctx);
    let text = TextBuilder::new(inert())
        .with_text(label)
        .with_font_size(12.0.into())
        .with_horizontal_text_alignment(HorizontalAlignment::Center)
        .build(ctx);
    let column = inert()
        .with_margin(Thickness::uniform(3.0))
        .with_child(image)
        .with_child(text);
    let widget = WidgetBuilder::new()
        .with_margin(Thickness::uniform(2.0))
        .with_allow_drag(true)
        .with_child(StackPanelBuilder::new(column).build(ctx));
    DecoratorBuilder::new(BorderBuilder::new(widget))
        .with_selected_brush(ctx.style.property(Style::BRUSH_BRIGHT_BLUE))
        .build(ctx)
        .to_base()
}
