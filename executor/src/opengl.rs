//! What happens when the engine gets no OpenGL context.

use crate::report;

pub fn handle_failure() {
    let usual_report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if night_arcade::platform::is_graphics_failure(panic) {
            #[cfg(target_os = "linux")]
            start_again_without_glx().ok();
            let cause = panic
                .payload_as_str()
                .unwrap_or_default()
                .replace('\n', " ");
            report::failure(&format!(
                "OpenGL 3.3 or OpenGL ES 3.0 is needed; check the graphics driver ({cause})"
            ));
        } else {
            usual_report(panic);
        }
        // A loader that panics on its own thread would otherwise leave the game waiting for ever.
        std::process::exit(1);
    }));
}

/// Engine workaround: it asks for OpenGL ES with a core profile, which GLX refuses and EGL ignores. It takes EGL only
/// if GLX's library does not load, so the game starts again with an empty file in that library's way.
///
/// It returns only if that has been tried already, or cannot be.
#[cfg(target_os = "linux")]
fn start_again_without_glx() -> anyhow::Result<()> {
    use std::{env, fs, process::Command};
    const AGAIN: &str = "NIGHT_ARCADE_WITHOUT_GLX";
    if env::var_os(AGAIN).is_some() {
        return Ok(());
    }
    let folder =
        directories::BaseDirs::new().map(|own| own.cache_dir().join("nightarcade/without-glx"));
    let Some(folder) = folder else { return Ok(()) };
    fs::create_dir_all(&folder)?;
    ["libGL.so.1", "libGL.so"]
        .into_iter()
        .try_for_each(|library| fs::write(folder.join(library), ""))?;
    let usual = env::var_os("LD_LIBRARY_PATH");
    let libraries = env::join_paths(
        [folder]
            .into_iter()
            .chain(usual.iter().flat_map(env::split_paths)),
    )?;
    let mut game = Command::new(env::current_exe()?);
    game.args(env::args_os().skip(1))
        .env(AGAIN, "1")
        .env("LD_LIBRARY_PATH", libraries);
    Err(std::os::unix::process::CommandExt::exec(&mut game).into())
}
