//! Opens a prefab or a world as its own camera sees it, and a level flat.

use crate::project::game_of_level;
use fyrox::{
    core::{algebra::Vector3, pool::ErasedHandle},
    graph::SceneGraph,
    scene::{
        Scene,
        camera::{Camera, Projection},
    },
};
use fyroxed_base::{
    Editor,
    camera::DEFAULT_Z_OFFSET,
    message::Message,
    plugin::EditorPlugin,
    settings::scene::{NodeInfo, SceneCameraSettings, SceneSettings},
};
use std::{collections::HashMap, f32::consts::PI};

/// The games look down -Z, so that +X is screen right. FyroxEd starts out looking the other way,
/// and would show every level from behind. After the first time it remembers the designer's view.
pub struct FirstView;

impl EditorPlugin for FirstView {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if let Message::AddScene { scene, path } = message {
            let first = || SceneSettings {
                camera_settings: view_of(scene),
                node_infos: folded(scene),
            };
            let settings = editor
                .settings
                .scene_settings
                .entry(path.clone())
                .or_insert_with(first);
            if game_of_level(path).is_some() {
                settings.camera_settings.projection = Projection::Orthographic(Default::default());
            }
        }
    }
}

/// What a level has from its world and its prefabs starts folded, so that the designer's own nodes are in sight.
fn folded(scene: &Scene) -> HashMap<ErasedHandle, NodeInfo> {
    let inherited = scene
        .graph
        .pair_iter()
        .filter(|(_, node)| node.resource().is_some() && node.parent().is_some());
    inherited
        .map(|(handle, _)| (handle.into(), NodeInfo { is_expanded: false }))
        .collect()
}

fn view_of(scene: &Scene) -> SceneCameraSettings {
    let prefab_view = SceneCameraSettings {
        position: Vector3::zeros(),
        yaw: PI,
        ..SceneCameraSettings::default()
    };
    let Some(camera) = scene
        .graph
        .linear_iter()
        .find_map(|node| node.cast::<Camera>())
    else {
        return prefab_view;
    };
    let look = camera.look_vector();
    SceneCameraSettings {
        // The point that FyroxEd orbits. It starts a little farther back than the game, to show the level's edges.
        position: camera.global_position()
            + look * (camera.global_position().z.abs() * -0.25 - DEFAULT_Z_OFFSET),
        yaw: look.x.atan2(look.z),
        pitch: -look.y.asin(),
        projection: camera.projection_value(),
    }
}
