//! Drives `hud.ui`: the menu, the score, pause and the game-over screen.

use crate::{
    run::{grouped, reached},
    script::prelude::*,
    ui::{PhasePages, Widget, Widgets},
};

#[derive(Debug, Clone, Copy, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "ea9032c7-7f16-4b8e-95d4-4a6f0c2b7e05")]
#[visit(optional)]
pub struct HudWidgets {
    pub pages: PhasePages,
    pub menu_best: Widget,
    pub score: Widget,
    pub result_title: Widget,
    pub result_score: Widget,
    pub result_best: Widget,
}

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "61b5e8f3-0d4a-47c9-a3f2-9b8c7e1d2a04")]
#[visit(optional)]
pub struct Hud {
    /// From game over to the result, in seconds. A restart is taken after twice as long.
    #[default(0.4.into())]
    #[reflect(min_value = 0.0, max_value = 3.0, step = 0.05)]
    pub result_delay: Field<f32>,
}

script!(Hud);

impl Behaviour for Hud {
    fn tick(&mut self, ctx: &mut Context) -> GameResult {
        ctx.run.may_restart = reached(ctx.run.over_for, 2.0 * *self.result_delay);
        Ok(())
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let (ui, widgets, run) = ctx.hud::<HudWidgets>()?;
        widgets.pages.show(ui, run, *self.result_delay)?;
        ui.set_text(
            widgets.result_title,
            if run.new_best() {
                "NEW BEST!"
            } else {
                "GAME OVER"
            },
        )?;
        for (score, best) in [
            (widgets.score, widgets.menu_best),
            (widgets.result_score, widgets.result_best),
        ] {
            ui.set_text(score, grouped(run.score))?;
            ui.set_text(best, format!("Best: {}", grouped(run.best())))?;
        }
        Ok(())
    }
}
