//! A run's life: a fresh scene, its actions tick by tick, and its end.

use super::{
    Driver, Level, Open, Place, Shell, Stage, check,
    loading::{broken_level, level_name},
};
use crate::{
    TICK,
    input::{Action, View},
    replay::{self, Replay},
    run::{Phase, Run, Tuning},
};
use anyhow::Result;
use fyrox::{
    core::{log::Log, pool::Handle},
    gui::UserInterface,
    scene::Scene,
};

/// Seconds that the autopilot leaves its result on screen before it plays again.
const AUTOPILOT_REST: f32 = 4.0;

impl Shell {
    /// Opens a loaded game at its menu.
    pub(super) fn enter(&mut self, level: Level, stage: &mut Stage) -> Result<()> {
        check::playable(&level, stage.resources)?;
        if self.services.presenting {
            stage.interfaces[self.services.hud] = crate::ui::instantiate(&level.hud);
        }
        self.navigator.reset();
        let recording = Replay {
            version: replay::VERSION,
            game: level.game.id.to_owned(),
            level: level_name(&level.path),
            made_with: replay::marks(level.game, &level.scene),
            ..Replay::default()
        };
        self.place = Place::Game(Open {
            controls: (level.game.controls)(),
            level,
            last_good: None,
            scene: Handle::NONE,
            autopilot: None,
            recording,
            run_id: 0,
            phase_shown: Phase::Menu,
            screen_shown: self.services.screen,
            level_changed: false,
        });
        let starting = self.run.starting;
        self.reset(self.next_seed(), stage);
        self.run.starting = starting;
        if let Some(carried) = self.carried.take() {
            self.adopt(carried, stage);
        }
        Ok(())
    }

    /// Goes back to the launcher.
    pub(super) fn leave(&mut self, stage: &mut Stage) -> Result<()> {
        self.file_run()?;
        self.end_interlude();
        // A replay or a link belongs to the game that it opened; whoever leaves it wants to play.
        if self.options.to_beat.take().is_some() || matches!(self.options.driver, Driver::Replay(_)) {
            (self.options.driver, self.options.seed, self.options.level) = (Driver::Player, None, None);
        }
        self.close_game(stage);
        (self.course, self.idle_ticks) = (self.usual_course(), 0);
        Ok(())
    }

    pub(super) fn close_game(&mut self, stage: &mut Stage) {
        if let Place::Game(open) = std::mem::replace(&mut self.place, Place::Launcher) {
            stage.scenes.remove(open.scene);
        }
        stage.interfaces[self.services.hud] = UserInterface::default();
        self.services.mixer.set_music(None);
        self.services.requests.clear();
        self.navigator.reset();
        self.run = Run::new(self.options.seed.unwrap_or(0));
    }

    /// Gives up the run for a new one, at the game's menu or already started.
    pub(super) fn restart(&mut self, start: bool, stage: &mut Stage) -> Result<()> {
        self.file_run()?;
        self.end_interlude();
        self.reset(self.next_seed(), stage);
        self.run.starting = start;
        Ok(())
    }

    pub(super) fn about_to_start(&self) -> bool {
        self.run.phase == Phase::Menu && (self.run.starting || self.services.requests.contains(&Action::Start))
    }

    pub(super) fn next_seed(&self) -> u64 {
        match &self.options.driver {
            Driver::Replay(playback) => playback.replay.seed,
            // 32 bits survive JavaScript's numbers, and can be typed.
            _ => self.course.seed.unwrap_or_else(|| fyrox::rand::random::<u32>().into()),
        }
    }

    /// Every run gets a fresh copy of the level, so that none can inherit from the one before.
    pub(super) fn reset(&mut self, seed: u64, stage: &mut Stage) {
        let board = self.board();
        let Place::Game(open) = &mut self.place else { return };
        if stage.scenes.is_valid_handle(open.scene) {
            stage.scenes.remove(open.scene);
        }
        let copy = || open.level.scene.data_ref().get_scene().clone();
        if self.options.files_change {
            match check::playable(&open.level, stage.resources) {
                Ok(()) => open.last_good = Some(Box::new(copy())),
                Err(error) => self.services.saves.notice = Some(broken_level(&error)),
            }
        }
        open.scene = stage.scenes.add(open.last_good.as_deref().map_or_else(copy, Scene::clone));
        let (game, save) = (open.level.game, self.services.saves.get());
        self.run = Run::new(seed);
        self.run.best_before = save.record(game.id, &board).score;
        self.run.by_player = matches!(self.options.driver, Driver::Player);
        (open.autopilot, self.run.tuning) = match &mut self.options.driver {
            Driver::Player => {
                let mut tuning = (game.first_settings)();
                tuning.extend(save.games.get(game.id).into_iter().flat_map(|saved| saved.settings.clone()));
                (None, tuning)
            }
            Driver::Autopilot => (Some((game.autopilot)(seed)), Tuning::new()),
            Driver::Bot(make) => (Some(make(seed)), Tuning::new()),
            Driver::Replay(playback) => {
                playback.rewind();
                (None, playback.replay.tuning.clone())
            }
        };
        open.controls = (game.controls)();
        open.run_id = fyrox::rand::random();
        open.phase_shown = Phase::Menu;
        (open.recording.seed, open.recording.tuning) = (seed, self.run.tuning.clone());
        open.recording.inputs.clear();
        let change = match &self.options.driver {
            Driver::Replay(playback) => replay::first_change(&playback.replay.made_with, &open.recording.made_with),
            _ => None,
        };
        open.level_changed = change.is_some();
        if let Some(change) = change {
            Log::warn(format!("The level has changed since this replay was made, so it may go differently: {change}"));
            self.services.saves.notice = Some("The level has changed since this run, so it may go differently.".into());
        }
        self.services.requests.clear();
        self.services.mixer.set_music(None);
        self.services.rival = self.rival();
    }

    /// Player, autopilot and replay all enter the run here.
    pub(super) fn gather_actions(&mut self, stage: &mut Stage) -> Result<()> {
        self.run.actions.clear();
        let (Place::Game(open), true) = (&mut self.place, self.run.ready) else { return Ok(()) };
        let view = View { graph: &stage.scenes[open.scene].graph, screen: self.services.screen };
        let mut actions = std::mem::take(&mut self.services.requests);
        actions.retain(|_| self.run.by_player);
        match (&mut self.options.driver, &mut open.autopilot, self.run.phase) {
            (_, _, Phase::Paused) => {}
            (Driver::Replay(playback), _, Phase::Over) if !playback.plays_on() => {}
            (Driver::Replay(playback), ..) => actions = playback.advance(),
            (_, autopilot, Phase::Menu) if autopilot.is_some() || self.run.starting => actions.push(Action::Start),
            (_, Some(autopilot), Phase::Playing) => actions.extend(autopilot.actions(view.graph)),
            (_, Some(_), Phase::Over) if self.run.over_for > AUTOPILOT_REST => return self.restart(true, stage),
            (_, None, Phase::Playing) => actions.extend(open.controls.actions(&view)),
            _ => {}
        }
        self.services.touching = open.controls.touching();
        for action in actions {
            match (&action, self.run.phase) {
                (Action::Start, Phase::Menu) => self.run.phase = Phase::Playing,
                (Action::PlayOn, Phase::Over) if self.run.may_play_on => self.run.phase = Phase::Playing,
                (Action::Start | Action::PlayOn, _) => continue,
                (Action::Tune(name, value), _) => self.tune(name, Some(*value)),
                (Action::Untune(name), _) => self.tune(name, None),
                (_, Phase::Playing) => {}
                _ => continue,
            }
            self.record(&action);
            self.run.actions.push(action);
        }
        if self.run.phase == Phase::Playing && self.open().is_some_and(|open| open.phase_shown != Phase::Playing) {
            self.hand_over_controls(stage);
        }
        // Only a setting can have changed, and the menu shows the level as the run will find it.
        if !self.run.actions.is_empty() && self.run.phase == Phase::Menu && self.run.by_player {
            self.reset(self.run.seed, stage);
        }
        Ok(())
    }

    /// The engine pauses nothing by itself.
    pub(super) fn gate_scene(&mut self, stage: &mut Stage) {
        let Place::Game(open) = &mut self.place else { return };
        let scene = &mut stage.scenes[open.scene];
        let has_news = open.phase_shown != self.run.phase
            || !self.services.gestures.is_empty()
            || !self.run.actions.is_empty()
            || self.run.reloaded
            || open.screen_shown != self.services.screen;
        (open.phase_shown, open.screen_shown) = (self.run.phase, self.services.screen);
        scene.enabled.set_value_silent(self.run.phase != Phase::Paused || has_news);
        let playing = self.run.phase == Phase::Playing;
        if !playing {
            open.controls.release();
        }
        scene.graph.physics.enabled.set_value_silent(playing);
        scene.graph.physics2d.enabled.set_value_silent(playing);
    }

    /// Counts the tick that scripts have just played, and keeps what it earned.
    pub(super) fn settle_run(&mut self) -> Result<()> {
        let Some(open) = self.open() else { return Ok(()) };
        let was_playing = open.phase_shown == Phase::Playing;
        self.run.ready |= self.run.stepped;
        self.run.reloaded &= !self.run.stepped;
        if was_playing {
            if self.run.by_player {
                self.run.slowed = self.run.slowed.into_iter().chain(self.slowed()).min();
            }
            self.run.tick += 1;
            self.keep_best();
        }
        match self.run.phase {
            Phase::Over if was_playing => self.file_run()?,
            Phase::Over => self.run.over_for += TICK,
            _ => {}
        }
        Ok(())
    }
}
