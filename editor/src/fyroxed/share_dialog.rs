//! File > Share Level: the open level as a QR code and a link, to try on a phone with no export.

use super::{
    job::Job,
    layout::{self, button, paragraph},
    open_level::OpenLevel,
    scene_files,
};
use crate::{project::Project, share, source::Source};
use anyhow::{Context, Result};
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::{
    Orientation, Thickness, UiNode, UserInterface, VerticalAlignment,
    copypasta::ClipboardProvider,
    menu::{MenuItem, MenuItemMessage},
    message::UiMessage,
    stack_panel::StackPanelBuilder,
    text::TextMessage,
    text_box::{TextBox, TextBoxBuilder, TextCommitMode},
    widget::{WidgetBuilder, WidgetMessage},
    window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
};
use fyroxed_base::{Editor, menu::create_menu_item, plugin::EditorPlugin};
use night_arcade::{code, script::prelude::*, ui::QrCode};

const NAME: &str = "Share Level";
const QR_SIDE: f32 = 440.0;

struct Dialog {
    window: Handle<Window>,
    qr_code: Handle<UiNode>,
    report: Handle<UiNode>,
    address: Handle<TextBox>,
    copy: Handle<UiNode>,
}

impl Dialog {
    fn build(ui: &mut UserInterface) -> Self {
        let ctx = &mut ui.build_ctx();
        let mut qr_code = QrCode::default();
        qr_code.widget = WidgetBuilder::new()
            .with_width(QR_SIDE)
            .with_height(QR_SIDE)
            .build(ctx);
        let qr_code = ctx.add_node(UiNode::new(qr_code));
        let report = paragraph("", WidgetBuilder::new(), ctx);
        let label = paragraph(
            "The address of any copy of the arcade on the web:",
            WidgetBuilder::new(),
            ctx,
        );
        let address = TextBoxBuilder::new(
            WidgetBuilder::new()
                .with_height(26.0)
                .with_margin(Thickness::uniform(4.0)),
        )
        .with_text(option_env!("NIGHT_ARCADE_ADDRESS").unwrap_or_default())
        .with_text_commit_mode(TextCommitMode::Immediate)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(ctx);
        let copy = button("Copy", ctx);
        let column =
            WidgetBuilder::new().with_children([report, qr_code, label, address.to_base(), copy]);
        let column = StackPanelBuilder::new(column)
            .with_orientation(Orientation::Vertical)
            .build(ctx);
        let window = WindowBuilder::new(
            WidgetBuilder::new()
                .with_width(QR_SIDE + 20.0)
                .with_height(QR_SIDE + 170.0),
        )
        .with_title(WindowTitle::text(NAME))
        .open(false)
        .can_minimize(false)
        .with_content(column)
        .build(ctx);
        Self {
            window,
            qr_code,
            report,
            address,
            copy,
        }
    }

    fn say(&self, text: &str, ui: &UserInterface) {
        ui.send(self.report, TextMessage::Text(text.to_owned()));
    }

    /// The link, or with no address the code alone.
    fn link(&self, code: &str, ui: &UserInterface) -> String {
        match ui[self.address].text().trim() {
            "" => code.to_owned(),
            address => code::link(address, code),
        }
    }

    fn show(&self, code: &str, ui: &mut UserInterface) {
        let link = self.link(code, ui);
        let fits = ui
            .try_get_mut_of_type::<QrCode>(self.qr_code)
            .is_ok_and(|qr_code| qr_code.show(&link));
        ui.send(self.qr_code, WidgetMessage::Visibility(fits));
        let advice = match fits {
            true if link == code => {
                "Scan it, and use PASTE under MAKE. With an address below, it is a link."
            }
            true => "Scan it with a phone to play the level.",
            false => "It is too long for a QR code, but it can be copied.",
        };
        self.say(advice, ui);
    }
}

pub struct ShareDialog {
    source: Source,
    item: Handle<MenuItem>,
    dialog: Option<Dialog>,
    job: Job<Result<String>>,
    code: Option<String>,
}

impl ShareDialog {
    pub fn new(source: &Source) -> Self {
        Self {
            source: source.clone(),
            item: Handle::NONE,
            dialog: None,
            job: Job::default(),
            code: None,
        }
    }

    fn begin(&mut self, editor: &mut Editor) -> Result<()> {
        let tab = OpenLevel::of(editor).context("open a level first")?.id;
        let file = editor
            .scenes
            .current_scene_entry_ref()
            .path
            .clone()
            .unwrap_or_default();
        scene_files::save(tab, &file, editor)?;
        let data = self.source.data.clone();
        self.job = Job::start(move || {
            let level = share::run(&Project::open(&Source::open(&data)?)?, &file)?;
            Ok(level.code().to_owned())
        });
        Ok(())
    }
}

impl EditorPlugin for ShareDialog {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        self.dialog = Some(Dialog::build(ui));
        self.item = create_menu_item(
            &format!("{NAME}..."),
            Uuid::new_v4(),
            Vec::new(),
            &mut ui.build_ctx(),
        );
        ui.send(
            editor.menu.file_menu.menu,
            MenuItemMessage::AddItem(self.item),
        );
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let is_asked_for = matches!(message.data_from(self.item), Some(MenuItemMessage::Click));
        let begun = is_asked_for.then(|| self.begin(editor));
        let Some(dialog) = &self.dialog else { return };
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some(begun) = begun {
            self.code = None;
            ui.send(dialog.qr_code, WidgetMessage::Visibility(false));
            dialog.say(
                &begun.map_or_else(
                    |error| format!("{error:#}"),
                    |()| "Solving the level…".to_owned(),
                ),
                ui,
            );
            ui.send(
                dialog.window,
                WindowMessage::Open {
                    alignment: WindowAlignment::Center,
                    modal: true,
                    focus_content: false,
                },
            );
        }
        let Some(code) = &self.code else { return };
        if let Some(TextMessage::Text(_)) = message.data_from(dialog.address) {
            dialog.show(code, ui);
        } else if layout::clicked(message) == Some(dialog.copy) {
            let link = dialog.link(code, ui);
            let is_copied = ui
                .clipboard_mut()
                .is_some_and(|mut clipboard| clipboard.set_contents(link).is_ok());
            dialog.say(
                if is_copied {
                    "It is copied."
                } else {
                    "The clipboard cannot be opened."
                },
                ui,
            );
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let ui = editor.engine.user_interfaces.first_mut();
        match self.dialog.as_ref().zip(self.job.finished()) {
            Some((dialog, Ok(code))) => dialog.show(self.code.insert(code), ui),
            Some((dialog, Err(error))) => dialog.say(&format!("{error:#}"), ui),
            None => {}
        }
    }

    /// Keeps FyroxEd from falling asleep.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.job.is_running()
    }
}
