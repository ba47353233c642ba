//! Keeps the page's address on the screen that is up.

use crate::page::Page;
use night_arcade::app::Place;
use web_sys::UrlSearchParams;

/// The part of a [`Place`] that an address says.
#[derive(PartialEq)]
struct Course {
    game: Option<&'static str>,
    level: Option<String>,
    code: Option<String>,
    is_daily: bool,
    to_beat: Option<u32>,
}

#[derive(Default)]
pub struct Address {
    /// Nothing while the screen is one that the address itself has opened.
    shown: Option<Course>,
}

impl Address {
    /// The query and the fragment that Back, Forward or a pasted link has led to, once.
    pub fn take_move(&mut self, page: &Page) -> Option<String> {
        if !page.take_move() {
            return None;
        }
        self.shown = None;
        Some(page.link())
    }

    pub fn follow(&mut self, place: Place, page: &Page) {
        // A code says all of this itself.
        let has_no_code = place.code.is_none();
        let course = Course {
            game: place.game.filter(|_| has_no_code),
            level: place.level.filter(|_| has_no_code).map(str::to_owned),
            code: place.code.map(str::to_owned),
            is_daily: place.is_daily,
            to_beat: place.to_beat.filter(|_| has_no_code),
        };
        if self.shown.as_ref() != Some(&course)
            && let Some(query) = query()
        {
            let had_code = page.link().contains('#');
            let is_other_game = match place.code {
                Some(_) => !had_code,
                None => query.get("game").as_deref() != place.game,
            };
            let leaves_code = self
                .shown
                .as_ref()
                .is_some_and(|shown| shown.code.is_some());
            // A link stays as it was written for as long as its own course is up.
            if is_other_game || self.shown.is_some() || had_code && has_no_code {
                course.write(&query);
                page.set_address(
                    &String::from(query.to_string()),
                    place.code.unwrap_or_default(),
                    is_other_game || leaves_code || place.is_downloading,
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
        ["game", "level", "daily", "beat", "slowed", "watch"]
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
