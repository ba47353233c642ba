//! Shows a menu as a list of rows, a page at a time.

use super::{
    optional_files::OptionalFiles,
    overlay::{Overlay, Reply},
    widgets::PageWidgets,
};
use crate::{
    engine::*,
    input::KeyCode,
    save::Saves,
    script::Services,
    ui::{Command, CommandButton, Gesture, Widget, Widgets},
};
use fyrox::{gui::UserInterface, resource::texture::TextureResource};

pub trait Menu {
    fn title(&self) -> &'static str;
    fn rows(&self, services: &Services) -> Vec<Row>;
    /// The player has clicked or slid the row with this index.
    fn choose(&mut self, index: usize, gesture: Gesture, services: &mut Services) -> Reply;
    /// Takes a key if the menu is waiting for one, and says whether it was.
    fn take_key(&mut self, _key: KeyCode, _saves: &mut Saves) -> bool {
        false
    }
}

pub struct Row {
    name: String,
    value: String,
    /// How full it is, for a slider.
    fill: Option<f32>,
    /// It is the choice that holds now.
    marked: bool,
    picture: Option<TextureResource>,
}

impl Row {
    pub fn button(name: impl ToString, value: impl ToString) -> Self {
        Self {
            name: name.to_string(),
            value: value.to_string(),
            fill: None,
            marked: false,
            picture: None,
        }
    }

    pub fn marked(self, marked: bool) -> Self {
        Self { marked, ..self }
    }

    pub fn pictured(self, picture: Option<TextureResource>) -> Self {
        Self { picture, ..self }
    }

    pub fn switch(name: &str, on: bool) -> Self {
        Self::button(name, if on { "On" } else { "Off" })
    }

    /// For a value from `least` to 1, shown in percent.
    pub fn slider(name: &str, value: f32, least: f32) -> Self {
        Self {
            fill: Some((value - least) / (1.0 - least)),
            ..Self::button(name, format!("{:.0}%", value * 100.0))
        }
    }
}

pub struct List {
    menu: Box<dyn Menu>,
    /// The index of the row at the top.
    first: usize,
}

impl List {
    pub fn of(menu: impl Menu + 'static) -> Box<dyn Overlay> {
        Box::new(Self {
            menu: Box::new(menu),
            first: 0,
        })
    }
}

impl Overlay for List {
    fn take_key(&mut self, key: KeyCode, saves: &mut Saves) -> bool {
        self.menu.take_key(key, saves)
    }

    fn press(
        &mut self,
        button: Widget,
        gesture: Gesture,
        widgets: &PageWidgets,
        services: &mut Services,
    ) -> Reply {
        let panel = &widgets.panel;
        let count = self.menu.rows(services).len();
        match panel
            .rows
            .iter()
            .position(|row| row.button == button)
            .map(|row| self.first + row)
        {
            Some(index) if index < count => self.menu.choose(index, gesture, services),
            Some(_) => Reply::Stay,
            None if button == panel.more => {
                // Esc is reserved, so this only ends a wait for a key.
                self.menu.take_key(KeyCode::Escape, &mut services.saves);
                let next = self.first + panel.rows.len();
                self.first = if next < count { next } else { 0 };
                Reply::Stay
            }
            None => Reply::Back,
        }
    }

    fn show(
        &mut self,
        widgets: &PageWidgets,
        ui: &mut UserInterface,
        services: &Services,
        _: &mut OptionalFiles,
    ) -> Result<Widget, GameError> {
        let panel = &widgets.panel;
        let rows = self.menu.rows(services);
        ui.set_text(panel.title, self.menu.title())?;
        ui.show(panel.more, rows.len() > panel.rows.len())?;
        for (index, widgets) in (self.first..).zip(&panel.rows) {
            ui.show(widgets.button, index < rows.len())?;
            let Some(Row {
                name,
                value,
                fill,
                marked,
                picture,
            }) = rows.get(index)
            else {
                continue;
            };
            ui.set_text(widgets.name, name)?;
            ui.set_text(widgets.value, value)?;
            ui.show(widgets.mark, *marked)?;
            ui.show(widgets.picture, picture.is_some())?;
            ui.set_picture(widgets.picture, picture)?;
            ui.show(widgets.track, fill.is_some())?;
            ui.set_fill(widgets.meter, lerpf(0.04, 1.0, fill.unwrap_or(0.0)))?;
            let command = if fill.is_some() {
                Command::Slider
            } else {
                Command::Script
            };
            let button = ui.try_get_mut_of_type::<CommandButton>(widgets.button)?;
            button.command.set_value_silent(command);
            button.set_name(name);
        }
        Ok(panel.page)
    }
}
