//! Decides which screen comes next: at launch, for a link, for a player's choice and for the demo.

use super::{
    Host, Options,
    demo::Demo,
    requests::{self, Opening},
    screen::Screen,
};
use crate::{
    input::{InputQueue, RunChoice},
    run::Run,
    script::Services,
    session::{Purpose, RunRequest, Stage, demo_is_over},
};
use anyhow::Result;

pub enum Next {
    Launcher,
    Run(Box<RunRequest>),
}

impl From<RunRequest> for Next {
    fn from(request: RunRequest) -> Self {
        Self::Run(Box::new(request))
    }
}

pub struct Director {
    pub options: Options,
    pub opening: Opening,
    demo: Demo,
}

impl Director {
    pub fn new(options: Options) -> Self {
        Self { options, opening: Opening::default(), demo: Demo::default() }
    }

    /// The name of a level that was asked for is looked up in the registry, so that must be loaded first.
    pub fn can_open(&self, stage: &Stage) -> bool {
        let names_level = self.options.level.is_some() || self.opening == Opening::Unfinished;
        !names_level || stage.resources.registry_is_loaded()
    }

    /// The run that the arcade opens with. Without one the launcher opens.
    pub fn first(&self, host: &dyn Host, services: &Services, stage: &Stage) -> Result<Option<RunRequest>> {
        requests::first(&self.options, &self.opening, host.today(), &services.saves, stage.resources)
    }

    /// Where the player has gone by the platform's own means.
    pub fn linked(host: &mut dyn Host, stage: &Stage) -> Result<Option<Next>> {
        let Some(link) = host.take_link() else { return Ok(None) };
        Ok(Some(requests::at_launch(&link, host.today(), stage.resources)?.map_or(Next::Launcher, Next::from)))
    }

    /// An unfinished run that cannot go on is a notice, and no error.
    pub fn chosen(
        &self,
        choice: &RunChoice,
        screen: &Screen,
        host: &dyn Host,
        services: &mut Services,
        stage: &Stage,
    ) -> Result<Option<Next>> {
        services.saves.flush();
        let (open, saves) = (screen.request(), &services.saves);
        match requests::chosen(choice.clone(), open, &self.options, host.today(), saves, stage.resources) {
            Err(error) if *choice == RunChoice::Continue => {
                services.notify(format!("That run cannot go on. {error:#}"));
                Ok(None)
            }
            chosen => Ok(chosen?.map(Next::from)),
        }
    }

    /// A demo when the launcher is left alone, and the launcher when that is over.
    pub fn unattended(
        &mut self,
        screen: &Screen,
        run: &Run,
        inputs: &InputQueue,
        may_start: bool,
        host: &mut dyn Host,
    ) -> Option<Next> {
        if screen.is_for(Purpose::Demo) && demo_is_over(run) {
            return Some(Next::Launcher);
        }
        let waiting = may_start && inputs.focused() && matches!(screen, Screen::Launcher);
        let game = waiting.then(|| self.demo.next_game(inputs.idle_ticks(), host))??;
        requests::demo(game, &self.options).map(Next::from)
    }
}
