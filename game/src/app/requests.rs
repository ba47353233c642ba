//! Every way of asking for a run, each turned into a `RunRequest`.

use super::Options;
use crate::{
    Game,
    catalog::game_named,
    input::RunChoice,
    menus::SHELL_UI,
    records::day_of_seed,
    replay::{Playback, Replay},
    run::{Phase, Record, Run, TutorialState},
    save::Saves,
    session::{Driver, Purpose, RunRequest, Seed, autopilot_plays_again, find_level},
};
use anyhow::{Context, Result};
use chrono::{Days, NaiveDate};
use fyrox::asset::manager::ResourceManager;
use std::path::PathBuf;

/// What is asked for at launch that `Options` has no field for.
#[derive(Default, PartialEq)]
pub enum Opening {
    #[default]
    Usual,
    Unfinished,
    /// The node to begin at: its name, or its index as `#17`.
    From(String),
}

/// The run that the arcade opens with.
pub fn first(
    options: &Options,
    opening: &Opening,
    today: NaiveDate,
    saves: &Saves,
    resources: &ResourceManager,
) -> Result<Option<RunRequest>> {
    let from = match (opening, options.game) {
        (Opening::Unfinished, Some(game)) => return RunRequest::continuing(game, saves, resources).map(Some),
        (Opening::From(node), _) => Some(node.clone()),
        _ => None,
    };
    Ok(at_launch(options, today, resources)?.map(|request| RunRequest { from, ..request }))
}

/// The run that flags, a link or FyroxEd's Play button ask for. Without one the launcher opens.
pub fn at_launch(options: &Options, today: NaiveDate, resources: &ResourceManager) -> Result<Option<RunRequest>> {
    let (Some(game), driver) = (options.game, options.driver.clone()) else { return Ok(None) };
    if options.daily {
        return Ok(Some(RunRequest { driver, ..RunRequest::daily(game, today) }));
    }
    let to_beat = options.to_beat.map(|score| Record { score, slowed: options.to_beat_slowed });
    let (level, seed) = (asked_level(game, options, resources)?, seed(options.seed));
    // A shared daily is a link with that day's seed. The sharer's clock may be a day ahead.
    let shared_day = options.seed.filter(|_| to_beat.is_some() && level == game.standard_level());
    let course = match shared_day.and_then(|seed| day_of_seed(game, seed, today + Days::new(1))) {
        Some(day) => RunRequest::daily(game, day),
        None => RunRequest { seed, ..RunRequest::new(game, level) },
    };
    Ok(Some(RunRequest { driver, to_beat, ..course }))
}

/// The run that a player has chosen, if the choice means anything on this screen.
pub fn chosen(
    choice: RunChoice,
    open: Option<&RunRequest>,
    options: &Options,
    today: NaiveDate,
    saves: &Saves,
    resources: &ResourceManager,
) -> Result<Option<RunRequest>> {
    let Some(open) = open else {
        let RunChoice::Game(id) = choice else { return Ok(None) };
        return from_launcher(game_named(&id).context(SHELL_UI)?, options, resources).map(Some);
    };
    let menu = |level| RunRequest { driver: next_driver(open), ..usual(open.game, level, options) };
    let daily = || RunRequest { driver: next_driver(open), skips_menu: true, ..RunRequest::daily(open.game, today) };
    let watch = |course: RunRequest, best: Replay| RunRequest {
        driver: Driver::Replay(Playback::new(best)),
        purpose: Purpose::Watch,
        to_beat: None,
        ..course
    };
    Ok(match choice {
        RunChoice::Game(_) => None,
        RunChoice::Menu if open.is_picked => Some(menu(open.game.standard_level())),
        RunChoice::Menu => Some(RunRequest { from: open.from.clone(), ..menu(open.level.clone()) }),
        RunChoice::Level(level) => Some(menu(level)),
        RunChoice::Picked(level) => {
            Some(RunRequest { skips_menu: true, is_picked: true, counts_down: true, ..menu(level) })
        }
        // A retry of the daily is of today's, unless it is there to beat someone's score on that day's course.
        RunChoice::Retry if open.day().is_some() && open.purpose == Purpose::Play && open.to_beat.is_none() => {
            Some(daily())
        }
        RunChoice::Retry => Some(retry(open)),
        RunChoice::Continue => Some(RunRequest::continuing(open.game, saves, resources)?),
        RunChoice::Daily => Some(daily()),
        RunChoice::WatchBest => open.best_replay(saves).map(|best| watch(retry(open), best)),
        RunChoice::WatchDaily => daily().best_replay(saves).map(|best| watch(daily(), best)),
        RunChoice::RaceBest => open.best_replay(saves).map(|best| RunRequest {
            seed: Seed::Chosen(best.seed),
            to_beat: Some(best.record()),
            ..retry(open)
        }),
    })
}

/// The run that takes the place of the open one with no button pressed, if it is time for one.
pub fn automatic(open: &RunRequest, run: &Run) -> Option<RunRequest> {
    if matches!(open.driver, Driver::Autopilot | Driver::Bot(_)) && autopilot_plays_again(run) {
        return Some(retry(open));
    }
    // The difficulty and the score have run on through the lessons, so real play starts afresh. It waits at the menu
    // if it would replace an unfinished run.
    if run.by_player && run.tutorial == TutorialState::Ended {
        return Some(RunRequest { skips_menu: !run.may_continue, ..retry(open) });
    }
    // An action in the menu has changed a setting, and the menu shows the level as the run will find it.
    let setting_changed = run.by_player && run.phase == Phase::Menu && !run.actions.is_empty();
    let seed = open.chosen_seed().map_or(Seed::Drawn(run.seed), Seed::Chosen);
    setting_changed.then(|| RunRequest { seed, ..open.clone() })
}

/// The open level's menu with another seed, for programs that play many.
pub fn reseeded(open: &RunRequest, seed: u64) -> RunRequest {
    RunRequest { seed: Seed::Chosen(seed), skips_menu: false, ..retry(open) }
}

/// The autopilot shows a game, unless it is the launcher's usual driver anyway.
pub fn demo(game: &'static Game, options: &Options) -> Option<RunRequest> {
    let usual = usual(game, game.standard_level(), options);
    matches!(usual.driver, Driver::Player).then_some(RunRequest {
        driver: Driver::Autopilot,
        purpose: Purpose::Demo,
        skips_menu: true,
        ..usual
    })
}

/// The standard level, in place of a picked one that is broken.
pub fn standard_instead(broken: &RunRequest) -> RunRequest {
    let RunRequest { game, seed, .. } = *broken;
    // A run that began by itself would replace the unfinished one.
    let skips_menu = broken.skips_menu && broken.continues.is_none();
    RunRequest { seed, skips_menu, driver: next_driver(broken), ..RunRequest::new(game, game.standard_level()) }
}

pub fn retry(open: &RunRequest) -> RunRequest {
    RunRequest { seed: seed(open.chosen_seed()), skips_menu: true, counts_down: false, ..open.clone() }
}

fn from_launcher(game: &'static Game, options: &Options, resources: &ResourceManager) -> Result<RunRequest> {
    let asked_for = !is_for_one_run(options) && !options.daily && options.game.is_some_and(|first| first.id == game.id);
    Ok(usual(game, if asked_for { asked_level(game, options, resources)? } else { game.standard_level() }, options))
}

fn asked_level(game: &Game, options: &Options, resources: &ResourceManager) -> Result<PathBuf> {
    options.level.as_deref().map_or(Ok(game.standard_level()), |asked| find_level(game, asked, resources))
}

/// A level's menu, with the seed and the driver that the options give every run.
fn usual(game: &'static Game, level: PathBuf, options: &Options) -> RunRequest {
    match RunRequest::new(game, level) {
        plain if is_for_one_run(options) => plain,
        plain => RunRequest { seed: seed(options.seed), driver: options.driver.clone(), ..plain },
    }
}

/// A link or a replay describes the run that it opens. Whoever moves on from that run wants to play another.
fn is_for_one_run(options: &Options) -> bool {
    options.to_beat.is_some() || matches!(options.driver, Driver::Replay(_))
}

/// After a demo or a watched run, it is the player's turn again.
fn next_driver(open: &RunRequest) -> Driver {
    if open.purpose == Purpose::Play { open.driver.clone() } else { Driver::Player }
}

fn seed(chosen: Option<u64>) -> Seed {
    chosen.map_or(Seed::Random, Seed::Chosen)
}
