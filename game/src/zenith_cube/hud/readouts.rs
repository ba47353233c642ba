//! The menu, the readouts in play, and the endless game's result.

use super::{HudWidgets, power_up_tips::PowerUpTips, undo_button};
use crate::{
    run::{Grouped, reached},
    script::prelude::*,
    ui::{PhasePages, Widgets},
    zenith_cube::{
        cubes::{
            Corridor, Event, Launcher, Palette, PowerUpNews, PowerUps, Referee, Rows, Settings,
            ZENITH,
        },
        rules::{DangerLine, mode},
    },
};

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "36869560-1e46-4791-8e84-5d8ab65d99b7")]
#[visit(optional)]
pub struct Hud {
    /// From the end of a run to its result, in seconds.
    #[default(1.1.into())]
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.1)]
    pub result_delay: Field<f32>,
    /// The node with the Referee script.
    #[reflect(tag = "Referee")]
    pub referee: Field<Handle<Node>>,
    /// The node with the Launcher script.
    #[reflect(tag = "Launcher")]
    pub launcher: Field<Handle<Node>>,
    /// The node with the Rows script.
    #[reflect(tag = "Rows")]
    pub rows: Field<Handle<Node>>,
    /// The node with the Power-ups script.
    #[reflect(tag = "PowerUps")]
    pub power_ups: Field<Handle<Node>>,
    /// The node with the Danger line script.
    #[reflect(tag = "DangerLine")]
    pub danger_line: Field<Handle<Node>>,
    #[reflect(hidden)]
    toast: String,
    #[reflect(hidden)]
    toast_left: f32,
    #[reflect(hidden)]
    pop: f32,
    #[reflect(hidden)]
    tips: PowerUpTips,
}

script!(Hud, hears: Event, PowerUpNews);

impl Behaviour for Hud {
    fn tick(&mut self, ctx: &mut Context) -> GameResult {
        self.pop *= 0.85;
        self.toast_left -= TICK;
        self.tips.tick();
        let launcher = ctx.scene.graph.script::<Launcher>(*self.launcher)?;
        if ctx.playing() && launcher.left == Some(0) && !launcher.waiting {
            self.toast = "OUT OF SHOTS".to_owned();
            self.toast_left = 0.3;
        }
        // Whoever was tapping away when the run ended must still get to read the result.
        ctx.run.may_restart = reached(ctx.run.over_for, *self.result_delay + 0.5);
        Ok(())
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        ctx.with_hud(|widgets, ctx| self.show_all(widgets, ctx))
    }
}

impl Hud {
    fn show_all(&self, widgets: &HudWidgets, ctx: &mut Context) -> GameResult {
        let is_custom = ctx
            .scene
            .graph
            .first::<Settings>()
            .is_some_and(|(_, settings)| settings.are_custom(ctx.run));
        let ui = ctx.interfaces.try_get_mut(ctx.services.hud)?;
        let run = &*ctx.run;
        widgets.pages.show(ui, run, *self.result_delay)?;
        if ui.is_shown(widgets.edit_mode.page) || ui.is_shown(widgets.top_ten.page) {
            let PhasePages {
                menu,
                play,
                pause,
                over,
            } = widgets.pages;
            [menu, play, pause, over]
                .into_iter()
                .try_for_each(|page| ui.show(page, false))?;
        }
        match is_custom {
            true => ui.keep_text(widgets.menu_best, "CUSTOM RULES SET NO BEST")?,
            false => ui.keep_text(
                widgets.menu_best,
                format_args!("BEST {}", Grouped(run.best())),
            )?,
        }
        for (slot, button) in (1..).zip(&widgets.power_up_buttons) {
            if ctx.services.clicked(&[*button]) {
                ctx.services.requests.push(Action::PowerUp(slot));
            }
        }
        if ctx.services.clicked(&[widgets.play_on]) {
            ctx.services.requests.push(Action::PlayOn);
        }
        self.show_score(widgets, ctx)?;
        self.show_supplies(widgets, ctx)?;
        undo_button::show(*self.launcher, widgets, ctx)?;
        if ctx.run.phase == Phase::Over {
            self.show_result(widgets, ctx)
        } else {
            Ok(())
        }
    }

    fn show_score(&self, widgets: &HudWidgets, ctx: &mut Context) -> GameResult {
        let warning = ctx
            .scene
            .graph
            .script::<DangerLine>(*self.danger_line)?
            .warning;
        let has_tip = self.tips.show(warning > 0.0, widgets, ctx)?;
        let ui = ctx.interfaces.try_get_mut(ctx.services.hud)?;
        let run = &*ctx.run;
        let graph = &ctx.scene.graph;
        let referee = graph.script::<Referee>(*self.referee)?;
        ui.keep_text(widgets.score, Grouped(run.score))?;
        let (done, of) = run
            .progress
            .as_ref()
            .map_or((run.score, *referee.target_score), |made| {
                (made.done, made.of)
            });
        ui.set_fill(widgets.target_meter, done as f32 / of as f32)?;
        let target = std::fmt::from_fn(|out| mode(run).write_goal(referee, done, of, out));
        ui.keep_text(
            widgets.target,
            format_args!("{target}{}", if run.custom { " – CUSTOM" } else { "" }),
        )?;
        ui.show(widgets.combo_panel, referee.multiplier() > 1)?;
        ui.keep_text(widgets.combo, format_args!("×{}", referee.multiplier()))?;
        ui.set_pose(widgets.combo, Vector2::zeros(), 1.0 + 0.3 * self.pop)?;
        ui.set_fill(
            widgets.combo_meter,
            referee.combo_left / *referee.combo_time,
        )?;

        ui.show(widgets.warning_panel, warning > 0.0)?;
        ui.set_fill(widgets.warning_meter, 1.0 - warning)?;
        ui.show(
            widgets.toast,
            self.toast_left > 0.0 && warning == 0.0 && !has_tip,
        )?;
        ui.keep_text(widgets.toast, &self.toast)?;
        ui.set_opacity(widgets.toast, (self.toast_left / 0.3).max(0.0))
    }

    fn show_supplies(&self, widgets: &HudWidgets, ctx: &mut Context) -> GameResult {
        let ui = ctx.interfaces.try_get_mut(ctx.services.hud)?;
        let graph = &ctx.scene.graph;
        let launcher = graph.script::<Launcher>(*self.launcher)?;
        let next = if launcher.destroyers > 0 {
            launcher.loaded
        } else {
            launcher.next
        }
        .value();
        let color = graph
            .script::<Palette>(*graph.script::<Corridor>(*launcher.corridor)?.palette)?
            .color(next);

        ui.show(
            ui.node(widgets.next_plate).parent(),
            launcher.left.is_none(),
        )?;
        ui.keep_text(widgets.next, next)?;
        ui.set_text_color(widgets.next, Palette::ink_on(color))?;
        ui.set_plate_color(widgets.next_plate, color)?;

        let rows = graph.script::<Rows>(*self.rows)?;
        ui.show(
            ui.node(widgets.row_time).parent(),
            *rows.pressing && !mode(ctx.run).takes_turns(),
        )?;
        match rows.frozen_left > 0.0 {
            true => ui.keep_text(
                widgets.row_time,
                format_args!("+{:.0}", rows.frozen_left.ceil()),
            )?,
            false => ui.keep_text(widgets.row_time, format_args!("{:.1}", rows.wait_left))?,
        }
        ui.set_fill(widgets.row_meter, rows.wait_left / rows.wait.max(TICK))?;

        let power_ups = graph.script::<PowerUps>(*self.power_ups)?;
        for ((button, count), held) in widgets
            .power_up_buttons
            .iter()
            .zip(&widgets.power_up_counts)
            .zip(power_ups.held)
        {
            ui.show(*button, *power_ups.most_held > 0)?;
            ui.set_opacity(*button, if held > 0 { 1.0 } else { 0.35 })?;
            ui.keep_text(*count, format_args!("×{held}"))?;
        }
        Ok(())
    }

    fn show_result(&self, widgets: &HudWidgets, ctx: &mut Context) -> GameResult {
        let lost = ctx.scene.graph.script::<Referee>(*self.referee)?.lost;
        let ui = ctx.interfaces.try_get_mut(ctx.services.hud)?;
        let run = &*ctx.run;
        let (title, remark) = match run.may_play_on {
            true if run.highlight >= ZENITH => ("VICTORY", "You made the Zenith Cube"),
            true => ("VICTORY", "You reached the goal"),
            false if !lost => ("THE END", "The run was left here"),

            false => ("GAME OVER", "The cubes crossed the line"),
        };
        let record = match (run.custom, run.new_best()) {
            (true, _) => "CUSTOM RULES".to_owned(),
            (_, true) => "NEW BEST!".to_owned(),
            _ => format!("BEST {}", Grouped(run.best())),
        };
        ui.keep_text(widgets.result_title, title)?;
        ui.keep_text(widgets.result_remark, remark)?;
        ui.keep_text(widgets.result_score, Grouped(run.score))?;
        ui.keep_text(
            widgets.result_details,
            format_args!("BEST CUBE {}\n{record}", run.highlight),
        )?;
        ui.show(widgets.play_on, run.may_play_on && run.by_player())
    }
}

impl Listener<PowerUpNews> for Hud {
    fn hear(&mut self, news: &PowerUpNews, ctx: &mut Context) -> GameResult {
        self.tips.hear(news, ctx);
        Ok(())
    }
}

impl Listener<Event> for Hud {
    fn hear(&mut self, event: &Event, _: &mut Context) -> GameResult {
        self.toast = match event {
            Event::Scored { .. } => {
                self.pop = 1.0;
                return Ok(());
            }
            Event::Merged {
                link: link @ 2.., ..
            } => format!("CHAIN ×{link}"),
            Event::Relief { bonus } => format!("RELIEF +{}", Grouped(*bonus)),
            Event::Earned => "POWER-UP!".to_owned(),
            _ => return Ok(()),
        };
        self.toast_left = 1.1;
        Ok(())
    }
}
