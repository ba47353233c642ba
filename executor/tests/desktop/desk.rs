//! A private X server with a window manager, and a game window on it.

use crate::*;
use std::{
    io::{BufRead, BufReader},
    process::{Child, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread::sleep,
    time::{Duration, Instant},
};

/// Only so that a broken test ends. No test asserts a speed.
const PATIENCE: Duration = Duration::from_secs(240);

/// A process that is killed when it goes out of scope.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub struct Desk {
    pub display: String,
    pub folder: TempDir,
    /// For the game.
    pub variables: Vec<(&'static str, String)>,
    /// A build for Windows, which Wine runs in the game's place.
    pub windows_build: Option<PathBuf>,
    /// How `xdotool search` finds the window that shows the game.
    pub search: &'static str,
    _manager: Running,
    _server: Running,
    /// Software GL takes every core, so windows take turns.
    _turn: MutexGuard<'static, ()>,
}

impl Desk {
    pub fn new(server_flags: &[&str]) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-screen",
                "0",
                "1400x1000x24",
            ])
            .args(server_flags);
        let mut server = Running(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb"),
        );
        let display = format!(
            ":{}",
            BufReader::new(server.0.stdout.take().unwrap())
                .lines()
                .next()
                .unwrap()
                .unwrap()
        );
        let mut manager = Command::new("openbox");
        manager
            .args(["--startup", "echo up"])
            .env("DISPLAY", &display)
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut manager = Running(manager.spawn().expect("openbox"));
        BufReader::new(manager.0.stdout.as_mut().unwrap())
            .lines()
            .find(|line| line.as_ref().unwrap() == "up");
        let folder = TempDir::new().unwrap();
        let variables = Vec::new();
        Self {
            display,
            folder,
            variables,
            windows_build: None,
            search: "--name Night.Arcade",
            _manager: manager,
            _server: server,
            _turn: turn,
        }
    }

    /// Runs a program on this desk, and returns what it prints.
    pub fn run(&self, line: &str) -> Vec<u8> {
        let mut words = line.split_whitespace();
        let output = Command::new(words.next().unwrap())
            .args(words)
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{line}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        output.stdout
    }

    /// Puts a text on this desk's clipboard, where it stays until the desk is gone.
    pub fn copy(&self, text: &str) {
        let file = self.folder.path().join("clipboard");
        std::fs::write(&file, text).unwrap();
        let mut xclip = Command::new("xclip");
        xclip
            .args(["-selection", "clipboard"])
            .arg(file)
            .env("DISPLAY", &self.display);
        // It goes on in the background, and would hold a pipe open.
        assert!(
            xclip
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn arcade(&self, flags: &str) -> Command {
        let mut command = arcade(&self.folder, flags);
        if let Some(program) = &self.windows_build {
            let own = std::mem::replace(&mut command, Command::new("wine"));
            command
                .arg(program)
                .args(own.get_args())
                .current_dir(&self.folder);
        }
        command
            .env("DISPLAY", &self.display)
            .env("XDG_CACHE_HOME", self.folder.path())
            .envs(self.variables.clone());
        command
    }

    /// Opens the game at 390x844, and waits until it takes input.
    pub fn open(&self, flags: &str) -> Window<'_> {
        self.open_unsized(&format!("--size 390x844 {flags}"))
    }

    pub fn open_unsized(&self, flags: &str) -> Window<'_> {
        let trace = self.folder.path().join("trace");
        let log = self.folder.path().join("log");
        fs::write(&trace, "").unwrap();
        let mut game = self.arcade(&format!("--trace trace {flags}"));
        let process = Running(game.stderr(fs::File::create(log).unwrap()).spawn().unwrap());
        let lines = BufReader::new(fs::File::open(trace).unwrap());
        let mut window = Window {
            desk: self,
            process,
            id: String::new(),
            lines,
            partial: String::new(),
            seen: Vec::new(),
            looked: 0,
        };
        window.wait(30);
        window.id = String::from_utf8(self.run(&format!("xdotool search --sync {}", self.search)))
            .unwrap()
            .trim()
            .to_owned();
        window
    }
}

pub struct Window<'a> {
    desk: &'a Desk,
    pub process: Running,
    pub id: String,
    lines: BufReader<fs::File>,
    partial: String,
    /// The state after every tick so far.
    pub seen: Vec<Value>,
    /// The index in `seen` of the state that was returned last.
    looked: usize,
}

impl Window<'_> {
    /// Looks at the latest state again and again until `done`, and returns it.
    #[track_caller]
    pub fn until(&mut self, mut done: impl FnMut(&Self, &Value) -> bool) -> Value {
        let start = Instant::now();
        loop {
            while self.lines.read_line(&mut self.partial).unwrap() > 0
                && self.partial.ends_with('\n')
            {
                self.seen
                    .push(serde_json::from_str(&std::mem::take(&mut self.partial)).unwrap());
            }
            if let Some(state) = self.seen.last().filter(|state| done(self, state)) {
                self.looked = self.seen.len() - 1;
                return state.clone();
            }
            let alive = self.process.0.try_wait().unwrap().is_none();
            assert!(alive, "{:?}\n{}", self.seen.last(), self.log());
            assert!(
                start.elapsed() < PATIENCE,
                "{:?}\n{}",
                self.seen.last(),
                self.log()
            );
            sleep(Duration::from_millis(10));
        }
    }

    /// The next state that is as `wanted`, even if it has passed by the time that a busy machine looks.
    #[track_caller]
    pub fn next(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let from = self.looked + 1;
        let mut found = None;
        self.until(|window, _| {
            found = (from..window.seen.len()).find(|&index| wanted(&window.seen[index]));
            found.is_some()
        });
        self.looked = found.unwrap();
        self.seen[self.looked].clone()
    }

    #[track_caller]
    pub fn until_phase(&mut self, phase: &str) -> Value {
        self.next(|state| state["phase"] == phase)
    }

    /// Lets this many ticks go by.
    pub fn wait(&mut self, ticks: usize) -> Value {
        let mut goal = None;
        self.until(|window, _| window.seen.len() >= *goal.get_or_insert(window.seen.len() + ticks))
    }

    pub fn xdotool(&self, arguments: &str) {
        self.desk.run(&format!("xdotool {arguments}"));
    }

    /// Runs xdotool while the game stands still, so that it hears the events all at once, as on a busy machine.
    pub fn at_once(&self, arguments: &str) {
        self.desk
            .run(&format!("kill -STOP {}", self.process.0.id()));
        self.xdotool(&format!("{arguments} sleep 0.5"));
        self.desk
            .run(&format!("kill -CONT {}", self.process.0.id()));
    }

    pub fn click(&self, x: u32, y: u32) {
        self.xdotool(&format!("mousemove --window {} {x} {y} click 1", self.id));
    }

    /// The window's pixels, row by row.
    pub fn pixels(&self) -> Vec<[u8; 3]> {
        self.desk
            .run(&format!(
                "import -silent -window {} -depth 8 rgb:-",
                self.id
            ))
            .as_chunks()
            .0
            .to_vec()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.desk.folder.path().join("log")).unwrap()
    }
}
