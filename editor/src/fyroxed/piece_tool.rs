//! The tool that a level opens with: it places, selects and moves whole pieces.

use super::{
    brush::Brush,
    drag::{Drag, piece_under},
    edit::Edit,
    flat_view,
    open_level::OpenLevel,
    piece_mode::PieceMode,
    pieces_panel::PiecesPanel,
};
use anyhow::Result;
use fyrox::{
    core::log::Log,
    engine::ApplicationLoopController,
    gui::{
        message::{KeyCode, MouseButton, UiMessage},
        widget::WidgetMessage,
    },
};
use fyroxed_base::{
    Editor, interaction::select_mode::SelectInteractionMode, message::Message, plugin::EditorPlugin,
};
use night_arcade::{script::prelude::*, validate::is_part_of_piece};
use std::collections::HashSet;

#[derive(Default)]
pub struct PieceTool {
    panel: PiecesPanel,
    brush: Option<Brush>,
    drag: Option<Drag>,
}

impl PieceTool {
    fn choose(&mut self, brush: Option<Brush>, editor: &mut Editor) {
        if let Some(mut old) = std::mem::replace(&mut self.brush, brush) {
            old.hide(editor);
        }
        let chosen = self.brush.as_ref().map(|brush| &brush.prefab);
        self.panel
            .mark(chosen, editor.engine.user_interfaces.first());
        if chosen.is_some() {
            editor
                .message_sender
                .send(Message::SetInteractionMode(PieceMode::ID));
        }
    }

    /// Selects the piece under the pointer. With Ctrl or Shift it joins or leaves the selection.
    fn press(&mut self, pointer: Vector2<f32>, level: OpenLevel, editor: &mut Editor) {
        let keys = editor.engine.user_interfaces.first().keyboard_modifiers();
        let piece = piece_under(pointer, level, editor);
        let before = level.selection(editor);
        let mut selected = before.clone();
        let is_selected = piece.is_some_and(|piece| selected.contains(&piece));
        match (keys.control || keys.shift, is_selected) {
            (true, true) => selected.retain(|other| Some(*other) != piece),
            (true, false) => selected.extend(piece),
            (false, true) => {}
            (false, false) => selected = Vec::from_iter(piece),
        }
        self.drag = piece
            .filter(|piece| selected.contains(piece))
            .map(|piece| Drag::begin(piece, &selected, pointer, level, editor));
        if selected != before {
            Edit::begin(editor, level).select(selected);
        }
    }

    fn in_viewport(
        &mut self,
        event: &WidgetMessage,
        level: OpenLevel,
        editor: &mut Editor,
    ) -> Result<()> {
        let Some(pointer) = flat_view::pointer(editor) else {
            return Ok(());
        };
        match (event, &mut self.brush) {
            (
                WidgetMessage::MouseDown {
                    button: MouseButton::Left,
                    ..
                },
                Some(brush),
            ) => brush.place(pointer, editor)?,
            (
                WidgetMessage::MouseDown {
                    button: MouseButton::Left,
                    ..
                },
                None,
            ) => self.press(pointer, level, editor),
            (WidgetMessage::Drop(tile), Some(brush)) if self.panel.prefab_of(*tile).is_some() => {
                brush.place(pointer, editor)?;
                self.choose(None, editor);
            }
            (WidgetMessage::MouseMove { .. }, Some(brush)) => brush.hover(pointer, editor),
            (WidgetMessage::MouseLeave, Some(brush)) => brush.hide(editor),
            (WidgetMessage::MouseMove { .. }, None) => {
                if let Some(drag) = &mut self.drag {
                    drag.follow(pointer, editor);
                }
            }
            (WidgetMessage::MouseUp { .. }, _) => {
                if let Some(drag) = self.drag.take() {
                    drag.finish(editor)?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}

impl EditorPlugin for PieceTool {
    fn on_start(&mut self, editor: &mut Editor) {
        self.panel = PiecesPanel::build(&mut editor.engine.user_interfaces.first_mut().build_ctx());
        self.choose(None, editor);
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.drag = None;
        self.choose(None, editor);
        if OpenLevel::of(editor).is_some() {
            PieceMode::offer(editor);
        }
    }

    /// A part that is selected in any other way stands for its piece. A box leaves out the scenery behind it.
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let Some(level) = OpenLevel::of(editor) else {
            return;
        };
        let graph = level.graph(editor);
        let whole = |node: &Handle<Node>| {
            let mut lineage = std::iter::successors(Some(&graph[*node]), |node| {
                graph.try_get_node(node.parent()).ok()
            });
            let above = lineage.find(|node| !is_part_of_piece(level.game, node));
            above
                .filter(|above| level.game.is_piece(above))
                .map_or(*node, |piece| piece.handle())
        };
        let selected = level.selection(editor);
        let mut pieces: Vec<_> = selected.iter().map(whole).collect();
        let mut seen = HashSet::new();
        pieces.retain(|piece| seen.insert(*piece));
        let tool = editor
            .scenes
            .current_scene_entry_ref()
            .current_interaction_mode;
        if pieces.len() > 1 && tool == Some(SelectInteractionMode::type_uuid()) {
            pieces.retain(|node| level.game.is_piece(&graph[*node]));
        }
        if pieces != selected {
            Edit::extend_last(editor, level).select(pieces);
        }
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        match message {
            Message::SetInteractionMode(mode) if *mode != PieceMode::ID => {
                self.choose(None, editor)
            }
            // These may remove the pieces that are being dragged.
            Message::DoCommand(_)
            | Message::UndoCurrentSceneCommand
            | Message::RedoCurrentSceneCommand => {
                if let Some(drag) = self.drag.take() {
                    drag.cancel(editor);
                }
            }
            _ => {}
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let (Some(event), Some(level)) = (message.data::<WidgetMessage>(), OpenLevel::of(editor))
        else {
            return;
        };
        let tile = self.panel.prefab_of(message.destination());
        let is_active = editor
            .scenes
            .current_scene_entry_ref()
            .current_interaction_mode
            == Some(PieceMode::ID);
        match (event, tile) {
            (WidgetMessage::KeyDown(KeyCode::Escape), _) => self.choose(None, editor),
            (WidgetMessage::MouseDown { .. }, Some(prefab)) => {
                self.choose(Some(Brush::new(prefab, level)), editor)
            }
            _ if is_active
                && editor.mode.is_edit()
                && message.destination() == editor.scene_viewer.frame() =>
            {
                if let Err(error) = self.in_viewport(event, level, editor) {
                    Log::err(format!("{error:#}"));
                }
            }
            _ => {}
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let game = OpenLevel::of(editor).map(|level| level.game);
        if self.panel.show(game, editor) {
            self.choose(None, editor);
        }
    }
}
