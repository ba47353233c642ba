//! What the desktop gives the arcade: files for traces and replays, gamepads, the clipboard, and stderr.

use crate::{
    Args,
    clipboard::Clipboard,
    progress_files,
    window::{FirstSize, SizeKeeper},
};
use anyhow::{Context, Result};
use fyrox::{
    core::log::{Log, LogMessage, MessageKind},
    window::Window,
};
use night_arcade::{
    app::Host,
    input::{Gamepads, Input},
    replay::Replay,
};
use std::{
    fs::File,
    io::Write,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
};

pub struct Desktop {
    trace: Option<(PathBuf, File)>,
    record: Option<PathBuf>,
    gamepads: Option<Gamepads>,
    log: Receiver<LogMessage>,
    size: Option<SizeKeeper>,
    first_size: FirstSize,
    /// A progress file that the arcade has yet to take.
    file: Option<Result<Vec<u8>>>,
    given_place: Option<Result<String>>,
    clipboard: Clipboard,
    pasted: Option<Result<String>>,
    failures: Sender<anyhow::Error>,
}

impl Desktop {
    /// After a hot reload it is `continuing` the trace.
    pub fn new(args: &Args, continuing: bool, failures: Sender<anyhow::Error>) -> Result<Self> {
        let (listener, log) = channel();
        Log::enable_writing_to_stdout(false);
        Log::set_log_info(false);
        Log::add_listener(listener);
        let create = |path: &PathBuf| {
            let mut file = File::options();
            file.create(true)
                .write(true)
                .append(continuing)
                .truncate(!continuing);
            file.open(path).with_context(|| path.display().to_string())
        };
        let trace = args
            .trace
            .as_ref()
            .map(|path| create(path).map(|file| (path.clone(), file)))
            .transpose()?;
        // Found out now, and not at the end of a run that can never be played again.
        if let Some(path) = args.record.as_ref().filter(|path| !path.is_file()) {
            create(path)?;
            std::fs::remove_file(path)?;
        }
        let gamepads = (!args.headless).then(Gamepads::open);
        let size = args
            .size
            .is_none()
            .then(|| args.save_dir().map(SizeKeeper::new))
            .transpose()?;
        Ok(Self {
            trace,
            record: args.record.clone(),
            gamepads,
            log,
            size,
            first_size: FirstSize::new(args),
            file: None,
            given_place: None,
            clipboard: Clipboard::default(),
            pasted: None,
            failures,
        })
    }
}

impl Host for Desktop {
    fn window_changed(&mut self, window: &Window) {
        self.first_size.apply(window);
        self.size.iter_mut().for_each(|size| size.note(window));
    }

    fn has_files(&self) -> bool {
        true
    }

    fn give_file(&mut self, name: &str, text: &str) {
        let written = progress_files::write(name, text);
        self.given_place = Some(written.map(|path| path.display().to_string()));
    }

    fn take_given_place(&mut self) -> Option<Result<String>> {
        self.given_place.take()
    }

    fn ask_for_file(&mut self) {
        self.file = Some(progress_files::read_newest());
    }

    fn file_dropped(&mut self, path: &Path) {
        self.file = Some(progress_files::read(path));
    }

    fn take_file(&mut self) -> Option<Result<Vec<u8>>> {
        self.file.take()
    }

    fn address(&self) -> Option<String> {
        option_env!("NIGHT_ARCADE_ADDRESS").map(str::to_owned)
    }

    fn copy(&mut self, text: &str) -> Result<()> {
        self.clipboard.copy(text)
    }

    fn ask_for_paste(&mut self) {
        self.pasted = Some(self.clipboard.paste());
    }

    fn take_pasted(&mut self) -> Option<Result<String>> {
        self.pasted.take()
    }

    fn poll_gamepads(&mut self) -> Vec<Input> {
        self.gamepads
            .as_mut()
            .map(Gamepads::poll)
            .unwrap_or_default()
    }

    /// The log is passed on only once the arcade runs, so that a failure to load is a single line.
    fn ticked(&mut self, state: &dyn Fn() -> serde_json::Value) -> Result<()> {
        for LogMessage { kind, content, .. } in self.log.try_iter() {
            // The engine calls it an error, but the game plays just as well with no sound device.
            if !content.starts_with("Unable to initialize audio output device") {
                eprint!(
                    "{}: {content}",
                    if kind == MessageKind::Error {
                        "error"
                    } else {
                        "warning"
                    }
                );
            }
        }
        self.size.iter_mut().for_each(SizeKeeper::tick);
        if let Some((path, file)) = &mut self.trace {
            file.write_all(format!("{}\n", state()).as_bytes())
                .with_context(|| path.display().to_string())?;
        }
        Ok(())
    }

    fn keep_replay(&mut self, replay: &Replay) -> Result<()> {
        let Some(path) = &self.record else {
            return Ok(());
        };
        std::fs::write(path, replay.to_ron()?).with_context(|| path.display().to_string())
    }

    fn fail(&mut self, error: anyhow::Error) {
        // A reloaded library has nobody to hand it to.
        if let Err(unheard) = self.failures.send(error) {
            eprintln!("night-arcade: {:#}", unheard.0);
        }
    }
}
