//! Loads the next screen, and puts it up with the pages that go over it.

use super::{
    Host, Options,
    director::{Director, Next},
    loading::{Loading, pending_files},
    screen::Screen,
};
use crate::{
    Game,
    maker::{Maker, Source},
    menus::{Continuable, Download, LevelSelect, List, LooksMenu, OpenRun, ShellUi},
    records::MadeLevels,
    run::Run,
    script::Services,
    session::{Challenge, Purpose, RunRequest, Session, Snapshot, Stage},
};
use anyhow::Result;
use fyrox::gui::UserInterface;

/// What the open menu offers besides a new run.
#[derive(Default)]
pub struct Offers {
    pub continuable: Option<Continuable>,
    has_best_run: bool,
}

impl Offers {
    /// The open run, as the shell's pages see it.
    pub fn with_run<'a>(
        &'a self,
        screen: &'a Screen,
        director: &'a Director,
        run: &'a Run,
        host: &dyn Host,
    ) -> Option<OpenRun<'a>> {
        screen.session().map(|session| OpenRun {
            session,
            run,
            levels: &director.levels,
            continuable: self.continuable.as_ref(),
            may_watch: self.has_best_run,
            may_share: Challenge::is_offered(run)
                && (host.can_share() || session.request().level.shared().is_some()),
        })
    }
}

pub struct Screens {
    pub director: Director,
    pub current: Screen,
    pub offers: Offers,
    pub ui: ShellUi,
    /// The latest that was opened. It stays through a try, and keeps its files loaded.
    pub maker: Option<Box<Maker>>,
    /// Files that came late are being decoded, which stops the page for a moment.
    pub is_decoding: bool,
}

impl Screens {
    pub fn new(options: Options) -> Self {
        Self {
            director: Director::new(options),
            current: Screen::Starting(None),
            offers: Offers::default(),
            ui: ShellUi::default(),
            maker: None,
            is_decoding: false,
        }
    }

    pub fn open_run<'a>(&'a self, run: &'a Run, host: &dyn Host) -> Option<OpenRun<'a>> {
        self.offers
            .with_run(&self.current, &self.director, run, host)
    }

    /// Whether the launcher or a game is up, and takes input.
    pub fn is_ready(&self, services: &Services) -> bool {
        let scripts = &services.scripts;
        matches!(self.current, Screen::Launcher | Screen::Maker(_, None))
            || self.current.session().is_some() && scripts.ready && !scripts.catching_up
    }

    /// Asks for the shell's files, and for those of the first run.
    fn begin(
        &mut self,
        snapshot: Option<Box<Snapshot>>,
        host: &dyn Host,
        services: &mut Services,
        stage: &mut Stage,
    ) -> Result<()> {
        let request = match &snapshot {
            Some(snapshot) => Some(snapshot.request(&self.director.levels)?),
            None => self.director.requests().at_launch(&mut services.saves)?,
        };
        if let Some(trouble) = &self.director.options.trouble {
            services.notify(trouble);
        }
        services.has_keyboard |= host.has_keyboard();
        services.has_files = host.has_files();
        // Interfaces are drawn in the order of their slots, and the shell's go on top.
        services.hud = stage.interfaces.add(UserInterface::default());
        if services.presenting {
            self.ui.request_files(stage);
        }
        self.current =
            Screen::Loading(Box::new(Loading::first(request, snapshot, stage.resources)));
        Ok(())
    }

    /// Goes on with whatever is loading. Returns a run that has just opened.
    pub fn load(
        &mut self,
        host: &mut dyn Host,
        services: &mut Services,
        stage: &mut Stage,
    ) -> Result<Option<Run>> {
        if let Screen::Starting(snapshot) = &mut self.current
            && self
                .director
                .read_levels(stage.resources, &mut services.saves)
        {
            let snapshot = snapshot.take();
            self.begin(snapshot, host, services, stage)?;
        }
        self.is_decoding = self.is_decoding && pending_files(stage.resources) > 0;
        if self.is_ready(services) {
            for path in host.late_files() {
                self.is_decoding |= stage.resources.state().try_reload_resource_from_path(&path);
            }
        }
        self.current.follow_download(host, stage);
        if matches!(self.current, Screen::Starting(_) | Screen::Downloading(..)) {
            return Ok(None);
        }
        let awaited = self.ui.load(self.current.game(), stage)?;
        self.refresh_maker(host, services, stage)?;
        let Screen::Loading(loading) = &mut self.current else {
            return Ok(None);
        };
        let pending = awaited.max(pending_files(stage.resources));
        loading.note_pending(pending);
        if pending > 0 {
            return Ok(None);
        }
        self.finish_loading(services, stage)
    }

    fn finish_loading(
        &mut self,
        services: &mut Services,
        stage: &mut Stage,
    ) -> Result<Option<Run>> {
        let run = self
            .current
            .finish_loading(&self.director.requests(), services, stage)?;
        if run.is_some() {
            self.find_offers(services);
            self.list_sent_level(services);
            self.ui.open_hud(&stage.interfaces[services.hud]);
        }
        Ok(run)
    }

    /// A level that was sent joins the player's list, now that it has proved to be playable.
    fn list_sent_level(&mut self, services: &mut Services) {
        let request = self
            .current
            .request()
            .filter(|request| request.is_for_player());
        let Some(shared) = request.and_then(|request| request.level.shared()) else {
            return;
        };
        let mut own = MadeLevels::default();
        let levels = self
            .maker
            .as_mut()
            .map_or(&mut own, |maker| &mut maker.store);
        if let Some(own) = levels.makers_result(shared, services.saves.storage()) {
            let theirs = shared.run.outcome.record();
            services.notify(format!(
                "Your level is back. They scored {theirs}, and you scored {own}."
            ));
        }
        if let Err(error) = levels.receive(shared, services.saves.storage()) {
            services.notify(format!("This level has not joined your list: {error:#}."));
        }
    }

    /// Looks up the unfinished run and the best run that the open menu offers.
    pub fn find_offers(&mut self, services: &mut Services) {
        let menu = self
            .current
            .session()
            .map(Session::request)
            .filter(|request| !request.skips_menu);
        self.offers = Offers {
            has_best_run: menu.is_some_and(|menu| {
                menu.level.shared().is_some() || menu.has_best_replay(&services.saves)
            }),
            continuable: menu
                .and_then(|menu| Continuable::at(menu, &self.director.levels, &mut services.saves)),
        };
    }

    /// Returns the new screen's run.
    pub fn replace(
        &mut self,
        next: Next,
        host: &mut dyn Host,
        services: &mut Services,
        stage: &mut Stage,
    ) -> Run {
        self.ui.close_pages();
        if let Some(maker) = self.maker_on_screen() {
            maker.step_aside(stage.scenes);
        }
        let run = match next {
            Next::Maker(game) => {
                self.show_maker(game, services, stage);
                Run::new(0)
            }
            Next::Run(request) => self.current.show_run(*request, services, stage),
            Next::Launcher => {
                self.current.show_launcher(services, stage);
                self.ui.navigator.reset();
                Run::new(self.director.options.seed.unwrap_or(0))
            }
        };
        self.find_offers(services);
        self.current.follow_download(host, stage);
        run
    }

    pub fn maker_on_screen(&mut self) -> Option<&mut Maker> {
        self.maker
            .as_deref_mut()
            .filter(|_| matches!(self.current, Screen::Maker(..)))
    }

    /// After a try it goes on where it was.
    fn show_maker(&mut self, game: &'static Game, services: &mut Services, stage: &mut Stage) {
        if !self.current.is_for(Purpose::Try) {
            let levels = self.director.levels.with_an_end(game);
            let won = levels.filter(|level| level.record(services.saves.get()).stars > 0);
            let store = self
                .maker
                .take()
                .map(|maker| maker.store)
                .unwrap_or_default();
            self.maker = Some(Box::new(Maker::new(game, won.cloned().collect(), store)));
        }
        self.current.show_launcher(services, stage);
        self.current = Screen::Maker(game, Some(Download::Done));
        self.ui.navigator.reset();
    }

    /// Lets the Maker load, build and save whatever is due, if it is up.
    pub fn refresh_maker(
        &mut self,
        host: &mut dyn Host,
        services: &mut Services,
        stage: &mut Stage,
    ) -> Result<()> {
        if let (Screen::Maker(game, awaited), Some(maker)) = (&mut self.current, &mut self.maker) {
            let mut source = Source {
                game,
                resources: stage.resources,
                download: &mut |game, file| host.download(game, file),
            };
            *awaited = maker.refresh(&mut source, services, stage)?;
            // Its scene has no script to wait for.
            services.scripts.ready = maker.scene().is_some();
        }
        Ok(())
    }

    /// The Maker has all of a try's files, so no loading page comes between the two.
    pub fn start_try(
        &mut self,
        request: RunRequest,
        services: &mut Services,
        stage: &mut Stage,
    ) -> Result<Run> {
        self.maker
            .iter_mut()
            .for_each(|maker| maker.step_aside(stage.scenes));
        self.ui.close_pages();
        self.current = Screen::Loading(Box::new(Loading::run(request, stage.resources)));
        Ok(self
            .finish_loading(services, stage)?
            .unwrap_or_else(|| Run::new(0)))
    }

    pub fn open_level_select(
        &mut self,
        run: &Run,
        host: &dyn Host,
        services: &mut Services,
        stage: &Stage,
    ) {
        // A designer may have changed a title since.
        if self.director.options.files_change {
            self.director
                .read_levels(stage.resources, &mut services.saves);
        }
        if let Some(open) = self.open_run(run, host) {
            self.ui.open(LevelSelect::open(
                open,
                self.director.today,
                &mut services.saves,
                stage,
            ));
        }
    }

    pub fn open_looks(&mut self, services: &Services, stage: &mut Stage) {
        if let Some(session) = self.current.session() {
            let stars = self
                .director
                .levels
                .stars(session.request().game(), services.saves.get());
            self.ui
                .open(List::of(LooksMenu::new(session, stars.earned, stage)));
        }
    }
}
