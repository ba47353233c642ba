//! A game's own settings, such as those of an Edit Mode. They are changed by actions, so that replays have them.

use super::{Driver, Purpose, RunRequest};
use crate::{
    Game,
    input::SettingKind,
    run::{Run, Tuning},
    save::{Board, Saves},
};

/// The settings that a run begins with.
pub fn at_start(request: &RunRequest, has_end: bool, saves: &Saves) -> Tuning {
    let game = request.game();
    let mut own = players_own(request, saves);
    let mut tuning = match (&request.continues, &request.driver) {
        (Some(unfinished), _) => unfinished.played.replay.tuning.clone(),
        (_, Driver::Player) => {
            own.retain(|name, _| takes_players_rules(request, has_end) || is_look(game, name));
            own
        }
        (_, Driver::Autopilot | Driver::Bot(_)) => Tuning::new(),
        (_, Driver::Replay(playback)) if request.purpose == Purpose::Watch => {
            let rules = playback
                .replay
                .tuning
                .clone()
                .into_iter()
                .filter(|(name, _)| !is_look(game, name));
            rules
                .chain(own.into_iter().filter(|(name, _)| is_look(game, name)))
                .collect()
        }
        (_, Driver::Replay(playback)) => playback.replay.tuning.clone(),
    };
    tuning.retain(|name, _| applies(game, name, has_end));
    tuning
}

/// Whoever watches a run keeps their own look, whatever a position in it says.
pub fn keep_watchers_looks(request: &RunRequest, own: Tuning, run: &mut Run) {
    if request.purpose == Purpose::Watch {
        let game = request.game();
        run.tuning.retain(|name, _| !is_look(game, name));
        run.tuning
            .extend(own.into_iter().filter(|(name, _)| is_look(game, name)));
    }
}

/// The saved settings. The tutorial is only ever on the standard level.
fn players_own(request: &RunRequest, saves: &Saves) -> Tuning {
    let game = request.game();
    let tutorial = (game.first_settings)();
    let mut own = tutorial.clone();
    own.extend(
        saves
            .get()
            .games
            .get(game.id)
            .into_iter()
            .flat_map(|saved| saved.settings.clone()),
    );
    if request.board != Board::Standard {
        own.retain(|name, _| !tutorial.contains_key(name));
    } else if request.is_tutorial {
        own.extend(tutorial);
    }
    own
}

/// Everyone plays the daily challenge, a friend's course and a level with an end by the same rules.
fn takes_players_rules(request: &RunRequest, has_end: bool) -> bool {
    request.day().is_none() && request.to_beat.is_none() && !has_end
}

fn is_look(game: &Game, name: &str) -> bool {
    (game.setting_kind)(name) == Some(SettingKind::Look)
}

/// A level with an end keeps its own rules, even in a replay that changes them.
fn applies(game: &Game, name: &str, has_end: bool) -> bool {
    match (game.setting_kind)(name) {
        Some(SettingKind::Rule) => !has_end || (game.first_settings)().contains_key(name),
        Some(SettingKind::Look) => true,
        None => false,
    }
}

/// Changes a setting for this run, and for the player's later ones. No value means the level's own.
pub fn change(
    request: &RunRequest,
    name: &str,
    value: Option<f32>,
    run: &mut Run,
    saves: &mut Saves,
) {
    let game = request.game();
    // Whoever watches a run keeps their own look.
    if !applies(game, name, run.has_end())
        || request.purpose == Purpose::Watch && is_look(game, name)
    {
        return;
    }
    let key = name.to_owned();
    let change = move |tuning: &mut Tuning| match value {
        Some(value) => tuning.insert(key.clone(), value) != Some(value),
        None => tuning.remove(&key).is_some(),
    };
    // A run that does not show the saved rules must not change them.
    let is_saved =
        run.by_player() && (takes_players_rules(request, run.has_end()) || is_look(game, name));
    if change(&mut run.tuning) && is_saved {
        saves.change_later(move |save| _ = change(&mut save.game_mut(game.id).settings));
    }
}
