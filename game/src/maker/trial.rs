//! A try: from the Maker into an ordinary run, and back with its trail.

use super::{
    art::Sound,
    bench::Bench,
    lesson::Lesson,
    work::{Trail, Work},
};
use crate::{
    blueprint::Kit,
    catalog::{LevelSource, ListedLevel},
    engine::*,
    levels::LevelInfo,
    records::Clear,
    replay::Replay,
    run::{Phase, Run, grouped},
    session::{Purpose, RunRequest},
};
use anyhow::Result;

/// Seconds from the end of a try until the Maker is back. Each is less than a result takes to accept a press.
const AFTER_LOSS: f32 = 0.7;
const AFTER_WIN: f32 = 1.3;
/// The least distance between two places of a trail, in units.
const TRAIL_STEP: f32 = 0.12;

/// Whether a try has been seen to its end.
pub fn is_over(run: &Run) -> bool {
    let delay = if run.stars() > 0 {
        AFTER_WIN
    } else {
        AFTER_LOSS
    };
    run.phase == Phase::Over && run.over_for > delay
}

/// Nothing if a mistake stops play, which is then shown.
pub fn request(bench: &mut Bench, from: Option<Handle<Node>>) -> Result<Option<RunRequest>> {
    let kit = bench.kit;
    if let Some(mistake) = bench
        .work
        .mistakes
        .iter()
        .find(|mistake| mistake.stops_play)
    {
        let piece = mistake
            .piece
            .and_then(|piece| bench.work.view.pieces.get(piece).copied());
        bench.work.remark = Some(format!("Mend this first: {}", mistake.text));
        if let Some(piece) = piece {
            let place = bench.place_of(piece);
            bench.work.view.camera.reveal(place, &kit.workspace);
            bench.work.tool.select(vec![piece]);
        }
        return Ok(None);
    }
    let built = kit.build(&bench.work.draft.level.marked())?;
    let index = bench
        .work
        .view
        .pieces
        .iter()
        .position(|piece| Some(*piece) == from);
    let shift =
        from.map(|from| (kit.workspace.start_shift)(&built.scene.graph, bench.place_of(from)));
    bench.work.trail = Trail {
        shift: shift.unwrap_or_default(),
        ..Trail::default()
    };
    bench.work.learn(Lesson::Try);
    let from = index.map(|index| format!("#{}", built.pieces[index].index()));
    let level = ListedLevel {
        info: LevelInfo::of(&built.scene.graph).ok().cloned(),
        source: LevelSource::Built(built.into_level()),
        ..ListedLevel::unlisted(kit.game, bench.work.draft.name.as_ref())
    };
    Ok(Some(RunRequest {
        purpose: Purpose::Try,
        // Where a tap starts a run, the first is part of the play.
        skips_menu: !kit.game.tap_starts,
        from,
        ..RunRequest::new(level)
    }))
}

/// After each tick of play.
pub fn watch(work: &mut Work, kit: &Kit, graph: &Graph, run: &Run) {
    let trail = &mut work.trail;
    if run.tick <= 1 {
        trail.places.clear();
    }
    for place in kit.game.level_tools.trail(graph, run) {
        let place = place + trail.shift;
        if trail
            .places
            .last()
            .is_none_or(|last| (last - place).norm() > TRAIL_STEP)
        {
            trail.places.push(place);
        }
    }
}

/// Says how the try went. A win from the start at full speed clears the level.
pub fn finish(work: &mut Work, kit: &Kit, graph: &Graph, run: &Run, replay: Option<&Replay>) {
    let standing = run.standing();
    work.trail.is_lost = run.phase == Phase::Over && run.stars() == 0;
    let remark = match replay {
        _ if work.trail.is_lost => kit.game.level_tools.cause_of_loss(run),
        _ if run.stars() == 0 => String::new(),
        _ if run.custom => "Won from there. Win from the start to clear the level".to_owned(),
        _ if standing.slowed.is_some() => {
            "Won. To clear it, set the game speed to 100% in Settings".to_owned()
        }
        _ if standing.was_debugged => "Won. To clear it, close the debug view".to_owned(),
        replay => {
            let blueprint = work.draft.blueprint();
            work.draft.note_clear(Clear {
                play_hash: blueprint.play_hash(),
                marks: (kit.workspace.marks)(graph, run).unwrap_or(blueprint.marks),
                replay: replay
                    .and_then(|replay| replay.to_one_line().ok())
                    .unwrap_or_default(),
            });
            work.sound = Some(Sound::Cleared);
            format!(
                "Cleared with a score of {}! Now you can SHARE it",
                grouped(run.score)
            )
        }
    };
    work.remark = Some(remark).filter(|remark| !remark.is_empty());
}
