//! SHARE: a result goes out as a link to its course, and a level as its code.

use super::{Host, screens::Screens};
use crate::{
    code::SharedLevel,
    menus::SharePage,
    run::Run,
    script::Services,
    session::{Challenge, LevelMessage},
};
use anyhow::Result;

pub fn share_result(
    screens: &mut Screens,
    run: &Run,
    host: &mut dyn Host,
    services: &mut Services,
) {
    let Some(session) = screens
        .current
        .session()
        .filter(|_| Challenge::is_offered(run))
    else {
        return;
    };
    match session.request().level.shared() {
        Some(sent) => offer(
            LevelMessage::of_won(sent, session, host.address()),
            screens,
            host,
            services,
        ),
        None if host.can_share() => host.share(&Challenge::of(session, run)),
        None => {}
    }
}

pub fn share_made(
    level: Result<SharedLevel>,
    screens: &mut Screens,
    host: &mut dyn Host,
    services: &mut Services,
) {
    let message = level.map(|level| LevelMessage::of_made(&level, host.address()));
    offer(message, screens, host, services);
}

fn offer(
    message: Result<LevelMessage>,
    screens: &mut Screens,
    host: &mut dyn Host,
    services: &mut Services,
) {
    match message {
        Ok(message) => {
            let has_sheet = host.has_share_sheet();
            if !has_sheet {
                copy(message.link_or_code(), host, services);
            }
            screens.ui.open(SharePage::open(message, has_sheet));
        }
        Err(error) => services.notify(format!("This level cannot be shared: {error:#}.")),
    }
}

pub fn send(screens: &Screens, host: &mut dyn Host) {
    if let Some(message) = screens.ui.level_message() {
        host.send(message);
    }
}

pub fn copy(text: &str, host: &mut dyn Host, services: &mut Services) {
    if let Err(error) = host.copy(text) {
        services.notify(format!("Nothing was copied: {error:#}."));
    }
}
