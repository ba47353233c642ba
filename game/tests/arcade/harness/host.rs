//! A platform that notes what it is told.

use chrono::NaiveDate;
use fyrox::gui::Thickness;
use night_arcade::{
    Game,
    app::{Download, Host, Options},
    input::Input,
    replay::Replay,
    session::Challenge,
};
use std::{cell::RefCell, rc::Rc};

/// What the arcade has told its platform.
#[derive(Default)]
pub struct Told {
    pub vibrations: Vec<u32>,
    pub replay: Option<Replay>,
    pub shared: Vec<Challenge>,
    pub given_place: Option<String>,
    /// This and the fields below are what the platform answers.
    pub day: NaiveDate,
    pub can_share: bool,
    pub reduced_motion: bool,
    pub cut_out: Thickness,
    pub gamepad: Vec<Input>,
    pub lacks_keyboard: bool,
    /// Without one, every game's files are here.
    pub download: Option<Download>,
    pub link: Option<Options>,
    /// The browser's Back button has been pressed.
    pub back: bool,
    /// The file that the player is given, and the one that they choose.
    pub file: Option<Vec<u8>>,
    pub address: Option<String>,
    pub clipboard: String,
}

pub struct Listening {
    pub told: Rc<RefCell<Told>>,
    pub is_asking_for_file: bool,
    pub is_asking_for_paste: bool,
}

impl Host for Listening {
    fn today(&self) -> NaiveDate {
        self.told.borrow().day
    }

    fn can_share(&self) -> bool {
        self.told.borrow().can_share
    }

    fn share(&mut self, challenge: &Challenge) {
        self.told.borrow_mut().shared.push(challenge.clone());
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.told.borrow().reduced_motion
    }

    fn has_keyboard(&self) -> bool {
        !self.told.borrow().lacks_keyboard
    }

    fn download(&mut self, _: &Game, _: &std::path::Path) -> Download {
        self.told.borrow().download.unwrap_or(Download::Done)
    }

    fn take_link(&mut self) -> Option<Options> {
        self.told.borrow_mut().link.take()
    }

    fn take_back(&mut self) -> bool {
        std::mem::take(&mut self.told.borrow_mut().back)
    }

    fn has_files(&self) -> bool {
        true
    }

    fn give_file(&mut self, name: &str, text: &str) {
        self.told.borrow_mut().file = Some(text.into());
        self.told.borrow_mut().given_place = Some(name.to_owned());
    }

    fn take_given_place(&mut self) -> Option<anyhow::Result<String>> {
        self.told.borrow_mut().given_place.take().map(Ok)
    }

    fn ask_for_file(&mut self) {
        self.is_asking_for_file = true;
    }

    fn take_file(&mut self) -> Option<anyhow::Result<Vec<u8>>> {
        std::mem::take(&mut self.is_asking_for_file)
            .then(|| self.told.borrow().file.clone().map(Ok))?
    }

    fn address(&self) -> Option<String> {
        self.told.borrow().address.clone()
    }

    fn copy(&mut self, text: &str) -> anyhow::Result<()> {
        self.told.borrow_mut().clipboard = text.to_owned();
        Ok(())
    }

    fn ask_for_paste(&mut self) {
        self.is_asking_for_paste = true;
    }

    fn take_pasted(&mut self) -> Option<anyhow::Result<String>> {
        std::mem::take(&mut self.is_asking_for_paste)
            .then(|| Ok(self.told.borrow().clipboard.clone()))
    }

    fn cut_out(&self) -> Thickness {
        self.told.borrow().cut_out
    }

    fn poll_gamepads(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.told.borrow_mut().gamepad)
    }

    fn vibrate(&mut self, milliseconds: u32) {
        self.told.borrow_mut().vibrations.push(milliseconds);
    }

    fn keep_replay(&mut self, replay: &Replay) -> anyhow::Result<()> {
        self.told.borrow_mut().replay = Some(replay.clone());
        Ok(())
    }
}
