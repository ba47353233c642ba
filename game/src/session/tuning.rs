//! A game's own settings, such as those of an Edit Mode. They are changed by actions, so that replays have them.

use super::{Driver, RunRequest};
use crate::{
    run::{Run, Tuning},
    save::Saves,
};

/// The settings that a run begins with.
pub fn at_start(request: &RunRequest, saves: &Saves) -> Tuning {
    match &request.driver {
        Driver::Player => {
            let mut tuning = (request.game.first_settings)();
            tuning.extend(saves.get().games.get(request.game.id).into_iter().flat_map(|saved| saved.settings.clone()));
            tuning
        }
        Driver::Autopilot | Driver::Bot(_) => Tuning::new(),
        Driver::Replay(playback) => playback.replay.tuning.clone(),
    }
}

/// Changes a setting for this run, and for the player's later ones. No value means the level's own.
pub fn change(game: &str, name: &str, value: Option<f32>, run: &mut Run, saves: &mut Saves) {
    let change = |tuning: &mut Tuning| match value {
        Some(value) => tuning.insert(name.to_owned(), value) != Some(value),
        None => tuning.remove(name).is_some(),
    };
    if change(&mut run.tuning) && run.by_player {
        saves.change(|save| _ = change(&mut save.game_mut(game).settings));
    }
}
