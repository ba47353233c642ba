//! Puts the selected piece's own fields at the top of the Inspector.

use super::{
    field_form::{FieldForm, Fields},
    layout::paragraph,
    open_level::OpenLevel,
};
use fyrox::gui::{
    Thickness, UiNode,
    border::BorderBuilder,
    message::UiMessage,
    scroll_viewer::{ScrollViewer, ScrollViewerMessage},
    stack_panel::StackPanelBuilder,
    text::TextMessage,
    widget::{WidgetBuilder, WidgetMessage},
};
use fyroxed_base::{Editor, plugin::EditorPlugin, plugins::inspector::InspectorPlugin};
use night_arcade::script::prelude::*;

#[derive(Default)]
pub struct PieceFields {
    frame: Handle<UiNode>,
    heading: Handle<UiNode>,
    form: FieldForm,
    /// The first of the pieces whose fields are shown.
    piece: Option<Handle<Node>>,
}

/// Those of the first selected piece, and then those of the wave that it is in.
fn fields(level: OpenLevel, editor: &Editor) -> Vec<Fields> {
    let graph = level.graph(editor);
    let selected = level.selection(editor);
    let Some(first) = selected
        .first()
        .filter(|first| level.game.is_piece(&graph[**first]))
    else {
        return Vec::new();
    };
    let group = [graph[*first].parent()];
    let mut found = Vec::new();
    for nodes in [&selected[..], &group] {
        let mut kinds = level.game.pieces.kinds();
        kinds.retain(|kind| {
            !kind.fields.is_empty() && graph.try_get_node(nodes[0]).is_ok_and(kind.script.is_on)
        });
        found.extend(kinds.into_iter().map(|kind| {
            Fields {
                nodes: nodes
                    .iter()
                    .copied()
                    .filter(|node| (kind.script.is_on)(&graph[*node]))
                    .collect(),
                script: (kind.script.id)(),
                names: kind.fields.to_vec(),
            }
        }));
    }
    found
}

impl EditorPlugin for PieceFields {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        self.heading = paragraph("", WidgetBuilder::new(), ctx);
        self.form = FieldForm::build(ctx);
        let column = WidgetBuilder::new()
            .with_margin(Thickness::uniform(4.0))
            .with_children([self.heading, self.form.panel]);
        let widget = WidgetBuilder::new()
            .with_margin(Thickness::uniform(4.0))
            .with_visibility(false)
            .with_child(StackPanelBuilder::new(column).build(ctx));
        self.frame = BorderBuilder::new(widget).build(ctx).to_base();
        let head = editor.plugins.get::<InspectorPlugin>().head;
        ui.send(self.frame, WidgetMessage::link_with(head));
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let level = OpenLevel::of(editor);
        let fields = level.map_or(Vec::new(), |level| fields(level, editor));
        let ui = editor.engine.user_interfaces.first();
        ui.send(self.frame, WidgetMessage::Visibility(!fields.is_empty()));
        if let Some(level) = level {
            let mut names: Vec<_> = fields
                .iter()
                .map(|fields| level.graph(editor)[fields.nodes[0]].name())
                .collect();
            names.dedup();
            ui.send(self.heading, TextMessage::Text(names.join(", in ")));
        }
        let piece = fields.first().map(|fields| fields.nodes[0]);
        if piece.is_some() && piece != self.piece {
            let scrolls = &mut |widget: &UiNode| widget.cast::<ScrollViewer>().is_some();
            let viewer = ui.find_handle_up(self.frame, scrolls);
            ui.send(viewer, ScrollViewerMessage::VerticalScroll(0.0));
        }
        self.piece = piece;
        self.form.show(fields, editor);
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.form.handle(message, editor);
    }
}
