//! Keeps the page's address on the screen that is up.

use crate::page::Page;
use serde_json::Value;
use web_sys::UrlSearchParams;

/// The fields of the state object that say where a player is.
const PLACE: [&str; 4] = ["game", "level_name", "daily", "to_beat"];

#[derive(Default)]
pub struct Address {
    /// Nothing while the screen is one that the address itself has opened.
    shown: Option<[Value; 4]>,
}

impl Address {
    /// The query that Back or Forward has led to, once.
    pub fn take_move(&mut self, page: &Page) -> Option<UrlSearchParams> {
        page.take_move()
            .then(|| self.shown = None)
            .and_then(|()| query())
    }

    pub fn follow(&mut self, state: &Value, page: &Page) {
        let place = PLACE.map(|field| state[field].clone());
        if state["demo"] == true || self.shown.as_ref() == Some(&place) {
            return;
        }
        let (Some(query), [game, level, daily, _]) = (query(), &place) else {
            return;
        };
        let is_new_page = query.get("game").as_deref() != game.as_str();
        // A link stays as it was written for as long as its own course is up.
        if is_new_page || self.shown.is_some() {
            let course = query.has("beat").then_some("seed");
            ["game", "level", "daily", "beat", "slowed"]
                .into_iter()
                .chain(course)
                .for_each(|name| query.delete(name));
            for (name, value) in [
                ("game", game.as_str()),
                ("level", level.as_str()),
                ("daily", daily.as_str().and(Some("1"))),
            ] {
                value.into_iter().for_each(|value| query.set(name, value));
            }
            page.set_address(&String::from(query.to_string()), is_new_page);
        }
        self.shown = Some(place);
    }
}

pub fn query() -> Option<UrlSearchParams> {
    UrlSearchParams::new_with_str(&web_sys::window()?.location().search().ok()?).ok()
}
