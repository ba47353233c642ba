//! Drives `hud.ui`: the title, score and hearts, the flash, and the game-over screen.

use super::{Event, Referee};
use crate::{
    run::{Grouped, Run, reached},
    script::prelude::*,
    ui::{PhasePages, Widget, Widgets},
};
use fyrox::gui::UserInterface;
use std::f32::consts::{PI, TAU};

#[derive(Debug, Clone, Copy, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "9dc26acf-79e1-471b-80d5-d44820f85f43")]
#[visit(optional)]
pub struct HudWidgets {
    pub pages: PhasePages,
    pub menu_best: Widget,
    pub score: Widget,
    /// Its children are the hearts.
    pub hearts: Widget,
    pub flash: Widget,
    pub game_over_title: Widget,
    pub final_score: Widget,
    pub final_best: Widget,
    pub new_best: Widget,
}

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f13d1da5-56ce-4b3d-9ea2-791b46c31d27")]
#[visit(optional)]
pub struct Hud {
    /// Of the flash at a skull; its alpha is the flash at its strongest.
    #[default(Color::from_rgba(255, 50, 50, 130).into())]
    pub flash_color: Field<Color>,
    /// In seconds.
    #[default(0.2.into())]
    #[reflect(min_value = 0.01, max_value = 2.0, step = 0.05)]
    pub flash_time: Field<f32>,
    /// The size to which a lost heart swells.
    #[default(1.5.into())]
    #[reflect(min_value = 1.0, max_value = 3.0, step = 0.1)]
    pub heart_swell: Field<f32>,
    /// The opacity of a lost heart.
    #[default(0.2.into())]
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub lost_heart_opacity: Field<f32>,
    /// For a heart to swell, shake and dim, in seconds.
    #[default(0.5.into())]
    #[reflect(min_value = 0.05, max_value = 3.0, step = 0.05)]
    pub heart_time: Field<f32>,
    /// For "GAME OVER" to slide in, in seconds. No restart is taken before that.
    #[default(0.6.into())]
    #[reflect(min_value = 0.05, max_value = 3.0, step = 0.05)]
    pub slide_time: Field<f32>,
    /// For the final score to count up one point, in seconds.
    #[default(0.05.into())]
    #[reflect(min_value = 0.001, max_value = 1.0, step = 0.01, precision = 3)]
    pub count_time_per_point: Field<f32>,
    /// The longest that it counts, in seconds.
    #[default(1.0.into())]
    #[reflect(min_value = 0.01, max_value = 10.0, step = 0.1)]
    pub longest_count: Field<f32>,
    /// The node with the Referee script.
    #[reflect(tag = "Referee")]
    pub referee: Field<Handle<Node>>,
    #[reflect(hidden)]
    flash_left: f32,
    /// Seconds since each heart was lost, the last heart first.
    #[reflect(hidden)]
    lost_for: Vec<f32>,
}

script!(Hud, hears: Event);

impl Behaviour for Hud {
    fn tick(&mut self, ctx: &mut Context) -> GameResult {
        self.flash_left -= ctx.run.dt();
        self.lost_for
            .iter_mut()
            .for_each(|time| *time += ctx.run.dt());
        ctx.run.may_restart = reached(ctx.run.over_for, *self.slide_time);
        Ok(())
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        let referee = ctx.scene.graph.script::<Referee>(*self.referee)?;
        let hearts = *referee.starting_lives as usize;
        // A heart that was lost before the run was continued has dimmed long since.
        self.lost_for.resize(
            hearts.saturating_sub(referee.lives as usize),
            *self.heart_time,
        );
        let reach = if ctx.services.reduced_motion {
            0.0
        } else {
            2.0
        };
        let (ui, widgets, run) = ctx.hud::<HudWidgets>()?;
        widgets.pages.show(ui, run, 0.0)?;
        ui.keep_text(
            widgets.menu_best,
            format_args!("BEST {}", Grouped(run.best())),
        )?;
        ui.keep_text(widgets.score, Grouped(run.score))?;
        ui.show(widgets.flash, self.flash_left > TICK / 20.0)?;
        let flash = f32::from(self.flash_color.a) * self.flash_left / *self.flash_time;
        ui.set_plate_color(widgets.flash, self.flash_color.with_new_alpha(flash as u8))?;
        for index in 0..ui.try_get_node(widgets.hearts)?.children().len() {
            let heart = ui.node(widgets.hearts).children()[index];
            ui.show(heart, index < hearts)?;
            let lost_for = hearts
                .checked_sub(index + 1)
                .and_then(|order| self.lost_for.get(order));
            let progress = lost_for.map_or(0.0, |time| (time / *self.heart_time).min(1.0));
            let swell = libm::sinf(progress * PI).max(0.0);
            let shake = Vector2::x() * (reach * swell * libm::sinf(progress * 4.0 * TAU)).round();
            ui.set_pose(heart, shake, lerpf(1.0, *self.heart_swell, swell))?;
            ui.set_opacity(
                heart,
                lerpf(
                    1.0,
                    *self.lost_heart_opacity,
                    (2.0 * progress - 1.0).max(0.0),
                ),
            )?;
        }
        if run.phase == Phase::Over {
            self.show_game_over(ui, &widgets, run)?;
        }
        Ok(())
    }
}

impl Hud {
    fn show_game_over(
        &self,
        ui: &mut UserInterface,
        widgets: &HudWidgets,
        run: &Run,
    ) -> GameResult {
        let slid = simple_easing::back_out((run.over_for / *self.slide_time).min(1.0));
        ui.set_pose(
            widgets.game_over_title,
            Vector2::y() * (-90.0 * (1.0 - slid)).round(),
            1.0,
        )?;
        let count_time = (run.score as f32 * *self.count_time_per_point)
            .clamp(TICK, self.longest_count.max(TICK));
        let counted = ((run.over_for + TICK / 20.0) / count_time).min(1.0);
        let pop = ((run.over_for - count_time) / 0.25).clamp(0.0, 1.0);
        ui.keep_text(
            widgets.final_score,
            Grouped((run.score as f32 * counted) as u32),
        )?;
        ui.set_pose(
            widgets.final_score,
            Vector2::zeros(),
            1.0 + 0.35 * libm::sinf(pop * PI),
        )?;
        ui.keep_text(
            widgets.final_best,
            format_args!("BEST {}", Grouped(run.best())),
        )?;
        ui.show(widgets.new_best, run.new_best())?;
        // It pulses in brightness, because scaling would break the letters' pixels.
        ui.set_opacity(
            widgets.new_best,
            0.8 + 0.25 * libm::sinf(run.over_for * TAU * 1.25),
        )
    }
}

impl Listener<Event> for Hud {
    fn hear(&mut self, event: &Event, ctx: &mut Context) -> GameResult {
        match event {
            Event::SkullCaught(_) if ctx.services.flash() => {
                self.flash_left = *self.flash_time + TICK
            }
            Event::LifeLost { .. } => self.lost_for.push(0.0),
            _ => {}
        }
        Ok(())
    }
}
