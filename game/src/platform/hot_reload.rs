//! Hot reload: loads the plugin from a dynamic library, and again whenever that is rebuilt.

use anyhow::{Context, Result, anyhow};
use fyrox::plugin::{DynamicPlugin, Plugin, dylib::DyLibDynamicPlugin};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// `cargo xtask dev` sets this to a file, and writes into that file the path of each finished build.
const LATEST_BUILD: &str = "NIGHT_ARCADE_LATEST_BUILD";

/// Engine workaround: this replaces its own watcher, which follows the library's inode on Linux, and so sees only its first change.
pub struct Reloader {
    latest_build: PathBuf,
    loaded: PathBuf,
    plugin: DyLibDynamicPlugin,
}

impl Reloader {
    /// Nothing, unless `cargo xtask dev` started this process.
    pub fn from_environment() -> Result<Option<Self>> {
        let Some(latest_build) = std::env::var_os(LATEST_BUILD).map(PathBuf::from) else {
            return Ok(None);
        };
        let (loaded, plugin) = load(&latest_build)?;
        Ok(Some(Self {
            latest_build,
            loaded,
            plugin,
        }))
    }
}

fn load(latest_build: &Path) -> Result<(PathBuf, DyLibDynamicPlugin)> {
    let library = PathBuf::from(fs::read_to_string(latest_build).context(LATEST_BUILD)?);
    let plugin =
        DyLibDynamicPlugin::new(library.clone(), false, false).map_err(|error| anyhow!(error))?;
    Ok((library, plugin))
}

impl DynamicPlugin for Reloader {
    fn display_name(&self) -> String {
        self.loaded.display().to_string()
    }

    fn is_reload_needed_now(&self) -> bool {
        // FyroxEd asks twice in a row, and must get the same answer.
        fs::read_to_string(&self.latest_build)
            .is_ok_and(|library| Path::new(&library) != self.loaded)
    }

    fn as_loaded_ref(&self) -> &dyn Plugin {
        self.plugin.as_loaded_ref()
    }

    fn as_loaded_mut(&mut self) -> &mut dyn Plugin {
        self.plugin.as_loaded_mut()
    }

    fn is_loaded(&self) -> bool {
        true
    }

    fn reload(
        &mut self,
        restore: &mut dyn FnMut(&mut dyn Plugin) -> Result<(), String>,
    ) -> Result<(), String> {
        let (loaded, plugin) = load(&self.latest_build).map_err(|error| format!("{error:#}"))?;
        self.loaded = loaded;
        // Never unloaded: effect nodes, resources and threads still point into the old code.
        std::mem::forget(std::mem::replace(&mut self.plugin, plugin));
        restore(self.plugin.as_loaded_mut())
    }
}
