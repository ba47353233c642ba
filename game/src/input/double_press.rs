//! Keeps the second half of a double click from falling through to the screen that the first half opened.

use super::{Input, Intent, KeyCode, Situation, Touch};
use crate::{
    run::Phase,
    ui::{Command, Gesture, Widget, buttons},
};

/// Three tenths of a second.
const TICKS: u32 = 18;
/// How long a screen is up before a second tap in one place may throw a run away.
const TICKS_TO_DISCARD: u32 = 45;

/// Tells one screen from another: the phase, the number of open lists, and the buttons that are up.
type ScreenId = (Phase, usize, Vec<Widget>);

#[derive(Default)]
pub struct DoublePress {
    /// The latest input that worked a button, and the screen that it was made on.
    first: Option<(Input, ScreenId)>,
    ticks_since: u32,
    /// Those of them that were not spent loading.
    ticks_shown: u32,
}

impl DoublePress {
    pub fn tick(&mut self, is_shown: bool) {
        self.ticks_shown = self.ticks_shown.saturating_add(is_shown.into());
        self.ticks_since = self.ticks_since.saturating_add(1);
    }

    /// Notes an input, with what came of it.
    pub fn note(&mut self, input: Input, intent: &Intent, situation: &Situation) {
        if matches!(
            intent,
            Intent::Button(.., Gesture::Click) | Intent::NewRun(_) | Intent::Launcher
        ) {
            *self = Self {
                first: Some((input, screen_id(situation))),
                ..Self::default()
            };
        }
    }

    /// Whether a tap would throw a run away, by a button that has only just come up under the finger.
    pub fn discards_run(
        &self,
        input: Input,
        intent: &Intent,
        reach: f32,
        situation: &Situation,
    ) -> bool {
        let (Some((Input::Pointer(.., was), seen)), Input::Pointer(.., at)) = (&self.first, input)
        else {
            return false;
        };
        let discards = match intent {
            Intent::Button(_, Command::StartOver, _) => true,
            Intent::Button(_, Command::Start, _) => situation.run.phase == Phase::Paused,
            _ => false,
        };
        let is_second_tap = self.ticks_shown < TICKS_TO_DISCARD && (at - was).norm() < reach;
        discards && is_second_tap && *seen != screen_id(situation)
    }

    /// Whether it is the same key again, or a press within `reach` pixels, and the screen has changed under it.
    pub fn falls_through(&self, input: Input, reach: f32, situation: &Situation) -> bool {
        let Some((first, seen)) = self.first.as_ref().filter(|_| self.ticks_since < TICKS) else {
            return false;
        };
        let repeats = match (*first, input) {
            // Going back twice is meant.
            (Input::Press(KeyCode::Escape | KeyCode::BrowserBack), _) => false,
            (Input::Pointer(.., was), Input::Pointer(_, Touch::Down, at)) => {
                (at - was).norm() < reach
            }
            _ => *first == input,
        };
        // Where any tap starts a run, that tap is already play, and so is the next.
        let is_play = situation.run.phase == Phase::Playing
            && situation.game.is_some_and(|game| game.any_tap);
        repeats && !is_play && *seen != screen_id(situation)
    }
}

fn screen_id(situation: &Situation) -> ScreenId {
    let up = situation
        .ui
        .into_iter()
        .flat_map(buttons)
        .map(|button| button.handle);
    (situation.run.phase, situation.lists, up.collect())
}
