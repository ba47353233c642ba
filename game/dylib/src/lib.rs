//! The plugin as a dynamic library. Only the engine's types cross its edge, so any type of ours may change.
#![cfg(feature = "hot-reload")]

use fyrox::plugin::Plugin;
use night_arcade::Arcade;

/// FyroxEd never starts a plugin, so there the command line is never read.
#[expect(unsafe_code, reason = "the engine finds the entry point by its name")]
#[unsafe(no_mangle)]
pub fn fyrox_plugin() -> Box<dyn Plugin> {
    Box::new(Arcade::reloadable(executor::shell_from_command_line))
}
