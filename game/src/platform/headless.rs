//! The arcade with no window, stepped by its caller: `--headless`, the tests and the benchmark.

use super::{Arcade, DataFolder, Files, use_files};
use crate::{TICK, app::Shell, save::Memory, session::Stage};
use anyhow::Result;
use fyrox::{
    asset::{io::FsResourceIo, manager::ResourceManager},
    core::task::TaskPool,
    engine::{ApplicationLoopController, Engine, EngineInitParams},
    gui::constructor::new_widget_constructor_container,
    scene::graph::Graph,
};
use std::{cell::Cell, path::Path, sync::Arc, time::Duration};

const LOADING_NAP: Duration = Duration::from_millis(1);
/// Where a headless run stops if it is not told: after ten minutes of play.
pub const HEADLESS_TICKS: u64 = 10 * 60 * 60;

pub struct Headless {
    pub engine: Engine,
    pub shell: Shell,
}

impl Headless {
    /// Returns once the launcher or the game is ready for its first tick.
    pub fn start(shell: Shell, data: &Path) -> Result<Self> {
        let mut arcade = Self::new(shell, data)?;
        arcade.finish_loading()?;
        Ok(arcade)
    }

    /// Returns with nothing loaded yet.
    pub fn new(shell: Shell, data: &Path) -> Result<Self> {
        Self::with_files(shell, DataFolder::open(data)?)
    }

    /// Returns with nothing loaded yet, for data that need not be in a folder.
    pub fn with_files(shell: Shell, files: impl Files) -> Result<Self> {
        let task_pool = Arc::new(TaskPool::new());
        let mut engine = Engine::new(EngineInitParams {
            graphics_context_params: Default::default(),
            serialization_context: Default::default(),
            widget_constructors: Arc::new(new_widget_constructor_container()),
            dyn_type_constructors: Default::default(),
            resource_manager: ResourceManager::new(Arc::new(FsResourceIo), task_pool.clone()),
            task_pool,
        })
        .map_err(|error| anyhow::anyhow!("{error}"))?;
        use_files(&engine.resource_manager, files);
        // Engine workaround: only its executor can switch plugins on, so this one is never updated. It holds
        // a stand-in shell, which trades places with the real one while scripts run.
        let stand_in = Shell::new(
            Default::default(),
            Box::new(Memory::default()),
            Box::new(()),
        );
        engine.add_plugin(Arcade::new(stand_in));
        engine.resource_manager.update_or_load_registry();
        Ok(Self { engine, shell })
    }

    pub fn finish_loading(&mut self) -> Result<()> {
        while !self.shell.ready() {
            self.tick()?;
            if !self.shell.services.scripts.catching_up {
                std::thread::sleep(LOADING_NAP);
            }
        }
        Ok(())
    }

    /// Plays until the run has ended for good, or is out of ticks, and saves it.
    pub fn play_out(&mut self) -> Result<()> {
        self.finish_loading()?;
        while !self.shell.out_of_ticks() && !self.shell.finished() {
            self.tick()?;
        }
        self.save_run()
    }

    /// The same steps, in the same order, as the windowed executor takes.
    pub fn tick(&mut self) -> Result<()> {
        self.shell.before_tick(&mut stage(&mut self.engine))?;
        let scene = self.shell.scene();
        if scene.is_some() && !self.engine.has_scripted_scene(scene) {
            self.engine.register_scripted_scene(scene);
        }
        let running = Cell::new(true);
        let controller = ApplicationLoopController::Headless { running: &running };
        self.trade_shells();
        self.engine
            .pre_update(TICK, controller, &mut 0.0, Default::default());
        self.trade_shells();
        if self.shell.services.presenting {
            for ui in self.engine.user_interfaces.iter_mut() {
                ui.update(self.shell.services.screen, TICK, &Default::default());
                while ui.poll_message().is_some() {}
            }
        }
        self.shell.after_tick(&mut stage(&mut self.engine))
    }

    /// Gives up the run for one with another seed.
    pub fn restart(&mut self, seed: u64) -> Result<()> {
        self.shell.reseed(seed, &mut stage(&mut self.engine))?;
        self.finish_loading()
    }

    /// Gives up the run for one that begins at once, at the node with this name, or index as `#17`.
    pub fn restart_from(&mut self, node: Option<String>) -> Result<()> {
        self.shell
            .restart_from(node, &mut stage(&mut self.engine))?;
        self.finish_loading()
    }

    /// Saves the run as it stands.
    pub fn save_run(&mut self) -> Result<()> {
        self.shell.save_run(&self.engine.scenes)
    }

    /// The open game's scene graph.
    pub fn graph(&self) -> &Graph {
        &self.engine.scenes[self.shell.scene()].graph
    }

    pub fn state(&self) -> serde_json::Value {
        self.shell
            .state(&self.engine.scenes, &self.engine.user_interfaces)
    }

    fn trade_shells(&mut self) {
        let plugin = self
            .engine
            .plugins_mut()
            .iter_mut()
            .find_map(|plugin| plugin.cast_mut::<Arcade>());
        if let Some(held) = plugin.and_then(Arcade::shell_mut) {
            std::mem::swap(held, &mut self.shell);
        }
    }
}

fn stage(engine: &mut Engine) -> Stage<'_> {
    Stage {
        scenes: &mut engine.scenes,
        interfaces: &mut engine.user_interfaces,
        resources: &engine.resource_manager,
    }
}
