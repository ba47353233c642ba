//! A game's own settings, such as those of an Edit Mode. They are changed by actions, so that replays have them.

use super::{Driver, Purpose, RunRequest};
use crate::{
    Game,
    input::SettingKind,
    run::{Run, Tuning},
    save::Saves,
};

/// The settings that a run begins with.
pub fn at_start(request: &RunRequest, has_end: bool, saves: &Saves) -> Tuning {
    let game = request.game;
    let mut own = (game.first_settings)();
    own.extend(saves.get().games.get(game.id).into_iter().flat_map(|saved| saved.settings.clone()));
    let looks = own.clone().into_iter().filter(|(name, _)| is_look(game, name));
    match &request.driver {
        // Everyone plays the daily challenge and an authored level by the same rules.
        Driver::Player if request.day().is_some() || has_end => looks.collect(),
        Driver::Player => own,
        Driver::Autopilot | Driver::Bot(_) => Tuning::new(),
        Driver::Replay(playback) if request.purpose == Purpose::Watch => {
            playback.replay.tuning.clone().into_iter().filter(|(name, _)| !is_look(game, name)).chain(looks).collect()
        }
        Driver::Replay(playback) => playback.replay.tuning.clone(),
    }
}

fn is_look(game: &Game, name: &str) -> bool {
    game.setting_kind(name) == Some(SettingKind::Look)
}

/// Changes a setting for this run, and for the player's later ones. No value means the level's own.
pub fn change(request: &RunRequest, name: &str, value: Option<f32>, run: &mut Run, saves: &mut Saves) {
    // Whoever watches a run keeps their own look.
    if request.purpose == Purpose::Watch && is_look(request.game, name) {
        return;
    }
    let (game, key) = (request.game.id, name.to_owned());
    let change = move |tuning: &mut Tuning| match value {
        Some(value) => tuning.insert(key.clone(), value) != Some(value),
        None => tuning.remove(&key).is_some(),
    };
    // Those runs do not show the saved rules, so they must not change them.
    let is_saved = run.by_player && (request.day().is_none() && run.progress.is_none() || is_look(request.game, name));
    if change(&mut run.tuning) && is_saved {
        saves.change_later(move |save| _ = change(&mut save.game_mut(game).settings));
    }
}
