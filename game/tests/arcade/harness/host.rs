//! A platform that notes what it is told.

use chrono::NaiveDate;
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
    /// This and the fields below are what the platform answers.
    pub day: NaiveDate,
    pub can_share: bool,
    pub reduced_motion: bool,
    pub cut_out: f32,
    pub gamepad: Vec<Input>,
    pub lacks_keyboard: bool,
    /// Without one, every game's files are here.
    pub download: Option<Download>,
    pub link: Option<Options>,
}

pub struct Listening(pub Rc<RefCell<Told>>);

impl Host for Listening {
    fn today(&self) -> NaiveDate {
        self.0.borrow().day
    }

    fn can_share(&self) -> bool {
        self.0.borrow().can_share
    }

    fn share(&mut self, challenge: &Challenge) {
        self.0.borrow_mut().shared.push(challenge.clone());
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.0.borrow().reduced_motion
    }

    fn has_keyboard(&self) -> bool {
        !self.0.borrow().lacks_keyboard
    }

    fn download(&mut self, _: &Game, _: &std::path::Path) -> Download {
        self.0.borrow().download.unwrap_or(Download::Done)
    }

    fn take_link(&mut self) -> Option<Options> {
        self.0.borrow_mut().link.take()
    }

    fn cut_out(&self) -> f32 {
        self.0.borrow().cut_out
    }

    fn poll_gamepads(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.0.borrow_mut().gamepad)
    }

    fn vibrate(&mut self, milliseconds: u32) {
        self.0.borrow_mut().vibrations.push(milliseconds);
    }

    fn keep_replay(&mut self, replay: &Replay) -> anyhow::Result<()> {
        self.0.borrow_mut().replay = Some(replay.clone());
        Ok(())
    }
}
