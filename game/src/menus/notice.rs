//! Tells the player something. Most notices go away by themselves, but trouble with the save waits to be dismissed.

use super::widgets::PageWidgets;
use crate::{
    engine::*,
    input::{Input, KeyCode, Touch},
    run::TICK,
    script::Services,
    ui::Widgets,
};
use fyrox::{core::math::Rect, gui::UserInterface};

const SECONDS_SHOWN: f32 = 6.0;
const SECONDS_FADING: f32 = 0.5;

#[derive(Default)]
pub struct Notice {
    /// The latest notice, which is up while it has seconds left.
    passing: String,
    seconds_left: f32,
    /// It is up outside play whenever no other is.
    lasting: Option<String>,
    /// Where the lasting notice is, while it can be dismissed.
    bounds: Option<Rect<f32>>,
}

impl Notice {
    pub fn is_changing(&self) -> bool {
        self.seconds_left > -SECONDS_FADING
    }

    /// Takes away the passing notice, since the page that it was about has closed.
    pub fn withdraw(&mut self) {
        self.seconds_left = self.seconds_left.min(0.0);
    }

    /// Takes a press that dismisses the notice, and says whether it was one.
    pub fn dismiss(&mut self, input: Input) -> bool {
        let dismisses = |bounds: &mut Rect<f32>| match input {
            Input::Pointer(_, Touch::Down, at) => bounds.contains(at),
            _ => input == Input::Press(KeyCode::Escape),
        };
        let dismissed = self.bounds.take_if(dismisses).is_some();
        if dismissed {
            self.lasting = None;
            self.seconds_left = 0.0;
        }
        dismissed
    }

    pub fn show(
        &mut self,
        in_play: bool,
        services: &mut Services,
        widgets: &PageWidgets,
        ui: &mut UserInterface,
    ) -> GameResult {
        self.seconds_left -= TICK;
        let trouble = services.saves.notice.take();
        let news = services.notice.take();
        // In play there is time only for what is wrong. The cause follows afterwards.
        let headline = trouble
            .as_ref()
            .filter(|_| in_play)
            .and_then(|text| text.split(':').next().map(str::to_owned));
        if let Some(text) = news.or(headline) {
            self.passing = text;
            self.seconds_left = SECONDS_SHOWN;
        }
        let how = if services.has_keyboard {
            "Click here or press Esc to close."
        } else {
            "Tap here to close."
        };
        self.lasting = trouble
            .map(|text| format!("{text}\n{how}"))
            .or(self.lasting.take());

        let passing = (self.seconds_left > 0.0).then_some(&self.passing);
        let lasting = self
            .lasting
            .as_ref()
            .filter(|_| !in_play && passing.is_none());
        self.bounds = lasting
            .and(ui.try_get_node(widgets.notice_text).ok())
            .map(|text| text.screen_bounds());
        passing
            .or(lasting)
            .map_or(Ok(()), |text| ui.keep_text(widgets.notice_text, text))?;
        ui.show(widgets.notice_page, passing.or(lasting).is_some())
    }
}
