//! The piece tool's place among FyroxEd's own tools. While it is chosen, those leave the mouse alone.

use fyrox::{
    core::uuid::uuid,
    engine::Engine,
    gui::{BuildContext, button::Button},
};
use fyroxed_base::{
    Editor,
    interaction::{InteractionMode, make_interaction_mode_button},
    message::Message,
    scene::{Selection, controller::SceneController},
    settings::Settings,
};
use night_arcade::script::prelude::*;

pub struct PieceMode;

impl PieceMode {
    pub const ID: Uuid = uuid!("8f3b6d1e-52a9-4c07-b4e8-1a7c90d35f62");

    /// Adds it to the open scene's tools and chooses it, the first time.
    pub fn offer(editor: &mut Editor) {
        let modes = &mut editor.scenes.current_scene_entry_mut().interaction_modes;
        if modes.get(&Self::ID).is_none() {
            modes.add(Self);
            editor
                .message_sender
                .send(Message::SetInteractionMode(Self::ID));
        }
    }
}

impl InteractionMode for PieceMode {
    fn on_left_mouse_button_down(
        &mut self,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vector2<f32>,
        _: Vector2<f32>,
        _: &Settings,
    ) {
    }

    fn on_left_mouse_button_up(
        &mut self,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vector2<f32>,
        _: Vector2<f32>,
        _: &Settings,
    ) {
    }

    fn on_mouse_move(
        &mut self,
        _: Vector2<f32>,
        _: Vector2<f32>,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vector2<f32>,
        _: &Settings,
    ) {
    }

    fn make_button(&mut self, ctx: &mut BuildContext, selected: bool) -> Handle<Button> {
        let tip = "Pieces: click to select one, and drag to move it";
        make_interaction_mode_button(ctx, include_bytes!("pointer.png"), tip, selected)
    }

    fn uuid(&self) -> Uuid {
        Self::ID
    }
}
