//! The designer's kit: this program in one folder with the game, `data`, the web build and its exporter.

use fyroxed_base::settings::Settings;
use std::{
    env::{self, consts::EXE_SUFFIX},
    path::{Path, PathBuf},
    process::Command,
};

/// Nothing when this runs from a checkout.
fn folder() -> Option<PathBuf> {
    Some(env::current_exe().ok()?.parent()?.to_owned())
        .filter(|folder| program(folder, "tools/xtask").exists())
}

fn program(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}{EXE_SUFFIX}"))
}

/// The kit's data, or else the checkout's.
pub fn data() -> PathBuf {
    folder().map_or_else(
        || Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data"),
        |kit| kit.join("data"),
    )
}

/// In a kit, makes the Play button start the game beside it, with nothing to compile.
pub fn set_up_play(settings: &mut Settings) {
    let Some(kit) = folder() else { return };
    settings.build.profiles.truncate(1);
    settings.build.selected_profile = 0;
    for profile in &mut settings.build.profiles {
        profile.name = "Kit".to_owned();
        profile.build_commands = Vec::new();
        let play = &mut profile.run_command;
        play.command = program(&kit, "night-arcade").display().to_string();
        play.args = vec!["--data".to_owned(), "data".to_owned()];
        play.skip_passthrough_marker = true;
    }
}

/// Writes the web site of the project in the current folder, serves it to this machine, and prints its address.
pub fn export_command() -> Command {
    let (program, arguments) = match folder() {
        Some(kit) => (
            program(&kit, "tools/xtask"),
            vec![
                "export".into(),
                kit.join("tools/web"),
                "data".into(),
                "site".into(),
            ],
        ),
        None => ("cargo".into(), vec!["xtask".into(), "web".into()]),
    };
    let mut command = Command::new(program);
    command
        .args(arguments)
        .args(["--serve", "--port", "0", "--until-input-ends"]);
    command
}
