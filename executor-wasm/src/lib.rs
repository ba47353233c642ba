//! Night Arcade for the web.
#![cfg(target_arch = "wasm32")]

mod address;
mod later;
mod page;
mod storage;
mod voices;

use address::Address;
use anyhow::{Context, Result, anyhow};
use fyrox::{
    core::log::Log, event_loop::EventLoop, platform::web::WindowAttributesExtWebSys,
    window::WindowAttributes,
};
use night_arcade::{
    Game,
    app::{Download, Host, Options, Place, Shell, link},
    audio::Mixer,
    code::LONGEST_TEXT,
    input::{Gamepads, Input},
    maker::TextField,
    platform,
    records::MAX_PROGRESS_BYTES,
    session::{Challenge, LevelMessage},
};
use page::Page;
use std::{cell::RefCell, path::PathBuf, rc::Rc};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, Navigator, js_sys::Reflect};

struct Browser {
    page: Page,
    address: Address,
    navigator: Navigator,
    canvas: HtmlCanvasElement,
    gamepads: Option<Gamepads>,
    given_place: Option<String>,
    text_fields: Vec<TextField>,
    state: Rc<RefCell<serde_json::Value>>,
}

#[wasm_bindgen]
pub fn start(page: Page) {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into())
    }));
    if let Err(error) = open(page.clone()) {
        page.fail(&format!("Night Arcade cannot start: {error:#}."));
    }
}

fn open(page: Page) -> Result<()> {
    Log::set_log_info(false);
    let window = web_sys::window().context("there is no window")?;
    let options = link::options(&page.link())?;

    let state = Rc::new(RefCell::new(serde_json::Value::Null));
    let latest = Rc::clone(&state);
    let report = Closure::<dyn Fn() -> String>::new(move || latest.borrow().to_string());
    Reflect::set(
        &window,
        &"render_game_to_text".into(),
        &report.into_js_value(),
    )
    .map_err(script_error)?;

    let navigator = window.navigator();
    let canvas = page.new_canvas();
    // An iframe's policy may forbid gamepads, and asking for them then throws.
    let gamepads = navigator.get_gamepads().is_ok().then(Gamepads::open);
    let attributes = WindowAttributes::default().with_canvas(Some(canvas.clone()));
    let browser = Browser {
        page: page.clone(),
        address: Address::default(),
        navigator,
        canvas,
        gamepads,
        given_place: None,
        text_fields: Vec::new(),
        state,
    };
    let mut shell = Shell::new(options, Box::new(storage::LocalStorage), Box::new(browser));
    shell.services.mixer = Mixer::new(Box::new(voices::BrowserVoices::default()));
    let executor = platform::executor(
        shell,
        EventLoop::new().map_err(|error| anyhow!("{error}"))?,
        attributes,
    );
    platform::use_files(&executor.resource_manager, page);
    executor.run();
    Ok(())
}

fn script_error(error: JsValue) -> anyhow::Error {
    anyhow!("{error:?}")
}

impl Host for Browser {
    fn vibrate(&mut self, milliseconds: u32) {
        // Safari and desktop Firefox have no such method.
        if Reflect::has(&self.navigator, &"vibrate".into()).unwrap_or(false) {
            self.navigator.vibrate_with_duration(milliseconds);
        }
    }

    fn resized(&mut self, width: u32, height: u32) {
        // The engine leaves the bitmap at its first size.
        self.canvas.set_width(width);
        self.canvas.set_height(height);
    }

    /// A canvas whose context was lost cannot be given another.
    fn renew_window(&mut self, attributes: &mut WindowAttributes) {
        self.canvas = self.page.new_canvas();
        *attributes = WindowAttributes::default().with_canvas(Some(self.canvas.clone()));
    }

    /// A page cannot close itself.
    fn quit(&mut self) -> bool {
        false
    }

    fn lean_pass(&mut self, is_under_way: bool) {
        self.page.link_at_once(is_under_way);
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.page.reduced_motion()
    }

    fn has_keyboard(&self) -> bool {
        self.page.has_keyboard()
    }

    fn download(&mut self, game: &Game, file: &std::path::Path) -> Download {
        match self.page.download(game.folder, &file.to_string_lossy()) {
            Some(1.0) => Download::Done,
            Some(share) => Download::Receiving(share as f32),
            None => Download::Waiting,
        }
    }

    fn take_link(&mut self) -> Option<Options> {
        link::options(&self.address.take_move(&self.page)?).ok()
    }

    fn take_back(&mut self) -> bool {
        self.page.take_back()
    }

    fn arrived(&mut self, place: Place) {
        self.address.follow(place, &self.page);
        if !place.is_in_play {
            self.page.follow_update();
        }
    }

    fn has_files(&self) -> bool {
        true
    }

    fn give_file(&mut self, name: &str, text: &str) {
        self.page.give_file(name, text);
        self.given_place = Some(format!("{name}, among your downloads"));
    }

    fn take_given_place(&mut self) -> Option<Result<String>> {
        self.given_place.take().map(Ok)
    }

    fn ask_for_file(&mut self) {
        self.page.ask_for_file(MAX_PROGRESS_BYTES);
    }

    fn take_file(&mut self) -> Option<Result<Vec<u8>>> {
        self.page.take_file().map(Ok)
    }

    fn show_text_fields(&mut self, fields: &[TextField]) {
        if self.text_fields == fields {
            return;
        }
        self.text_fields = fields.to_vec();
        let describe = |field: &TextField| {
            let bounds = field.bounds;
            serde_json::json!({
                "label": field.label, "text": field.text, "most": field.most_letters,
                "x": bounds.x(), "y": bounds.y(), "width": bounds.w(), "height": bounds.h(),
            })
        };
        let all: serde_json::Value = fields.iter().map(describe).collect();
        self.page.show_text_fields(&all.to_string());
    }

    fn edit_text(&mut self, index: usize, _: &TextField) -> bool {
        self.page.edit_text(index);
        true
    }

    fn take_text(&mut self) -> Option<(usize, String)> {
        (0..self.text_fields.len()).find_map(|index| Some((index, self.page.take_text(index)?)))
    }

    fn can_share(&self) -> bool {
        true
    }

    fn share(&mut self, challenge: &Challenge) {
        self.page.share(&link::query(challenge), &challenge.text);
    }

    fn address(&self) -> Option<String> {
        self.page.public_address()
    }

    fn has_share_sheet(&self) -> bool {
        self.page.has_share_sheet()
    }

    fn send(&mut self, message: &LevelMessage) {
        match &message.link {
            Some(link) => self.page.send(&message.text, Some(link)),
            None => self.page.send(&message.whole(), None),
        }
    }

    fn copy(&mut self, text: &str) -> Result<()> {
        self.page.copy(text);
        Ok(())
    }

    fn ask_for_paste(&mut self) {
        self.page.ask_for_paste();
    }

    fn take_pasted(&mut self) -> Option<Result<String>> {
        self.page.take_pasted(LONGEST_TEXT).map(Ok)
    }

    fn poll_gamepads(&mut self) -> Vec<Input> {
        self.gamepads
            .as_mut()
            .map(Gamepads::poll)
            .unwrap_or_default()
    }

    fn late_files(&mut self) -> Vec<PathBuf> {
        self.page
            .late_files()
            .into_iter()
            .map(PathBuf::from)
            .collect()
    }

    fn ticked(&mut self, state: &dyn Fn() -> serde_json::Value) -> Result<()> {
        let state = state();
        if state["phase"] == "over" || state["maker"].is_object() {
            self.page.keep_storage();
        }
        if self.state.replace(state).is_null() {
            self.page.ready();
        }
        Ok(())
    }

    fn still_loading(&mut self, buttons: Vec<serde_json::Value>) {
        if let Some(listed) = self.state.borrow_mut().get_mut("buttons") {
            *listed = buttons.into();
        }
    }

    fn fail(&mut self, error: anyhow::Error) {
        self.page
            .fail(&format!("Night Arcade has stopped: {error:#}."));
    }
}
