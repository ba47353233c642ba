//! The Maker as the shell sees it: a screen that loads, takes input, and now and then asks for a try.

use super::{
    art::{Art, Sound, interface_file},
    draft::Draft,
    editor::{Panel, Reply},
    files::{Files, Source},
    lesson::Lesson,
    level_page::LevelPage,
    library::{Choice, Library},
    names::draw_name,
    open_level::OpenLevel,
    text_field::{TextField, Typed},
    trial,
    widgets::MakerWidgets,
    work::Work,
};
use crate::{
    Game,
    blueprint::{Blueprint, FINENESS, Kit, Piece},
    catalog::ListedLevel,
    code::SharedLevel,
    engine::*,
    input::{Input, Navigator},
    menus::{Download, OptionalFiles},
    records::{MadeLevel, MadeLevels, new_level_name},
    replay::Replay,
    run::Run,
    script::Services,
    session::{RunRequest, Stage},
    ui::{self, Widgets},
    validate,
};
use anyhow::Result;
use fyrox::{gui::UserInterface, resource::model::Model, scene::SceneContainer};
use serde_json::{Value, json};
use std::sync::Arc;

pub struct Maker {
    pub game: &'static Game,
    /// It outlasts the Maker, since it may hold levels that storage had no room for.
    pub store: MadeLevels,
    files: Files,
    /// Once the game's files are here.
    loaded: Option<(Kit, Art)>,
    /// Once its interface is up.
    widgets: Option<MakerWidgets>,
    library: Library,
    /// A shipped level that is loading, to be copied.
    copying: Option<ListedLevel>,
    open: Option<OpenLevel>,
}

/// What is left for the shell to do.
pub enum Outcome {
    Leave,
    Try(Box<RunRequest>),
    /// Opens a level that was sent.
    Play(Arc<SharedLevel>),
    Share(Box<Result<SharedLevel>>),
    Paste,
    /// The player wants to type the text with this index.
    Type(usize),
}

impl Maker {
    /// The shipped levels that have been `won` can be copied.
    pub fn new(game: &'static Game, won: Vec<ListedLevel>, store: MadeLevels) -> Self {
        Self {
            game,
            store,
            files: Files::default(),
            loaded: None,
            widgets: None,
            library: Library::new(won),
            copying: None,
            open: None,
        }
    }

    pub fn scene(&self) -> Handle<Scene> {
        self.open.as_ref().map_or(Handle::NONE, |open| open.scene)
    }

    /// Gives up its scene and its interface, for a try or for good.
    pub fn step_aside(&mut self, scenes: &mut SceneContainer) {
        self.widgets = None;
        self.open
            .iter_mut()
            .for_each(|open| open.remove_scene(scenes));
    }

    /// Loads, builds and saves whatever is due. Says how far a file has come, if one is awaited.
    pub fn refresh(
        &mut self,
        source: &mut Source,
        services: &mut Services,
        stage: &mut Stage,
    ) -> Result<Option<Download>> {
        if self.loaded.is_none() {
            let files = [Kit::files(self.game), Art::files(source)].concat();
            if let Some(download) = self.files.fetch(&files, source)? {
                return Ok(Some(download));
            }
            self.loaded = Some((Kit::new(self.game, stage.resources), Art::new(source)));
        }
        if let (None, Some((_, art))) = (&self.widgets, &self.loaded) {
            let ui = ui::instantiate(&art.interface);
            validate::require_whole_interface(&interface_file(source), &ui)?;
            self.widgets = ui.user_data.data_ref().ok().cloned();
            stage.interfaces[services.hud] = ui;
            self.read_library(services);
        }
        // The Maker goes on without a level that cannot be opened.
        self.refresh_level(source, services, stage)
            .or_else(|error| {
                services.notify(format!("That level cannot be opened: {error:#}."));
                self.copying = None;
                self.close_level(services, stage.scenes);
                Ok(None)
            })
    }

    fn refresh_level(
        &mut self,
        source: &mut Source,
        services: &mut Services,
        stage: &mut Stage,
    ) -> Result<Option<Download>> {
        let Some((kit, _)) = &self.loaded else {
            return Ok(None);
        };
        if let Some(level) = &self.copying {
            if let Some(download) = self.files.fetch(&[level.path().to_owned()], source)? {
                return Ok(Some(download));
            }
            let file = stage.resources.request::<Model>(level.path());
            let blueprint = kit.read(&file.data_ref().get_scene().graph);
            blueprint.check_limits(&kit.workspace)?;
            self.copying = None;
            self.open_new(MadeLevel::new(blueprint), services);
        }
        let (Some(open), Some((kit, _))) = (&mut self.open, &self.loaded) else {
            return Ok(None);
        };
        open.save(&mut self.store, services);
        open.refresh(kit, &mut self.files, source, services.screen, stage.scenes)
    }

    fn read_library(&mut self, services: &Services) {
        let cards = self
            .widgets
            .as_ref()
            .map_or(0, |widgets| widgets.library.cards.len());
        self.library
            .read(self.game.id, cards, &self.store, &services.saves);
    }

    fn open_new(&mut self, level: MadeLevel, services: &Services) {
        let mut open = OpenLevel::new(Draft::new(new_level_name(self.game.id), level));
        open.work.draft.is_due = true;
        open.work.lesson = self
            .store
            .has_none_made(services.saves.storage())
            .then_some(Lesson::Choose);
        self.open = Some(open);
    }

    fn close_level(&mut self, services: &Services, scenes: &mut SceneContainer) -> Option<Draft> {
        let mut open = self.open.take()?;
        open.save(&mut self.store, services);
        open.remove_scene(scenes);
        self.read_library(services);
        Some(open.work.draft)
    }

    pub fn input(
        &mut self,
        input: Input,
        navigator: &mut Navigator,
        services: &mut Services,
        stage: &mut Stage,
    ) -> Result<Option<Outcome>> {
        let (Some((kit, art)), Some(widgets)) = (&self.loaded, &self.widgets) else {
            return Ok(None);
        };
        let input = if let Input::Flick(arrow) = input {
            Input::Press(arrow)
        } else {
            input
        };
        let mut panel = Panel {
            ui: &stage.interfaces[services.hud],
            widgets,
            navigator,
        };
        let Some(open) = &mut self.open else {
            let Some((button, _)) = panel.read(input) else {
                return Ok(None);
            };
            let (click, pitch) = art.sound(Sound::Click);
            services.mixer.play(click, pitch);
            let choice = self.library.press(button, &widgets.library);
            let outcome = choice.and_then(|choice| self.choose(choice, navigator, services));
            self.read_library(services);
            return Ok(outcome);
        };
        let Some((editor, mut bench)) = open.bench(kit, stage.scenes, services.pixel_ratio) else {
            return Ok(None);
        };
        match editor.input(input, &mut panel, &mut bench) {
            None => return Ok(None),
            Some(Reply::Type(index)) => return Ok(Some(Outcome::Type(index))),
            Some(Reply::Try(from)) => {
                let request = trial::request(&mut bench, from)?;
                open.save(&mut self.store, services);
                return Ok(request.map(|request| Outcome::Try(Box::new(request))));
            }
            Some(Reply::Share) => {
                return Ok(Some(Outcome::Share(Box::new(
                    open.work.draft.level.shared(),
                ))));
            }
            Some(Reply::Close) => _ = self.close_level(services, stage.scenes),
            Some(Reply::Copy) => self.copy_level(services, stage.scenes),
            Some(Reply::Delete) => self.delete_level(services, stage.scenes),
        }
        navigator.reset();
        Ok(None)
    }

    fn choose(
        &mut self,
        choice: Choice,
        navigator: &mut Navigator,
        services: &mut Services,
    ) -> Option<Outcome> {
        let storage = services.saves.storage();
        navigator.reset();
        match choice {
            Choice::Leave => return Some(Outcome::Leave),
            Choice::New => {
                let blueprint = Blueprint {
                    title: draw_name(""),
                    hint: String::new(),
                    ..self.loaded.as_ref()?.0.first_blueprint()
                };
                self.open_new(MadeLevel::new(blueprint), services);
            }
            Choice::Paste => return Some(Outcome::Paste),
            Choice::Play(level) => return Some(Outcome::Play(level)),
            Choice::CopySent(level) => {
                self.open_new(MadeLevel::new(level.blueprint.clone()), services)
            }
            Choice::Delete(name) => {
                let level = self.store.read(&name, storage).ok()?;
                self.delete(&name, level, services);
            }
            Choice::Copy(level) => self.copying = Some(level),
            Choice::Open(name) => match self.store.read(&name, storage).and_then(require_own) {
                Ok(level) => {
                    let is_due = self.store.is_unsaved(&name);
                    self.open
                        .insert(OpenLevel::new(Draft::new(name, level)))
                        .work
                        .draft
                        .is_due = is_due;
                }
                Err(error) => {
                    // If it cannot be set aside, it stays listed.
                    self.store.set_aside(&name, &error, storage).ok();
                    services.notify(format!(
                        "That level cannot be read: {error:#}. Its file is kept."
                    ));
                }
            },
            Choice::Restore => {
                if let Err(error) = self.store.restore(self.game.id, storage) {
                    services.notify(format!("That level could not be stored again: {error:#}."));
                }
            }
        }
        None
    }

    fn copy_level(&mut self, services: &Services, scenes: &mut SceneContainer) {
        let Some(Draft { mut level, .. }) = self.close_level(services, scenes) else {
            return;
        };
        level.blueprint.title = draw_name(&level.blueprint.title);
        self.open_new(level, services);
        if let Some(open) = &mut self.open {
            open.work.remark = Some("This is a copy, under a new name".to_owned());
        }
    }

    fn delete_level(&mut self, services: &mut Services, scenes: &mut SceneContainer) {
        let Some(Draft { name, level, .. }) = self.close_level(services, scenes) else {
            return;
        };
        self.delete(&name, level, services);
    }

    fn delete(&mut self, name: &str, level: MadeLevel, services: &mut Services) {
        if let Err(error) = self.store.delete(name, level, services.saves.storage()) {
            services.notify(format!("That level cannot be deleted: {error:#}."));
        }
        self.read_library(services);
    }

    /// The mouse's wheel, in pixels up or to the right. Where a level lies sideways, down leads on.
    pub fn wheel(&mut self, pixels: Vector2<f32>) {
        if let (Some(open), Some((kit, _))) = (&mut self.open, &self.loaded) {
            let along = if kit.workspace.scrolls == Some(0) {
                pixels.x - pixels.y
            } else {
                pixels.y
            };
            open.editor.wheel(along, &mut open.work);
        }
    }

    /// Those that are on screen.
    pub fn text_fields(&self, ui: &UserInterface, point: f32) -> Vec<TextField> {
        match (&self.open, &self.widgets) {
            (Some(open), Some(widgets)) if open.editor.page.is_some() => {
                LevelPage::text_fields(&open.work, &widgets.level, ui, point)
            }
            _ => Vec::new(),
        }
    }

    /// The level's own page with the level, while that page is up.
    fn level_page(&mut self) -> Option<(&mut LevelPage, &mut Work)> {
        let open = self.open.as_mut()?;
        Some((open.editor.page.as_mut()?, &mut open.work))
    }

    /// For a platform that has its own way to type.
    pub fn set_text(&mut self, index: usize, text: &str) {
        self.level_page()
            .into_iter()
            .for_each(|(page, work)| page.set_text(index, text, work));
    }

    /// For any other.
    pub fn start_typing(&mut self, index: usize) {
        self.level_page()
            .into_iter()
            .for_each(|(page, _)| page.typing = Some(index));
    }

    /// Takes a key while a text is being typed, and says whether one is.
    pub fn type_key(&mut self, key: Typed) -> bool {
        self.level_page()
            .is_some_and(|(page, work)| page.type_key(key, work))
    }

    /// One tick, after its input.
    pub fn advance(&mut self, services: &mut Services, stage: &mut Stage) {
        let (Some(open), Some((kit, art)), Some(widgets)) =
            (&mut self.open, &self.loaded, &self.widgets)
        else {
            return;
        };
        if let Some((sound, pitch)) = open.work.sound.take().map(|sound| art.sound(sound)) {
            services.mixer.play(sound, pitch);
        }
        let area = stage.interfaces[services.hud].node(widgets.board.area);
        if area.is_globally_visible() {
            open.work.view.camera.area = area.screen_bounds();
        }
        let Some((editor, mut bench)) = open.bench(kit, stage.scenes, services.pixel_ratio) else {
            return;
        };
        editor.advance(&mut bench);
        bench.work.view.advance(
            &mut bench.scene.graph,
            kit,
            services.screen,
            services.reduced_motion,
        );
    }

    pub fn show(
        &mut self,
        files: &mut OptionalFiles,
        services: &Services,
        stage: &mut Stage,
    ) -> GameResult {
        let (Some((kit, art)), Some(widgets)) = (&self.loaded, &self.widgets) else {
            return Ok(());
        };
        let ui = &mut stage.interfaces[services.hud];
        ui.show(widgets.library.page, self.open.is_none())?;
        let Some(open) = &mut self.open else {
            ui.show(widgets.board.page, false)?;
            ui.show(widgets.level.page, false)?;
            return self.library.show(kit, art, files, &widgets.library, ui);
        };
        let Some((editor, bench)) = open.bench(kit, stage.scenes, services.pixel_ratio) else {
            return Ok(());
        };
        editor.show(&bench, art, services, widgets, ui)
    }

    /// After each tick of a try.
    pub fn watch(&mut self, graph: &Graph, run: &Run) {
        if let (Some(open), Some((kit, _))) = (&mut self.open, &self.loaded) {
            trial::watch(&mut open.work, kit, graph, run);
        }
    }

    pub fn end_try(&mut self, graph: &Graph, run: &Run, replay: Option<&Replay>) {
        if let (Some(open), Some((kit, _))) = (&mut self.open, &self.loaded) {
            trial::finish(&mut open.work, kit, graph, run, replay);
            open.editor.come_back(trial::is_over(run));
        }
    }

    /// For the state object. Nothing while no level is open.
    pub fn state(&self, point: f32) -> Value {
        let Some(OpenLevel { work, .. }) = &self.open else {
            return Value::Null;
        };
        let blueprint = work.draft.blueprint();
        let describe = |piece: &Piece| {
            let pixel = work.view.camera.pixel(piece.place()) / point;
            let [x, y] = [piece.x, piece.y].map(|fine| f64::from(fine) / f64::from(FINENESS));
            json!({ "kind": piece.kind, "x": x, "y": y, "on_screen": [pixel.x.round(), pixel.y.round()] })
        };
        json!({
            "title": blueprint.title,
            "cleared": work.draft.level.clear.is_some(),
            "pieces": blueprint.pieces.iter().map(describe).collect::<Vec<_>>(),
            "problems": work.mistakes.iter().map(|mistake| &mistake.text).collect::<Vec<_>>(),
        })
    }
}

/// A level that was sent is opened as its own only if its code is damaged.
fn require_own(level: MadeLevel) -> Result<MadeLevel> {
    level.sent.as_deref().map(SharedLevel::read).transpose()?;
    Ok(level)
}
