//! Lets a test or a benchmark change a level as a designer would.

use anyhow::Result;
use fyrox::scene::Scene;
use night_arcade::{platform::Headless, session::Stage};

pub trait Unstarted {
    /// Loads the game, and returns its scene before any script has started.
    fn unstarted_scene(&mut self) -> Result<&mut Scene>;
}

impl Unstarted for Headless {
    fn unstarted_scene(&mut self) -> Result<&mut Scene> {
        while self.shell.scene().is_none() {
            self.shell.before_tick(&mut Stage {
                scenes: &mut self.engine.scenes,
                interfaces: &mut self.engine.user_interfaces,
                resources: &self.engine.resource_manager,
            })?;
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        Ok(&mut self.engine.scenes[self.shell.scene()])
    }
}
