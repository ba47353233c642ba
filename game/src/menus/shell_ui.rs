//! Loads and drives `shell.ui`, and keeps the focus of whichever interface is in front.

use super::{
    PanelWidgets, ShellWidgets,
    banner::Banner,
    countdown::Countdown,
    endless::EndlessMenu,
    goal::Goal,
    launcher,
    level_select::{self, LevelSelect},
    list::List,
    loading::{self, Download},
    looks::LooksMenu,
    notice::Notice,
    overlay::{Outcome, Overlay},
    victory::{self, Victory},
};
use crate::{
    engine::*,
    input::{Hints, Input, Intent, Navigator},
    run::{Phase, Run},
    save::Saves,
    script::Services,
    session::{Session, Stage},
    ui::{self, Gesture, Widget, Widgets},
};
use chrono::NaiveDate;
use fyrox::{asset::Resource, gui::UserInterface};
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
    /// Files that are still loading: first `shell.ui`, then the games' own cards.
    loading: Vec<Resource<UserInterface>>,
    click: Option<SoundBufferResource>,
    fanfare: Option<SoundBufferResource>,
    /// The open menus, the front one last.
    lists: Vec<Box<dyn Overlay>>,
    /// The page of the front one, as it was last shown.
    list_page: Widget,
    goal: Option<Goal>,
    banner: Banner,
    notice: Notice,
    countdown: Option<Countdown>,
    /// Of the open game's HUD.
    hints: Hints,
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
                    self.goal = Goal::find(&stage.interfaces[self.handle]);
                    // A data folder that is too old to have that page lacks its sound too.
                    self.fanfare = self.has_page(victory::PAGE, stage).then(|| stage.resources.request(FANFARE));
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

    pub fn lists(&self) -> usize {
        self.lists.len()
    }

    pub fn notice_is_changing(&self) -> bool {
        self.notice.is_changing()
    }

    /// Takes up the HUD of a game that has just loaded.
    pub fn open_hud(&mut self, hud: &UserInterface) {
        self.hints = Hints::find(hud);
        self.navigator.reset();
    }

    pub fn open(&mut self, overlay: Box<dyn Overlay>) {
        self.lists.push(overlay);
        self.navigator.reset();
    }

    pub fn open_level_select(&mut self, session: &Session, today: NaiveDate, saves: &Saves, stage: &Stage) {
        let (open, looks) = (session.request(), LooksMenu::new(session, stage));
        let endless = EndlessMenu::new(open, today, saves, stage.resources);
        self.open(match self.has_page(level_select::PAGE, stage) {
            true => LevelSelect::open(open.game, open.level.clone(), endless, looks, stage.resources),
            false => List::of(endless),
        });
    }

    pub fn open_victory(&mut self, session: &Session, run: &Run, services: &mut Services, stage: &Stage) {
        if let Some(fanfare) = &self.fanfare {
            services.mixer.play(fanfare, 1.0);
            self.open(Box::new(Victory::new(session, run, services, stage)));
        }
    }

    fn has_page(&self, name: &str, stage: &Stage) -> bool {
        stage.interfaces.try_get(self.handle).is_ok_and(|ui| ui::named(ui, name).is_some())
    }

    pub fn close_lists(&mut self) {
        if !std::mem::take(&mut self.lists).is_empty() {
            self.navigator.reset();
        }
    }

    /// Takes an input that dismisses a notice, or a key that a menu is waiting for, and says whether it was one.
    pub fn intercept(&mut self, input: Input, saves: &mut Saves) -> bool {
        let mut front = self.lists.iter_mut().rev().take(1);
        self.notice.dismiss(input) || matches!(input, Input::Press(key) if front.any(|list| list.take_key(key, saves)))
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
        match self.lists.last_mut()?.press(button, gesture, &stage.interfaces[self.handle], services) {
            Outcome::Stay => {}
            Outcome::Preview => self.click(run, services),
            Outcome::Open(menu) => self.open(menu),
            Outcome::Back => {
                self.lists.pop();
                self.navigator.reset();
            }
            Outcome::Shell(intent) => return Some(intent),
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
        session: Option<&Session>,
        run: &Run,
        services: &mut Services,
        stage: &mut Stage,
    ) -> GameResult {
        // Keys are bound only outside play.
        if backdrop == Backdrop::Game && run.phase != Phase::Playing {
            self.hints.show(&mut stage.interfaces[services.hud], services)?;
        }
        let Ok(ui) = stage.interfaces.try_get_mut(self.handle) else { return Ok(()) };
        let widgets = ShellWidgets { panel: PanelWidgets::default(), ..*ui.user_data.data_ref::<ShellWidgets>()? };
        ui.show(widgets.launcher_page, backdrop == Backdrop::Launcher)?;
        ui.show(widgets.loading_page, matches!(backdrop, Backdrop::Loading(_) | Backdrop::Downloading(_)))?;
        match backdrop {
            Backdrop::Launcher => launcher::show_best_scores(ui, &services.saves)?,
            Backdrop::Loading(progress) => loading::show(Download::Done, progress, &widgets, ui)?,
            Backdrop::Downloading(download) => loading::show(download, 0.0, &widgets, ui)?,
            Backdrop::Game => ui.set_fill(widgets.progress_bar, 1.0)?,
        }
        self.banner.describe(session, run, &services.saves.get().preferences);
        self.banner.show(&widgets, ui)?;
        self.countdown.iter().try_for_each(|countdown| countdown.show(run, ui))?;
        self.notice.show(run.phase == Phase::Playing, services, &widgets, ui)?;
        let hint = session.and_then(Session::level_info).map_or("", |info| &info.hint);
        self.goal.iter().try_for_each(|goal| goal.show(hint, run, ui))?;
        let front = self.lists.last_mut().map_or(Ok(Handle::NONE), |list| list.show(ui, services))?;
        let pages = [(std::mem::replace(&mut self.list_page, front), false), (front, true)];
        pages.into_iter().filter(|(page, _)| page.is_some()).try_for_each(|(page, shown)| ui.show(page, shown))
    }
}
