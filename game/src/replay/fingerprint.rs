//! The numbers that a level's rules run on, by which a replay can tell that the level has changed.

use std::collections::BTreeMap;

/// Each value as text, by `Node.field`.
pub type Fingerprint = BTreeMap<String, String>;

/// The first recorded value that the level no longer has. Fields added since do not count.
pub fn first_change(recorded: &Fingerprint, now: &Fingerprint) -> Option<String> {
    recorded.iter().find_map(|(name, was)| match now.get(name) {
        Some(is) => (is != was).then(|| format!("{name} was {was} and is now {is}")),
        None => Some(format!("{name} is gone")),
    })
}

/// What a fingerprint calls a node that has the name of some earlier ones: `Moth`, then `Moth #2`.
pub fn twin_name(name: &str, earlier: usize) -> String {
    if earlier == 0 {
        name.to_owned()
    } else {
        format!("{name} #{}", earlier + 1)
    }
}
