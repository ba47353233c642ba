//! What Android gives the arcade.

use crate::{assets::Assets, inbox::inbox, java};
use anyhow::Result;
use fyrox::{core::log::Log, gui::Thickness};
use night_arcade::{
    app::{Host, Options, link},
    maker::TextField,
    session::{Challenge, LevelMessage},
};

/// `cargo xtask android --address` writes it among the assets.
const ADDRESS: &str = "address.txt";

pub struct Phone {
    /// Of the web site that SHARE links to. Without one it sends only its text.
    address: Option<String>,
    /// It was there at the start, as a Chromebook's is.
    has_keyboard: bool,
}

impl Phone {
    pub fn new(assets: &Assets) -> Self {
        let address = assets.bytes(ADDRESS.as_ref()).ok();
        let keyboard = i32::from(assets.0.config().keyboard());
        Self {
            address: address.and_then(|bytes| String::from_utf8(bytes).ok()),
            has_keyboard: keyboard == ndk_sys::ACONFIGURATION_KEYBOARD_QWERTY as i32,
        }
    }
}

/// What the activity was opened with. Any app can open it, so a wrong query stops nothing.
pub fn take_link() -> Option<Options> {
    let query = inbox().link.take()?;
    link::options(&query)
        .inspect_err(|error| Log::warn(format!("The query is passed over: {error:#}")))
        .ok()
}

impl Host for Phone {
    fn vibrate(&mut self, milliseconds: u32) {
        java::vibrate(milliseconds);
    }

    fn quit(&mut self) -> bool {
        java::leave();
        false
    }

    fn cut_out(&self) -> Thickness {
        inbox().cut_out
    }

    fn prefers_reduced_motion(&self) -> bool {
        inbox().reduced_motion
    }

    fn has_keyboard(&self) -> bool {
        self.has_keyboard
    }

    fn take_link(&mut self) -> Option<Options> {
        take_link()
    }

    fn has_files(&self) -> bool {
        true
    }

    fn give_file(&mut self, name: &str, text: &str) {
        java::give_file(name, text.as_bytes());
    }

    fn take_given_place(&mut self) -> Option<Result<String>> {
        let saved = inbox().saved.take()?;
        Some(saved.map(|()| "the file that you chose".to_owned()))
    }

    fn ask_for_file(&mut self) {
        java::ask_for_file();
    }

    fn take_file(&mut self) -> Option<Result<Vec<u8>>> {
        inbox().loaded.take()
    }

    fn edit_text(&mut self, index: usize, field: &TextField) -> bool {
        java::edit_text(index, field.label, &field.text);
        true
    }

    fn take_text(&mut self) -> Option<(usize, String)> {
        inbox().typed.take()
    }

    fn can_share(&self) -> bool {
        true
    }

    fn share(&mut self, challenge: &Challenge) {
        java::share(&match &self.address {
            Some(address) => format!("{} {address}?{}", challenge.text, link::query(challenge)),
            None => challenge.text.clone(),
        });
    }

    fn address(&self) -> Option<String> {
        self.address.clone()
    }

    fn has_share_sheet(&self) -> bool {
        true
    }

    fn send(&mut self, message: &LevelMessage) {
        java::share(&message.whole());
    }

    fn copy(&mut self, text: &str) -> Result<()> {
        java::copy(text);
        Ok(())
    }

    fn ask_for_paste(&mut self) {
        java::ask_for_paste();
    }

    fn take_pasted(&mut self) -> Option<Result<String>> {
        inbox().pasted.take().map(Ok)
    }

    fn ticked(&mut self, state: &dyn Fn() -> serde_json::Value) -> Result<()> {
        inbox().state = state();
        Ok(())
    }

    fn fail(&mut self, error: anyhow::Error) {
        java::fail(&format!("{error:#}"));
    }
}
