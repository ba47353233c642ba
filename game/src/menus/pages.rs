//! The pages that all games share, such as the level select. A game has them in its own style if it has a `pages.ui`.

use super::{
    LevelPage, OpenRun, banner::Banner, ending, in_play, level_result, level_start, notice::Notice,
    optional_files::OptionalFiles, widgets::PageWidgets,
};
use crate::{
    Game,
    engine::*,
    input::Hints,
    run::Phase,
    script::Services,
    session::Stage,
    ui::{self, Widgets},
    validate,
};
use anyhow::Result;
use fyrox::{asset::Resource, gui::UserInterface, scene::SceneContainer};
use fyrox_sound::buffer::SoundBufferResource;
use std::path::PathBuf;

/// The launcher's, and those of a game that has none.
const PLAIN_PAGES: &str = "data/shell/pages.ui";
const WIN_FANFARE: &str = "data/shared/sounds/level_won.ogg";
const ENDING_FANFARE: &str = "data/shell/ending/fanfare.ogg";

#[derive(Default)]
pub struct Pages {
    pub handle: Handle<UserInterface>,
    pub widgets: PageWidgets,
    pub notice: Notice,
    /// As it was last shown.
    pub level_page: Option<LevelPage>,
    /// The id of the game whose pages are in use. It is empty for the launcher's.
    in_use: Option<&'static str>,
    /// Every one that has been asked for, so that it stays loaded.
    files: Vec<Resource<UserInterface>>,
    fanfare: Option<SoundBufferResource>,
    /// The result that is up has had its fanfare.
    has_sounded: bool,
    banner: Banner,
    hints: Hints,
}

impl Pages {
    pub fn new(stage: &mut Stage) -> Self {
        Self {
            handle: stage.interfaces.add(UserInterface::default()),
            fanfare: Some(stage.resources.request(WIN_FANFARE)),
            ..Self::default()
        }
    }

    pub fn is_loaded(&self) -> bool {
        self.in_use.is_some()
    }

    /// Changes to the pages of a game, or of the launcher. Says whether their file is still loading.
    pub fn change_to(&mut self, game: Option<&'static Game>, stage: &mut Stage) -> Result<bool> {
        let id = game.map_or("", |game| game.id);
        if self.in_use == Some(id) {
            return Ok(false);
        }
        let exists = |file: &PathBuf| {
            stage
                .resources
                .state()
                .resource_registry
                .lock()
                .is_registered(file)
        };
        let path = game
            .map(|game| game.path("pages.ui"))
            .filter(exists)
            .unwrap_or(PLAIN_PAGES.into());
        let file = stage.resources.request(&path);
        if !self.files.contains(&file) {
            self.files.push(file.clone());
        }
        if file.is_loading() {
            return Ok(true);
        }
        validate::require_loaded(stage.resources, Some(vec![file.clone().into()]))?;
        let ui = ui::instantiate(&file);
        validate::require_whole_interface(&path, &ui)?;
        self.widgets = ui.user_data.data_ref().cloned().unwrap_or_default();
        self.hints = Hints::find(&ui);
        self.in_use = Some(id);
        stage.interfaces[self.handle] = ui;
        Ok(false)
    }

    /// Shows all that is not a list or a level's own page. The banner gives way to a page that covers the game.
    pub fn show_over_game(
        &mut self,
        open: Option<OpenRun>,
        is_covered: bool,
        services: &mut Services,
        ui: &mut UserInterface,
    ) -> GameResult {
        let widgets = &self.widgets;
        let is_in_play = open.is_some_and(|open| open.run.phase == Phase::Playing);
        self.hints.show(ui, services)?;
        self.banner.describe(
            open.filter(|_| !is_covered),
            &services.saves.get().preferences,
            widgets.banner_letters,
        );
        self.banner.show(widgets, ui)?;
        in_play::show(open, services, &widgets.in_play, ui)?;
        self.notice.show(is_in_play, services, widgets, ui)
    }

    /// Shows a level's start, pause or result, if one is due and no list hides it.
    pub fn show_level_page(
        &mut self,
        open: Option<OpenRun>,
        scenes: &SceneContainer,
        files: &mut OptionalFiles,
        services: &mut Services,
        ui: &mut UserInterface,
    ) -> GameResult {
        let shown = self.level_page.zip(open);
        let widgets = &self.widgets;
        self.has_sounded &= self.level_page == Some(LevelPage::Result);
        ui.show(
            widgets.level_start.page,
            matches!(shown, Some((LevelPage::Start | LevelPage::Pause, _))),
        )?;
        ui.show(
            widgets.level_result.page,
            matches!(shown, Some((LevelPage::Result, _))),
        )?;
        match shown {
            Some((LevelPage::Result, open)) => self.show_result(
                open,
                &scenes[open.session.scene()].graph,
                files,
                services,
                ui,
            ),
            Some((page, open)) => level_start::show(page, open, services, &widgets.level_start, ui),
            None => Ok(()),
        }
    }

    fn show_result(
        &mut self,
        open: OpenRun,
        graph: &Graph,
        files: &mut OptionalFiles,
        services: &mut Services,
        ui: &mut UserInterface,
    ) -> GameResult {
        let widgets = &self.widgets;
        let milestone = open.milestone(services.saves.get());
        let fanfare = match milestone {
            Some(_) => files.get(open.session.request().game(), ENDING_FANFARE.as_ref()),
            None => self.fanfare.clone().filter(|_| open.run.stars() > 0),
        };
        if let Some(fanfare) = fanfare.filter(|_| !self.has_sounded) {
            self.has_sounded = true;
            if milestone.is_some() {
                services.mixer.set_music(None);
            }
            services.mixer.play(&fanfare, 1.0);
        }
        widgets
            .ending
            .parts
            .iter()
            .try_for_each(|part| ui.show(*part, milestone.is_some()))?;
        if let Some(milestone) = milestone {
            ending::show(milestone, open, graph, services, files, &widgets.ending, ui)?;
        }
        level_result::show(open, graph, services, &widgets.level_result, ui)
    }
}
