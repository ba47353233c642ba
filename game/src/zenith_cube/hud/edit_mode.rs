//! The Edit Mode screen.

use super::{HudWidgets, sub_page::follow_buttons, widgets::EditModeWidgets};
use crate::zenith_cube::cubes::{Corridor, Palette, Rows, SCHEME_NAMES, Setting, Settings};
use crate::{
    script::prelude::*,
    ui::{Gesture, Widget, Widgets},
};
use fyrox::gui::UserInterface;

/// Turns the screen's sliders into actions, so that a change in mid-run is part of its replay.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7308af14-dddd-42a8-8d80-cbb2bda8f079")]
#[visit(optional)]
pub struct EditMode {
    /// The node with the Settings script.
    #[reflect(tag = "Settings")]
    pub settings: Field<Handle<Node>>,
}

script!(EditMode);

impl Behaviour for EditMode {
    fn show(&mut self, ctx: &mut Context) -> GameResult {
        ctx.with_hud(|widgets: &HudWidgets, ctx| self.show_page(&widgets.edit_mode, ctx))
    }
}

impl EditMode {
    fn show_page(&mut self, widgets: &EditModeWidgets, ctx: &mut Context) -> GameResult {
        let ui = ctx.interfaces.try_get_mut(ctx.services.hud)?;
        let run = &*ctx.run;
        // The autopilot and a replay bring their own settings.
        widgets
            .open_buttons
            .iter()
            .try_for_each(|button| ui.show(*button, run.by_player()))?;
        if !follow_buttons(ctx, widgets.page, &widgets.open_buttons, widgets.close)? {
            return Ok(());
        }
        if ctx.services.clicked(&[widgets.reset]) {
            let all = widgets
                .sliders
                .iter()
                .map(|slider| Action::Untune(slider.setting.as_ref().to_owned()));
            ctx.services.requests.extend(all);
        }
        let ui = ctx.interfaces.try_get_mut(ctx.services.hud)?;
        let graph = &ctx.scene.graph;
        let settings = graph.script::<Settings>(*self.settings)?;
        let has_layout = graph
            .first::<Rows>()
            .is_some_and(|(_, rows)| rows.has_layout);
        let least_lift = graph
            .first::<Corridor>()
            .map_or(0.0, |(_, corridor)| *corridor.least_lift);
        for slider in &widgets.sliders {
            let setting = slider.setting;
            let (least, most, _) = slider.setting.range();
            let before = settings.get(setting, ctx.run);
            let is_fixed = setting == Setting::StartingRows && has_layout;
            let gestures = ctx
                .services
                .gestures
                .iter()
                .filter(|(button, _)| *button == slider.button && !is_fixed);
            let value = gestures.fold(before, |value, (_, gesture)| {
                moved(setting, value, *gesture, least_lift)
            });
            if value != before {
                ctx.services
                    .requests
                    .push(Action::Tune(setting.as_ref().to_owned(), value));
            }
            ui.set_fill(
                slider.meter,
                if is_fixed {
                    0.0
                } else {
                    lerpf(0.04, 1.0, (value - least) / (most - least))
                },
            )?;
            ui.set_text(
                slider.value,
                if is_fixed {
                    "Set by level".to_owned()
                } else {
                    label(setting, value)
                },
            )?;
            if let (Setting::ColorScheme, Some((_, palette))) = (setting, graph.first::<Palette>())
            {
                show_swatches(ui, widgets.swatches, palette, value as usize)?;
            }
        }
        let rows = Setting::StartingRows;
        let remark = match ctx.run.custom || settings.are_custom(ctx.run) {
            true => "Custom: sets no best",
            false if settings.get(rows, ctx.run) != *settings.starting_rows as f32 => {
                "Next run is custom"
            }
            false => "Standard rules",
        };
        ui.set_text(widgets.remark, remark)
    }
}

/// A setting's value after a gesture.
fn moved(setting: Setting, value: f32, gesture: Gesture, least_lift: f32) -> f32 {
    let wanted = gesture.moved(value, setting.range());
    match (setting, gesture) {
        // Each swatch is a quarter of the track.
        (Setting::ColorScheme, Gesture::Slide(share)) => {
            setting.clamp((share * SCHEME_NAMES.len() as f32).floor())
        }
        // Every gravity from the corridor's least lift up to 0 plays alike, so those are one step.
        (Setting::GravityScale, _) if wanted > -least_lift && wanted <= 0.0 => match gesture {
            Gesture::Nudge(1.0) => setting.range().2,
            _ => -least_lift,
        },
        _ => wanted,
    }
}

fn show_swatches(
    ui: &mut UserInterface,
    row: Widget,
    palette: &Palette,
    chosen: usize,
) -> GameResult {
    let swatches = ui.try_get_node(row)?.children().to_vec();
    for (index, (swatch, colors)) in swatches.into_iter().zip(palette.schemes()).enumerate() {
        let mut chips = ui.node(swatch).children().to_vec();
        chips
            .pop()
            .map_or(Ok(()), |ring| ui.show(ring, index == chosen))?;
        chips
            .into_iter()
            .zip(colors.iter().skip(2).step_by(2))
            .try_for_each(|(chip, color)| ui.set_plate_color(chip, *color))?;
    }
    Ok(())
}

fn label(setting: Setting, value: f32) -> String {
    match setting {
        Setting::Friction => format!("{value:.2}"),
        Setting::ShotImpulse | Setting::ExplosionForce | Setting::StartingRows => {
            format!("{value:.0}")
        }
        Setting::GravityScale => format!("{value:.1} g"),
        Setting::PushInterval => format!("{value:.1} s"),
        Setting::ColorScheme => SCHEME_NAMES[value as usize].to_owned(),
        Setting::ParticleIntensity => format!("×{value:.1}"),
    }
}
