//! Takes each tick from input, through intents and actions, to records and presentation.

use super::Shell;
use crate::{
    app::{
        director::Next,
        making, present, progress_file, requests,
        screen::Screen,
        state::{buttons, state},
    },
    input::{Input, KeyCode},
    maker,
    run::Phase,
    session::{Purpose, Stage},
    ui,
};
use anyhow::{Context, Result, anyhow};

impl Shell {
    /// The first half of a tick, before scripts and physics: input becomes intents and actions.
    pub fn before_tick(&mut self, stage: &mut Stage) -> Result<()> {
        self.screens.director.today = self.host.today();
        if self.ready() || self.screens.current.is_downloading() {
            let next = self
                .screens
                .director
                .linked(&mut *self.host, &mut self.services)?;
            if next.is_some() {
                self.screens.ui.withdraw_notice();
            }
            self.show(next, stage)?;
        }
        if let Some(run) = self
            .screens
            .load(&mut *self.host, &mut self.services, stage)?
        {
            self.run = run;
        }
        self.follow_host();
        self.services.saves.poll();
        self.services.scripts.stepped = false;
        self.services.gestures.clear();
        let chosen = self.services.saves.get().preferences.reduced_motion;
        self.services.reduced_motion = chosen.unwrap_or_else(|| self.host.prefers_reduced_motion());
        self.read_inputs(stage)?;
        if self.run.standing().is_try && maker::is_over(&self.run) {
            self.end_try(stage)?;
        }
        making::advance(
            &mut self.screens,
            &mut *self.host,
            &mut self.services,
            stage,
        )?;
        let may_demo = self.services.presenting
            && !self.services.reduced_motion
            && !self.screens.ui.has_list();
        let next = self.screens.director.unattended(
            &self.screens.current,
            &self.run,
            &self.inputs,
            may_demo,
            &mut *self.host,
        );
        self.show(next, stage)?;
        let Some(session) = self.screens.current.session_mut() else {
            return Ok(());
        };
        session.follow_restores(&mut self.run, &mut self.services, stage);
        session.gather_actions(&mut self.run, self.inputs.held(), &mut self.services, stage);
        let next = requests::automatic(session.request(), &self.run, &mut self.services.saves);
        self.show(next.map(Next::from), stage)?;
        if let Some(session) = self.screens.current.session_mut() {
            session.prepare_scene(&self.run, &mut self.services, stage);
        }
        Ok(())
    }

    /// The second half of a tick: records, presentation and the host.
    pub fn after_tick(&mut self, stage: &mut Stage) -> Result<()> {
        let counts = self.ready();
        if let Some(session) = self.screens.current.session_mut() {
            if let Some(fault) = self.services.scripts.fault.take() {
                return Err(anyhow!(fault))
                    .context(session.request().level.path().display().to_string());
            }
            if self.debugger.is_open {
                session.note_debug_view(&mut self.run);
            }
            if session.count_tick(
                &mut self.run,
                self.screens.director.today,
                &mut self.services,
                stage,
            )? {
                if self.run.stars() == 0 {
                    self.debugger.last_death = Some((self.run.cause.clone(), self.run.tick));
                }
                self.save_run_later(stage.scenes)?;
            }
        }
        if self.services.presenting {
            self.present(stage)?;
        }
        let front = stage.interfaces.try_get(self.front_ui()).ok();
        if !matches!(self.screens.current, Screen::Starting(_))
            && !self.screens.current.is_for(Purpose::Demo)
        {
            self.host.arrived(
                self.screens
                    .current
                    .place(&self.run, front.is_some_and(ui::has_page_to_close)),
            );
        }
        if !counts {
            // Only a download can be left.
            let front = front.filter(|_| self.screens.current.is_downloading());
            let up = front.map(|ui| buttons(ui, self.services.pixel_ratio));
            self.host.still_loading(up.unwrap_or_default());
            return Ok(());
        }
        self.ticks += 1;
        let open = self.screens.open_run(&self.run, &*self.host);
        self.host.ticked(&|| {
            state(
                &self.screens,
                &self.run,
                open,
                front,
                &self.services,
                stage.scenes,
            )
        })
    }

    fn present(&mut self, stage: &mut Stage) -> Result<()> {
        let is_unattended = !self.inputs.focused() && self.has_audience();
        let held =
            self.run.phase == Phase::Paused || self.services.scripts.catching_up || is_unattended;
        present::sound_and_effects(
            &self.screens.current,
            &self.run,
            held,
            &mut *self.host,
            &mut self.services,
            stage,
        );
        making::show(
            &mut self.screens,
            &self.run,
            &mut *self.host,
            &self.services,
            stage,
        )?;
        let open = self.screens.offers.with_run(
            &self.screens.current,
            &self.screens.director,
            &self.run,
            &*self.host,
        );
        present::interfaces(
            self.screens.current.backdrop(&self.run),
            open,
            &self.screens.director.levels,
            &mut self.screens.ui,
            &mut *self.host,
            &mut self.services,
            stage,
        )
    }

    /// Takes what the player has done by the platform's own means, besides following a link.
    fn follow_host(&mut self) {
        if self.host.take_back() {
            self.queue(Input::Press(KeyCode::Escape));
        }
        if let Some(place) = self.host.take_given_place() {
            progress_file::report_saved(place, &mut self.services);
        }
        if self.ready()
            && let Some(file) = self.host.take_file()
        {
            progress_file::merge(
                file,
                &self.screens.director.levels,
                self.screens.director.today,
                &mut self.services,
            );
            if let Some(session) = self.screens.current.session_mut() {
                session.refresh_record(&self.run, &self.services.saves);
            }
            self.screens.find_offers(&mut self.services);
        }
    }
}
