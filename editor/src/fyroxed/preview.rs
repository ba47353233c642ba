//! The arcade that the Game panel shows: the real game, stopped a moment into the open level.

use crate::{
    levels::save_picture,
    project::{game_of_level, wait_for_files},
    source::{Player, Source},
};
use anyhow::{Context, Result, anyhow, bail};
use fyrox::{gui::UiContainer, renderer::Renderer, resource::texture::TextureResource};
use image::{DynamicImage, RgbaImage};
use jpeg_encoder::{ColorType, Encoder};
use night_arcade::{
    Game,
    app::{Options, Shell},
    catalog::game_owning,
    render::Offscreen,
    save::{Memory, Save, Storage},
    script::prelude::*,
    validate::file_problems,
};
use std::path::{Path, PathBuf};

/// Of the picture in the level select, in pixels.
const PICTURE_HEIGHT: u32 = 240;
const JPEG_QUALITY: u8 = 80;

pub struct Preview {
    game: &'static Game,
    /// The file that is being edited: a level, or a prefab that the standard level shows.
    pub file: PathBuf,
    arcade: Player,
    offscreen: Offscreen,
}

impl Preview {
    pub fn open(source: &Source, file: &Path) -> Result<Self> {
        let game = game_owning(file).context("this scene is in no game's folder")?;
        let level = game_of_level(file).map(|_| file.to_owned());
        // A player who has had every lesson.
        let memory = Memory::default();
        let mut save = Save::default();
        save.game_mut(game.id).settings = (game.first_settings)()
            .into_keys()
            .map(|name| (name, 0.0))
            .collect();
        save.game_mut(game.id).knows_controls = true;
        memory.write(night_arcade::save::FILE, save.to_ron()?.as_bytes())?;
        let options = Options {
            game: Some(game),
            level,
            seed: Some(1),
            files_change: true,
            ..Options::default()
        };
        let mut arcade = source.arcade_with(Shell::new(options, Box::new(memory), Box::new(())))?;
        arcade.finish_loading()?;
        Ok(Self {
            game,
            file: file.to_owned(),
            offscreen: Offscreen::new(&arcade.engine.resource_manager),
            arcade,
        })
    }

    /// The game then shows a notice, which would outlast the mistake.
    pub fn is_broken(&self) -> bool {
        let resources = &self.arcade.engine.resource_manager;
        !file_problems(
            &self.file,
            &resources.request_untyped(&self.file),
            resources,
        )
        .is_empty()
    }

    /// Takes up the source's new draft of the file.
    pub fn reload(&mut self) -> Result<()> {
        let resources = self.arcade.engine.resource_manager.clone();
        // Engine workaround: a file that has loaded goes on counting as loaded while it is read again.
        let mut file = resources.request_untyped(&self.file);
        file.commit_error(self.file.clone(), "it is being read again");
        resources.state().reload_resource(file);
        wait_for_files(&resources);
        // The engine would also pass it on to the run, and warn of each node that has been removed in play.
        let run = self.arcade.shell.scene();
        if let Ok(scene) = self.arcade.engine.scenes.try_get_mut(run) {
            scene.graph = Graph::new();
        }
        // In which the engine passes a prefab's change on to its instances.
        self.arcade.tick()
    }

    /// The level in a window of this size, with its HUD.
    pub fn draw(
        &mut self,
        from: Option<String>,
        window: (u32, u32),
        renderer: &mut Renderer,
    ) -> Result<TextureResource> {
        self.play(from, window)?;
        let arcade = &mut *self.arcade;
        let engine = &mut arcade.engine;
        let screen = arcade.shell.services.screen;
        // Every page finishes its fade.
        for ui in engine.user_interfaces.iter_mut() {
            (0..3).for_each(|_| ui.update(screen, 1.0, &Default::default()));
        }
        let scene = &engine.scenes[arcade.shell.scene()];
        let drawn = self.offscreen.draw(
            scene,
            &mut engine.user_interfaces,
            window,
            renderer,
            &engine.resource_manager,
        );
        drawn.map_err(|error| anyhow!("{error}"))
    }

    /// Makes the picture for the level select, if the file is a level that is listed there.
    pub fn save_picture(&mut self, source: &Source, renderer: &mut Renderer) -> Result<()> {
        let window = self.game.level_tools.preview().window;
        if game_of_level(&self.file).is_none() || self.arcade.shell.run.progress.is_none() {
            return Ok(());
        }
        let file: ModelResource = self.arcade.engine.resource_manager.request(&self.file);
        let from = self
            .game
            .level_tools
            .pictured(&file.data_ref().get_scene().graph);
        self.play(from.map(|piece| format!("#{}", piece.index())), window)?;
        let engine = &self.arcade.engine;
        let scene = self.arcade.shell.scene();
        let top = self
            .game
            .level_tools
            .picture_top(&engine.scenes[scene].graph);
        let drawn = self.offscreen.draw(
            &engine.scenes[scene],
            &mut UiContainer::new(),
            window,
            renderer,
            &engine.resource_manager,
        );
        drawn.map_err(|error| anyhow!("{error}"))?;
        let pixels = self
            .offscreen
            .pixels()
            .and_then(|pixels| RgbaImage::from_raw(window.0, window.1, pixels));
        let Some(pixels) = pixels else {
            bail!("its picture cannot be read back")
        };
        let picture = DynamicImage::from(pixels)
            .flipv()
            .crop_imm(0, top, window.0, PICTURE_HEIGHT);
        let mut jpeg = Vec::new();
        // It halves the colour's resolution, which the image crate's encoder cannot.
        let encoder = Encoder::new(&mut jpeg, JPEG_QUALITY);
        encoder.encode(
            &picture.to_rgb8(),
            picture.width().try_into()?,
            picture.height().try_into()?,
            ColorType::Rgb,
        )?;
        save_picture(
            source,
            self.game,
            &self.file.file_stem().unwrap_or_default().to_string_lossy(),
            &jpeg,
        )
    }

    fn play(&mut self, from: Option<String>, (width, height): (u32, u32)) -> Result<()> {
        self.arcade.shell.services.screen = Vector2::new(width as f32, height as f32);
        self.arcade.restart_from(from)?;
        (0..self.game.level_tools.preview().ticks).try_for_each(|_| self.arcade.tick())
    }
}
