//! Loads and drives `shell.ui`, and keeps the focus of whichever interface is in front.

use super::{
    LevelPage, OpenRun,
    banner::Banner,
    continue_button, in_play, launcher, level_result, level_start,
    loading::{self, Download},
    notice::Notice,
    overlay::{Overlay, Reply},
    widgets::ShellWidgets,
};
use crate::{
    engine::*,
    input::{Hints, Input, Intent, Navigator},
    run::{Phase, Run},
    save::Saves,
    script::Services,
    session::Stage,
    ui::{self, Command, Gesture, Widget, Widgets},
    validate,
};
use anyhow::Result;
use fyrox::{asset::Resource, gui::UserInterface, scene::SceneContainer};
use fyrox_sound::buffer::SoundBufferResource;

pub const SHELL_UI: &str = "data/shell/shell.ui";
const CLICK: &str = "data/shared/sounds/button.ogg";
const FANFARE: &str = "data/shared/sounds/level_won.ogg";

/// What is under the lists, the banner and the notices.
#[derive(Clone, Copy, PartialEq)]
pub enum Backdrop {
    Launcher,
    /// With how far loading has come, from 0 to 1.
    Loading(f32),
    Downloading(Download),
    Game,
}

#[derive(Default)]
pub struct ShellUi {
    pub navigator: Navigator,
    handle: Handle<UserInterface>,
    widgets: ShellWidgets,
    /// Files that are still loading: first `shell.ui`, then the games' own cards.
    loading: Vec<Resource<UserInterface>>,
    click: Option<SoundBufferResource>,
    fanfare: Option<SoundBufferResource>,
    /// The open menus, the front one last.
    lists: Vec<Box<dyn Overlay>>,
    /// The page of the front one, as it was last shown.
    list_page: Widget,
    /// As it was last shown.
    level_page: Option<LevelPage>,
    banner: Banner,
    notice: Notice,

    /// Of the open game's HUD.
    hints: Hints,
    /// Its buttons are hidden, because a level's page takes every press.
    is_hud_covered: bool,
}

impl ShellUi {
    pub fn request_files(&mut self, stage: &Stage) {
        self.loading = vec![stage.resources.request(SHELL_UI)];
        self.click = Some(stage.resources.request(CLICK));
        self.fanfare = Some(stage.resources.request(FANFARE));
    }

    /// Takes in the files that have arrived, and returns how many have not. The loader reports any that failed.
    pub fn load(&mut self, stage: &mut Stage) -> Result<usize> {
        while self.loading.first().is_some_and(|file| !file.is_loading()) {
            let file = self.loading.remove(0);
            match stage.interfaces.try_get_mut(self.handle) {
                _ if !file.is_ok() => {}
                Ok(shell) => launcher::add_card(shell, &file.data_ref()),
                Err(_) => {
                    let shell = ui::instantiate(&file);
                    validate::require_whole_interface(SHELL_UI.as_ref(), &shell)?;
                    self.widgets = shell.user_data.data_ref().cloned().unwrap_or_default();
                    self.handle = stage.interfaces.add(shell);
                    self.loading = launcher::request_cards(stage.resources);
                }
            }
        }
        Ok(self.loading.len())
    }

    /// The interface that takes input: a game's HUD, unless a list or a level's own page covers it.
    pub fn front(&self, in_game: bool, services: &Services) -> Handle<UserInterface> {
        if in_game && !self.has_list() && self.level_page.is_none() {
            services.hud
        } else {
            self.handle
        }
    }

    pub fn level_page(&self) -> Option<LevelPage> {
        self.level_page
    }

    pub fn has_list(&self) -> bool {
        !self.lists.is_empty()
    }

    pub fn lists(&self) -> usize {
        self.lists.len()
    }

    pub fn awaits_pictures(&self) -> bool {
        self.lists.last().is_some_and(|list| list.awaits_pictures())
    }

    pub fn notice_is_changing(&self) -> bool {
        self.notice.is_changing()
    }

    /// Takes up the HUD of a game that has just loaded.
    pub fn open_hud(&mut self, hud: &UserInterface) {
        self.hints = Hints::find(hud);
        self.is_hud_covered = false;
        self.navigator.reset();
    }

    pub fn open(&mut self, overlay: Box<dyn Overlay>) {
        self.lists.push(overlay);
        self.navigator.reset();
    }

    /// For a change of screen.
    pub fn close_pages(&mut self) {
        if self.level_page.take().is_some() || self.has_list() {
            self.lists.clear();
            self.navigator.reset();
        }
    }

    /// Takes an input that dismisses a notice, or a key that a menu is waiting for, and says whether it was one.
    pub fn intercept(&mut self, input: Input, saves: &mut Saves) -> bool {
        let mut front = self.lists.iter_mut().rev().take(1);
        self.notice.dismiss(input)
            || matches!(input, Input::Press(key) if front.any(|list| list.take_key(key, saves)))
    }

    /// Works a button of any interface, and returns what is left for the shell to do.
    pub fn press(
        &mut self,
        button: Widget,
        command: Command,
        gesture: Gesture,
        run: &Run,
        services: &mut Services,
    ) -> Option<Intent> {
        if gesture == Gesture::Click && command != Command::Pause {
            self.click(run, services);
        }
        if !matches!(command, Command::Script | Command::Slider) {
            return Intent::of_command(command, run.phase);
        }
        let Some(list) = self.lists.last_mut() else {
            services.gestures.push((button, gesture));
            return None;
        };
        match list.press(button, gesture, &self.widgets, services) {
            Reply::Stay => {}
            Reply::Preview => self.click(run, services),
            Reply::Open(menu) => self.open(menu),
            Reply::Back => {
                self.lists.pop();
                self.navigator.reset();
            }
            Reply::Shell(intent) => return Some(intent),
        }
        None
    }

    fn click(&self, run: &Run, services: &mut Services) {
        // Sound is held in pause, and clicks would pile up behind it.
        if let (Some(click), false) = (&self.click, run.phase == Phase::Paused) {
            services.mixer.play(click, 1.0);
        }
    }

    pub fn show(
        &mut self,
        backdrop: Backdrop,
        open: Option<OpenRun>,
        services: &mut Services,
        stage: &mut Stage,
    ) -> GameResult {
        let open = open.filter(|_| backdrop == Backdrop::Game);
        if let Some(open) = open {
            self.show_in_hud(open, services, &mut stage.interfaces[services.hud])?;
        }
        let Ok(ui) = stage.interfaces.try_get_mut(self.handle) else {
            return Ok(());
        };
        let widgets = &self.widgets;
        ui.show(widgets.launcher_page, backdrop == Backdrop::Launcher)?;
        ui.show(
            widgets.loading_page,
            matches!(backdrop, Backdrop::Loading(_) | Backdrop::Downloading(_)),
        )?;
        match backdrop {
            Backdrop::Launcher => launcher::show_best_scores(ui, &services.saves)?,
            Backdrop::Loading(progress) => loading::show(Download::Done, progress, widgets, ui)?,
            Backdrop::Downloading(download) => loading::show(download, 0.0, widgets, ui)?,
            Backdrop::Game => ui.set_fill(widgets.progress_bar, 1.0)?,
        }
        self.banner
            .describe(open, &services.saves.get().preferences);
        self.banner.show(widgets, ui)?;
        in_play::show(open, &widgets.in_play, ui)?;
        self.notice.show(
            open.is_some_and(|open| open.run.phase == Phase::Playing),
            services,
            widgets,
            ui,
        )?;
        self.show_level_page(open, stage.scenes, services, ui)?;
        self.show_list(services, ui)
    }

    /// The parts of a game's own pages that only the shell knows about.
    fn show_in_hud(
        &mut self,
        open: OpenRun,
        services: &Services,
        hud: &mut UserInterface,
    ) -> GameResult {
        let is_covered = LevelPage::of(open.run).is_some();
        if std::mem::replace(&mut self.is_hud_covered, is_covered) != is_covered {
            ui::offer(hud, hud.root(), Command::Pause, !is_covered);
            ui::offer(hud, hud.root(), Command::Mute, !is_covered);
        }
        match open.run.phase {
            // Keys are bound only outside play.
            Phase::Playing => return Ok(()),
            Phase::Menu => continue_button::show_in_hud(open.continuable, hud)?,
            Phase::Over => ui::offer(hud, hud.root(), Command::Share, open.may_share),
            Phase::Paused => {}
        }
        self.hints.show(hud, services)
    }

    fn show_level_page(
        &mut self,
        open: Option<OpenRun>,
        scenes: &SceneContainer,
        services: &mut Services,
        ui: &mut UserInterface,
    ) -> GameResult {
        let page = open.and_then(|open| LevelPage::of(open.run));
        if std::mem::replace(&mut self.level_page, page) != page {
            self.navigator.reset();
            let is_won = page.is_some() && open.is_some_and(|open| open.run.stars() > 0);
            if let (Some(fanfare), true) = (&self.fanfare, is_won) {
                services.mixer.play(fanfare, 1.0);
            }
        }
        let shown = page.filter(|_| !self.has_list());
        let widgets = &self.widgets;
        ui.show(
            widgets.level_start.page,
            matches!(shown, Some(LevelPage::Start | LevelPage::Pause)),
        )?;
        ui.show(widgets.level_result.page, shown == Some(LevelPage::Result))?;
        match shown.zip(open) {
            Some((LevelPage::Result, open)) => level_result::show(
                open,
                &scenes[open.session.scene()].graph,
                services,
                &widgets.level_result,
                ui,
            ),
            Some((page, open)) => level_start::show(page, open, services, &widgets.level_start, ui),
            None => Ok(()),
        }
    }

    fn show_list(&mut self, services: &Services, ui: &mut UserInterface) -> GameResult {
        if self.list_page.is_some() {
            ui.show(self.list_page, false)?;
        }
        let Some(front) = self.lists.last_mut() else {
            return Ok(());
        };
        self.list_page = front.show(&self.widgets, ui, services)?;
        ui.show(self.list_page, true)
    }
}
