//! A phone with the app on it, and the app's process.

use serde_json::Value;
use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, Instant},
};
use tempfile::TempDir;

/// Only so that a broken test ends. No test asserts a speed.
const PATIENCE: Duration = Duration::from_secs(120);
const KEY_BACK: i32 = 4;
const DOWN: i32 = 0;
const UP: i32 = 1;
/// The engine says this of its own stream, which the library keeps from opening.
const EXPECTED_ERROR: &str = "Unable to initialize audio output device";

pub struct Phone {
    folder: TempDir,
    /// Pixels to a point.
    pub scale: u32,
    /// For the app's process.
    pub variables: Vec<(&'static str, &'static str)>,
}

fn system() -> PathBuf {
    std::env::var_os("PHONE")
        .expect("run cargo xtask test --platforms android")
        .into()
}

impl Phone {
    /// The app has just been installed.
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let mut link_each = Command::new("cp");
        link_each
            .arg("-rs")
            .arg(system().join("assets"))
            .arg(folder.path());
        assert!(link_each.status().unwrap().success());
        let manifest = crate::project().join("executor-android/AndroidManifest.xml");
        fs::copy(manifest, folder.path().join("AndroidManifest.xml")).unwrap();
        fs::create_dir(folder.path().join("files")).unwrap();
        Self {
            folder,
            scale: 1,
            variables: Vec::new(),
        }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A new process, with no activity yet.
    pub fn start(&self) -> App<'_> {
        fs::write(self.file("log"), "").unwrap();
        fs::write(self.file("sound"), "").unwrap();
        let libraries = system().join("lib");
        let mut process = Command::new("java")
            .args([
                "-Xmx32m",
                // Or the heap that Java slowly comes to use would look like a leak.
                "-Xms32m",
                "-XX:+AlwaysPreTouch",
                "-Xss8m",
                "-Xint",
                "-XX:+UseSerialGC",
                "-classpath",
            ])
            .arg(system().join("classes"))
            .arg("host.Main")
            .arg(&libraries)
            .current_dir(&self.folder)
            .env("LD_LIBRARY_PATH", &libraries)
            .env("DENSITY", (160 * self.scale).to_string())
            // With more, the memory in use depends on which thread has freed what.
            .env("MALLOC_ARENA_MAX", "1")
            .envs(self.variables.clone())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("java");
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let (sender, answers) = channel();
        thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let mut app = App {
            phone: self,
            process,
            answers,
        };
        app.tell(&format!("screen {} {}", 390 * self.scale, 844 * self.scale));
        app
    }

    /// Opens the app in a new process, and waits until it takes input.
    pub fn launch(&self, query: &str) -> App<'_> {
        let mut app = self.start();
        app.tell(&format!("launch {query}"));
        app.until(|state| !state.is_null());
        app
    }
}

/// When it is dropped the process is killed, and its log must be clean.
pub struct App<'a> {
    phone: &'a Phone,
    pub process: Child,
    answers: Receiver<String>,
}

impl App<'_> {
    /// Gives the host a command, of those in `host/java/host/Main.java`.
    #[track_caller]
    pub fn tell(&mut self, command: &str) -> Value {
        self.send(command);
        let answer = self
            .answers
            .recv_timeout(PATIENCE)
            .unwrap_or_else(|error| error.to_string());
        let Ok(value) = serde_json::from_str(&answer) else {
            let more: Vec<_> = self.answers.try_iter().collect();
            panic!(
                "{command:.80}: {answer}\n{}\n{}",
                more.join("\n"),
                self.log()
            );
        };
        value
    }

    /// The same, with no wait for an answer.
    pub fn send(&mut self, command: &str) {
        writeln!(self.process.stdin.as_ref().unwrap(), "{command}").unwrap();
    }

    pub fn state(&mut self) -> Value {
        self.tell("dump")
    }

    #[track_caller]
    pub fn wait_for<T>(&mut self, mut found: impl FnMut(&mut Self) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = found(self) {
                return found;
            }
            assert!(
                start.elapsed() < PATIENCE,
                "{}\n{}",
                self.state(),
                self.log()
            );
            thread::sleep(Duration::from_millis(20));
        }
    }

    /// The first state that is as `wanted`.
    #[track_caller]
    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        self.wait_for(|app| Some(app.state()).filter(&wanted))
    }

    #[track_caller]
    pub fn until_phase(&mut self, phase: &str) -> Value {
        self.until(|state| state["phase"] == phase)
    }

    /// Waits until the window has shown this many more frames.
    #[track_caller]
    pub fn draw(&mut self, frames: u64) {
        let shown = |app: &mut Self| app.tell("look")["frames"].as_u64().unwrap();
        let goal = shown(self) + frames;
        self.wait_for(|app| (shown(app) >= goal).then_some(()));
    }

    /// In points.
    pub fn tap(&mut self, x: f64, y: f64) {
        let [x, y] = [x, y].map(|points| (points * f64::from(self.phone.scale)).round());
        for action in [DOWN, UP] {
            self.tell(&format!("input 0 {action} {x} {y}"));
        }
    }

    /// Taps the button whose text begins so.
    #[track_caller]
    pub fn press(&mut self, text: &str) {
        let find = |state: &Value| {
            let mut buttons = state["buttons"].as_array().unwrap().iter();
            buttons
                .find(|button| button["text"].as_str().unwrap().starts_with(text))
                .cloned()
        };
        // Two looks apart, so that it has stopped sliding in, and this is no double press.
        let button = self.wait_for(|app| {
            let first = find(&app.state())?;
            thread::sleep(Duration::from_millis(700));
            find(&app.state()).filter(|second| *second == first)
        });
        self.tap(button["x"].as_f64().unwrap(), button["y"].as_f64().unwrap());
    }

    pub fn back(&mut self) {
        self.key(KEY_BACK);
    }

    /// By its `KEYCODE_` number.
    pub fn key(&mut self, code: i32) {
        for action in [DOWN, UP] {
            self.tell(&format!("input {code} {action} 0 0"));
        }
    }

    /// The window's latest frame, row by row from the top. It is this many pixels wide.
    pub fn pixels(&mut self, width: usize) -> Vec<[u8; 3]> {
        self.tell("look");
        let bytes = fs::read(self.phone.file("picture")).unwrap();
        let rows = bytes.as_chunks().0.chunks(width).rev();
        rows.flatten()
            .map(|&[red, green, blue, _]| [red, green, blue])
            .collect()
    }

    /// All that the speaker has played.
    pub fn sound(&self) -> Vec<f32> {
        let bytes = fs::read(self.phone.file("sound")).unwrap();
        bytes
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(f32::from_le_bytes)
            .collect()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.phone.file("log")).unwrap()
    }

    /// The first line of the log that has this text.
    #[track_caller]
    pub fn logged(&mut self, text: &str) -> String {
        self.wait_for(|app| {
            app.log()
                .lines()
                .find(|line| line.contains(text))
                .map(str::to_owned)
        })
    }

    /// The process's memory, in megabytes.
    pub fn memory(&mut self) -> f64 {
        self.tell("look");
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let line = status
            .lines()
            .find(|line| line.starts_with("RssAnon"))
            .unwrap();
        line.split_whitespace()
            .nth(1)
            .unwrap()
            .parse::<f64>()
            .unwrap()
            / 1024.0
    }
}

impl Drop for App<'_> {
    fn drop(&mut self) {
        let has_ended = self.process.try_wait().unwrap().is_some();
        self.process
            .kill()
            .and_then(|()| self.process.wait())
            .unwrap();
        let log = self.log();
        let marks = ["MISUSE", "[ERROR]", "[WARNING]", "has stopped"];
        // A process that has ended by itself has said why, and its test has read that.
        let marks = if has_ended { &marks[..1] } else { &marks };
        let is_fault = |line: &str| {
            marks.iter().any(|mark| line.contains(mark)) && !line.contains(EXPECTED_ERROR)
        };
        assert!(thread::panicking() || !log.lines().any(is_fault), "{log}");
    }
}
