//! Night Arcade for the desktop.
// Not in a development build, whose log belongs in the terminal.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod opengl;
mod report;

use anyhow::{Result, anyhow};
use clap::Parser;
use executor::{Args, Embedded};
use fyrox::{engine::executor::Executor, event_loop::EventLoop};
use night_arcade::{
    app::Shell,
    platform::{self, Headless},
};
use std::{io::Write, process::ExitCode, sync::mpsc::channel};

const DATA: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/data.tar"));

fn main() -> ExitCode {
    let args = match Args::try_parse() {
        Ok(args) => args,
        Err(error) if error.use_stderr() => {
            let text = error.to_string();
            let cause: Vec<_> = text
                .lines()
                .take_while(|line| !line.is_empty())
                .map(str::trim)
                .collect();
            eprintln!(
                "night-arcade: {} (see --help)",
                cause.join(" ").trim_start_matches("error: ")
            );
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    opengl::handle_failure();
    match run(&args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            report::failure(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(args: &Args) -> Result<()> {
    let (failures, failure) = channel();
    let mut shell = executor::shell(args, failures)?;
    if args.headless {
        shell.services.presenting = false;
        let mut arcade = match args.data() {
            Some(folder) => Headless::new(shell, &folder)?,
            None => Headless::with_files(shell, Embedded::unpack(DATA)?)?,
        };
        arcade.play_out()?;
        return Ok(writeln!(std::io::stdout(), "{}", arcade.state())?);
    }

    #[cfg(target_os = "linux")]
    silence_alsa_errors();
    let event_loop = EventLoop::new()
        .map_err(|_| anyhow!("there is no display to open a window on; try --headless"))?;
    let executor = executor(shell, event_loop, args)?;
    match args.data() {
        Some(folder) => platform::use_data_folder(&executor.resource_manager, &folder)?,
        None => platform::use_files(&executor.resource_manager, Embedded::unpack(DATA)?),
    }
    executor.run();
    failure.try_recv().map_or(Ok(()), Err)
}

fn executor(shell: Shell, event_loop: EventLoop<()>, args: &Args) -> Result<Executor> {
    let window = executor::window(args)?;
    #[cfg(feature = "hot-reload")]
    if let Some(library) = platform::Reloader::from_environment()? {
        let mut executor = platform::bare_executor(event_loop, window);
        let watcher = fyrox::core::watcher::FileSystemWatcher::new(
            "data",
            std::time::Duration::from_millis(200),
        )?;
        executor.resource_manager.state().set_watcher(Some(watcher));
        executor.add_dynamic_plugin_custom(library);
        return Ok(executor);
    }
    Ok(platform::executor(shell, event_loop, window))
}

/// With no sound card ALSA prints a screenful, and no sound card is not an error.
#[cfg(target_os = "linux")]
#[expect(
    unsafe_code,
    reason = "no safe binding exists for the alsa-sys that the engine links"
)]
fn silence_alsa_errors() {
    extern "C" fn ignore() {}
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    // SAFETY: ALSA only stores the pointer, and a C function may ignore the arguments that it gets.
    unsafe { snd_lib_error_set_handler(ignore) };
}
