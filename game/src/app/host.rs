//! What the arcade asks of the platform that it runs on.

use super::{Options, Place};
use crate::{
    Game,
    input::Input,
    maker::TextField,
    menus::Download,
    replay::Replay,
    session::{Challenge, LevelMessage},
};
use anyhow::{Result, bail};
use chrono::NaiveDate;
use fyrox::{
    gui::Thickness,
    window::{Window, WindowAttributes},
};
use std::path::{Path, PathBuf};

/// The platform around the arcade. Every part is optional.
pub trait Host {
    fn vibrate(&mut self, _milliseconds: u32) {}

    /// The window has this size in pixels, at first or after a change.
    fn resized(&mut self, _width: u32, _height: u32) {}

    /// Called along with `resized`, for a host that looks after its window.
    fn window_changed(&mut self, _window: &Window) {}

    /// The window has gone with its graphics context, and the next is made from these attributes.
    fn renew_window(&mut self, _attributes: &mut WindowAttributes) {}

    /// The player has pressed Back in the launcher. Says whether the arcade is to stop; if not, the platform leaves it.
    fn quit(&mut self) -> bool {
        true
    }

    /// Pixels at each edge of the window that a camera cut-out hides.
    fn cut_out(&self) -> Thickness {
        Thickness::zero()
    }

    fn prefers_reduced_motion(&self) -> bool {
        false
    }

    /// A phone has none, unless a key is pressed.
    fn has_keyboard(&self) -> bool {
        true
    }

    /// Starts to download a file of a game, with all that it needs, and says how far that has come.
    fn download(&mut self, _game: &Game, _file: &Path) -> Download {
        Download::Done
    }

    /// Where the player has gone by the platform's own means, such as a browser's Back button.
    fn take_link(&mut self) -> Option<Options> {
        None
    }

    /// Whether the player has asked, by such means, to close the page that covers the screen.
    fn take_back(&mut self) -> bool {
        false
    }

    /// Called in every tick but those of a demo.
    fn arrived(&mut self, _place: Place) {}

    /// Whether the player can be given a file, and asked for one.
    fn has_files(&self) -> bool {
        false
    }

    /// Hands the player a file. They may first be asked where to put it.
    fn give_file(&mut self, _name: &str, _text: &str) {}

    /// Where the player will find that file, once it is written.
    fn take_given_place(&mut self) -> Option<Result<String>> {
        None
    }

    /// Asks the player for a progress file, which `take_file` will return.
    fn ask_for_file(&mut self) {}

    /// The player has dropped a file on the window.
    fn file_dropped(&mut self, _path: &Path) {}

    fn take_file(&mut self) -> Option<Result<Vec<u8>>> {
        None
    }

    /// Called in every tick with the texts on screen that can be typed. A browser opens a phone's keyboard only for a
    /// field of its own that is tapped, so it lays one over each.
    fn show_text_fields(&mut self, _fields: &[TextField]) {}

    /// The player wants to type the one with this index. Says whether the platform sees to that, by `take_text`.
    fn edit_text(&mut self, _index: usize, _field: &TextField) -> bool {
        false
    }

    /// What has been typed, with its field's index.
    fn take_text(&mut self) -> Option<(usize, String)> {
        None
    }

    /// The UTC day, which picks the daily challenge.
    fn today(&self) -> NaiveDate {
        chrono::Utc::now().date_naive()
    }

    /// Whether a result can go out as a link to its course. A level can be shared anywhere.
    fn can_share(&self) -> bool {
        false
    }

    fn share(&mut self, _challenge: &Challenge) {}

    /// Of the web site that a level's link leads to. Without one its code stands alone.
    fn address(&self) -> Option<String> {
        None
    }

    fn has_share_sheet(&self) -> bool {
        false
    }

    /// Opens that sheet.
    fn send(&mut self, _message: &LevelMessage) {}

    fn copy(&mut self, _text: &str) -> Result<()> {
        bail!("there is no clipboard")
    }

    /// Asks for the clipboard's text, which `take_pasted` will return.
    fn ask_for_paste(&mut self) {}

    fn take_pasted(&mut self) -> Option<Result<String>> {
        None
    }

    fn poll_gamepads(&mut self) -> Vec<Input> {
        Vec::new()
    }

    /// Files that were served as stand-ins, and have now come in full.
    fn late_files(&mut self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Called after every tick but those spent loading. `state` builds the state object.
    fn ticked(&mut self, _state: &dyn Fn() -> serde_json::Value) -> Result<()> {
        Ok(())
    }

    /// Called after every tick that is spent loading, with the `buttons` of the state object.
    fn still_loading(&mut self, _buttons: Vec<serde_json::Value>) {}

    /// Called before and after the lean pass. A platform may put off linking any program that is made outside it, until
    /// something is drawn with that: the engine makes dozens for a pipeline that is not in use.
    fn lean_pass(&mut self, _is_under_way: bool) {}

    /// Called for every frame, with its draw calls, the interface's included.
    fn drew(&mut self, _draw_calls: usize) {}

    /// Called with the run so far whenever it ends or is left, if the options ask for a recording.
    fn keep_replay(&mut self, _replay: &Replay) -> Result<()> {
        Ok(())
    }

    /// The arcade cannot go on, and its window is about to close.
    fn fail(&mut self, _error: anyhow::Error) {}
}

/// A platform with nothing to offer.
impl Host for () {}
