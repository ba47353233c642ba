//! Draws the games' guides over the open scene.

use fyrox::{
    core::algebra::Vector3,
    engine::ApplicationLoopController,
    scene::{camera::Projection, debug::Line},
};
use fyroxed_base::{Editor, plugin::EditorPlugin, scene::GameScene};
use night_arcade::Arcade;

/// The share of its true distance at which a guide is drawn.
const NEARNESS: f32 = 0.25;

pub struct ShowGuides;

impl EditorPlugin for ShowGuides {
    /// FyroxEd has just cleared the scene's lines and drawn its own.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let guides = editor.engine.plugins().iter().find_map(|plugin| Some(plugin.cast::<Arcade>()?.guides));
        let open = editor.scenes.current_scene_entry_ref().controller.downcast_ref::<GameScene>();
        let (Some(guides), Some(open)) = (guides, open) else { return };
        let scene = &mut editor.engine.scenes[open.scene];
        let camera = &scene.graph[open.camera_controller.camera];
        let (eye, look) = (camera.global_position(), camera.look_vector());
        // Along the line of sight, so that a line keeps its place on screen and nothing hides it.
        let nearer = |point: Vector3<f32>| match camera.projection() {
            Projection::Perspective(_) => eye.lerp(&point, NEARNESS),
            Projection::Orthographic(_) => point - look * (point - eye).dot(&look) * (1.0 - NEARNESS),
        };
        for line in guides(&scene.graph).lines {
            scene.drawing_context.add_line(Line { begin: nearer(line.begin), end: nearer(line.end), ..line });
        }
    }
}
