//! The engine, as far as the shell needs it.

use fyrox::{asset::manager::ResourceManager, gui::UiContainer, scene::SceneContainer};

/// The parts of the engine that the shell works on.
pub struct Stage<'a> {
    pub scenes: &'a mut SceneContainer,
    pub interfaces: &'a mut UiContainer,
    pub resources: &'a ResourceManager,
}
