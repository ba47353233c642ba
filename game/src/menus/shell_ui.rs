//! Loads and drives `shell.ui` and the shared pages, and keeps the focus of whichever interface is in front.

use super::{
    LevelPage, OpenRun, OptionalFiles, continue_button, launcher,
    loading::{self, Download},
    overlay::{Overlay, Reply},
    pages::Pages,
    progress,
    widgets::ShellWidgets,
};
use crate::{
    Game,
    catalog::LevelIndex,
    engine::*,
    input::{Hints, Input, Intent, Navigator},
    run::{Phase, Run},
    save::Saves,
    script::Services,
    session::{LevelMessage, Stage},
    ui::{self, Command, Gesture, Widget, Widgets},
    validate,
};
use anyhow::Result;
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
    Downloading(Download),
    Game,
    /// Its interface takes the place of a HUD.
    Maker,
}

#[derive(Default)]
pub struct ShellUi {
    pub navigator: Navigator,
    handle: Handle<UserInterface>,
    widgets: ShellWidgets,
    /// Files that are still loading: first `shell.ui`, then the games' own cards.
    loading: Vec<Resource<UserInterface>>,
    click: Option<SoundBufferResource>,
    pages: Pages,
    /// The open menus, the front one last.
    lists: Vec<Box<dyn Overlay>>,

    /// A page will change by itself, when some file has come.
    awaits_files: bool,
    launcher_hints: Hints,
    hud_hints: Hints,
    /// Its buttons are hidden, because a level's page takes every press. Nothing until they have been set.
    is_hud_covered: Option<bool>,
}

impl ShellUi {
    pub fn request_files(&mut self, stage: &mut Stage) {
        // Interfaces are drawn in the order of their slots.
        self.handle = stage.interfaces.add(UserInterface::default());
        self.pages = Pages::new(stage);
        self.loading = vec![stage.resources.request(SHELL_UI)];
        self.click = Some(stage.resources.request(CLICK));
    }

    /// Takes in the files that have arrived, and returns how many have not. The loader reports any that failed.
    pub fn load(&mut self, game: Option<&'static Game>, stage: &mut Stage) -> Result<usize> {
        while self.loading.first().is_some_and(|file| !file.is_loading()) {
            let file = self.loading.remove(0);
            let shell = &mut stage.interfaces[self.handle];
            match self.widgets.launcher_page.is_some() {
                _ if !file.is_ok() => {}
                true => launcher::add_card(shell, &file.data_ref()),
                false => {
                    *shell = ui::instantiate(&file);
                    validate::require_whole_interface(SHELL_UI.as_ref(), shell)?;
                    self.widgets = shell.user_data.data_ref().cloned().unwrap_or_default();
                    self.launcher_hints = Hints::find(shell);
                    self.loading = launcher::request_cards(stage.resources);
                }
            }
        }
        let awaits_pages = self.pages.handle.is_some() && self.pages.change_to(game, stage)?;
        Ok(self.loading.len() + usize::from(awaits_pages))
    }

    /// The interface that takes input: a game's HUD or the launcher, unless a list or a level's own page covers it.
    pub fn front(&self, in_game: bool, services: &Services) -> Handle<UserInterface> {
        match in_game {
            _ if self.has_list() || self.level_page().is_some() => self.pages.handle,
            true => services.hud,
            false => self.handle,
        }
    }

    pub fn level_page(&self) -> Option<LevelPage> {
        self.pages.level_page
    }

    pub fn has_list(&self) -> bool {
        !self.lists.is_empty()
    }

    /// The level that the page in front offers to share.
    pub fn level_message(&self) -> Option<&LevelMessage> {
        self.lists.last()?.level_message()
    }

    pub fn lists(&self) -> usize {
        self.lists.len()
    }

    pub fn awaits_files(&self) -> bool {
        self.awaits_files
    }

    pub fn notice_is_changing(&self) -> bool {
        self.pages.notice.is_changing()
    }

    /// Takes up the HUD of a game that has just loaded.
    pub fn open_hud(&mut self, hud: &UserInterface) {
        self.hud_hints = Hints::find(hud);
        self.is_hud_covered = None;
        self.navigator.reset();
    }

    pub fn open(&mut self, overlay: Box<dyn Overlay>) {
        self.lists.push(overlay);
        self.navigator.reset();
    }

    pub fn withdraw_notice(&mut self) {
        self.pages.notice.withdraw();
    }

    /// For a change of screen.
    pub fn close_pages(&mut self) {
        if self.pages.level_page.take().is_some() || self.has_list() {
            self.lists.clear();
            self.pages.notice.withdraw();
            self.navigator.reset();
        }
    }

    /// Takes an input that dismisses a notice, or a key that a menu is waiting for, and says whether it was one.
    pub fn intercept(&mut self, input: Input, saves: &mut Saves) -> bool {
        let mut front = self.lists.iter_mut().rev().take(1);
        self.pages.notice.dismiss(input)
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
        match list.press(button, gesture, &self.pages.widgets, services) {
            Reply::Stay => {}
            Reply::Preview => self.click(run, services),
            Reply::Open(menu) => self.open(menu),
            Reply::Back => {
                self.lists.pop();
                self.pages.notice.withdraw();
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
        levels: &LevelIndex,
        files: &mut OptionalFiles,
        services: &mut Services,
        stage: &mut Stage,
    ) -> GameResult {
        let open = open.filter(|_| backdrop == Backdrop::Game);
        if let Some(open) = open {
            self.show_in_hud(open, services, &mut stage.interfaces[services.hud])?;
        }
        if self.widgets.launcher_page.is_some() {
            self.show_launcher_or_loading(
                backdrop,
                levels,
                services,
                &mut stage.interfaces[self.handle],
            )?;
        }
        if !self.pages.is_loaded() {
            return Ok(());
        }
        let page = open.and_then(|open| LevelPage::of(open.run));
        if std::mem::replace(&mut self.pages.level_page, page) != page {
            self.navigator.reset();
        }
        let is_covered = ui::covered(&stage.interfaces[services.hud]);
        let ui = &mut stage.interfaces[self.pages.handle];
        self.pages.show_over_game(open, is_covered, services, ui)?;
        let under_no_list = open.filter(|_| !self.has_list());
        self.pages
            .show_level_page(under_no_list, stage.scenes, files, services, ui)?;
        self.show_list(services, files, ui)?;
        self.awaits_files = files.is_awaited;
        Ok(())
    }

    /// The parts of a game's own pages that only the shell knows about.
    fn show_in_hud(
        &mut self,
        open: OpenRun,
        services: &Services,
        hud: &mut UserInterface,
    ) -> GameResult {
        let is_covered = LevelPage::of(open.run).is_some();
        if self.is_hud_covered.replace(is_covered) != Some(is_covered) {
            let can_edit = ui::buttons_with(hud, hud.root(), Command::Edit).count() > 0;
            let edits = can_edit && open.run.standing().is_try;
            ui::offer(hud, hud.root(), Command::Edit, !is_covered && edits);
            ui::offer(hud, hud.root(), Command::Pause, !is_covered && !edits);
            ui::offer(hud, hud.root(), Command::Mute, !is_covered);
        }
        match open.run.phase {
            Phase::Menu => {
                continue_button::show_in_hud(open.continuable, hud)?;
                progress::show_in_menu(open, services.saves.get(), hud)?;
            }
            Phase::Over => ui::offer(hud, hud.root(), Command::Share, open.may_share),
            Phase::Playing | Phase::Paused => {}
        }
        self.hud_hints.show(hud, services)
    }

    fn show_launcher_or_loading(
        &mut self,
        backdrop: Backdrop,
        levels: &LevelIndex,
        services: &Services,
        ui: &mut UserInterface,
    ) -> GameResult {
        let widgets = &self.widgets;
        ui.show(widgets.launcher_page, backdrop == Backdrop::Launcher)?;
        ui.show(
            widgets.loading_page,
            matches!(backdrop, Backdrop::Loading(_) | Backdrop::Downloading(_)),
        )?;
        match backdrop {
            Backdrop::Launcher => {
                self.launcher_hints.show(ui, services)?;
                progress::show_in_launcher(levels, services.saves.get(), ui)
            }
            Backdrop::Loading(progress) => loading::show(Download::Done, progress, widgets, ui),
            Backdrop::Downloading(download) => loading::show(download, 0.0, widgets, ui),
            Backdrop::Game | Backdrop::Maker => ui.set_fill(widgets.progress_bar, 1.0),
        }
    }

    fn show_list(
        &mut self,
        services: &Services,
        files: &mut OptionalFiles,
        ui: &mut UserInterface,
    ) -> GameResult {
        let widgets = &self.pages.widgets;
        ui.show(widgets.panel.page, false)?;
        ui.show(widgets.level_select.page, false)?;
        ui.show(widgets.share.page, false)?;
        let Some(front) = self.lists.last_mut() else {
            return Ok(());
        };
        let page = front.show(widgets, ui, services, files)?;
        ui.show(page, true)
    }
}
