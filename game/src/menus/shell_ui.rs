//! Loads and drives `shell.ui`, and keeps the focus of whichever interface is in front.

use super::{
    PanelWidgets, ShellWidgets, banner,
    countdown::Countdown,
    launcher,
    list::{List, Menu, Outcome},
    notice::Notice,
};
use crate::{
    engine::*,
    input::{Intent, KeyCode, Navigator},
    run::{Phase, Run},
    save::Saves,
    script::Services,
    session::Stage,
    ui::{self, Gesture, Widget, Widgets},
};
use fyrox::{asset::Resource, gui::UserInterface};
use fyrox_sound::buffer::SoundBufferResource;

pub const SHELL_UI: &str = "data/shell/shell.ui";
const CLICK: &str = "data/shared/sounds/button.ogg";

/// What is under the lists, the banner and the notices.
#[derive(Clone, Copy, PartialEq)]
pub enum Backdrop {
    Launcher,
    /// With how far loading has come, from 0 to 1.
    Loading(f32),
    Game,
}

#[derive(Default)]
pub struct ShellUi {
    pub navigator: Navigator,
    handle: Handle<UserInterface>,
    /// Files that are still loading: first `shell.ui`, then the games' own cards.
    loading: Vec<Resource<UserInterface>>,
    click: Option<SoundBufferResource>,
    /// The open menus, the front one last.
    lists: Vec<List>,
    notice: Notice,
    countdown: Option<Countdown>,
}

impl ShellUi {
    pub fn request_files(&mut self, stage: &Stage) {
        self.loading = vec![stage.resources.request(SHELL_UI)];
        self.click = Some(stage.resources.request(CLICK));
    }

    /// Takes in the files that have arrived, and returns how many have not. The loader reports any that failed.
    pub fn load(&mut self, stage: &mut Stage) -> usize {
        while self.loading.first().is_some_and(|file| !file.is_loading()) {
            let file = self.loading.remove(0);
            match stage.interfaces.try_get_mut(self.handle) {
                _ if !file.is_ok() => {}
                Ok(shell) => launcher::add_card(shell, &file.data_ref()),
                Err(_) => {
                    self.handle = stage.interfaces.add(ui::instantiate(&file));
                    self.countdown = Countdown::find(&stage.interfaces[self.handle]);
                    self.loading = launcher::request_cards(stage.resources);
                }
            }
        }
        self.loading.len()
    }

    /// The interface that takes input: a game's HUD, unless a list covers it.
    pub fn front(&self, in_game: bool, services: &Services) -> Handle<UserInterface> {
        if in_game && !self.has_list() { services.hud } else { self.handle }
    }

    pub fn has_list(&self) -> bool {
        !self.lists.is_empty()
    }

    pub fn has_notice(&self) -> bool {
        self.notice.is_on_screen()
    }

    pub fn open(&mut self, menu: Box<dyn Menu>) {
        self.lists.push(List::new(menu));
        self.navigator.reset();
    }

    pub fn close_lists(&mut self) {
        if !std::mem::take(&mut self.lists).is_empty() {
            self.navigator.reset();
        }
    }

    /// Gives a key to a menu that is waiting for one, and says whether there was one.
    pub fn take_key(&mut self, key: KeyCode, saves: &mut Saves) -> bool {
        self.lists.last_mut().is_some_and(|list| list.menu.take_key(key, saves))
    }

    /// Works a button of the open list.
    pub fn press(
        &mut self,
        button: Widget,
        gesture: Gesture,
        run: &Run,
        services: &mut Services,
        stage: &Stage,
    ) -> Option<Intent> {
        let widgets = stage.interfaces[self.handle].user_data.data_ref::<ShellWidgets>().ok()?;
        match self.lists.last_mut()?.press(button, gesture, &widgets.panel, services) {
            Outcome::Stay => {}
            Outcome::Preview => self.click(run, services),
            Outcome::Open(menu) => self.open(menu),
            Outcome::Back => {
                self.lists.pop();
                self.navigator.reset();
            }
            Outcome::NewRun(choice) => return Some(Intent::NewRun(choice)),
        }
        None
    }

    pub fn click(&self, run: &Run, services: &mut Services) {
        // Sound is held in pause, and clicks would pile up behind it.
        if let (Some(click), false) = (&self.click, run.phase == Phase::Paused) {
            services.mixer.play(click, 1.0);
        }
    }

    pub fn show(
        &mut self,
        backdrop: Backdrop,
        banner: &str,
        run: &Run,
        services: &mut Services,
        stage: &mut Stage,
    ) -> GameResult {
        let Ok(ui) = stage.interfaces.try_get_mut(self.handle) else { return Ok(()) };
        let all = ui.user_data.data_ref::<ShellWidgets>()?;
        // The panel's rows are copied only while a list is open.
        let (page, list) = (all.panel.page, self.lists.last().map(|list| (list, all.panel.clone())));
        let widgets = ShellWidgets { panel: PanelWidgets::default(), ..*all };
        ui.show(widgets.launcher_page, backdrop == Backdrop::Launcher)?;
        ui.show(widgets.loading_page, matches!(backdrop, Backdrop::Loading(_)))?;
        match backdrop {
            Backdrop::Launcher => launcher::show_best_scores(ui, &services.saves)?,
            Backdrop::Loading(progress) => ui.set_fill(widgets.progress_bar, progress)?,
            Backdrop::Game => ui.set_fill(widgets.progress_bar, 1.0)?,
        }
        banner::show(banner, &widgets, ui)?;
        self.countdown.iter().try_for_each(|countdown| countdown.show(run, ui))?;
        self.notice.show(services.saves.notice.take(), &widgets, ui)?;
        // A shell.ui of format version 1 may have no panel, and then has no button that opens a list.
        if page.is_some() || list.is_some() {
            ui.show(page, list.is_some())?;
        }
        list.map_or(Ok(()), |(list, panel)| list.show(&panel, services, ui))
    }
}
