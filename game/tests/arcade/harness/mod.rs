//! An arcade with no window, which fails the test on any script error.

#[path = "../../support/frozen.rs"]
#[expect(
    dead_code,
    reason = "these tests lay the frozen scenes over the data without copying it"
)]
mod frozen;
mod host;
mod play;
mod save;
mod setup;
#[path = "../../support/unstarted.rs"]
mod unstarted;

pub use frozen::shipped_data as data;
pub use host::Told;
pub use night_arcade::{
    Game,
    app::Options,
    effects::Emitter,
    input::{Input, KeyCode, Pointer, Touch},
    save::{Memory, Save, Storage, read_save},
    script::prelude::*,
    session::Driver,
    ui::Widgets,
};
pub use play::Play;
pub use save::Bests;
pub use serde_json::Value;
pub use setup::{Frozen, Setup};
pub use unstarted::Unstarted;

use fyrox::{core::reflect::GetField, material::MaterialResource, script::ScriptTrait};

pub const NO_TUTORIAL: &str =
    r#"(version: 1, games: {"zenith-cube": (settings: {"tutorial": 0})})"#;

/// The first script of a kind, to change its fields.
pub fn edit<S: ScriptTrait>(graph: &mut Graph) -> &mut S {
    let node = graph.first::<S>().unwrap().0.handle();
    graph.script_mut(node).unwrap()
}

/// Changes a loaded level, as a reload of its file would.
pub fn resave(level: &ModelResource, change: impl Fn(&mut Graph)) {
    level
        .data_ref()
        .get_field_mut::<Scene>("scene", &mut |scene| change(&mut scene.unwrap().graph));
}

#[expect(
    clippy::mutable_key_type,
    reason = "the engine collects resources in this set"
)]
pub fn has_material(node: &Node, material: &MaterialResource) -> bool {
    let mut used = Default::default();
    fyrox::asset::collect_used_resources(node, &mut used);
    used.contains(&material.clone().into_untyped())
}

pub fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[track_caller]
pub fn assert_near(found: f32, expected: f32, tolerance: f32) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not within {tolerance} of {expected}"
    );
}
