//! Night Arcade for the desktop.

mod args;
mod desktop;
mod gamepads;

use anyhow::{Result, anyhow};
use args::Args;
use clap::Parser;
use desktop::Desktop;
use fyrox::{
    dpi::{LogicalSize, Size},
    event_loop::EventLoop,
    window::WindowAttributes,
};
use night_arcade::{
    save::Folder,
    shell::{self, Headless, Shell},
};
use std::{io::Write, process::ExitCode, sync::mpsc::channel};

fn main() -> ExitCode {
    let args = match Args::try_parse() {
        Ok(args) => args,
        Err(error) if error.use_stderr() => {
            let text = error.to_string();
            let cause: Vec<_> = text.lines().take_while(|line| !line.is_empty()).map(str::trim).collect();
            eprintln!("night-arcade: {} (see --help)", cause.join(" ").trim_start_matches("error: "));
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    explain_missing_opengl();
    match run(&args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("night-arcade: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &Args) -> Result<()> {
    let (failures, failure) = channel();
    let options = args.options()?;
    let mut shell = Shell::new(options, Box::new(Folder(args.save_dir()?)), Box::new(Desktop::new(args, failures)?));
    if args.headless {
        shell.services.presenting = false;
        let mut arcade = Headless::start(shell, &args.data())?;
        while !arcade.shell.out_of_ticks() && !arcade.shell.finished() {
            arcade.tick()?;
        }
        arcade.shell.file_run()?;
        return Ok(writeln!(std::io::stdout(), "{}", arcade.state())?);
    }

    #[cfg(target_os = "linux")]
    hush_alsa();
    let event_loop =
        EventLoop::new().map_err(|_| anyhow!("there is no display to open a window on; try --headless"))?;
    let size = args.size.map_or(Size::from(LogicalSize::new(1280, 720)), Size::from);
    let executor = shell::executor(shell, event_loop, WindowAttributes::default().with_inner_size(size));
    shell::use_data_folder(&executor.resource_manager, &args.data())?;
    executor.run();
    failure.try_recv().map_or(Ok(()), Err)
}

/// The engine panics when it gets no OpenGL context, and offers no way to ask first.
fn explain_missing_opengl() {
    let usual_report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let in_graphics_set_up = panic.location().is_some_and(|place| place.file().contains("fyrox-graphics-gl"));
        let message = panic.payload_as_str().unwrap_or_default();
        if in_graphics_set_up || message.starts_with("Unable to initialize graphics context") {
            eprintln!(
                "night-arcade: OpenGL 3.3 or OpenGL ES 3.0 is needed; check the graphics driver ({})",
                message.replace('\n', " ")
            );
        } else {
            usual_report(panic);
        }
        // A loader that panics on its own thread would otherwise leave the game waiting for ever.
        std::process::exit(1);
    }));
}

/// With no sound card ALSA prints a screenful, and no sound card is not an error.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "no safe binding exists for the alsa-sys that the engine links")]
fn hush_alsa() {
    extern "C" fn ignore() {}
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    // SAFETY: ALSA only stores the pointer, and a C function may ignore the arguments that it gets.
    unsafe { snd_lib_error_set_handler(ignore) };
}
