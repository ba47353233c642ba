//! The files that a shared level is built from.

use crate::{
    blueprint::{Blueprint, Kit, with_own_scenery},
    code::SharedLevel,
    engine::*,
};
use anyhow::{Context, Result};
use fyrox::asset::manager::ResourceManager;
use std::path::PathBuf;

pub fn paths(level: &SharedLevel, resources: &ResourceManager) -> Vec<PathBuf> {
    let Blueprint {
        theme, backdrop, ..
    } = with_own_scenery(&level.blueprint, level.game, resources);
    let scenery = theme
        .into_iter()
        .chain(backdrop)
        .map(|name| level.game.path(&name));
    Kit::files(level.game).into_iter().chain(scenery).collect()
}

/// Once those have loaded.
pub fn build(level: &SharedLevel, resources: &ResourceManager) -> Result<ModelResource> {
    let kit = Kit::new(level.game, resources);
    kit.check_values(&level.blueprint)
        .context("the code cannot be played")?;
    let blueprint = with_own_scenery(&level.blueprint, level.game, resources);
    Ok(kit.build(&blueprint)?.into_level())
}
