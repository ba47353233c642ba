//! A run from its start to its end: a fresh scene, and its actions tick by tick.

use super::{
    Driver, Level, Purpose, RunRequest, Snapshot, Stage, broken_level_notice, catch_up::CatchUp, driver::ActionSource,
    level_name, pause::Pause, recorder::Recorder, start_point, tuning,
};
use crate::{
    engine::*,
    input::{Held, Input, View},
    levels::LevelInfo,
    records::{RunRecords, UnfinishedRun},
    replay::{Replay, first_change},
    run::{Action, Dice, Phase, Progress, Record, Run, Stream, TICK, TutorialState},
    save::Saves,
    script::Services,
};
use fyrox::core::log::Log;

/// A run in play is kept this often, so that a kill loses at most two seconds even at half speed.
const CHECKPOINT_TICKS: u32 = 60;

/// Everything about a run but the [`Run`] itself, which the shell lends to scripts.
pub struct Session {
    request: RunRequest,
    level: Level,
    scene: Handle<Scene>,
    source: ActionSource,
    recorder: Recorder,
    records: RunRecords,
    pause: Pause,
    catch_up: Option<CatchUp>,
    /// The replay that is playing was made before the level was changed.
    level_changed: bool,
}

/// A result, with all that another player needs to play the same course.
#[derive(Debug, Clone, PartialEq)]
pub struct Challenge {
    pub game: &'static str,
    pub level: Option<String>,
    pub seed: u64,
    pub result: Record,
}

impl Session {
    /// The one door into a run. It settles the seed, the settings, what the run counts for and what is recorded.
    pub fn start(mut request: RunRequest, mut level: Level, services: &mut Services, stage: &mut Stage) -> (Self, Run) {
        if let Err(error) = level.refresh(stage.resources) {
            services.notify(broken_level_notice(&error));
        }
        services.saves.refresh();
        let catch_up = CatchUp::take_from(&mut request, &level, services);
        let (seed, for_player) = (request.draw_seed(), matches!(request.driver, Driver::Player));
        let mut run = Run {
            by_player: for_player,
            tuning: tuning::at_start(&request, level.info.is_some(), &services.saves),
            skips_menu: request.skips_menu,
            ..Run::new(seed)
        };
        let fresh = || (ActionSource::new(&request.driver, request.game, seed), request.records());
        let (source, records) = catch_up.as_ref().map_or_else(fresh, |catch_up| catch_up.begin(&mut run));
        if level.info.is_some() {
            // An authored level is the same on every try, so that its proof holds for all.
            (run.progress, run.rules) = (Some(Progress::default()), Dice::new(0, Stream::Rules));
        }
        let from = start_point::settle(request.from.as_deref(), &level, &mut run, services);
        run.newer_fields = source.newer_fields(&level.fingerprint);
        run.best_before = records.best(&services.saves).score;
        run.stars_before = services.saves.get().total_stars(request.game.id);
        run.may_continue = for_player && !run.skips_menu && UnfinishedRun::exists(request.game.id, &services.saves);
        let recorder = Recorder::new(&level, &run);
        let has_ghost = request.game.has_ghost && for_player && from.is_none();
        services.rival =
            has_ghost.then(|| records.ghost(recorder.replay(), level.info.is_some(), &services.saves)).flatten();
        services.requests.clear();
        services.mixer.set_music(None);
        (services.catching_up, services.board) = (catch_up.is_some(), request.board.clone());
        services.look = services.saves.get().look(request.game.id);
        let session = Self {
            scene: stage.scenes.add(level.copy_scene(from)),
            level_changed: warn_of_changed_level(&request.driver, &level, services),
            pause: Pause::new(services.screen),
            request,
            level,
            source,
            recorder,
            records,
            catch_up,
        };
        (session, run)
    }

    /// Removes the run's scene, and hands the level back for another run.
    pub fn end(self, stage: &mut Stage) -> Level {
        stage.scenes.remove(self.scene);
        self.level
    }

    pub fn request(&self) -> &RunRequest {
        &self.request
    }

    pub fn scene(&self) -> Handle<Scene> {
        self.scene
    }

    pub fn level_info(&self) -> Option<&LevelInfo> {
        self.level.info.as_ref()
    }

    pub fn level_changed(&self) -> bool {
        self.level_changed
    }

    /// How far an unfinished run has been played again, from 0 to 1, while that is going on.
    pub fn catch_up_progress(&self, run: &Run) -> Option<f32> {
        self.catch_up.as_ref().map(|catch_up| catch_up.progress(run))
    }

    /// Whether the run has ended for good.
    pub fn finished(&self, run: &Run) -> bool {
        run.phase == Phase::Over && !self.source.plays_on()
    }

    /// The run's result, if it is one that another player can try to beat.
    pub fn challenge(&self, run: &Run) -> Option<Challenge> {
        let (game, level) = (self.request.game.id, level_name(&self.request.level));
        (run.by_player && run.sets_records()).then(|| Challenge { game, level, seed: run.seed, result: run.record() })
    }

    /// Passes a player's input to the game's controls.
    pub fn feed(&mut self, input: Input, run: &Run, services: &Services, stage: &Stage) {
        // On the first tick after a countdown, the controls have yet to hear of the pointers that are down.
        let awaits_presses = !self.pause.was_playing() && self.pause.has_pressed(input);
        if run.countdown > 0 || awaits_presses {
            return self.pause.note(input);
        }
        self.source.feed(input, &View { graph: &stage.scenes[self.scene].graph, screen: services.screen });
    }

    pub fn pause(&mut self, run: &mut Run) {
        self.source.release();
        self.pause.pause(run);
    }

    pub fn resume(&self, run: &mut Run) {
        self.pause.resume(run);
    }

    /// Gathers the coming tick's actions, from a player, a bot or a replay alike.
    pub fn gather_actions(&mut self, run: &mut Run, held: &Held, services: &mut Services, stage: &Stage) {
        run.actions.clear();
        if !run.ready {
            return;
        }
        let view = View { graph: &stage.scenes[self.scene].graph, screen: services.screen };
        for action in self.source.actions(std::mem::take(&mut services.requests), run, &view) {
            if admit(&action, &self.request, run, &mut services.saves) {
                run.actions.push(action);
            }
        }
        self.recorder.record(run);
        services.touching = self.source.touching();
        match run.world_phase() {
            // The controls have heard nothing while the run was not in play.
            Phase::Playing if !self.pause.was_playing() => {
                held.inputs()
                    .into_iter()
                    .chain(self.pause.take_presses())
                    .for_each(|input| self.source.feed(input, &view));
            }
            Phase::Playing => {}
            _ => self.source.release(),
        }
    }

    /// Lets scripts and physics run in the coming tick, or holds them.
    pub fn prepare_scene(&mut self, run: &Run, services: &Services, stage: &mut Stage) {
        self.pause.apply(run, services, &mut stage.scenes[self.scene]);
    }

    /// Counts the tick that scripts have just played, and says whether it ended the run.
    pub fn count_tick(&mut self, run: &mut Run, services: &mut Services, stage: &Stage) -> bool {
        let saves = &mut services.saves;
        run.ready |= run.stepped;
        run.reloaded &= !run.stepped;
        run.countdown = run.countdown.saturating_sub(1);
        if self.pause.was_playing() {
            if run.by_player {
                run.slowed = run.slowed.into_iter().chain(saves.get().preferences.slowed()).min();
            }
            run.tick += 1;
            self.records.save_best_score(run, saves);
            self.records.save_stars(run, saves);
            if run.tick == 1 && self.request.counts_down && run.phase == Phase::Playing && run.by_player {
                self.pause.resume(run);
            }
            if self.request.purpose == Purpose::Watch && run.phase == Phase::Playing && self.source.has_run_out(run) {
                run.end();
            }
            if run.tick.is_multiple_of(CHECKPOINT_TICKS) && run.phase == Phase::Playing {
                self.checkpoint(run, saves);
            }
        } else if run.phase == Phase::Over {
            run.over_for += TICK;
        }
        let finished = self.finished(run);
        if let Some(catch_up) = self.catch_up.take_if(|catch_up| catch_up.is_done(run) || finished) {
            if !catch_up.hand_over(run, services) {
                // The run as it was keeps its line in the top ten, and this one gets another.
                self.records = self.request.records();
            }
            services.catching_up = false;
            self.source = ActionSource::taking_over(self.request.game, &stage.scenes[self.scene].graph);
        }
        self.pause.was_playing() && run.phase == Phase::Over
    }

    /// Saves the run as it stands, and returns its replay. A run that has not begun has neither to give.
    pub fn save(&mut self, run: &Run, saves: &mut Saves) -> Option<&Replay> {
        if run.phase == Phase::Menu || self.catch_up.is_some() {
            return None;
        }
        self.checkpoint(run, saves);
        self.records.save_run(run, self.recorder.replay(), saves);
        Some(self.recorder.replay())
    }

    /// Notes how the run stands. A player's run is kept for CONTINUE until it is over.
    fn checkpoint(&mut self, run: &Run, saves: &mut Saves) {
        self.recorder.note_outcome(run);
        if !run.by_player || run.tutorial != TutorialState::None {
            return;
        }
        match run.phase {
            Phase::Over => UnfinishedRun::clear(self.request.game.id, &self.records, saves),
            _ => UnfinishedRun::of(run, self.recorder.replay(), &self.records, self.request.to_beat).save(saves),
        }
    }

    pub fn into_snapshot(self, run: Run) -> Snapshot {
        let RunRequest { level, seed, driver, board, to_beat, purpose, .. } = self.request;
        let playing = if let Driver::Replay(playback) = driver { Some(playback.replay) } else { None };
        let (scene, recorder, records) = ((self.scene.index(), self.scene.generation()), self.recorder, self.records);
        Snapshot { level, seed, board, to_beat, purpose, playing, scene, run, recorder, records }
    }

    /// Swaps this fresh run for the one from before a hot reload, whose scene the engine has kept.
    pub fn restore(&mut self, snapshot: Snapshot, run: &mut Run, stage: &mut Stage) {
        stage.scenes.remove(self.scene);
        self.scene = Handle::new(snapshot.scene.0, snapshot.scene.1);
        (self.recorder, self.records) = (snapshot.recorder, snapshot.records);
        if let ActionSource::Replay(playback) = &mut self.source {
            playback.seek(snapshot.run.tick);
        }
        *run = Run { reloaded: snapshot.run.ready, ..snapshot.run };
    }
}

/// Lets an action into a run if the phase allows it, and applies those that are the session's own.
fn admit(action: &Action, request: &RunRequest, run: &mut Run, saves: &mut Saves) -> bool {
    match (action, run.world_phase()) {
        (Action::Start, Phase::Menu) => run.phase = Phase::Playing,
        (Action::PlayOn, Phase::Over) if run.may_play_on => run.phase = Phase::Playing,
        (Action::Start | Action::PlayOn, _) => return false,
        (Action::Tune(name, value), _) if action.as_own().is_none() => {
            tuning::change(request, name, Some(*value), run, saves);
        }
        (Action::Untune(name), _) => tuning::change(request, name, None, run, saves),
        (_, phase) => return phase == Phase::Playing,
    }
    true
}

/// Says whether a replay is about to play on a level that has changed since it was made.
fn warn_of_changed_level(driver: &Driver, level: &Level, services: &mut Services) -> bool {
    let Driver::Replay(playback) = driver else { return false };
    let Some(change) = first_change(&playback.replay.made_with, &level.fingerprint) else { return false };
    Log::warn(format!("The level has changed since this replay was made, so it may go differently: {change}"));
    services.notify("The level has changed since this run, so it may go differently.");
    true
}
