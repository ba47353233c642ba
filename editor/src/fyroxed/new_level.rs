//! File > New Level: asks for a title and a game, and opens the level.

use super::layout::{self, button, paragraph};
use crate::{levels, project::Project, source::Source};
use fyrox::{
    core::{pool::Handle, uuid::Uuid},
    gui::{
        Orientation, Thickness, UiNode, VerticalAlignment,
        menu::{MenuItem, MenuItemMessage},
        message::UiMessage,
        stack_panel::StackPanelBuilder,
        text::TextMessage,
        text_box::{TextBox, TextBoxBuilder, TextCommitMode},
        widget::{WidgetBuilder, WidgetMessage},
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
        wrap_panel::WrapPanelBuilder,
    },
};
use fyroxed_base::{Editor, menu::create_menu_item, message::Message, plugin::EditorPlugin};
use night_arcade::GAMES;

const PROMPT: &str = "Type its title, and choose its game.";

pub struct NewLevel {
    source: Source,
    item: Handle<MenuItem>,
    window: Handle<Window>,
    prompt: Handle<UiNode>,
    title: Handle<TextBox>,
    /// By game.
    buttons: Vec<Handle<UiNode>>,
}

impl NewLevel {
    pub fn new(source: &Source) -> Self {
        let (item, window, prompt, title, buttons) = Default::default();
        Self {
            source: source.clone(),
            item,
            window,
            prompt,
            title,
            buttons,
        }
    }
}

impl EditorPlugin for NewLevel {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        self.prompt = paragraph(PROMPT, WidgetBuilder::new().with_height(40.0), ctx);
        let title = TextBoxBuilder::new(
            WidgetBuilder::new()
                .with_height(26.0)
                .with_margin(Thickness::uniform(4.0)),
        );
        self.title = title
            .with_text_commit_mode(TextCommitMode::Immediate)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(ctx);
        self.buttons = GAMES
            .iter()
            .map(|game| button(&game.title(), ctx))
            .collect();
        let games = WrapPanelBuilder::new(WidgetBuilder::new().with_children(self.buttons.clone()))
            .with_orientation(Orientation::Horizontal);
        let column = WidgetBuilder::new()
            .with_child(self.prompt)
            .with_child(self.title)
            .with_child(games.build(ctx));
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(340.0).with_height(160.0))
            .with_title(WindowTitle::text("New Level"));
        self.window = window
            .open(false)
            .can_minimize(false)
            .with_content(StackPanelBuilder::new(column).build(ctx))
            .build(ctx);
        self.item = create_menu_item("New Level...", Uuid::new_v4(), Vec::new(), ctx);
        ui.send(
            editor.menu.file_menu.menu,
            MenuItemMessage::AddItem(self.item),
        );
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        if let Some(MenuItemMessage::Click) = message.data_from(self.item) {
            ui.send(self.prompt, TextMessage::Text(PROMPT.to_owned()));
            ui.send(self.title, TextMessage::Text(String::new()));
            ui.send(
                self.window,
                WindowMessage::Open {
                    alignment: WindowAlignment::Center,
                    modal: true,
                    focus_content: false,
                },
            );
            ui.send(self.title, WidgetMessage::Focus);
        }
        let chosen = layout::clicked(message)
            .and_then(|button| self.buttons.iter().position(|game| *game == button));
        let Some(game) = chosen.map(|index| GAMES[index]) else {
            return;
        };
        match Project::open(&self.source)
            .and_then(|project| levels::new(&project, game, &ui[self.title].text()))
        {
            Ok(level) => {
                ui.send(self.window, WindowMessage::Close);
                editor.message_sender.send(Message::LoadScene(level));
            }
            Err(error) => ui.send(self.prompt, TextMessage::Text(format!("{error:#}"))),
        }
    }
}
