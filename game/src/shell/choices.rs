//! What the rows of the panel say and do.

use super::{Course, Shell, Stage, course::title, loading::level_name};
use crate::{
    input::{Control, KeyCode, Keys},
    save::{Board, Preferences, Quality, Record, SLOWEST},
    ui::Gesture,
};
use anyhow::Result;
use std::path::PathBuf;
use strum::IntoEnumIterator;

#[derive(Clone)]
pub enum Choice {
    Music,
    Effects,
    Speed,
    Haptics,
    ReducedMotion,
    Quality,
    Keys,
    Bind(Control),
    ResetKeys,
    Level(PathBuf),
    Daily,
    /// The best run, with its score.
    Watch(Record),
    Race(Record),
}

impl Shell {
    pub(super) fn open_settings(&mut self) {
        use Choice::*;
        self.open_panel("SETTINGS", vec![Music, Effects, Speed, Haptics, ReducedMotion, Quality, Keys]);
    }

    pub(super) fn open_levels(&mut self, stage: &Stage) {
        let Some(game) = self.open().map(|open| open.level.game) else { return };
        let best = self.best_replay().map(|replay| replay.record());
        let levels = game.levels(stage.resources).into_iter().map(Choice::Level).chain([Choice::Daily]);
        let runs = [best.map(Choice::Watch), best.filter(|_| game.has_ghost).map(Choice::Race)];
        self.open_panel("LEVELS", levels.chain(runs.into_iter().flatten()).collect());
    }

    /// A row's name, its value, and for a slider how full it is.
    pub(super) fn describe(&self, choice: &Choice) -> (String, String, Option<f32>) {
        let save = self.services.saves.get();
        let chosen = &save.preferences;
        let row = |name: &str, value: &str| (name.to_owned(), value.to_owned(), None);
        let switch = |name: &str, on: bool| row(name, if on { "On" } else { "Off" });
        let slider = |name: &str, value: f32, least: f32| {
            (name.to_owned(), format!("{:.0}%", value * 100.0), Some((value - least) / (1.0 - least)))
        };
        let best = |name: &str, board: Board| {
            let record = self.open().map(|open| save.record(open.level.game.id, &board)).unwrap_or_default();
            row(name, &format!("Best {record}"))
        };
        match choice {
            Choice::Music => slider("Music", chosen.music, 0.0),
            Choice::Effects => slider("Effects", chosen.effects, 0.0),
            Choice::Speed => slider("Game speed", chosen.speed, SLOWEST),
            Choice::Haptics => switch("Haptics", chosen.haptics),
            Choice::ReducedMotion => switch("Reduced motion", self.services.reduced_motion),
            Choice::Quality => row("Graphics", &format!("{:?}", chosen.quality)),
            Choice::Keys => row("Keys", "Change"),
            Choice::Bind(control) if self.panel.as_ref().is_some_and(|panel| panel.listening == Some(*control)) => {
                row(control.standard().1, "Press a key")
            }
            Choice::Bind(control) => row(control.standard().1, &key_name(chosen.keys.key(*control))),
            Choice::ResetKeys => row("Standard keys", "Reset"),
            Choice::Level(path) => match level_name(path) {
                Some(name) => best(&title(&name), Board::Level(name)),
                None => best("Standard", Board::Standard),
            },
            Choice::Daily => best("Daily challenge", Board::Daily(self.host.today().to_string())),
            Choice::Watch(score) => row("Watch your best run", &score.to_string()),
            Choice::Race(score) => row("Race its ghost", &score.to_string()),
        }
    }

    pub(super) fn choose(&mut self, choice: Choice, gesture: Gesture, stage: &mut Stage) -> Result<()> {
        let reduced = self.services.reduced_motion;
        let open = self.open().map(|open| (open.level.game, open.level.path.clone()));
        match (choice, open) {
            (Choice::Music, _) => self.prefer(|chosen| slide(&mut chosen.music, 0.0, gesture)),
            (Choice::Effects, _) => {
                let before = self.services.saves.get().preferences.effects;
                self.prefer(|chosen| slide(&mut chosen.effects, 0.0, gesture));
                if self.services.saves.get().preferences.effects != before {
                    self.click();
                }
            }
            (Choice::Speed, _) => self.prefer(|chosen| slide(&mut chosen.speed, SLOWEST, gesture)),
            (Choice::Haptics, _) => self.prefer(|chosen| chosen.haptics ^= true),
            (Choice::ReducedMotion, _) => self.prefer(|chosen| chosen.reduced_motion = Some(!reduced)),
            (Choice::Quality, _) => self.prefer(|chosen| {
                chosen.quality = match chosen.quality {
                    Quality::Auto => Quality::High,
                    Quality::High => Quality::Low,
                    Quality::Low => Quality::Auto,
                }
            }),
            (Choice::Keys, _) => {
                self.open_panel("KEYS", Control::iter().map(Choice::Bind).chain([Choice::ResetKeys]).collect());
            }
            (Choice::Bind(control), _) => self.panel.iter_mut().for_each(|panel| panel.listening = Some(control)),
            (Choice::ResetKeys, _) => self.prefer(|chosen| chosen.keys = Keys::default()),
            (Choice::Level(level), Some((game, _))) => {
                self.go_to(game, Some(level), self.usual_course(), false, stage)?
            }
            (Choice::Daily, Some((game, _))) => {
                self.go_to(game, None, Course::daily(game, self.host.today()), true, stage)?;
            }
            (Choice::Watch(_), _) => self.best_replay().map_or(Ok(()), |best| self.watch(best, stage))?,
            (Choice::Race(_), Some((game, level))) => {
                let Some(best) = self.best_replay() else { return Ok(()) };
                let course = Course { seed: Some(best.seed), to_beat: Some(best.record()), ..self.course.clone() };
                self.go_to(game, Some(level), course, true, stage)?;
                if self.services.rival.is_none() {
                    self.services.saves.notice =
                        Some("The level has changed since that run, so it has no ghost.".into());
                }
            }
            (_, None) => {}
        }
        Ok(())
    }

    /// Takes a key for the control that is waiting for one, and says whether there was one.
    pub(super) fn bind(&mut self, key: KeyCode) -> bool {
        let Some(control) = self.panel.as_mut().and_then(|panel| panel.listening.take()) else { return false };
        if !Keys::is_reserved(key) {
            self.prefer(|chosen| chosen.keys.bind(control, key));
        }
        true
    }

    /// A slider is dragged through many ticks for each step, and only a step is worth a write.
    fn prefer(&mut self, change: impl Fn(&mut Preferences)) {
        let mut wanted = self.services.saves.get().preferences.clone();
        change(&mut wanted);
        if wanted != self.services.saves.get().preferences {
            self.services.saves.change(|save| change(&mut save.preferences));
        }
    }
}

/// In steps of 5%.
fn slide(value: &mut f32, least: f32, gesture: Gesture) {
    *value = gesture.moved(*value, (least, 1.0, 0.05));
}

fn key_name(key: KeyCode) -> String {
    format!("{key:?}").trim_start_matches("Key").trim_start_matches("Digit").trim_start_matches("Arrow").to_owned()
}
