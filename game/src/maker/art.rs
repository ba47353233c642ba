//! The Maker's interface, its sounds and the pictures of a game's pieces.

use super::files::Source;
use crate::{Game, blueprint::Piece, has_extension};
use fyrox::{asset::Resource, gui::UserInterface, resource::texture::TextureResource};
use fyrox_sound::buffer::SoundBufferResource;
use std::{collections::BTreeMap, path::PathBuf};

/// For a game that has none of its own.
const PLAIN_INTERFACE: &str = "data/shell/maker/maker.ui";
const POP: &str = "data/shell/maker/pop.ogg";
const CLICK: &str = "data/shared/sounds/button.ogg";
const FANFARE: &str = "data/shared/sounds/level_won.ogg";

#[derive(Clone, Copy, PartialEq)]
pub enum Sound {
    Click,
    Placed,
    Removed,
    Cleared,
}

pub struct Art {
    pub interface: Resource<UserInterface>,
    pop: SoundBufferResource,
    click: SoundBufferResource,
    fanfare: SoundBufferResource,
    /// By their files' names.
    pictures: BTreeMap<String, TextureResource>,
}

pub fn interface_file(source: &Source) -> PathBuf {
    let own = source.game.path("maker/maker.ui");
    if source.has(&own) {
        own
    } else {
        PLAIN_INTERFACE.into()
    }
}

fn picture_files(game: &Game, source: &Source) -> Vec<PathBuf> {
    let folder = game.path("maker");
    let mut files: Vec<_> = source
        .resources
        .state()
        .resource_registry
        .lock()
        .inner()
        .values()
        .cloned()
        .collect();
    files.retain(|file| file.parent() == Some(&folder) && has_extension(file, "png"));
    files
}

impl Art {
    /// What has to be loaded first. A try needs the game's HUD at once.
    pub fn files(source: &Source) -> Vec<PathBuf> {
        let mut files = picture_files(source.game, source);
        files.extend([POP, CLICK, FANFARE].map(PathBuf::from));
        files.extend([interface_file(source), source.game.path("hud.ui")]);
        files
    }

    pub fn new(source: &Source) -> Self {
        let resources = source.resources;
        let named = |file: PathBuf| {
            Some((
                file.file_stem()?.to_str()?.to_owned(),
                resources.request(&file),
            ))
        };
        Self {
            interface: resources.request(interface_file(source)),
            pop: resources.request(POP),
            click: resources.request(CLICK),
            fanfare: resources.request(FANFARE),
            pictures: picture_files(source.game, source)
                .into_iter()
                .filter_map(named)
                .collect(),
        }
    }

    /// With its pitch.
    pub fn sound(&self, sound: Sound) -> (&SoundBufferResource, f32) {
        match sound {
            Sound::Click => (&self.click, 1.0),
            Sound::Placed => (&self.pop, 1.0),
            Sound::Removed => (&self.pop, 0.6),
            Sound::Cleared => (&self.fanfare, 1.0),
        }
    }

    /// `cube_8.png` is for a cube that has a field of 8, and `cube.png` for any other.
    pub fn picture(&self, piece: &Piece) -> Option<TextureResource> {
        let by_value = |value: &i32| self.pictures.get(&format!("{}_{value}", piece.kind));
        let own = piece.fields.values().find_map(by_value);
        own.or(self.pictures.get(&piece.kind)).cloned()
    }
}
