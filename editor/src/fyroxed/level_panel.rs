//! The Level panel: the open level's title, hint, marks, theme and backdrop, and its game's few level-wide fields.

use super::{
    edit::Edit,
    field_form::{FieldForm, Fields},
    layout::{self, LEVEL, paragraph},
    open_level::OpenLevel,
    scenery::{Choice, Scenery},
};
use crate::source::Source;
use anyhow::Result;
use fyrox::{
    core::log::Log,
    gui::{
        Orientation, Thickness, UiNode,
        border::BorderBuilder,
        decorator::DecoratorBuilder,
        dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
        image::ImageBuilder,
        message::{DeliveryMode, UiMessage},
        scroll_viewer::ScrollViewerBuilder,
        stack_panel::StackPanelBuilder,
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use night_arcade::{levels::LevelInfo, script::prelude::*};
use std::path::Path;

const INFO: [&str; 6] = [
    "title",
    "hint",
    "two_stars",
    "three_stars",
    "chapter",
    "place",
];
/// Of a list's pictures, in pixels.
const PICTURE: (f32, f32) = (72.0, 48.0);
/// An open list scrolls beyond these. The half row shows that there are more.
const ROWS_IN_VIEW: f32 = 7.5;

/// Its first entry is for none.
struct List {
    scenery: Scenery,
    widget: Handle<DropdownList>,
    choices: Vec<Choice>,
}

pub struct LevelPanel {
    source: Source,
    column: Handle<UiNode>,
    form: FieldForm,
    /// The game that the lists are for.
    game: Option<&'static str>,
    lists: Vec<List>,
}

impl LevelPanel {
    pub fn new(source: &Source) -> Self {
        Self {
            source: source.clone(),
            column: Handle::NONE,
            form: FieldForm::default(),
            game: None,
            lists: Vec::new(),
        }
    }

    fn build_lists(&mut self, level: Option<OpenLevel>, editor: &mut Editor) {
        for list in self.lists.drain(..) {
            editor
                .engine
                .user_interfaces
                .first()
                .send(list.widget, WidgetMessage::Remove);
        }
        let Some(level) = level else { return };
        for (scenery, name) in [(Scenery::Theme, "Theme"), (Scenery::Backdrop, "Backdrop")] {
            let choices = scenery.choices(level.game, &self.source);
            if choices.is_empty() {
                continue;
            }
            let usual = level.game.level_picture("new_level");
            let mut items = vec![item(&format!("{name}: none"), Some(&usual), editor)];
            for choice in &choices {
                items.push(item(
                    &format!("{name}: {}", choice.label),
                    choice.picture.as_deref(),
                    editor,
                ));
            }
            let ui = editor.engine.user_interfaces.first_mut();
            let widget =
                DropdownListBuilder::new(WidgetBuilder::new().with_margin(Thickness::uniform(3.0)))
                    .with_items(items)
                    .with_close_on_selection(true)
                    .build(&mut ui.build_ctx());
            if choices.len() > ROWS_IN_VIEW as usize {
                let height = (PICTURE.1 + 6.0) * ROWS_IN_VIEW;
                ui.send(*ui[widget].list_view, WidgetMessage::Height(height));
            }
            ui.send(widget, WidgetMessage::LinkWith(self.column));
            self.lists.push(List {
                scenery,
                widget,
                choices,
            });
        }
    }
}

impl List {
    /// The index of the entry that the level has.
    fn current(&self, level: OpenLevel, editor: &Editor) -> usize {
        let placed = self.scenery.placed(level, editor);
        let is_placed = |choice: &Choice| placed.iter().any(|(_, prefab)| *prefab == choice.prefab);
        self.choices
            .iter()
            .position(is_placed)
            .map_or(0, |index| index + 1)
    }

    fn choose(&self, index: usize, mut edit: Edit) -> Result<()> {
        let chosen = index
            .checked_sub(1)
            .and_then(|index| self.choices.get(index));
        let node = chosen.map(|choice| edit.add(&choice.prefab)).transpose()?;
        self.scenery.keep_only(node, &mut edit);
        Ok(())
    }
}

fn item(label: &str, picture: Option<&Path>, editor: &mut Editor) -> Handle<UiNode> {
    let texture = picture.map(|path| editor.engine.resource_manager.request(path));
    let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
    let widget = WidgetBuilder::new()
        .with_width(PICTURE.0)
        .with_height(PICTURE.1);
    let image = ImageBuilder::new(widget.with_margin(Thickness::uniform(2.0)))
        .with_opt_texture(texture)
        .with_sync_with_texture_size(false)
        .with_keep_aspect_ratio(false)
        .build(ctx);
    let row = WidgetBuilder::new().with_child(image).with_child(paragraph(
        label,
        WidgetBuilder::new().with_width(170.0),
        ctx,
    ));
    let row = StackPanelBuilder::new(row)
        .with_orientation(Orientation::Horizontal)
        .build(ctx);
    DecoratorBuilder::new(BorderBuilder::new(WidgetBuilder::new().with_child(row)))
        .build(ctx)
        .to_base()
}

fn fields(level: OpenLevel, editor: &Editor) -> Vec<Fields> {
    let info = INFO.map(|name| (LevelInfo::type_uuid(), name));
    let all = [&info[..], &level.game.level_tools.level_fields()].concat();
    let by_script = all.chunk_by(|a, b| a.0 == b.0);
    by_script
        .filter_map(|fields| {
            let script = fields[0].0;
            let mut nodes = level.graph(editor).traverse_iter(level.root);
            let (node, _) = nodes.find(|(_, node)| node.scripts().any(|own| own.id() == script))?;
            Some(Fields {
                nodes: vec![node],
                script,
                names: fields.iter().map(|(_, name)| *name).collect(),
            })
        })
        .collect()
}

impl EditorPlugin for LevelPanel {
    fn on_start(&mut self, editor: &mut Editor) {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        self.form = FieldForm::build(ctx);
        self.column = StackPanelBuilder::new(WidgetBuilder::new().with_child(self.form.panel))
            .build(ctx)
            .to_base();
        let scroller = ScrollViewerBuilder::new(WidgetBuilder::new())
            .with_content(self.column)
            .with_horizontal_scroll_allowed(false);
        layout::panel(LEVEL, scroller.build(ctx).to_base(), ctx);
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let level = OpenLevel::of(editor);
        self.form.show(
            level.map_or(Vec::new(), |level| fields(level, editor)),
            editor,
        );
        let game = level.map(|level| level.game.id);
        if std::mem::replace(&mut self.game, game) != game {
            self.build_lists(level, editor);
        }
        let Some(level) = level else { return };
        for list in &self.lists {
            let current = DropdownListMessage::Selection(Some(list.current(level, editor)));
            editor
                .engine
                .user_interfaces
                .first()
                .send_sync(list.widget, current);
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.form.handle(message, editor);
        for list in &self.lists {
            if let Some(&DropdownListMessage::Selection(Some(index))) =
                message.data_from(list.widget)
                && message.delivery_mode != DeliveryMode::SyncOnly
                && let Some(level) = OpenLevel::of(editor)
                && index != list.current(level, editor)
                && let Err(error) = list.choose(index, Edit::begin(editor, level))
            {
                Log::err(format!("{error:#}"));
            }
        }
    }
}
