//! A run tick by tick: its actions on the way in, and what follows from each tick on the way out.

use super::{
    Level, Purpose, RunRequest, Stage, admission::admit, catch_up::CatchUp, driver::ActionSource,
    pause::Pause, restore::Restore, scorekeeper::Scorekeeper,
};
use crate::{
    engine::*,
    input::{Held, Input, View},
    levels::LevelInfo,
    replay::Replay,
    run::{Action, Phase, Run, Standing, TICK},
    save::Saves,
    script::{ScriptStatus, Services},
};
use anyhow::Result;
use chrono::NaiveDate;
use fyrox::scene::SceneContainer;

/// A run in play is kept this often, so that a kill loses at most two seconds even at half speed.
const CHECKPOINT_TICKS: u32 = 60;
/// The ticks around a turn that are worth watching.
const BEFORE_A_TURN: u32 = 45;
const AFTER_A_TURN: u32 = 150;

/// Everything about a run but the [`Run`] itself, which the shell lends to scripts.
pub struct Session {
    pub(super) request: RunRequest,
    pub(super) level: Level,
    pub(super) scene: Handle<Scene>,
    pub(super) source: ActionSource,
    pub(super) standing: Standing,
    pub(super) keeper: Scorekeeper,
    pub(super) pause: Pause,
    pub(super) catch_up: Option<CatchUp>,
    pub(super) restore: Option<Restore>,
    /// The run as it was before any script had started.
    pub(super) fresh_run: Run,
    /// The replay that is playing was made before the level was changed.
    pub level_changed: bool,
    /// What each star asks for, in a level with an end.
    pub star_marks: [String; 3],
}

impl Session {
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

    pub fn level_title(&self) -> String {
        self.level_info()
            .map_or_else(|| self.request.level.title(), |info| (*info.title).clone())
    }

    /// Ticks until play goes on after a pause.
    pub fn countdown(&self) -> u32 {
        self.pause.countdown
    }

    /// The phase that the world is in. It stays paused through a countdown.
    pub fn world_phase(&self, run: &Run) -> Phase {
        self.pause.world_phase(run)
    }

    /// How far an unfinished run has been played again, from 0 to 1, while that is going on.
    pub fn catch_up_progress(&self, run: &Run) -> Option<f32> {
        self.catch_up
            .as_ref()
            .map(|catch_up| catch_up.progress(run))
    }

    /// Whether a watched run is between two turns, and far from both.
    pub fn is_watched_wait(&self, run: &Run) -> bool {
        let is_watched = self.request.purpose == Purpose::Watch && run.phase == Phase::Playing;
        let Some(replay) = self
            .source
            .replay()
            .filter(|_| is_watched && (self.request.game().takes_turns)(run))
        else {
            return false;
        };
        // Aiming is part of thinking.
        let mut turns = replay
            .inputs
            .iter()
            .filter(|(_, action)| !matches!(action, Action::Aim(_)));
        !turns.any(|(tick, _)| {
            (tick.saturating_sub(BEFORE_A_TURN)..tick + AFTER_A_TURN).contains(&run.tick)
        })
    }

    /// Whether the run has ended for good.
    pub fn finished(&self, run: &Run) -> bool {
        run.phase == Phase::Over && !self.source.plays_on()
    }

    /// Passes a player's input to the game's controls.
    pub fn feed(&mut self, input: Input, services: &Services, stage: &Stage) {
        // On the first tick after a countdown, the controls have yet to hear of the pointers that are down.
        let awaits_presses = !self.pause.was_playing() && self.pause.has_pressed(input);
        if self.pause.countdown > 0 || awaits_presses {
            return self.pause.note(input);
        }
        self.source.feed(
            input,
            &View {
                graph: &stage.scenes[self.scene].graph,
                screen: services.screen,
            },
        );
    }

    pub fn pause(&mut self, run: &mut Run) {
        self.source.release();
        self.pause.pause(run);
    }

    pub fn resume(&mut self, run: &mut Run) {
        self.pause.resume(run);
        if (self.request.game().takes_turns)(run) {
            self.pause.countdown = 0;
        }
    }

    /// Begins a restore, if the replay that drives the run has come to one.
    pub fn follow_restores(&mut self, run: &mut Run, services: &mut Services, stage: &mut Stage) {
        let ActionSource::Replay(playback) = &self.source else {
            return;
        };
        let is_under_way =
            self.restore.is_none() && matches!(run.phase, Phase::Playing | Phase::Over);
        let Some(index) = playback
            .due_restore(run.phase == Phase::Over)
            .filter(|_| is_under_way)
        else {
            return;
        };
        stage.scenes.remove(self.scene);
        self.scene = stage.scenes.add(self.level.copy_scene(None));
        self.pause = Pause::new(services.screen);
        *run = self.fresh_run.clone();
        self.restore_at(index, services);
    }

    /// Skips to an input of the replay, which is a restore. The scene must be fresh.
    pub(super) fn restore_at(&mut self, index: usize, services: &mut Services) {
        let ActionSource::Replay(playback) = &mut self.source else {
            return;
        };
        let skipped = playback.skip_past(index);
        self.keeper.recorder.add(skipped);
        if let Some((tick, Action::Restore(position))) = skipped.last().cloned() {
            self.restore = Some(Restore::Starting { tick, position });
            services.scripts = ScriptStatus {
                catching_up: true,
                ..ScriptStatus::default()
            };
        }
    }

    /// Gathers the coming tick's actions, from a player, a bot or a replay alike.
    pub fn gather_actions(
        &mut self,
        run: &mut Run,
        held: &Held,
        services: &mut Services,
        stage: &Stage,
    ) {
        run.actions.clear();
        run.is_rewound = false;
        if !services.scripts.ready || self.restore.is_some() {
            return;
        }
        let view = View {
            graph: &stage.scenes[self.scene].graph,
            screen: services.screen,
        };
        let requested = std::mem::take(&mut services.requests);
        for action in self
            .source
            .actions(requested, self.pause.world_phase(run), run, &view)
        {
            if admit(
                &action,
                self.pause.countdown > 0,
                &self.request,
                run,
                &mut services.saves,
            ) {
                run.actions.push(action);
            }
        }
        self.keeper.recorder.record(run);
        services.touching = self.source.touching();
        match self.world_phase(run) {
            // The controls have heard nothing while the run was not in play.
            Phase::Playing if !self.pause.was_playing() => {
                for input in held.inputs().into_iter().chain(self.pause.take_presses()) {
                    self.source.feed(input, &view);
                }
            }
            Phase::Playing => {}
            _ => self.source.release(),
        }
    }

    /// Lets scripts and physics run in the coming tick, or holds them.
    pub fn prepare_scene(&mut self, run: &Run, services: &mut Services, stage: &mut Stage) {
        self.pause
            .apply(run, services, &mut stage.scenes[self.scene]);
    }

    /// A run that has been in play under the debug view counts for nothing from then on.
    pub fn note_debug_view(&mut self, run: &mut Run) {
        self.standing.was_debugged |= self.pause.was_playing();
        run.copy_standing(self.standing);
    }

    /// Counts the tick that scripts have just played, and says whether it ended the run.
    pub fn count_tick(
        &mut self,
        run: &mut Run,
        today: NaiveDate,
        services: &mut Services,
        stage: &mut Stage,
    ) -> Result<bool> {
        let scripts = &mut services.scripts;
        scripts.ready |= scripts.stepped;
        scripts.reloaded &= !scripts.stepped;
        self.pause.countdown = self.pause.countdown.saturating_sub(1);
        if let Some(restore) = self.restore.take_if(|_| scripts.ready) {
            self.restore = restore.step(&self.request, run, &mut stage.scenes[self.scene])?;
            scripts.catching_up = self.restore.is_some() || self.catch_up.is_some();
        }
        if self.pause.was_playing() {
            self.count_play(run, today, stage.scenes, &mut services.saves);
        } else if run.phase == Phase::Over {
            run.over_for += TICK;
        }
        let finished = self.finished(run);
        if let Some(catch_up) = self
            .catch_up
            .take_if(|catch_up| self.restore.is_none() && (catch_up.is_done(run) || finished))
        {
            let is_same = catch_up.hand_over(run, &mut self.standing, today, services);
            run.copy_standing(self.standing);
            if is_same {
                self.keeper.note_as_kept(run);
            } else {
                // The run as it was keeps its line in the top ten, and this one gets another.
                self.keeper.records = self.request.records(run.has_end());
            }
            services.scripts.catching_up = false;
            self.source =
                ActionSource::taking_over(self.request.game(), &stage.scenes[self.scene].graph);
        }
        run.copy_standing(self.standing);
        Ok(self.pause.was_playing() && run.phase == Phase::Over)
    }

    fn count_play(
        &mut self,
        run: &mut Run,
        today: NaiveDate,
        scenes: &SceneContainer,
        saves: &mut Saves,
    ) {
        run.tick += 1;
        if self.standing.by_player {
            self.standing.slowed = self
                .standing
                .slowed
                .into_iter()
                .chain(saves.get().preferences.slowed())
                .min();
        }
        run.copy_standing(self.standing);
        self.standing.best_before = self.keeper.save_record(run, saves);
        if self.request.purpose == Purpose::Watch
            && run.phase == Phase::Playing
            && self.source.has_run_out(run)
        {
            self.standing.was_left = true;
            run.end();
        }
        if run.tick.is_multiple_of(CHECKPOINT_TICKS) && run.phase == Phase::Playing {
            self.checkpoint(run, today, scenes, saves);
        }
    }

    fn checkpoint(
        &mut self,
        run: &Run,
        today: NaiveDate,
        scenes: &SceneContainer,
        saves: &mut Saves,
    ) {
        let positions = self.request.game().positions.filter(|_| !run.has_end());
        let position = || (positions?.write)(&scenes.try_get(self.scene).ok()?.graph, run);
        self.keeper
            .checkpoint(&self.request, run, position, today, saves);
    }

    /// Takes up a record that has come from elsewhere, such as a progress file.
    pub fn refresh_record(&mut self, run: &Run, saves: &Saves) {
        let stored = self.keeper.records.best(saves);
        if stored.beats(run.outcome().record()) {
            self.standing.best_before = stored;
        }
    }

    /// Saves the run as it stands, and returns its replay. A run that has not begun has neither to give.
    pub fn save(
        &mut self,
        run: &Run,
        today: NaiveDate,
        scenes: &SceneContainer,
        saves: &mut Saves,
    ) -> Option<&Replay> {
        if run.phase == Phase::Menu || self.catch_up.is_some() || self.restore.is_some() {
            return None;
        }
        // In this order, so that a run is never cleared away before it is entered.
        self.keeper.enter(run, today, saves);
        self.checkpoint(run, today, scenes, saves);
        Some(self.keeper.recorder.replay())
    }
}
