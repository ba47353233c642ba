//! The banner that says what is special about a run.

use super::{LevelPage, OpenRun, widgets::PageWidgets};
use crate::{
    engine::*,
    run::Phase,
    save::Preferences,
    session::{Driver, Purpose},
    ui::Widgets,
};
use fyrox::gui::UserInterface;
use std::fmt::{Display, Write};

#[derive(Default)]
pub struct Banner {
    /// Written anew in each tick.
    text: String,
    letters_in_a_line: usize,
}

impl Banner {
    /// It is hidden for a player's run at full speed on the standard level, and under a level's own pages.
    pub fn describe(
        &mut self,
        open: Option<OpenRun>,
        preferences: &Preferences,
        letters_in_a_line: u32,
    ) {
        self.text.clear();
        self.letters_in_a_line = letters_in_a_line as usize;
        let Some(OpenRun { session, run, .. }) =
            open.filter(|open| LevelPage::of(open.run).is_none())
        else {
            return;
        };
        let request = session.request();
        match request.purpose {
            Purpose::Try if run.phase == Phase::Menu => self.add("Tap to start"),
            Purpose::Play | Purpose::Try => {}
            Purpose::Demo => {
                self.add("Demo");
                self.add("Tap or press any key");
            }
            Purpose::Watch if request.level.shared().is_some() => self.add("The sender's run"),
            Purpose::Watch => self.add("Replay of your best run"),
        }
        if let Some(day) = request.day() {
            self.add(format_args!("Daily {day}"));
        }
        if let Some(info) = session.level_info() {
            self.add(&*info.title);
        } else if !request.level.is_standard() {
            self.add(request.level.title());
        }
        if let Some(progress) = &run.progress {
            self.add(&progress.tally);
        }
        if let Some(rival) = request.to_beat {
            self.add(format_args!(
                "{}: {rival}",
                if run.score > rival.score {
                    "Beaten"
                } else {
                    "Score to beat"
                }
            ));
        }
        let speed = match &request.driver {
            Driver::Replay(playback) => playback.replay.record().slowed,
            _ => run
                .standing()
                .slowed
                .or(preferences.slowed().filter(|_| run.by_player())),
        };
        if let Some(percent) = speed {
            self.add(format_args!("{percent}% speed"));
        }
    }

    /// Starts a new line where one would reach the buttons in a small phone's corners.
    fn add(&mut self, part: impl Display) {
        let start = self.text.len();
        _ = write!(self.text, "{part}");
        if start > 0 && self.text.len() > start {
            let letters = self.text.lines().last().unwrap_or_default().chars().count();
            self.text.insert_str(
                start,
                if letters > self.letters_in_a_line {
                    "\n"
                } else {
                    "  ·  "
                },
            );
        }
    }

    pub fn show(&self, widgets: &PageWidgets, ui: &mut UserInterface) -> GameResult {
        ui.show(widgets.banner_page, !self.text.is_empty())?;
        // It keeps its words while it fades.
        if self.text.is_empty() {
            Ok(())
        } else {
            ui.keep_text(widgets.banner_text, &self.text)
        }
    }
}
