//! A game's levels that have an end, as they come in. A browser hands over even a file that it has only a frame later.

use crate::{
    Game,
    session::{ListedLevel, list_levels},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::futures::{
        FutureExt,
        future::{LocalBoxFuture, Shared},
    },
};

pub struct FiniteLevels(Shared<LocalBoxFuture<'static, Vec<ListedLevel>>>);

impl FiniteLevels {
    pub fn read(game: &'static Game, resources: &ResourceManager) -> Self {
        let finite = |all: Vec<ListedLevel>| all.into_iter().filter(|level| level.info.is_some()).collect();
        Self(list_levels(game, resources.clone()).map(finite).boxed_local().shared())
    }

    pub fn get(&self) -> Option<Vec<ListedLevel>> {
        self.0.clone().now_or_never()
    }
}
