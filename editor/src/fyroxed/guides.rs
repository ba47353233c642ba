//! Draws the games' guides over the open scene, and keeps its pieces looking as their fields say.

use fyrox::{
    core::algebra::Vector3,
    engine::ApplicationLoopController,
    scene::{camera::Projection, debug::Line, graph::Graph},
};
use fyroxed_base::{Editor, plugin::EditorPlugin, scene::GameScene};
use night_arcade::Arcade;

/// The share of its true distance at which a guide is drawn.
const NEARNESS: f32 = 0.25;

pub struct ShowGuides;

fn arcade(editor: &Editor) -> Option<&Arcade> {
    editor
        .engine
        .plugins()
        .iter()
        .find_map(|plugin| plugin.cast::<Arcade>())
}

pub fn open_scene(editor: &Editor) -> Option<&GameScene> {
    editor
        .scenes
        .current_scene_entry_ref()
        .controller
        .downcast_ref()
}

impl EditorPlugin for ShowGuides {
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        if let (Some(pose), Some(scene)) = (
            arcade(editor).map(|arcade| arcade.pose),
            open_scene(editor).map(|open| open.scene),
        ) {
            pose(&mut editor.engine.scenes[scene].graph);
        }
    }

    /// FyroxEd has just cleared the scene's lines and drawn its own.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(guides) = arcade(editor).map(|arcade| arcade.guides) {
            draw(editor, |graph| guides(graph).lines);
        }
    }
}

/// Draws lines in front of the open scene, for one frame.
pub fn draw(editor: &mut Editor, lines: impl FnOnce(&Graph) -> Vec<Line>) {
    let Some((scene, camera)) =
        open_scene(editor).map(|open| (open.scene, open.camera_controller.camera))
    else {
        return;
    };
    let scene = &mut editor.engine.scenes[scene];
    let camera = &scene.graph[camera];
    let eye = camera.global_position();
    let look = camera.look_vector();
    // Along the line of sight, so that a line keeps its place on screen and nothing hides it.
    let nearer = |point: Vector3<f32>| match camera.projection() {
        Projection::Perspective(_) => eye.lerp(&point, NEARNESS),
        Projection::Orthographic(flat) => {
            point - look * ((point - eye).dot(&look) - flat.z_near - 0.1)
        }
    };
    for line in lines(&scene.graph) {
        scene.drawing_context.add_line(Line {
            begin: nearer(line.begin),
            end: nearer(line.end),
            ..line
        });
    }
}
