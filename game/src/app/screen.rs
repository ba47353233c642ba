//! The screen that is up, and every change from one to another.

use super::{Host, Place, loading::Loading, requests::Requests};
use crate::{
    Game,
    input::StartInputs,
    menus::{Backdrop, Download},
    run::{Phase, Run},
    script::Services,
    session::{
        self, LevelRequest, Purpose, RunRequest, Session, Snapshot, Stage, broken_level_notice,
    },
    ui, validate,
};
use anyhow::Result;

use fyrox::gui::UserInterface;

pub enum Screen {
    /// The index of levels is being read. After a hot reload, it has the run that was open.
    Starting(Option<Box<Snapshot>>),
    /// The engine starts no script while any file is loading, so a game's are not asked for until they are here.
    Downloading(Box<RunRequest>, Download),
    Loading(Box<Loading>),
    Launcher,
    Game(Box<Session>),
    /// With how far a file has come that it is waiting for.
    Maker(&'static Game, Option<Download>),
}

impl Screen {
    pub fn session(&self) -> Option<&Session> {
        if let Self::Game(session) = self {
            Some(session)
        } else {
            None
        }
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        if let Self::Game(session) = self {
            Some(session)
        } else {
            None
        }
    }

    /// The run that is open or loading.
    pub fn request(&self) -> Option<&RunRequest> {
        match self {
            Self::Downloading(request, _) => Some(request),
            Self::Loading(loading) => loading.run.as_ref().map(|(request, _)| request),
            _ => self.session().map(Session::request),
        }
    }

    /// The game that is open or loading, for a run or for the Maker.
    pub fn game(&self) -> Option<&'static Game> {
        match self {
            Self::Maker(game, _) => Some(game),
            _ => self.request().map(RunRequest::game),
        }
    }

    /// Whether it waits for the network, and can be left meanwhile.
    pub fn is_downloading(&self) -> bool {
        matches!(
            self,
            Self::Downloading(..)
                | Self::Maker(_, Some(Download::Receiving(_) | Download::Waiting))
        )
    }

    /// Whether a game's HUD or the Maker's interface is up.
    pub fn has_hud(&self) -> bool {
        matches!(self, Self::Game(_) | Self::Maker(_, None))
    }

    pub fn is_for(&self, purpose: Purpose) -> bool {
        self.request()
            .is_some_and(|request| request.purpose == purpose)
    }

    /// What starts a run here besides buttons. Nothing in the launcher.
    pub fn start_inputs(&self) -> Option<StartInputs> {
        let game = self.game()?;
        let own = StartInputs {
            keys: game.start_keys,
            any_tap: game.tap_starts,
        };
        Some(self.session().map_or_else(StartInputs::default, |_| own))
    }

    pub fn backdrop(&self, run: &Run) -> Backdrop {
        match self {
            Self::Starting(_) => Backdrop::Loading(0.0),
            Self::Loading(loading) => Backdrop::Loading(loading.progress()),
            Self::Downloading(_, download) | Self::Maker(_, Some(download)) => {
                Backdrop::Downloading(*download)
            }
            Self::Maker(_, None) => Backdrop::Maker,
            Self::Launcher => Backdrop::Launcher,
            Self::Game(session) => session
                .catch_up_progress(run)
                .map_or(Backdrop::Game, Backdrop::Loading),
        }
    }

    pub fn place(&self, run: &Run, is_covered: bool) -> Place<'_> {
        let request = self.request();
        Place {
            game: self.game().map(|game| game.id),
            level: request.and_then(|request| request.level.public_name()),
            code: request.and_then(|request| Some(request.level.shared()?.code())),
            is_daily: request.is_some_and(|request| request.day().is_some()),
            to_beat: request
                .and_then(|request| request.to_beat)
                .map(|record| record.score),
            is_downloading: matches!(self, Self::Downloading(..)),
            // Back ends a try, as Esc does.
            is_covered: is_covered || self.is_for(Purpose::Try),
            is_in_play: run.phase == Phase::Playing
                || matches!(self, Self::Maker(..))
                || self.is_for(Purpose::Try),
        }
    }

    /// Closes the open game, if there is one.
    pub fn show_launcher(&mut self, services: &mut Services, stage: &mut Stage) {
        if let Self::Game(session) = std::mem::replace(self, Self::Launcher) {
            session.end(stage);
        }
        stage.interfaces[services.hud] = UserInterface::default();
        services.mixer.set_music(None);
        services.requests.clear();
        services.scripts = Default::default();
    }

    /// Gives up whatever is open for a run, which starts at once if its level is loaded.
    pub fn show_run(
        &mut self,
        request: RunRequest,
        services: &mut Services,
        stage: &mut Stage,
    ) -> Run {
        match std::mem::replace(self, Self::Launcher) {
            Self::Game(open) if open.request().level.source == request.level.source => {
                let (session, run) = session::start(request, open.end(stage), services, stage);
                *self = Self::Game(Box::new(session));
                run
            }
            other => {
                *self = other;
                self.show_launcher(services, stage);
                *self = Self::Downloading(Box::new(request), Download::Receiving(0.0));
                Run::new(0)
            }
        }
    }

    /// Opens what was loading, now that no file is pending. Returns its run, if it has one.
    pub fn finish_loading(
        &mut self,
        requests: &Requests,
        services: &mut Services,
        stage: &mut Stage,
    ) -> Result<Option<Run>> {
        let Self::Loading(loading) = self else {
            return Ok(None);
        };
        let level = loading.check(requests.options.files_change, stage.resources);
        let is_optional = loading.is_optional(requests.options);
        match (level, loading.run.take()) {
            (Ok(Some(level)), Some((request, _))) => {
                if services.presenting {
                    let hud = ui::instantiate(&level.files.hud);
                    validate::require_whole_interface(&request.game().path("hud.ui"), &hud)?;
                    stage.interfaces[services.hud] = hud;
                }
                let (mut session, mut run) = session::start(request, level, services, stage);
                if let Some(snapshot) = loading.snapshot.take() {
                    run = snapshot.restore(&mut session, services, stage);
                }
                *self = Self::Game(Box::new(session));
                return Ok(Some(run));
            }
            (Ok(_), _) => *self = Self::Launcher,
            (Err(error), Some((request, _))) if is_optional => {
                services.notify(broken_level_notice(&error));
                **loading = Loading::run(requests.instead_of(&request), stage.resources);
            }
            (Err(error), _) => return Err(error),
        }
        Ok(None)
    }

    /// Goes on to load a game once its files are here.
    pub fn follow_download(&mut self, host: &mut dyn Host, stage: &Stage) {
        let Self::Downloading(request, download) = self else {
            return;
        };
        // All are asked for, so that they come side by side.
        let paths = LevelRequest::paths(&request.level, stage.resources);
        let all: Vec<_> = paths
            .iter()
            .map(|path| host.download(request.game(), path))
            .collect();
        *download = all
            .into_iter()
            .find(|one| *one != Download::Done)
            .unwrap_or(Download::Done);
        if *download == Download::Done {
            *self = Self::Loading(Box::new(Loading::run((**request).clone(), stage.resources)));
        }
    }
}
