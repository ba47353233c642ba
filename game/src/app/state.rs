//! The state object that `--trace`, `--headless` and the web page report.

use super::screen::Screen;
use crate::{
    run::{Phase, Run},
    script::Services,
    session::{Purpose, Session, level_name},
};
use fyrox::scene::SceneContainer;
use serde_json::{Value, json};

pub fn state(screen: &Screen, run: &Run, services: &Services, scenes: &SceneContainer) -> Value {
    let (session, request) = (screen.session(), screen.request());
    let open = session.map(Session::request);
    let mut state = json!({
        "game": open.map(|open| open.game.id),
        "phase": run.phase,
        "tick": run.tick,
        "seed": run.seed,
        "score": run.score,
        "best": run.best(),
        "new_best": run.new_best(),
        "muted": services.saves.muted(),
        "level_name": open.and_then(|open| level_name(&open.level)),
        "level_changed": session.is_some_and(Session::level_changed),
        "daily": request.and_then(|request| request.day()),
        "to_beat": request.and_then(|request| request.to_beat).map(|record| record.score),
        "won": run.stars() > 0,
        "stars": run.progress.as_ref().map(|progress| progress.stars),
        "goal": run.progress.as_ref().map(|progress| json!({ "done": progress.done, "of": progress.of })),
        "countdown": f64::from(run.countdown) / 60.0,
        "resumable": run.may_continue && run.phase == Phase::Menu,
        "demo": screen.is_for(Purpose::Demo),
        "reduced_motion": services.reduced_motion,
    });
    if let (Some(session), Value::Object(common)) = (session, &mut state)
        && let Ok(scene) = scenes.try_get(session.scene())
        && let Value::Object(own) = (session.request().game.state)(&scene.graph, run)
    {
        common.extend(own);
    }
    state
}
