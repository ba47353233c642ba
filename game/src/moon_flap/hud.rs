//! Drives `hud.ui`: the menu, the score and the result.

use super::Event;
use crate::{
    run::{Grouped, reached},
    script::prelude::*,
    ui::{PhasePages, Widget, Widgets},
};
use fyrox::resource::texture::TextureResource;

#[derive(Debug, Clone, Copy, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "b8aa9b0a-12f4-44c6-8fe1-6fcec0aa67ef")]
#[visit(optional)]
pub struct HudWidgets {
    pub pages: PhasePages,
    pub menu_best: Widget,
    pub score: Widget,
    pub result_title: Widget,
    pub result_remark: Widget,
    pub result_score: Widget,
    pub result_best: Widget,
    /// Holds the medal's picture and name, and is hidden when there is none.
    pub medal: Widget,
    pub medal_picture: Widget,
    pub medal_name: Widget,
}

#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "d23f0d8c-a030-42c7-a762-91c24dfe2fc8")]
#[visit(optional)]
pub struct Medal {
    pub name: String,
    /// The score that earns it.
    pub score: u32,
    pub picture: Option<TextureResource>,
}

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e09a7212-2aea-4073-bac5-f370f1d87029")]
#[visit(optional)]
pub struct Hud {
    /// From the crash to the result, in seconds.
    #[default(0.5.into())]
    #[reflect(min_value = 0.0, max_value = 3.0, step = 0.05)]
    pub result_delay: Field<f32>,
    /// From the crash until a flap starts a new run, in seconds.
    #[default(0.85.into())]
    #[reflect(min_value = 0.0, max_value = 3.0, step = 0.05)]
    pub restart_delay: Field<f32>,
    /// The result shows the highest one that its score has earned.
    pub medals: Field<Vec<Medal>>,
    #[reflect(hidden)]
    pop: f32,
}

script!(Hud, hears: Event);

impl Behaviour for Hud {
    fn tick(&mut self, ctx: &mut Context) -> GameResult {
        self.pop *= 0.85;
        ctx.run.may_restart = reached(ctx.run.over_for, *self.restart_delay);
        Ok(())
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let (ui, widgets, run) = ctx.hud::<HudWidgets>()?;
        widgets.pages.show(ui, run, *self.result_delay)?;
        ui.keep_text(
            widgets.menu_best,
            format_args!("Best: {}", Grouped(run.best())),
        )?;
        ui.keep_text(widgets.score, Grouped(run.score))?;
        ui.set_pose(widgets.score, Vector2::zeros(), 1.0 + 0.25 * self.pop)?;
        if run.phase != Phase::Over {
            return Ok(());
        }
        let remark = if run.score == 0 {
            "The night is unforgiving"
        } else {
            "The towers claimed another"
        };
        ui.keep_text(
            widgets.result_title,
            if run.new_best() {
                "NEW BEST!"
            } else {
                "CRASHED"
            },
        )?;
        ui.keep_text(widgets.result_remark, remark)?;
        ui.keep_text(widgets.result_score, Grouped(run.score))?;
        ui.keep_text(
            widgets.result_best,
            format_args!("Best: {}", Grouped(run.best())),
        )?;
        let medal = self
            .medals
            .iter()
            .filter(|medal| medal.score <= run.score)
            .max_by_key(|medal| medal.score);
        ui.show(widgets.medal, medal.is_some())?;
        if let Some(medal) = medal {
            let landed = ((run.over_for - *self.result_delay) / 0.4).clamp(0.0, 1.0);
            ui.set_picture(widgets.medal_picture, &medal.picture)?;
            ui.set_pose(
                widgets.medal_picture,
                Vector2::zeros(),
                lerpf(0.3, 1.0, simple_easing::back_out(landed)),
            )?;
            ui.keep_text(widgets.medal_name, &medal.name)?;
        }
        Ok(())
    }
}

impl Listener<Event> for Hud {
    fn hear(&mut self, event: &Event, _: &mut Context) -> GameResult {
        if let Event::Scored = event {
            self.pop = 1.0;
        }
        Ok(())
    }
}
