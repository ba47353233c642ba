//! Passes the shell's input and ticks on to the Maker, and leads into a try and back.

use super::{Host, director::Next, screen::Screen, screens::Screens, sharing};
use crate::{
    input::Input,
    maker::{Outcome, TextField},
    menus::OptionalFiles,
    run::{Phase, Run},
    script::Services,
    session::{Purpose, RunRequest, Stage},
};
use anyhow::{Result, anyhow};

/// Returns the run of the screen that the input has led to, if it has led to another.
pub fn input(
    input: Input,
    screens: &mut Screens,
    host: &mut dyn Host,
    services: &mut Services,
    stage: &mut Stage,
) -> Result<Option<Run>> {
    let Some(maker) = &mut screens.maker else {
        return Ok(None);
    };
    match maker.input(input, &mut screens.ui.navigator, services, stage)? {
        Some(Outcome::Try(request)) => {
            return screens.start_try(*request, services, stage).map(Some);
        }
        Some(Outcome::Leave) => {
            let menu = screens.director.requests().menu_of(maker.game);
            return Ok(Some(screens.replace(menu.into(), host, services, stage)));
        }
        Some(Outcome::Play(level)) => {
            return Ok(Some(screens.replace(
                RunRequest::shared(level).into(),
                host,
                services,
                stage,
            )));
        }
        Some(Outcome::Share(level)) => sharing::share_made(*level, screens, host, services),
        Some(Outcome::Paste) => host.ask_for_paste(),
        Some(Outcome::Type(index)) => {
            let fields = maker.text_fields(&stage.interfaces[services.hud], services.pixel_ratio);
            if !fields
                .get(index)
                .is_some_and(|field| host.edit_text(index, field))
            {
                maker.start_typing(index);
            }
        }
        None => {}
    }
    screens.refresh_maker(host, services, stage).map(|()| None)
}

/// Tells the Maker how the open try has gone, and returns the way back to it.
pub fn end_try(
    screens: &mut Screens,
    run: &Run,
    services: &mut Services,
    stage: &Stage,
) -> Option<Next> {
    let session = screens.current.session_mut()?;
    let maker = screens.maker.as_mut()?;
    let graph = &stage.scenes[session.scene()].graph;
    let replay = session.save(
        run,
        screens.director.today,
        stage.scenes,
        &mut services.saves,
    );
    maker.end_try(graph, run, replay);
    Some(Next::Maker(maker.game))
}

/// Before the scripts of a tick.
pub fn advance(
    screens: &mut Screens,
    host: &mut dyn Host,
    services: &mut Services,
    stage: &mut Stage,
) -> Result<()> {
    if let Some(maker) = screens.maker_on_screen() {
        std::iter::from_fn(|| host.take_text())
            .for_each(|(index, text)| maker.set_text(index, &text));
    }
    screens.refresh_maker(host, services, stage)?;
    screens
        .maker_on_screen()
        .into_iter()
        .for_each(|maker| maker.advance(services, stage));
    Ok(())
}

/// After them.
pub fn show(
    screens: &mut Screens,
    run: &Run,
    host: &mut dyn Host,
    services: &Services,
    stage: &mut Stage,
) -> Result<()> {
    let mut fields: Vec<TextField> = Vec::new();
    match (&screens.current, &mut screens.maker) {
        (Screen::Maker(_, None), Some(maker)) => {
            let mut files = OptionalFiles {
                resources: stage.resources,
                download: &mut |game, file| host.download(game, file),
                is_awaited: false,
            };
            maker
                .show(&mut files, services, stage)
                .map_err(|error| anyhow!("maker.ui: {}", error.kind))?;
            fields = maker.text_fields(&stage.interfaces[services.hud], services.pixel_ratio);
        }
        (Screen::Game(session), Some(maker))
            if session.request().purpose == Purpose::Try && run.phase == Phase::Playing =>
        {
            maker.watch(&stage.scenes[session.scene()].graph, run);
        }
        _ => {}
    }
    host.show_text_fields(&fields);
    Ok(())
}
