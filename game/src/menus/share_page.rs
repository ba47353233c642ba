//! The page that gives a level as a link, a QR code and a bare code.

use super::{
    optional_files::OptionalFiles,
    overlay::{Overlay, Reply},
    widgets::PageWidgets,
};
use crate::{
    engine::*,
    input::Intent,
    script::Services,
    session::LevelMessage,
    ui::{self, Gesture, QrCode, Widget, Widgets},
};
use fyrox::gui::UserInterface;

pub struct SharePage {
    message: LevelMessage,
    has_sheet: bool,
    /// What is on the clipboard now.
    copied: Option<&'static str>,
    /// Whether it fits in a QR code, once that has been tried.
    has_qr_code: Option<bool>,
}

impl SharePage {
    /// Where there is no share sheet, the link or the code has been copied already.
    pub fn open(message: LevelMessage, has_sheet: bool) -> Box<dyn Overlay> {
        let first = if message.link.is_some() {
            "link"
        } else {
            "code"
        };
        Box::new(Self {
            message,
            has_sheet,
            copied: (!has_sheet).then_some(first),
            has_qr_code: None,
        })
    }

    fn advice(&self) -> String {
        match (self.copied, &self.message.link) {
            (Some(copied), _) => format!("The {copied} is copied. Paste it to a friend."),
            (None, Some(_)) => "Send it, copy it, or let a friend scan it.".to_owned(),
            (None, None) => "A friend opens it with PASTE, under MAKE.".to_owned(),
        }
    }
}

impl Overlay for SharePage {
    fn level_message(&self) -> Option<&LevelMessage> {
        Some(&self.message)
    }

    fn show(
        &mut self,
        widgets: &PageWidgets,
        ui: &mut UserInterface,
        _: &Services,
        _: &mut OptionalFiles,
    ) -> Result<Widget, GameError> {
        let widgets = &widgets.share;
        let qr_code = ui.try_get_mut_of_type::<QrCode>(widgets.qr_code)?;
        let fits = *self
            .has_qr_code
            .get_or_insert_with(|| qr_code.show(self.message.link_or_code()));
        ui.show(widgets.qr_code, fits)?;
        ui.keep_text(widgets.title, &self.message.title)?;
        ui.keep_text(widgets.advice, self.advice())?;
        ui.show(widgets.copy_link, self.message.link.is_some())?;
        ui::relabel(
            ui,
            widgets.send,
            if self.has_sheet {
                "SEND"
            } else {
                "COPY MESSAGE"
            },
        )?;
        Ok(widgets.page)
    }

    fn press(
        &mut self,
        button: Widget,
        _: Gesture,
        widgets: &PageWidgets,
        _: &mut Services,
    ) -> Reply {
        let widgets = &widgets.share;
        let (copied, text) = match button {
            _ if button == widgets.send && self.has_sheet => return Reply::Shell(Intent::Send),
            _ if button == widgets.send => ("message", self.message.whole()),
            _ if button == widgets.copy_link => ("link", self.message.link_or_code().to_owned()),
            _ if button == widgets.copy_code => ("code", self.message.code.clone()),
            _ => return Reply::Back,
        };
        self.copied = Some(copied);
        Reply::Shell(Intent::Copy(text))
    }
}
