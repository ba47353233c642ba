//! Where the panels are docked, and the small widgets that they share.

use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, Orientation, Thickness, UiNode, VerticalAlignment,
        button::{ButtonBuilder, ButtonMessage},
        dock::{
            DockingManagerMessage,
            config::{
                MultiWindowDescriptor, SplitTilesDescriptor, TileContentDescriptor, TileDescriptor,
            },
        },
        formatted_text::WrapMode,
        message::UiMessage,
        text::TextBuilder,
        widget::WidgetBuilder,
        window::{WindowBuilder, WindowTitle},
    },
};
use fyroxed_base::{Editor, plugin::EditorPlugin};

pub const GAME: &str = "Game";
pub const LEVEL: &str = "Level";
pub const PIECES: &str = "Pieces";
pub const PROBLEMS: &str = "Problems";

/// Comes after the plugins that build the panels.
pub struct Dock;

impl EditorPlugin for Dock {
    fn on_start(&mut self, editor: &mut Editor) {
        dock(editor);
    }
}

/// Gives our panels a place in the default layout, and uses that unless the designer has saved one that has them.
fn dock(editor: &mut Editor) {
    let tile = |content| TileDescriptor { content };
    let window = |name: &str| tile(TileContentDescriptor::Window(name.into()));
    let split = |orientation, splitter, children: [TileDescriptor; 2]| {
        tile(TileContentDescriptor::SplitTiles(SplitTilesDescriptor {
            splitter,
            orientation,
            children: children.map(Box::new),
        }))
    };
    let beside = |splitter, children| split(Orientation::Horizontal, splitter, children);
    let above = |splitter, children| split(Orientation::Vertical, splitter, children);
    let tabs = |names: &[&str]| {
        tile(TileContentDescriptor::MultiWindow(MultiWindowDescriptor {
            index: 0,
            names: names.iter().map(|name| (*name).into()).collect(),
        }))
    };
    let left = above(0.46, [tabs(&[LEVEL, "WorldOutliner"]), window(GAME)]);
    let right = above(
        0.72,
        [
            window("Inspector"),
            tabs(&[PROBLEMS, "LogPanel", "CommandStackPanel", "AudioPanel"]),
        ],
    );
    let middle = above(
        0.74,
        [window("SceneViewer"), tabs(&[PIECES, "AssetBrowser"])],
    );
    editor.default_layout.root_tile_descriptor =
        Some(beside(0.22, [left, beside(0.7, [middle, right])]));
    let saved = editor
        .settings
        .windows
        .layout
        .clone()
        .filter(|saved| saved.has_window(PIECES));
    let layout = saved.unwrap_or_else(|| editor.default_layout.clone());
    editor.engine.user_interfaces.first().send(
        editor.docking_manager,
        DockingManagerMessage::Layout(layout),
    );
}

pub fn panel(name: &str, content: Handle<UiNode>, ctx: &mut BuildContext) {
    let widget = WidgetBuilder::new()
        .with_name(name)
        .with_width(300.0)
        .with_height(400.0);
    let window = WindowBuilder::new(widget)
        .with_title(WindowTitle::text(name))
        .with_tab_label(name);
    window
        .can_close(false)
        .can_minimize(false)
        .with_content(content)
        .build(ctx);
}

pub fn button(text: &str, ctx: &mut BuildContext) -> Handle<UiNode> {
    let widget = WidgetBuilder::new()
        .with_margin(Thickness::uniform(2.0))
        .with_height(24.0);
    let width = 12.0
        + text
            .chars()
            .map(|letter| if letter.is_uppercase() { 9.0 } else { 6.6 })
            .sum::<f32>();
    ButtonBuilder::new(widget.with_width(width))
        .with_text(text)
        .build(ctx)
        .to_base()
}

pub fn paragraph(text: &str, widget: WidgetBuilder, ctx: &mut BuildContext) -> Handle<UiNode> {
    let text = TextBuilder::new(widget.with_margin(Thickness::uniform(4.0))).with_text(text);
    text.with_wrap(WrapMode::Word)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(ctx)
        .to_base()
}

/// The button that a message says was clicked.
pub fn clicked(message: &UiMessage) -> Option<Handle<UiNode>> {
    matches!(message.data(), Some(ButtonMessage::Click)).then(|| message.destination())
}
