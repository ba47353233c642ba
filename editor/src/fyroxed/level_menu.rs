//! The File menu's items for levels: new, rename, copy, delete, bring and import.

use super::{
    layout::{self, button, paragraph},
    open_level::OpenLevel,
    scene_files,
};
use crate::{bring, import, level_files, levels, project::Project, source::Source};
use anyhow::{Context, Result};
use fyrox::gui::{
    Orientation, Thickness, UiNode, UserInterface, VerticalAlignment,
    menu::{MenuItem, MenuItemMessage},
    message::{KeyCode, UiMessage},
    scroll_viewer::ScrollViewerBuilder,
    stack_panel::StackPanelBuilder,
    text::TextMessage,
    text_box::{TextBox, TextBoxBuilder, TextCommitMode},
    widget::{WidgetBuilder, WidgetMessage},
    window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    wrap_panel::WrapPanelBuilder,
};
use fyroxed_base::{Editor, menu::create_menu_item, message::Message, plugin::EditorPlugin};
use night_arcade::{GAMES, script::prelude::*};

#[derive(Clone, Copy, PartialEq)]
enum Task {
    New,
    Rename,
    Copy,
    Delete,
    Bring,
    Import,
}

/// Each with its name, and what it asks.
const TASKS: [(Task, &str, &str); 6] = [
    (
        Task::New,
        "New Level",
        "Type its title, and choose its game.",
    ),
    (
        Task::Rename,
        "Rename Level",
        "Type the open level's new title. It keeps its stars, proof and picture.",
    ),
    (
        Task::Copy,
        "Copy Level",
        "Type a title for the copy of the open level.",
    ),
    (
        Task::Delete,
        "Delete Level",
        "The open level goes to the folder deleted-levels, with its proof and picture.",
    ),
    (
        Task::Bring,
        "Bring Levels",
        "Type or paste the folder of an older kit. Your levels are copied from it, with what they need.",
    ),
    (
        Task::Import,
        "Import Level",
        "Paste a level's code or link. It becomes a new level, with its proof.",
    ),
];

struct Dialog {
    task: Task,
    window: Handle<Window>,
    prompt: Handle<UiNode>,
    text: Handle<TextBox>,
    /// One for each game, or a single one.
    buttons: Vec<Handle<UiNode>>,
}

impl Dialog {
    fn open((task, name, prompt): (Task, &str, &str), editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        let prompt = paragraph(prompt, WidgetBuilder::new(), ctx);
        let scroller = ScrollViewerBuilder::new(WidgetBuilder::new().with_height(70.0))
            .with_content(prompt)
            .with_horizontal_scroll_allowed(false)
            .build(ctx);
        let text = WidgetBuilder::new()
            .with_height(26.0)
            .with_margin(Thickness::uniform(4.0))
            .with_visibility(task != Task::Delete);
        let text = TextBoxBuilder::new(text)
            .with_text_commit_mode(TextCommitMode::Immediate)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(ctx);
        let buttons = match task {
            Task::New => GAMES
                .iter()
                .map(|game| button(&game.title(), ctx))
                .collect(),
            _ => vec![button(name, ctx)],
        };
        let row = WrapPanelBuilder::new(WidgetBuilder::new().with_children(buttons.clone()))
            .with_orientation(Orientation::Horizontal)
            .build(ctx);
        let column = WidgetBuilder::new()
            .with_child(scroller)
            .with_child(text)
            .with_child(row);
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(420.0).with_height(190.0))
            .with_title(WindowTitle::text(name))
            .open(false)
            .can_minimize(false)
            .with_remove_on_close(true)
            .with_content(StackPanelBuilder::new(column).build(ctx))
            .build(ctx);
        let open = WindowMessage::Open {
            alignment: WindowAlignment::Center,
            modal: true,
            focus_content: false,
        };
        ui.send(window, open);
        // A text box that is hidden cannot draw its caret, and panics.
        if task != Task::Delete {
            ui.send(text, WidgetMessage::Focus);
        }
        Self {
            task,
            window,
            prompt,
            text,
            buttons,
        }
    }

    /// The text box takes Esc for itself, so the window never sees it.
    fn close_on_escape(&self, message: &UiMessage, ui: &UserInterface) {
        if let Some(WidgetMessage::KeyDown(KeyCode::Escape)) = message.data_from(self.text) {
            ui.send(self.window, WindowMessage::Close);
        }
    }

    /// The index of the button that a message presses. Enter presses the only one.
    fn pressed(&self, message: &UiMessage) -> Option<usize> {
        let is_enter = matches!(
            message.data_from(self.text),
            Some(WidgetMessage::KeyDown(KeyCode::Enter))
        );
        if is_enter && self.buttons.len() == 1 {
            return Some(0);
        }
        let clicked = layout::clicked(message)?;
        self.buttons.iter().position(|button| *button == clicked)
    }
}

pub struct LevelMenu {
    source: Source,
    /// By task.
    items: Vec<Handle<MenuItem>>,
    dialog: Option<Dialog>,
}

impl LevelMenu {
    pub fn new(source: &Source) -> Self {
        Self {
            source: source.clone(),
            items: Vec::new(),
            dialog: None,
        }
    }

    /// They come before FyroxEd's own items, such as New Scene.
    fn put_items_first(&self, ui: &mut UserInterface) {
        let panel = ui[self.items[0]].parent();
        let is_ours = |row: &Handle<UiNode>| self.items.iter().any(|item| *row == *item);
        ui[panel].children_mut().sort_by_key(|row| !is_ours(row));
        ui[panel].invalidate_layout();
    }

    /// Returns what there is to tell the designer.
    fn carry_out(
        &self,
        task: Task,
        button: usize,
        text: &str,
        editor: &mut Editor,
    ) -> Result<Option<String>> {
        let project = || Project::open(&self.source);
        let opened = match task {
            Task::Bring => {
                return bring::run(&project()?, text.trim().trim_matches(['"', '\'']).as_ref())
                    .map(Some);
            }
            // The Problems panel lists whatever is wrong with it.
            Task::Import => Some(import::run(&project()?, text)?.path),
            Task::New => Some(levels::new(&project()?, GAMES[button], text)?),
            Task::Rename | Task::Copy | Task::Delete => {
                let tab = OpenLevel::of(editor).context("open a level first")?.id;
                let file = editor
                    .scenes
                    .current_scene_entry_ref()
                    .path
                    .clone()
                    .unwrap_or_default();
                scene_files::save(tab, &file, editor)?;
                let opened = match task {
                    Task::Rename => Some(level_files::rename(&project()?, &file, text)?),
                    Task::Copy => Some(level_files::copy(&project()?, &file, text)?),
                    _ => level_files::delete(&self.source, &file).map(|_| None)?,
                };
                if task != Task::Copy {
                    editor.message_sender.send(Message::CloseScene(tab));
                }
                opened
            }
        };
        if let Some(level) = opened {
            editor.message_sender.send(Message::LoadScene(level));
        }
        Ok(None)
    }
}

impl EditorPlugin for LevelMenu {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        for (_, name, _) in TASKS {
            let item = create_menu_item(
                &format!("{name}..."),
                Uuid::new_v4(),
                Vec::new(),
                &mut ui.build_ctx(),
            );
            ui.send(editor.menu.file_menu.menu, MenuItemMessage::AddItem(item));
            self.items.push(item);
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some(MenuItemMessage::Open) = message.data()
            && message.destination() == editor.menu.file_menu.menu
        {
            self.put_items_first(editor.engine.user_interfaces.first_mut());
        }
        if let Some(MenuItemMessage::Click) = message.data()
            && let Some(index) = self
                .items
                .iter()
                .position(|item| message.destination() == *item)
        {
            self.dialog = Some(Dialog::open(TASKS[index], editor));
        }
        let Some(dialog) = &self.dialog else { return };
        dialog.close_on_escape(message, editor.engine.user_interfaces.first());
        let Some(button) = dialog.pressed(message) else {
            return;
        };
        let text = editor.engine.user_interfaces.first()[dialog.text].text();
        let outcome = self.carry_out(dialog.task, button, &text, editor);
        editor.engine.resource_manager.update_or_load_registry();
        let ui = editor.engine.user_interfaces.first();
        match outcome.unwrap_or_else(|error| Some(format!("{error:#}"))) {
            Some(report) => ui.send(dialog.prompt, TextMessage::Text(report)),
            None => ui.send(dialog.window, WindowMessage::Close),
        }
    }
}
