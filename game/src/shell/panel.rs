//! The list that the settings, the keys and a game's levels are all shown in.

use super::{Shell, ShellWidgets, Stage, choices::Choice};
use crate::{
    input::Control,
    script::prelude::*,
    ui::{Command, CommandButton, Gesture, Widget, Widgets},
};
use fyrox::gui::UserInterface;

#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "641a894e-3ac7-4825-88c2-eceba3977823")]
#[visit(optional)]
pub struct PanelWidgets {
    pub page: Widget,
    pub title: Widget,
    pub rows: Vec<PanelRow>,
    /// Turns to the next rows, when there are more than fit.
    pub more: Widget,
    pub done: Widget,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e5a2ca19-1f23-426f-8cd0-1d8992cf30c4")]
#[visit(optional)]
pub struct PanelRow {
    pub button: Widget,
    pub name: Widget,
    pub value: Widget,
    /// Shown for a slider. It holds the meter.
    pub track: Widget,
    pub meter: Widget,
}

pub struct Panel {
    pub title: &'static str,
    pub choices: Vec<Choice>,
    /// The choice in the top row.
    first: usize,
    /// The control that the next key is bound to.
    pub listening: Option<Control>,
}

impl Shell {
    pub(super) fn open_panel(&mut self, title: &'static str, choices: Vec<Choice>) {
        self.panel = Some(Panel { title, choices, first: 0, listening: None });
        self.navigator.reset();
    }

    pub(super) fn close_panel(&mut self) {
        if self.panel.take().is_some() {
            self.navigator.reset();
        }
    }

    pub(super) fn use_panel(&mut self, button: Widget, gesture: Gesture, stage: &mut Stage) -> anyhow::Result<()> {
        let widgets = stage.interfaces[self.shell_ui].user_data.data_ref::<ShellWidgets>();
        let (Ok(ShellWidgets { panel: widgets, .. }), Some(panel)) = (widgets, &mut self.panel) else { return Ok(()) };
        panel.listening = None;
        if let Some(row) = widgets.rows.iter().position(|row| row.button == button) {
            let choice = panel.choices.get(panel.first + row).cloned();
            return choice.map_or(Ok(()), |choice| self.choose(choice, gesture, stage));
        }
        if button == widgets.more {
            panel.first =
                Some(panel.first + widgets.rows.len()).filter(|next| *next < panel.choices.len()).unwrap_or(0);
        } else if matches!(panel.choices.first(), Some(Choice::Bind(_))) {
            self.open_settings();
        } else {
            self.close_panel();
        }
        Ok(())
    }

    pub(super) fn show_panel(&self, ui: &mut UserInterface) -> GameResult {
        let widgets = &ui.user_data.data_ref::<ShellWidgets>()?.panel;
        // A shell.ui of format version 1 may have no panel, and then has no button that opens one.
        let Some(panel) = &self.panel else {
            return if widgets.page.is_some() { ui.show(widgets.page, false) } else { Ok(()) };
        };
        let widgets = widgets.clone();
        ui.show(widgets.page, true)?;
        ui.set_text(widgets.title, panel.title)?;
        ui.show(widgets.more, panel.choices.len() > widgets.rows.len())?;
        for (index, row) in (panel.first..).zip(&widgets.rows) {
            let line = panel.choices.get(index).map(|choice| self.describe(choice));
            ui.show(row.button, line.is_some())?;
            let Some((name, value, fill)) = line else { continue };
            ui.set_text(row.name, name)?;
            ui.set_text(row.value, value)?;
            ui.show(row.track, fill.is_some())?;
            ui.set_fill(row.meter, lerpf(0.04, 1.0, fill.unwrap_or(0.0)))?;
            let command = if fill.is_some() { Command::Slider } else { Command::Script };
            ui.try_get_mut_of_type::<CommandButton>(row.button)?.command.set_value_silent(command);
        }
        Ok(())
    }
}
