//! Decides which screen comes next: at launch, for a link, for a player's choice and for the demo.

use super::{Host, Options, demo::Demo, link, requests::Requests, screen::Screen};
use crate::{
    Game,
    catalog::LevelIndex,
    input::InputQueue,
    records::{follow_renames, unfinished},
    run::Run,
    save::Saves,
    script::Services,
    session::{Purpose, RunRequest, demo_is_over},
};
use anyhow::Result;
use chrono::NaiveDate;
use fyrox::{
    asset::manager::ResourceManager,
    core::futures::{FutureExt, future::LocalBoxFuture},
};

pub enum Next {
    Launcher,
    Run(Box<RunRequest>),
    Maker(&'static Game),
}

impl From<RunRequest> for Next {
    fn from(request: RunRequest) -> Self {
        Self::Run(Box::new(request))
    }
}

pub struct Director {
    pub options: Options,
    pub levels: LevelIndex,
    /// The UTC day, as the host last gave it.
    pub today: NaiveDate,
    /// The index of levels, while it is being read. A browser hands over every file a frame late.
    reading: Option<LocalBoxFuture<'static, LevelIndex>>,
    demo: Demo,
}

impl Director {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            levels: LevelIndex::default(),
            today: NaiveDate::default(),
            reading: None,
            demo: Demo::default(),
        }
    }

    pub fn requests(&self) -> Requests<'_> {
        Requests {
            options: &self.options,
            levels: &self.levels,
            today: self.today,
        }
    }

    /// Reads the index of levels, and brings what is stored in line with it. Says whether that is done.
    pub fn read_levels(&mut self, resources: &ResourceManager, saves: &mut Saves) -> bool {
        if !resources.registry_is_loaded() {
            return false;
        }
        let reading = self
            .reading
            .get_or_insert_with(|| LevelIndex::read(resources.clone()).boxed_local());
        let Some(levels) = reading.now_or_never() else {
            return false;
        };
        self.reading = None;
        self.levels = levels;
        follow_renames(&self.levels, saves);
        unfinished::upgrade(&self.levels, self.today, saves);
        true
    }

    /// Where the player has gone by the platform's own means, or by what they have pasted.
    pub fn linked(&self, host: &mut dyn Host, services: &mut Services) -> Result<Option<Next>> {
        let pasted = |text: Result<String>| match text {
            Ok(text) => link::of_code(&text, false),
            Err(error) => Options {
                trouble: Some(format!("Nothing was pasted: {error:#}.")),
                ..Options::default()
            },
        };
        let Some(link) = host.take_link().or_else(|| host.take_pasted().map(pasted)) else {
            return Ok(None);
        };
        // The player stays where they are.
        if let Some(trouble) = &link.trouble {
            services.notify(trouble);
            return Ok(None);
        }
        let request = Requests {
            options: &link,
            ..self.requests()
        }
        .at_launch(&mut services.saves)?;
        Ok(Some(request.map_or(Next::Launcher, Next::from)))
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
        self.requests().demo(game).map(Next::from)
    }
}
