//! Play from here: a run that begins at a piece in mid-level, and sets no record.

use super::Level;
use crate::{engine::*, run::Run, script::Services};

/// Holds the node's index among a run's settings, so that its replay begins there too.
const SETTING: &str = "start_node";

/// The node that a run begins at: the one that is `asked` for, or else the one that its replay began at.
pub fn settle(asked: Option<&str>, level: &Level, run: &mut Run, services: &mut Services) -> Option<Handle<Node>> {
    match asked.map(|name| (name, level.find_node(name))) {
        Some((_, Some(node))) => _ = run.tuning.insert(SETTING.to_owned(), node.index() as f32),
        Some((name, None)) => {
            services.notify(format!("The level has no node named {name:?}, so it starts at its beginning."))
        }
        None => {}
    }
    let node = level.node_at(*run.tuning.get(SETTING)? as u32);
    run.custom = true;
    node
}
