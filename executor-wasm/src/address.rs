//! Keeps the page's address on the screen that is up.

use crate::page::Page;
use night_arcade::app::Place;
use web_sys::UrlSearchParams;

/// The part of a [`Place`] that an address says.
#[derive(PartialEq)]
struct Course {
    game: Option<&'static str>,
    level: Option<String>,
    is_daily: bool,
    to_beat: Option<u32>,
}

#[derive(Default)]
pub struct Address {
    /// Nothing while the screen is one that the address itself has opened.
    shown: Option<Course>,
}

impl Address {
    /// The query that Back or Forward has led to, once.
    pub fn take_move(&mut self, page: &Page) -> Option<String> {
        if !page.take_move() {
            return None;
        }
        self.shown = None;
        Some(query()?.to_string().into())
    }

    pub fn follow(&mut self, place: Place, page: &Page) {
        let course = Course {
            game: place.game,
            level: place.level.map(str::to_owned),
            is_daily: place.is_daily,
            to_beat: place.to_beat,
        };
        if self.shown.as_ref() != Some(&course)
            && let Some(query) = query()
        {
            let is_other_game = query.get("game").as_deref() != place.game;
            // A link stays as it was written for as long as its own course is up.
            if is_other_game || self.shown.is_some() {
                course.write(&query);
                page.set_address(
                    &String::from(query.to_string()),
                    is_other_game || place.is_downloading,
                );
            }
            self.shown = Some(course);
        }
        page.set_covered(place.is_covered);
    }
}

impl Course {
    fn write(&self, query: &UrlSearchParams) {
        let seed = query.has("beat").then_some("seed");
        ["game", "level", "daily", "beat", "slowed"]
            .into_iter()
            .chain(seed)
            .for_each(|name| query.delete(name));
        for (name, value) in [
            ("game", self.game),
            ("level", self.level.as_deref()),
            ("daily", self.is_daily.then_some("1")),
        ] {
            value.into_iter().for_each(|value| query.set(name, value));
        }
    }
}

fn query() -> Option<UrlSearchParams> {
    UrlSearchParams::new_with_str(&web_sys::window()?.location().search().ok()?).ok()
}
