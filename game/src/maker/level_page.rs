//! The page of what holds for a whole level: its name, its hint, its scenery and its game's own fields.

use super::{
    art::Sound,
    bench::Bench,
    names::{draw_name, field_label, in_words},
    text_field::{TextField, Typed},
    widgets::LevelWidgets,
    work::Work,
};
use crate::{
    blueprint::{Blueprint, Dial, Kit, Scenery, cleaned, level_dials},
    engine::*,
    levels::LevelInfo,
    ui::{Widget, Widgets},
};
use fyrox::gui::UserInterface;
use std::path::Path;

/// The label and the most letters of each text, in the order of `texts`.
const TEXTS: [(&str, usize); 2] = [
    ("Name", LevelInfo::LONGEST_TITLE),
    ("Hint", LevelInfo::LONGEST_HINT),
];

pub struct LevelPage {
    /// Each kind of scenery that the game has, with its choices.
    scenery: Vec<(Scenery, Vec<String>)>,
    /// The index of the text that the keys are typing.
    pub typing: Option<usize>,
    /// The text whose change is the latest step.
    changed: Option<usize>,
}

pub enum Reply {
    Stay,
    /// The player wants to type the text with this index.
    Type(usize),
    Close,
    Copy,
    Delete,
}

fn texts(blueprint: &mut Blueprint) -> [&mut String; 2] {
    [&mut blueprint.title, &mut blueprint.hint]
}

fn scenery(blueprint: &mut Blueprint, kind: Scenery) -> &mut Option<String> {
    match kind {
        Scenery::Theme => &mut blueprint.theme,
        Scenery::Backdrop => &mut blueprint.backdrop,
    }
}

fn dials(bench: &Bench) -> Vec<Dial> {
    level_dials(
        &bench.scene.graph,
        &bench.kit.game.level_tools.level_fields(),
    )
}

impl LevelPage {
    pub fn open(kit: &Kit) -> Self {
        let mut scenery =
            Vec::from([Scenery::Theme, Scenery::Backdrop].map(|kind| (kind, kit.choices(kind))));
        scenery.retain(|(_, choices)| !choices.is_empty());
        Self {
            scenery,
            typing: None,
            changed: None,
        }
    }

    pub fn press(&mut self, button: Widget, widgets: &LevelWidgets, bench: &mut Bench) -> Reply {
        self.finish_typing(bench.work);
        bench.work.sound = Some(Sound::Click);
        bench.work.remark = None;
        let mut blueprint = bench.work.draft.blueprint().clone();
        for (row, stepper) in widgets.steppers.iter().enumerate() {
            for (own, steps) in [(stepper.less, -1), (stepper.more, 1)] {
                if own == button {
                    self.turn(row, steps, &mut blueprint, bench);
                    bench.work.rebuild();
                }
            }
        }
        if button == widgets.dice {
            blueprint.title = draw_name(&blueprint.title);
        }
        bench.work.draft.change(blueprint);
        match button {
            _ if button == widgets.title_button => Reply::Type(0),
            _ if button == widgets.hint_button => Reply::Type(1),
            _ if button == widgets.done => Reply::Close,
            _ if button == widgets.copy => Reply::Copy,
            _ if button == widgets.delete => Reply::Delete,
            _ => Reply::Stay,
        }
    }

    fn turn(&self, row: usize, steps: i32, blueprint: &mut Blueprint, bench: &Bench) {
        let dials = dials(bench);
        if let Some(dial) = dials.get(row) {
            blueprint
                .fields
                .insert(dial.name.clone(), dial.turned(steps));
        } else if let Some((kind, choices)) = self.scenery.get(row - dials.len()) {
            let chosen = scenery(blueprint, *kind);
            // None comes after the last.
            let now = choices
                .iter()
                .position(|choice| Some(choice) == chosen.as_ref())
                .unwrap_or(choices.len());
            let next = (now as i32 + steps).rem_euclid(choices.len() as i32 + 1);
            *chosen = choices.get(next as usize).cloned();
        }
    }

    pub fn text(work: &Work, index: usize) -> String {
        texts(&mut work.draft.blueprint().clone())[index].clone()
    }

    /// All that is typed into one text in a row is one step.
    pub fn set_text(&mut self, index: usize, text: &str, work: &mut Work) {
        let Some((_, most_letters)) = TEXTS.get(index) else {
            return;
        };
        let mut blueprint = work.draft.blueprint().clone();
        *texts(&mut blueprint)[index] = cleaned(text, *most_letters);
        if self.changed == Some(index) {
            work.draft.amend(blueprint);
        } else if work.draft.change(blueprint) {
            self.changed = Some(index);
        }
    }

    /// Says whether a text is being typed.
    pub fn type_key(&mut self, key: Typed, work: &mut Work) -> bool {
        let Some(index) = self.typing else {
            return false;
        };
        let mut text = Self::text(work, index);
        match key {
            Typed::Letters(letters) => text.push_str(letters),
            Typed::Backspace => _ = text.pop(),
            Typed::Done => {
                self.finish_typing(work);
                return true;
            }
        }
        self.set_text(index, &text, work);
        true
    }

    /// A level whose name has been rubbed out gets a new one.
    pub fn finish_typing(&mut self, work: &mut Work) {
        if work.draft.blueprint().title.trim().is_empty() {
            self.set_text(0, &draw_name(""), work);
        }
        self.typing = None;
        self.changed = None;
    }

    pub fn text_fields(
        work: &Work,
        widgets: &LevelWidgets,
        ui: &UserInterface,
        point: f32,
    ) -> Vec<TextField> {
        let buttons = [widgets.title_button, widgets.hint_button];
        let field = |index: usize| {
            let mut bounds = ui.try_get_node(buttons[index]).ok()?.screen_bounds();
            bounds.position /= point;
            bounds.size /= point;
            let (label, most_letters) = TEXTS[index];
            Some(TextField {
                label,
                text: Self::text(work, index),
                most_letters,
                bounds,
            })
        };
        (0..TEXTS.len()).filter_map(field).collect()
    }

    pub fn show(
        &self,
        bench: &Bench,
        widgets: &LevelWidgets,
        ui: &mut UserInterface,
    ) -> GameResult {
        for (index, widget) in [widgets.title, widgets.hint].into_iter().enumerate() {
            let caret = if self.typing == Some(index) { "_" } else { "" };
            ui.keep_text(
                widget,
                format_args!("{}{caret}", Self::text(bench.work, index)),
            )?;
        }
        let mut blueprint = bench.work.draft.blueprint().clone();
        let of_dial = |dial: Dial| (field_label(&dial.name, &bench.kit.workspace), dial.text());
        let mut rows: Vec<_> = dials(bench).into_iter().map(of_dial).collect();
        for (kind, _) in &self.scenery {
            let file = scenery(&mut blueprint, *kind).as_deref().map(Path::new);
            let named = file.and_then(|file| {
                if *kind == Scenery::Theme {
                    file.parent()?.file_name()
                } else {
                    file.file_stem()
                }
            });
            rows.push((
                format!("{kind:?}"),
                in_words(named.and_then(|name| name.to_str()).unwrap_or("none")),
            ));
        }
        for (index, stepper) in widgets.steppers.iter().enumerate() {
            ui.show(stepper.row, index < rows.len())?;
            if let Some((label, value)) = rows.get(index) {
                ui.keep_text(stepper.name, label)?;
                ui.keep_text(stepper.value, value)?;
                ui.try_get_node_mut(stepper.less)?
                    .set_name(format!("{label} down"));
                ui.try_get_node_mut(stepper.more)?
                    .set_name(format!("{label} up"));
            }
        }
        Ok(())
    }
}
