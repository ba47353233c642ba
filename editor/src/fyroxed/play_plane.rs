//! Keeps the selected pieces in the plane of play. FyroxEd drops a prefab on whatever is under the pointer, even the sky.

use super::guides::open_scene;
use fyrox::scene::camera::Projection;
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use night_arcade::{GAMES, render::placement, script::prelude::*};

pub struct KeepInPlayPlane;

impl EditorPlugin for KeepInPlayPlane {
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let Some((scene, camera)) =
            open_scene(editor).map(|open| (open.scene, open.camera_controller.camera))
        else {
            return;
        };
        let Some(selected) = editor.scenes.current_scene_entry_ref().selection.as_graph() else {
            return;
        };
        let graph = &mut editor.engine.scenes[scene].graph;
        let kinds: Vec<_> = GAMES
            .iter()
            .flat_map(|game| game.all_scripts())
            .filter(|script| script.is_rule)
            .collect();
        let is_piece = |node: &Node| {
            node.is_resource_instance_root() && kinds.iter().any(|kind| (kind.is_on)(node))
        };
        for &piece in selected.nodes() {
            if !graph.try_get_node(piece).is_ok_and(is_piece) {
                continue;
            }
            let place = placement(graph, piece).column(3).xyz();
            let camera = &graph[camera];
            // Along the line of sight, so that it stays under the pointer.
            let sight = match camera.projection() {
                Projection::Perspective(_) => place - camera.global_position(),
                Projection::Orthographic(_) => camera.look_vector(),
            };
            let shift = sight * -place.z / sight.z;
            if place.z.abs() > 0.001 && shift.norm().is_finite() {
                graph[piece].local_transform_mut().offset(shift);
                editor.message_sender.send(Message::ForceSync);
            }
        }
    }
}
