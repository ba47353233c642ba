//! Every way of asking for a run, each turned into a `RunRequest`.

use super::Options;
use crate::{
    Game,
    catalog::{Journey, LevelIndex, ListedLevel, game_named},
    code::SharedLevel,
    input::RunChoice,
    menus::{Continuable, SHELL_UI},
    records::{MadeLevels, day_of_seed, unfinished},
    replay::{Playback, Replay},
    run::{Phase, Record, Run, TutorialState},
    save::Saves,
    session::{Driver, Purpose, RunRequest, Seed, autopilot_plays_again},
};
use anyhow::{Context, Result, bail};
use chrono::{Days, NaiveDate};
use std::sync::Arc;

/// All that a request depends on besides the player's choice.
pub struct Requests<'a> {
    pub options: &'a Options,
    pub levels: &'a LevelIndex,
    pub today: NaiveDate,
}

impl Requests<'_> {
    /// The run that flags, a link or FyroxEd's Play button ask for. Without one the launcher opens.
    pub fn at_launch(&self, saves: &mut Saves) -> Result<Option<RunRequest>> {
        let options = self.options;
        let Some(game) = options.game else {
            return Ok(None);
        };
        if let Some(shared) = options
            .shared
            .clone()
            .or_else(|| self.sent_level(game, saves))
        {
            let request = RunRequest {
                driver: options.driver.clone(),
                seed: seed(options.seed),
                ..RunRequest::shared(shared)
            };
            return if options.resume {
                self.resumed(request, saves).map(Some)
            } else {
                Ok(Some(request))
            };
        }
        let level = self.asked_level(game)?;
        let to_beat = options.to_beat.map(|score| Record {
            slowed: options.to_beat_slowed,
            ..Record::of_score(score)
        });
        // A shared daily is a link with that day's seed. The sharer's clock may be a day ahead.
        let shared_seed = options
            .seed
            .filter(|_| to_beat.is_some() && level.is_standard());
        let course =
            match shared_seed.and_then(|seed| day_of_seed(game, seed, self.today + Days::new(1))) {
                _ if options.daily => self.daily(game),
                Some(day) => RunRequest {
                    to_beat,
                    ..RunRequest::daily(level, day)
                },
                None => RunRequest {
                    to_beat,
                    seed: seed(options.seed),
                    ..RunRequest::new(level)
                },
            };
        let request = RunRequest {
            driver: options.driver.clone(),
            from: options.from.clone(),
            skips_menu: course.skips_menu || options.from.is_some(),
            ..course
        };
        Ok(Some(if options.resume {
            self.resumed(request, saves)?
        } else {
            request
        }))
    }

    /// The level that the options name, if it is one that the player was sent.
    fn sent_level(&self, game: &Game, saves: &Saves) -> Option<Arc<SharedLevel>> {
        let name = self.options.level.as_ref()?.file_stem()?.to_str()?;
        let (.., shared) = MadeLevels::default().find_sent(game.id, name, saves.storage())?;
        Some(Arc::new(shared))
    }

    /// The unfinished run of the board that the options name, or if they name none, the game's latest.
    fn resumed(&self, asked: RunRequest, saves: &mut Saves) -> Result<RunRequest> {
        let game = asked.game();
        let names_board =
            self.options.daily || self.options.level.is_some() || self.options.shared.is_some();
        for run in unfinished::list(game.id, saves) {
            let level = match names_board {
                true => (Some(run.slot()) == asked.slot()).then(|| asked.level.clone()),
                false => self.levels.for_board(game, &run.records.board),
            };
            if let Some(level) = level {
                return Ok(RunRequest::continuing(
                    level,
                    unfinished::load(&run.slot(), saves)?,
                ));
            }
        }
        let place = if names_board { " there" } else { "" };
        match &saves.notice {
            Some(trouble) => bail!("{} has no unfinished run{place}. {trouble}", game.id),
            None => bail!("{} has no unfinished run{place}", game.id),
        }
    }

    /// The run that a player has chosen, if the choice means anything on this screen.
    pub fn chosen(
        &self,
        choice: &RunChoice,
        open: Option<&RunRequest>,
        continuable: Option<&Continuable>,
        saves: &mut Saves,
    ) -> Result<Option<RunRequest>> {
        let Some(open) = open else {
            let RunChoice::Game(id) = choice else {
                return Ok(None);
            };
            return Ok(Some(self.menu_of(game_named(id).context(SHELL_UI)?)));
        };
        let game = open.game();
        let shared = open.level.shared();
        let menu = |level| RunRequest {
            driver: next_driver(open),
            ..self.usual(level)
        };
        let daily = RunRequest {
            driver: next_driver(open),
            skips_menu: true,
            ..self.daily(game)
        };
        Ok(match choice {
            RunChoice::Game(_) => None,
            RunChoice::Menu if open.level.info.is_some() => Some(menu(self.endless_level(game))),
            RunChoice::Menu => Some(RunRequest {
                from: open.from.clone(),
                ..menu(open.level.clone())
            }),
            RunChoice::Level(id) => self.levels.by_id(game, *id).map(menu),
            RunChoice::NextLevel => self.journey(saves).after(&open.level).cloned().map(menu),
            RunChoice::NextToWin => self.journey(saves).next_to_win(game).cloned().map(menu),
            RunChoice::Tutorial => Some(RunRequest {
                is_tutorial: true,
                skips_menu: true,
                ..menu(self.endless_level(game))
            }),
            // A retry of the daily is of today's, unless it is there to beat someone's score on that day's course.
            RunChoice::Retry
                if open.day().is_some()
                    && open.purpose == Purpose::Play
                    && open.to_beat.is_none() =>
            {
                Some(if open.board == daily.board {
                    daily
                } else {
                    continued_if_kept(daily, saves)
                })
            }
            // Whoever has watched how a level is won has their own turn next.
            RunChoice::Retry if shared.is_some() && !open.is_for_player() => {
                shared.map(|shared| waiting_if_kept(RunRequest::shared(shared.clone()), saves))
            }
            RunChoice::Retry => Some(retry(open)),
            RunChoice::Continue => {
                continuable.map(|kept| match unfinished::load(&kept.slot, saves) {
                    Ok(run) => RunRequest::continuing(kept.level.clone(), run),
                    // Another copy of the arcade has finished it, or the player has been told of the damage.
                    Err(_) => open.clone(),
                })
            }
            RunChoice::Daily => Some(continued_if_kept(daily, saves)),
            RunChoice::WatchBest => shared
                .map(|shared| shared.replay())
                .or_else(|| open.best_replay(saves))
                .map(|best| watching(best, retry(open))),
            RunChoice::WatchDaily => daily.best_replay(saves).map(|best| watching(best, daily)),
            RunChoice::RaceBest => open.best_replay(saves).map(|best| {
                let race = RunRequest {
                    seed: Seed::Chosen(best.seed),
                    to_beat: Some(best.record()),
                    ..retry(open)
                };
                waiting_if_kept(
                    RunRequest {
                        driver: next_driver(open),
                        purpose: Purpose::Play,
                        ..race
                    },
                    saves,
                )
            }),
        })
    }

    /// The endless game's menu.
    pub fn menu_of(&self, game: &'static Game) -> RunRequest {
        self.usual(self.endless_level(game))
    }

    /// The autopilot shows a game, unless it is the launcher's usual driver anyway.
    pub fn demo(&self, game: &'static Game) -> Option<RunRequest> {
        let usual = self.usual(self.levels.standard(game));
        let is_wanted = usual.is_for_player();
        is_wanted.then_some(RunRequest {
            driver: Driver::Autopilot,
            purpose: Purpose::Demo,
            skips_menu: true,
            ..usual
        })
    }

    /// The endless game's menu, in place of a picked level that is broken.
    pub fn instead_of(&self, broken: &RunRequest) -> RunRequest {
        RunRequest {
            driver: next_driver(broken),
            ..self.usual(self.levels.standard(broken.game()))
        }
    }

    fn journey<'a>(&'a self, saves: &'a Saves) -> Journey<'a> {
        Journey {
            levels: self.levels,
            save: saves.get(),
        }
    }

    fn daily(&self, game: &'static Game) -> RunRequest {
        RunRequest::daily(self.levels.standard(game), self.today)
    }

    /// The standard level, or the file that FyroxEd's Play button has put in its place.
    fn endless_level(&self, game: &'static Game) -> ListedLevel {
        let is_asked_for = self.options.game.is_some_and(|asked| asked.id == game.id);
        let asked = self
            .asked_level(game)
            .ok()
            .filter(|level| is_asked_for && level.is_standard());
        asked.unwrap_or_else(|| self.levels.standard(game))
    }

    fn asked_level(&self, game: &'static Game) -> Result<ListedLevel> {
        let Some(path) = &self.options.level else {
            return Ok(self.levels.standard(game));
        };
        // A replay finds its level even if that has been renamed since.
        if let Driver::Replay(Playback { replay, .. }) = &self.options.driver
            && replay
                .level
                .as_deref()
                .is_some_and(|name| game.level(name).is_ok_and(|own| own == *path))
            && let Some(level) = replay.level_id.and_then(|id| self.levels.by_id(game, id))
        {
            return Ok(level);
        }
        self.levels.find(game, path)
    }

    /// A level's menu or start, with the seed and the driver that the options give every run.
    fn usual(&self, level: ListedLevel) -> RunRequest {
        let options = self.options;
        // A link or a replay describes the run that it opens. Whoever moves on from that run wants to play another.
        if options.to_beat.is_some() || matches!(options.driver, Driver::Replay(_)) {
            return RunRequest::new(level);
        }
        RunRequest {
            seed: seed(options.seed),
            driver: options.driver.clone(),
            ..RunRequest::new(level)
        }
    }
}

/// The run that takes the place of the open one with no button pressed, if it is time for one.
pub fn automatic(open: &RunRequest, run: &Run, saves: &mut Saves) -> Option<RunRequest> {
    if matches!(open.driver, Driver::Autopilot | Driver::Bot(_)) && autopilot_plays_again(run) {
        return Some(retry(open));
    }
    // The difficulty and the score have run on through the lessons, so real play starts afresh.
    if run.by_player() && run.tutorial == TutorialState::Ended {
        return Some(waiting_if_kept(
            RunRequest {
                is_tutorial: false,
                ..retry(open)
            },
            saves,
        ));
    }
    // An action in the menu has changed a setting, and the menu shows the level as the run will find it.
    let setting_changed = run.by_player() && run.phase == Phase::Menu && !run.actions.is_empty();
    let seed = open
        .chosen_seed()
        .map_or(Seed::Drawn(run.seed), Seed::Chosen);
    setting_changed.then(|| RunRequest {
        seed,
        ..open.clone()
    })
}

/// The open level's menu with another seed, for programs that play many.
pub fn reseeded(open: &RunRequest, seed: u64) -> RunRequest {
    RunRequest {
        seed: Seed::Chosen(seed),
        skips_menu: false,
        ..open.clone()
    }
}

pub fn retry(open: &RunRequest) -> RunRequest {
    RunRequest {
        seed: seed(open.chosen_seed()),
        skips_menu: true,
        ..open.clone()
    }
}

fn watching(best: Replay, course: RunRequest) -> RunRequest {
    RunRequest {
        driver: Driver::Replay(Playback::new(best)),
        purpose: Purpose::Watch,
        to_beat: None,
        ..course
    }
}

/// A run that would replace an unfinished one waits at its menu, where the player can choose.
fn waiting_if_kept(request: RunRequest, saves: &mut Saves) -> RunRequest {
    let kept = unfinished::list(request.game().id, saves);
    let replaces_one = kept.iter().any(|run| Some(run.slot()) == request.slot());
    RunRequest {
        skips_menu: !replaces_one,
        ..request
    }
}

fn continued_if_kept(request: RunRequest, saves: &mut Saves) -> RunRequest {
    match request
        .slot()
        .and_then(|slot| unfinished::load(&slot, saves).ok())
    {
        Some(run) => RunRequest::continuing(request.level, run),
        None => request,
    }
}

/// After a demo or a watched run, it is the player's turn again.
fn next_driver(open: &RunRequest) -> Driver {
    match &open.driver {
        Driver::Replay(_) => Driver::Player,
        _ if open.purpose != Purpose::Play => Driver::Player,
        driver => driver.clone(),
    }
}

fn seed(chosen: Option<u64>) -> Seed {
    chosen.map_or(Seed::Random, Seed::Chosen)
}
