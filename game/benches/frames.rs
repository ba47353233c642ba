//! Times whole frames in a real window, with both renderers. It needs a display.

use anyhow::{Context, Result, ensure};
use fyrox::{core::log::Log, dpi::PhysicalSize, event_loop::EventLoop, window::WindowAttributes};
use night_arcade::{
    GAMES, Game,
    save::{FILE, Memory, Storage},
    shell::{self, Driver, Host, Options, Shell},
};
use std::{cell::RefCell, env, path::Path, process::Command, rc::Rc, time::Instant};

/// The menu has faded by the first, and the run stops at the second.
const TICKS: (u64, u64) = (60, 660);
/// The rows for each game: a name, and the graphics setting.
const WAYS: [(&str, &str); 3] = [("lean, Low", "Low"), ("lean, High", "High"), ("engine", "High")];

#[derive(Default)]
struct Measured {
    ticks: u64,
    first_frame: Option<Instant>,
    frames: Vec<(Instant, usize)>,
}

struct Meter(Rc<RefCell<Measured>>);

impl Host for Meter {
    fn ticked(&mut self, _: &dyn Fn() -> serde_json::Value) -> Result<()> {
        self.0.borrow_mut().ticks += 1;
        Ok(())
    }

    fn drew(&mut self, draw_calls: usize) {
        let measured = &mut *self.0.borrow_mut();
        measured.first_frame = measured.first_frame.or((measured.ticks > 0).then(Instant::now));
        measured.frames.extend((measured.ticks > TICKS.0).then(|| (Instant::now(), draw_calls)));
    }

    fn fail(&mut self, error: anyhow::Error) {
        eprintln!("{error:#}");
    }
}

fn measure(game: &'static Game, (way, quality): (&str, &str)) -> Result<()> {
    Log::set_log_info(false);
    Log::enable_writing_to_stdout(false);
    let (start, measured, saves) = (Instant::now(), Rc::default(), Memory::default());
    saves.write(FILE, format!("(version: 1, preferences: (quality: {quality}))").as_bytes())?;
    let (driver, engine_renderer) = (Driver::Bot(game.expert), way == "engine");
    let options = Options {
        game: Some(game),
        seed: Some(1),
        driver,
        ticks: Some(TICKS.1),
        engine_renderer,
        ..Options::default()
    };
    let shell = Shell::new(options, Box::new(saves), Box::new(Meter(Rc::clone(&measured))));
    let executor = shell::executor(
        shell,
        EventLoop::new()?,
        WindowAttributes::default().with_inner_size(PhysicalSize::new(390, 844)),
    );
    shell::use_data_folder(&executor.resource_manager, &Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data"))?;
    executor.run();

    let Measured { first_frame, frames, .. } = measured.take();
    let mut times: Vec<_> = frames.windows(2).map(|two| (two[1].0 - two[0].0).as_secs_f64() * 1000.0).collect();
    ensure!(!times.is_empty(), "too few frames were drawn");
    times.sort_by(f64::total_cmp);
    let (median, worst) = (times[times.len() / 2], times[times.len() * 99 / 100]);
    let draws = frames.iter().map(|frame| frame.1).max().unwrap_or(0);
    let first = (first_frame.context("no frame was drawn")? - start).as_secs_f32();
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<u32>().ok());
    let memory = peak.map_or("?".to_owned(), |kilobytes| (kilobytes / 1024).to_string());
    println!("| {} | {way} | {median:.1} | {worst:.1} | {draws} | {first:.1} | {memory} |", game.id);
    Ok(())
}

/// A process can have only one event loop, so each row gets a process of its own.
fn main() -> Result<()> {
    if let Ok(row) = env::var("FRAMES_ROW") {
        let row: usize = row.parse()?;
        return measure(GAMES[row / WAYS.len()], WAYS[row % WAYS.len()]);
    }
    println!(
        "| Game | Renderer | Median frame, ms | 99th percentile | Most draw calls | First frame, s | Peak memory, MiB |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for row in 0..GAMES.len() * WAYS.len() {
        let output = Command::new(env::current_exe()?).env("FRAMES_ROW", row.to_string()).output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        print!("{}", String::from_utf8_lossy(&output.stdout));
    }
    Ok(())
}
