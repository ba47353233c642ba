//! Code that is written outside the game crate, but as if it were inside: `crate::` reaches the crate's public paths.
#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

mod new_game;
#[path = "../../../xtask/template/code/mod.rs"]
mod template_game;

use fyrox::plugin::PluginRegistrationContext;
use night_arcade::*;

fn data() -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data")
}

/// Does for a game what being listed in `GAMES` would.
fn register(game: &Game, arcade: &platform::Headless) {
    let engine = &arcade.engine;
    let context = PluginRegistrationContext {
        serialization_context: &engine.serialization_context,
        widget_constructors: &engine.widget_constructors,
        dyn_type_constructors: &engine.dyn_type_constructors,
        resource_manager: &engine.resource_manager,
    };
    game.register_types(&context).unwrap();
}
