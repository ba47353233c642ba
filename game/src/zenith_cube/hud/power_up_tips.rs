//! Names and explains each power-up the first time in a run that it is earned, and says when one was not spent.

use super::HudWidgets;
use crate::zenith_cube::cubes::{PowerUp, PowerUpNews};
use crate::{input::with_key_names, script::prelude::*, ui::Widgets};

const SECONDS_TO_READ: f32 = 5.0;
const SECONDS_TO_GLANCE: f32 = 2.0;

#[derive(Visit, Debug, Clone, Default)]
pub struct PowerUpTips {
    text: String,
    seconds_left: f32,
    /// By slot.
    explained: [bool; 3],
}

impl PowerUpTips {
    pub fn hear(&mut self, news: &PowerUpNews, ctx: &Context) {
        let (text, seconds) = match *news {
            PowerUpNews::Earned(kind)
                if std::mem::replace(&mut self.explained[kind as usize], true) =>
            {
                return;
            }
            PowerUpNews::Earned(kind) => {
                let (name, effect, key) = match kind {
                    PowerUp::Freeze => ("FREEZE TIME", "Holds the rows for a while", "{PowerUp1}"),
                    PowerUp::Destroy => (
                        "DESTROY",
                        "Your next shot removes the cube that it hits",
                        "{PowerUp2}",
                    ),
                    PowerUp::ForcePush => (
                        "FORCE PUSH",
                        "Packs the cubes up, and closes their holes",
                        "{PowerUp3}",
                    ),
                };
                let how = if ctx.services.has_keyboard {
                    format!("Press {key}")
                } else {
                    "Tap its button".to_owned()
                };
                (
                    with_key_names(&format!("{name}\n{effect}. {how}"), ctx.services),
                    SECONDS_TO_READ,
                )
            }
            PowerUpNews::Kept(PowerUp::Destroy) => (
                "DESTROY\nIt hit nothing, so you keep it".into(),
                SECONDS_TO_GLANCE,
            ),
            PowerUpNews::Kept(_) => (
                "FORCE PUSH\nThere are no holes, so you keep it".into(),
                SECONDS_TO_GLANCE,
            ),
        };
        self.text = text;
        self.seconds_left = seconds;
    }

    pub fn tick(&mut self) {
        self.seconds_left -= TICK;
    }

    /// Says whether a tip is up. It gives way to a warning.
    pub fn show(
        &self,
        warning: bool,
        widgets: &HudWidgets,
        ctx: &mut Context,
    ) -> Result<bool, GameError> {
        let shown = self.seconds_left > 0.0 && ctx.run.by_player() && !warning;
        let ui = ctx.interfaces.try_get_mut(ctx.services.hud)?;
        ui.show(widgets.tip_panel, shown)?;
        ui.keep_text(widgets.tip, &self.text)?;
        Ok(shown)
    }
}
