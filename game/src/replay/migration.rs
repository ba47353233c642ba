//! Brings a replay of format 1 up to date. Its fields are all in format 2, but three of them meant more.

use super::{Fingerprint, Replay, VERSION, twin_name};
use crate::run::Action;
use std::collections::BTreeMap;

/// The setting that held the node at which a run began.
const START_NODE: &str = "start_node";

pub fn upgrade(replay: &mut Replay) {
    replay.version = VERSION;
    replay.start_node = replay.tuning.remove(START_NODE).map(|index| index as u32);
    replay.made_with = with_numbered_twins(&replay.made_with);
    // `Do` and `Tune` were one action, and a capital letter marked the name of a game's own.
    for (_, action) in &mut replay.inputs {
        if let Action::Tune(name, value) | Action::Do(name, value) = action {
            let is_own = name.starts_with(|first: char| first.is_ascii_uppercase());
            let kind = if is_own { Action::Do } else { Action::Tune };
            *action = kind(std::mem::take(name), *value);
        }
    }
}

/// A node had one `'` after its name for each earlier node of that name.
fn with_numbered_twins(old: &Fingerprint) -> Fingerprint {
    let mut first_of = BTreeMap::<&str, (&str, usize)>::new();
    // In the map's order a node comes before its twins.
    for (node, _) in old.iter().filter(|(_, value)| value.contains(") over ")) {
        let earlier = node
            .strip_suffix('\'')
            .and_then(|shorter| first_of.get(shorter));
        let twin = earlier.map_or((node.as_str(), 0), |(name, count)| (*name, count + 1));
        first_of.insert(node, twin);
    }
    let rename = |key: &str| {
        let node = if first_of.contains_key(key) {
            key
        } else {
            key.rsplit_once('.')?.0
        };
        let (name, earlier) = first_of.get(node)?;
        Some(twin_name(name, *earlier) + &key[node.len()..])
    };
    old.iter()
        .map(|(key, value)| (rename(key).unwrap_or_else(|| key.clone()), value.clone()))
        .collect()
}

#[cfg(test)]
mod tests {
    use crate::{replay::read_replay, run::Action};

    #[test]
    fn what_format_1_kept_among_the_settings_gets_its_own_place() {
        let old =
            br#"(version: 1, game: "g", seed: 1, tuning: {"start_node": 17.0, "friction": 0.5},
            inputs: [(1, Tune("Undo", 1.0)), (2, Do("Undo", 1.0)), (3, Tune("friction", 1.0))])"#;
        let replay = read_replay(old).unwrap();
        assert_eq!(replay.start_node, Some(17));
        assert_eq!(replay.tuning, [("friction".to_owned(), 0.5)].into());
        let undo = Action::Do("Undo".into(), 1.0);
        assert_eq!(
            replay.inputs,
            [
                (1, undo.clone()),
                (2, undo),
                (3, Action::Tune("friction".into(), 1.0))
            ]
        );
    }

    #[test]
    fn twins_are_numbered_and_a_name_that_ends_in_an_apostrophe_stays() {
        let old = br#"(version: 1, game: "g", seed: 1, inputs: [], made_with: {
            "Moth": "at (0, 0) over 0 nodes", "Moth'": "at (1, 0) over 0 nodes", "Moth''": "at (2, 0) over 0 nodes",
            "Moth''.reach": "1", "Owls'": "at (3, 0) over 0 nodes", "Owls'.speed": "2"})"#;
        let keys: Vec<_> = read_replay(old).unwrap().made_with.into_keys().collect();
        assert_eq!(
            keys,
            [
                "Moth",
                "Moth #2",
                "Moth #3",
                "Moth #3.reach",
                "Owls'",
                "Owls'.speed"
            ]
        );
    }
}
