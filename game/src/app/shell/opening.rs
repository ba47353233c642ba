//! Loads the next screen, and puts it up.

use super::Shell;
use crate::{
    app::{director::Next, loading::Loading, pending_files, screen::Screen},
    menus::Continuable,
    run::Run,
    session::{RunRequest, Session, Snapshot, Stage},
};
use anyhow::Result;
use fyrox::gui::UserInterface;

impl Shell {
    /// Asks for the shell's files, and for those of the first run.
    fn begin(&mut self, snapshot: Option<Box<Snapshot>>, stage: &mut Stage) -> Result<()> {
        let request = match &snapshot {
            Some(snapshot) => Some(snapshot.request(&self.director.levels)?),
            None => self
                .director
                .requests()
                .at_launch(&mut self.services.saves)?,
        };
        self.services.has_keyboard |= self.host.has_keyboard();
        self.services.has_files = self.host.has_files();
        // Interfaces are drawn in the order of their slots, and the shell's go on top.
        self.services.hud = stage.interfaces.add(UserInterface::default());
        if self.services.presenting {
            self.ui.request_files(stage);
        }
        self.screen = Screen::Loading(Box::new(Loading::first(request, snapshot, stage.resources)));
        Ok(())
    }

    pub(super) fn load(&mut self, stage: &mut Stage) -> Result<()> {
        if let Screen::Starting(snapshot) = &mut self.screen
            && self
                .director
                .read_levels(stage.resources, &mut self.services.saves)
        {
            let snapshot = snapshot.take();
            self.begin(snapshot, stage)?;
        }
        self.is_decoding = self.is_decoding && pending_files(stage.resources) > 0;
        if self.ready() {
            for path in self.host.late_files() {
                self.is_decoding |= stage.resources.state().try_reload_resource_from_path(&path);
            }
        }
        self.screen.follow_download(&mut *self.host, stage);
        if matches!(self.screen, Screen::Starting(_) | Screen::Downloading(..)) {
            return Ok(());
        }
        let awaited = self
            .ui
            .load(self.screen.request().map(RunRequest::game), stage)?;
        let Screen::Loading(loading) = &mut self.screen else {
            return Ok(());
        };
        let pending = awaited.max(pending_files(stage.resources));
        loading.note_pending(pending);
        if pending == 0
            && let Some(run) =
                self.screen
                    .finish_loading(&self.director.requests(), &mut self.services, stage)?
        {
            self.take_up(run);
            self.ui.open_hud(&stage.interfaces[self.services.hud]);
        }
        Ok(())
    }

    fn take_up(&mut self, run: Run) {
        self.run = run;
        self.find_offers();
    }

    /// Looks up the unfinished run and the best run that the open menu offers.
    pub(super) fn find_offers(&mut self) {
        let menu = self
            .screen
            .session()
            .map(Session::request)
            .filter(|request| !request.skips_menu);
        self.may_watch = menu.is_some_and(|menu| menu.has_best_replay(&self.services.saves));
        self.continuable = menu.and_then(|menu| {
            Continuable::at(menu, &self.director.levels, &mut self.services.saves)
        });
    }

    pub(super) fn show(&mut self, next: Option<Next>, stage: &mut Stage) -> Result<()> {
        if next.is_some() {
            self.save_run(stage.scenes)?;
        }
        self.replace_screen(next, stage);
        Ok(())
    }

    pub(super) fn replace_screen(&mut self, next: Option<Next>, stage: &mut Stage) {
        let Some(next) = next else { return };
        self.ui.close_pages();
        if let Next::Run(request) = next {
            let run = self.screen.show_run(*request, &mut self.services, stage);
            self.take_up(run);
            self.screen.follow_download(&mut *self.host, stage);
        } else {
            self.screen.show_launcher(&mut self.services, stage);
            self.take_up(Run::new(self.options().seed.unwrap_or(0)));
            self.ui.navigator.reset();
            self.inputs.reset_idle_ticks();
        }
    }
}
