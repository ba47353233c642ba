//! Night Arcade for the web.
#![cfg(target_arch = "wasm32")]

mod storage;

use anyhow::{Context, Result, anyhow, bail};
use fyrox::{
    core::log::Log, event_loop::EventLoop, platform::web::WindowAttributesExtWebSys, window::WindowAttributes,
};
use night_arcade::{
    Game,
    shell::{self, Driver, Host, Options, Shell},
};
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, UrlSearchParams, Window, js_sys::Reflect};

/// The page's part: the canvas, and a line of text over it.
struct Page {
    window: Window,
    canvas: HtmlCanvasElement,
    state: Rc<RefCell<serde_json::Value>>,
}

#[wasm_bindgen(start)]
fn start() {
    if let Err(error) = open() {
        say(&format!("Night Arcade cannot start: {error:#}."));
    }
}

fn open() -> Result<()> {
    Log::set_log_info(false);
    let window = web_sys::window().context("there is no window")?;
    let canvas =
        window.document().and_then(|page| page.get_element_by_id("arcade")?.dyn_into::<HtmlCanvasElement>().ok());
    let canvas = canvas.context("the page has no canvas")?;
    let query =
        window.location().search().and_then(|query| UrlSearchParams::new_with_str(&query)).map_err(script_error)?;
    let options = options(&query)?;
    let probe =
        window.document().and_then(|page| page.create_element("canvas").ok()?.dyn_into::<HtmlCanvasElement>().ok());
    probe.and_then(|probe| probe.get_context("webgl2").ok()?).context("this browser has no WebGL 2")?;

    let state = Rc::new(RefCell::new(serde_json::Value::Null));
    let latest = Rc::clone(&state);
    let report = Closure::<dyn Fn() -> String>::new(move || latest.borrow().to_string());
    Reflect::set(&window, &"render_game_to_text".into(), &report.into_js_value()).map_err(script_error)?;

    let attributes = WindowAttributes::default().with_canvas(Some(canvas.clone()));
    let shell = Shell::new(options, Box::new(storage::LocalStorage), Box::new(Page { window, canvas, state }));
    shell::executor(shell, EventLoop::new().map_err(|error| anyhow!("{error}"))?, attributes).run();
    Ok(())
}

fn options(query: &UrlSearchParams) -> Result<Options> {
    let seed = |seed: String| seed.parse().with_context(|| format!("the seed {seed:?} is not a whole number"));
    Ok(Options {
        game: query.get("game").map(|id| Game::named(&id)).transpose()?,
        seed: query.get("seed").map(seed).transpose()?,
        driver: if query.has("autopilot") { Driver::Autopilot } else { Driver::Player },
        engine_renderer: match query.get("renderer").as_deref() {
            None | Some("lean") => false,
            Some("engine") => true,
            Some(other) => bail!("there is no renderer named {other:?}; choose lean or engine"),
        },
        ..Options::default()
    })
}

fn script_error(error: JsValue) -> anyhow::Error {
    anyhow!("{error:?}")
}

/// Shows a line over the canvas, as plain text.
fn say(text: &str) {
    if let Some(line) = web_sys::window().and_then(|window| window.document()?.get_element_by_id("message")) {
        line.set_text_content(Some(text));
    }
}

impl Host for Page {
    fn vibrate(&mut self, milliseconds: u32) {
        // Safari and desktop Firefox have no such method.
        let navigator = self.window.navigator();
        if Reflect::has(&navigator, &"vibrate".into()).unwrap_or(false) {
            navigator.vibrate_with_duration(milliseconds);
        }
    }

    fn resized(&mut self, width: u32, height: u32) {
        // The engine leaves the bitmap at its first size.
        self.canvas.set_width(width);
        self.canvas.set_height(height);
        say("");
    }

    fn ticked(&mut self, state: &dyn Fn() -> serde_json::Value) -> Result<()> {
        self.state.replace(state());
        Ok(())
    }

    fn fail(&mut self, error: anyhow::Error) {
        say(&format!("Night Arcade has stopped: {error:#}."));
    }
}
