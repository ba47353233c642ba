//! The Edit Mode screen.

use super::{HudWidgets, follow_buttons};
use crate::{
    script::prelude::*,
    ui::{Widget, Widgets},
    zenith_cube::{Setting, Settings, palette::SCHEME_NAMES},
};

#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "df6cc655-0232-47b2-99ac-2f3d5c18491d")]
#[visit(optional)]
pub struct EditModeWidgets {
    pub page: Widget,
    pub open_buttons: Vec<Widget>,
    pub close: Widget,
    pub reset: Widget,
    pub remark: Widget,
    pub sliders: Vec<Slider>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "834a3d7d-7021-4144-8841-be5ad1063efc")]
#[visit(optional)]
pub struct Slider {
    pub setting: Setting,
    pub button: Widget,
    pub meter: Widget,
    pub value: Widget,
}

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
        let (ui, HudWidgets { edit_mode: widgets, .. }, run) = ctx.hud()?;
        // The autopilot and a replay bring their own settings.
        widgets.open_buttons.iter().try_for_each(|button| ui.show(*button, run.by_player))?;
        if !follow_buttons(ctx, widgets.page, &widgets.open_buttons, widgets.close)? {
            return Ok(());
        }
        if ctx.services.clicked(&[widgets.reset]) {
            let all = widgets.sliders.iter().map(|slider| Action::Untune(slider.setting.as_ref().to_owned()));
            ctx.services.requests.extend(all);
        }
        let ui = ctx.interfaces.try_get_mut(ctx.services.hud)?;
        let settings = ctx.scene.graph.script::<Settings>(*self.settings)?;
        for slider in &widgets.sliders {
            let (before, (least, most, _)) = (settings.get(slider.setting, ctx.run), slider.setting.range());
            let gestures = ctx.services.gestures.iter().filter(|(button, _)| *button == slider.button);
            let value = gestures.fold(before, |value, (_, gesture)| gesture.moved(value, slider.setting.range()));
            if value != before {
                ctx.services.requests.push(Action::Tune(slider.setting.as_ref().to_owned(), value));
            }
            ui.set_fill(slider.meter, lerpf(0.04, 1.0, (value - least) / (most - least)))?;
            ui.set_text(slider.value, label(slider.setting, value))?;
        }
        let custom = ctx.run.custom || settings.are_custom(ctx.run);
        ui.set_text(widgets.remark, if custom { "Runs are marked CUSTOM" } else { "Standard rules" })
    }
}

fn label(setting: Setting, value: f32) -> String {
    match setting {
        Setting::Friction => format!("{value:.2}"),
        Setting::ShotImpulse | Setting::ExplosionForce | Setting::StartingRows => format!("{value:.0}"),
        Setting::GravityScale => format!("{value:.1} g"),
        Setting::PushInterval => format!("{value:.1} s"),
        Setting::ColorScheme => SCHEME_NAMES[value as usize].to_owned(),
        Setting::ParticleIntensity => format!("×{value:.1}"),
    }
}
