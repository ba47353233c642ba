//! The one door into a run. It settles the seed, the settings, what the run counts for and what is recorded.

use super::{
    Driver, Level, Purpose, RunRequest, Session, Stage, broken_level_notice, catch_up::CatchUp,
    driver::ActionSource, pause::Pause, recorder::Recorder, scorekeeper::Scorekeeper, tuning,
};
use crate::{
    code::rules_hash,
    replay::{Fingerprint, Replay, first_change},
    run::{Dice, Progress, Run, Standing, Stream},
    script::{ScriptStatus, Services},
};

use fyrox::core::log::Log;
use std::collections::BTreeSet;

pub fn start(
    mut request: RunRequest,
    mut level: Level,

    services: &mut Services,
    stage: &mut Stage,
) -> (Session, Run) {
    if let Err(error) = level.refresh(stage.resources) {
        services.notify(broken_level_notice(&error));
    }
    services.saves.refresh();

    let game = request.game();
    let has_end = level.info.is_some();
    let seed = request.draw_seed();
    let tuning = tuning::at_start(&request, has_end, &services.saves);
    let catch_up = request.continues.take().map(CatchUp);
    let mut records = request.records(has_end);
    let mut source = ActionSource::new(&request.driver, game, seed);
    let mut restore = None;
    if let Some(catch_up) = &catch_up {
        records.run_id = catch_up.0.played.records.run_id;
        let (playback, index) = catch_up.playback(game);
        source = ActionSource::Replay(playback);
        restore = index;
    }

    let newer_fields = newer_fields(source.replay(), &level.fingerprint);
    let mut made_with = level.fingerprint.clone();
    made_with.retain(|name, _| !newer_fields.contains(name));
    // The part that is not played again stays as it was made, on whatever the level then was.
    if let Some(replay) = source.replay().filter(|_| restore.is_some()) {
        made_with = replay.made_with.clone();
    }
    let start_node = start_node(&request, source.replay(), &level, services);
    let standing = Standing {
        // Until an unfinished run is handed over it is no player's, and saves nothing.
        by_player: request.is_for_player() && catch_up.is_none(),
        best_before: records.best(&services.saves),
        skips_menu: request.skips_menu,
        is_try: request.purpose == Purpose::Try,
        ..Standing::default()
    };
    let mut run = Run::predating(newer_fields, seed);
    run.copy_standing(standing);
    run.tuning = tuning;
    run.custom = start_node.is_some();
    if has_end {
        run.progress = Some(Progress::default());
        // An authored level is the same on every try, so that its proof holds for all.
        run.rules = Dice::new(0, Stream::Rules);
    }
    let recorder = Recorder::new(&request, made_with, start_node, &run);

    let shared = request.level.shared();
    let has_other_rules =
        shared.is_some_and(|shared| shared.run.rules != rules_hash(&level.fingerprint));
    if has_other_rules && !request.skips_menu {
        services.notify("This level was won under other rules, so it may play differently here.");
    }
    let has_ghost = game.has_ghost && request.is_for_player() && start_node.is_none();
    services.rival = match shared {
        _ if !has_ghost => None,
        Some(shared) if !has_other_rules => Some(shared.replay()),
        _ => records.ghost(recorder.replay(), &services.saves),
    };
    services.requests.clear();
    services.mixer.set_music(None);
    services.scripts = ScriptStatus {
        catching_up: catch_up.is_some(),
        ..ScriptStatus::default()
    };
    services.game = game.id;
    services.board = request.board.clone();
    let mut scene = level.copy_scene(start_node.and_then(|index| level.node_at(index)));
    let mut star_marks = Default::default();
    if let Some(info) = &level.info {
        star_marks = game.level_tools.star_marks(&scene.graph, info);
        game.level_tools.hold_back(&mut scene.graph);
    }
    let mut session = Session {
        star_marks,

        level_changed: has_other_rules || warn_of_changed_level(&request.driver, &level, services),
        scene: stage.scenes.add(scene),
        pause: Pause::new(services.screen),
        keeper: Scorekeeper::new(recorder, records),
        request,
        level,
        source,
        standing,
        catch_up,
        restore: None,
        fresh_run: run.clone(),
    };
    if let Some(index) = restore {
        session.restore_at(index, services);
    }
    (session, run)
}

/// The fields of a level that a recorded replay knows nothing of. One that was typed by hand names none at all.
fn newer_fields(replay: Option<&Replay>, level: &Fingerprint) -> BTreeSet<String> {
    match replay {
        Some(Replay { made_with, .. }) if !made_with.is_empty() => level
            .keys()
            .filter(|name| !made_with.contains_key(*name))
            .cloned()
            .collect(),
        _ => BTreeSet::new(),
    }
}

/// Play from here: the index of the node that is asked for, or else of the one that the run's replay began at.
fn start_node(
    request: &RunRequest,
    replay: Option<&Replay>,
    level: &Level,
    services: &mut Services,
) -> Option<u32> {
    let Some(name) = &request.from else {
        return replay?.start_node;
    };
    let node = level.find_node(name);
    if node.is_none() {
        services.notify(format!(
            "The level has no node named {name:?}, so it starts at its beginning."
        ));
    }
    node.map(|node| node.index())
}

/// Says whether a replay is about to play on a level that has changed since it was made.
fn warn_of_changed_level(driver: &Driver, level: &Level, services: &mut Services) -> bool {
    let Driver::Replay(playback) = driver else {
        return false;
    };
    let Some(change) = first_change(&playback.replay.made_with, &level.fingerprint) else {
        return false;
    };
    Log::warn(format!(
        "The level has changed since this replay was made, so it may go differently: {change}"
    ));
    services.notify("The level has changed since this run, so it may go differently.");
    true
}
