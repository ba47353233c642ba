//! The state object that `--trace`, `--headless` and the web page report.

use super::{screen::Screen, screens::Screens, situation::is_too_soon};
use crate::{
    engine::*,
    menus::OpenRun,
    run::{Phase, Run},
    script::Services,
    session::Purpose,
    ui::{self, Command, CommandButton},
};
use fyrox::{
    gui::{UserInterface, text::Text},
    scene::SceneContainer,
};
use serde_json::{Value, json};

pub fn state(
    screens: &Screens,
    run: &Run,
    open: Option<OpenRun>,
    front: Option<&UserInterface>,
    services: &Services,
    scenes: &SceneContainer,
) -> Value {
    let screen = &screens.current;
    let maker = screens
        .maker
        .as_ref()
        .filter(|_| matches!(screen, Screen::Maker(..)));
    let session = screen.session();
    let request = screen.request();
    let game = screen.game().filter(|_| screen.has_hud());
    let takes_presses = !is_too_soon(run) && !screen.is_for(Purpose::Demo);
    let mut state = json!({
        "game": game.map(|game| game.id),
        "phase": run.phase,
        "tick": run.tick,
        "seed": run.seed,
        "score": run.score,
        "best": run.best(),
        "new_best": run.new_best(),
        "muted": services.saves.muted(),
        "level_name": session.and_then(|session| session.request().level.public_name()),
        "level_changed": session.is_some_and(|session| session.level_changed),
        "daily": request.and_then(|request| request.day()),
        "to_beat": request.and_then(|request| request.to_beat).map(|record| record.score),
        "won": run.stars() > 0,
        "stars": run.progress.as_ref().map(|progress| progress.stars),
        "total_stars": open.map(|open| open.total_stars(services.saves.get())),
        "goal": run.progress.as_ref().map(|progress| json!({ "done": progress.done, "of": progress.of })),
        "countdown": f64::from(session.map_or(0, |session| session.countdown())) / 60.0,
        "resumable": run.phase == Phase::Menu && open.is_some_and(|open| open.continuable.is_some()),
        "demo": screen.is_for(Purpose::Demo),
        "reduced_motion": services.reduced_motion,
        "maker": maker.map(|maker| maker.state(services.pixel_ratio)),
        "share": screens.ui.level_message().map(|message| json!({ "text": message.text, "code": message.code, "link": message.link })),
        "buttons": front.filter(|_| takes_presses).map(|ui| buttons(ui, services.pixel_ratio)).unwrap_or_default(),
    });
    if let (Some((session, game)), Value::Object(common)) = (session.zip(game), &mut state)
        && let Ok(scene) = scenes.try_get(session.scene())
        && let Value::Object(own) = (game.state)(&scene.graph, run)
    {
        common.extend(own);
    }
    state
}

pub fn buttons(ui: &UserInterface, pixel_ratio: f32) -> Vec<Value> {
    let describe = |button: &CommandButton| {
        let middle = button.screen_bounds().center() / pixel_ratio;
        json!({ "text": text_of(button, ui), "x": middle.x.round(), "y": middle.y.round() })
    };
    ui::buttons(ui).into_iter().map(describe).collect()
}

fn text_of(button: &CommandButton, ui: &UserInterface) -> String {
    match ui.try_get_of_type::<Text>(*button.caption) {
        Ok(caption) if *button.command == Command::Continue => {
            format!("{} {}", button.name(), caption.text())
        }
        _ => button.name().to_owned(),
    }
}
