//! What the benchmarks that draw have in common. They need a display.

use anyhow::{Result, ensure};
use fyrox::{
    core::log::Log,
    dpi::PhysicalSize,
    event_loop::EventLoop,
    plugin::{Plugin, PluginContext},
    window::WindowAttributes,
};
use night_arcade::{
    app::{Host, Options, Shell},
    platform,
    save::{FILE, Memory, Storage},
    script::prelude::*,
};
use serde::{Serialize, de::DeserializeOwned};
use std::{cell::RefCell, env, path::Path, process::Command, rc::Rc};

/// Watches the arcade in a window.
pub trait Meter: Host + 'static {
    /// Called in every step of the engine. Says whether another shall follow at once, with no frame between.
    fn hurry(&mut self, ctx: &PluginContext) -> bool;
}

/// Plays until the options' last tick, and hands the meter back.
pub fn play<M: Meter>(
    options: Options,
    quality: &str,
    size: [u32; 2],
    meter: M,
) -> Result<Rc<RefCell<M>>> {
    Log::set_log_info(false);
    Log::enable_writing_to_stdout(false);
    let meter = Rc::new(RefCell::new(meter));
    let saves = Memory::default();
    saves.write(
        FILE,
        format!("(version: 1, preferences: (quality: {quality}))").as_bytes(),
    )?;
    let shell = Shell::new(options, Box::new(saves), Box::new(Shared(meter.clone())));
    let window = WindowAttributes::default().with_inner_size(PhysicalSize::<u32>::from(size));
    let mut executor = platform::executor(shell, EventLoop::new()?, window);
    platform::use_data_folder(
        &executor.resource_manager,
        &Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data"),
    )?;
    executor.add_plugin(Shared(meter.clone()));
    executor.run();
    Ok(meter)
}

/// A process can have only one event loop, so each row is measured by a copy of this one, which gets no rows back.
pub fn rows<R: Serialize + DeserializeOwned>(
    count: usize,
    measure: fn(usize) -> Result<R>,
) -> Result<Option<Vec<R>>> {
    if let Ok(row) = env::var("BENCH_ROW") {
        println!("{}", serde_json::to_string(&measure(row.parse()?)?)?);
        return Ok(None);
    }
    let copy = |row: usize| {
        let output = Command::new(env::current_exe()?)
            .env("BENCH_ROW", row.to_string())
            .output()?;
        ensure!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(serde_json::from_slice(&output.stdout)?)
    };
    (0..count).map(copy).collect::<Result<_>>().map(Some)
}

/// A size from this process's status, in MiB. Only Linux has it, and elsewhere it is 0.
pub fn status(field: &str) -> f32 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = |line: &str| {
        line.strip_prefix(field)?
            .trim_matches(|c: char| !c.is_ascii_digit())
            .parse()
            .ok()
    };
    status.lines().find_map(kilobytes).unwrap_or(0.0) / 1024.0
}

/// The meter, as the shell's host and as a second plugin.
#[derive(Reflect, Visit)]
#[reflect(non_cloneable, hide_all)]
struct Shared(#[visit(skip)] Rc<RefCell<dyn Meter>>);

impl std::fmt::Debug for Shared {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Meter")
    }
}

impl Plugin for Shared {
    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        if self.0.borrow_mut().hurry(ctx) && !ctx.loop_controller.exiting() {
            *ctx.lag = 2.5 * TICK;
        }
        Ok(())
    }
}

impl Host for Shared {
    fn poll_gamepads(&mut self) -> Vec<night_arcade::input::Input> {
        self.0.borrow_mut().poll_gamepads()
    }

    fn ticked(&mut self, state: &dyn Fn() -> serde_json::Value) -> Result<()> {
        self.0.borrow_mut().ticked(state)
    }

    fn drew(&mut self, draw_calls: usize) {
        self.0.borrow_mut().drew(draw_calls);
    }

    fn fail(&mut self, error: anyhow::Error) {
        eprintln!("{error:#}");
        std::process::exit(1);
    }
}
