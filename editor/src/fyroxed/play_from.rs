//! Play from here: starts the game as FyroxEd's Play button does, but at the selected piece.

use anyhow::{Context, Result};
use fyroxed_base::settings::Settings;
use std::{path::Path, process::Stdio};

/// The job that runs the game. It fails with the last thing that the game said.
pub fn game(
    settings: &Settings,
    file: &Path,
    from: Option<String>,
) -> impl FnOnce() -> Result<String> + Send + use<> {
    let command = settings
        .build
        .profiles
        .get(settings.build.selected_profile)
        .map(|profile| {
            let mut command = profile.run_command.make_command();
            command
                .args((!profile.run_command.skip_passthrough_marker).then_some("--"))
                .arg("--override-scene")
                .arg(file);
            command
                .args(from.iter().flat_map(|node| ["--from", node]))
                .stdout(Stdio::null());
            command
        });
    move || {
        let output = command
            .context("FyroxEd has no build profile")?
            .output()
            .context("the game did not start")?;
        let said = String::from_utf8_lossy(&output.stderr);
        anyhow::ensure!(
            output.status.success(),
            "{}",
            said.lines().last().unwrap_or("the game has stopped")
        );
        Ok(String::new())
    }
}
