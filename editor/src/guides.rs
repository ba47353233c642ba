//! Draws the games' guides over the open scene.

use fyrox::engine::ApplicationLoopController;
use fyroxed_base::{Editor, plugin::EditorPlugin, scene::GameScene};
use night_arcade::Arcade;

pub struct ShowGuides;

impl EditorPlugin for ShowGuides {
    /// FyroxEd has just cleared the scene's lines and drawn its own.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let draw = editor.engine.plugins().iter().find_map(|plugin| Some(plugin.cast::<Arcade>()?.draw_guides));
        let open = editor.scenes.current_scene_entry_ref().controller.downcast_ref::<GameScene>();
        if let (Some(draw), Some(open)) = (draw, open) {
            draw(&mut editor.engine.scenes[open.scene]);
        }
    }
}
