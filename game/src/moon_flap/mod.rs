//! Moon Flap: a bat, one button, and an endless line of castle towers.

mod autopilot;
mod bat;
mod controls;
mod course;
mod design;
mod feedback;
mod forecast;
mod ghost;
mod hud;
mod level_tools;
mod moth;
mod outlook;
mod pieces;
mod roost;
mod scenery;
mod solver;
mod tower_pair;
mod towers;

pub use bat::Bat;
pub use feedback::Feedback;
pub use ghost::Ghost;
pub use hud::{Hud, HudWidgets, Medal};
pub use moth::Moth;
pub use pieces::{Lantern, Lift, Owl, Portcullis, Wind};
pub use roost::Roost;
pub use scenery::{Moon, Parallax};
pub use tower_pair::TowerPair;
pub use towers::Towers;

use crate::{Game, run::Run, script::prelude::*};
use autopilot::Flier;
use serde_json::{Value, json};

pub static GAME: Game = Game {
    id: "moon-flap",
    folder: "moon_flap",
    start_keys: &controls::FLAP_KEYS,
    tap_starts: true,
    first_settings: Default::default,
    register: |ctx| {
        ctx.serialization_context
            .script_constructors
            .add::<Bat>("Moon Flap: Bat")
            .add::<Feedback>("Moon Flap: Feedback")
            .add::<Ghost>("Moon Flap: Ghost")
            .add::<Hud>("Moon Flap: HUD")
            .add::<Lantern>("Moon Flap: Lantern")
            .add::<Lift>("Moon Flap: Lift")
            .add::<Moon>("Moon Flap: Moon")
            .add::<Moth>("Moon Flap: Moth")
            .add::<Owl>("Moon Flap: Owl")
            .add::<Parallax>("Moon Flap: Parallax")
            .add::<Portcullis>("Moon Flap: Portcullis")
            .add::<Roost>("Moon Flap: Roost")
            .add::<TowerPair>("Moon Flap: Tower pair")
            .add::<Towers>("Moon Flap: Towers")
            .add::<Wind>("Moon Flap: Wind");
        ctx.dyn_type_constructors.add::<HudWidgets, HudWidgets>("Moon Flap: HUD widgets");
        Ok(())
    },
    register_editors: |editors| {
        editors.register_inheritable_inspectable::<HudWidgets>();
        editors.register_inheritable_inspectable::<Medal>();
        editors.register_inheritable_vec_collection::<Medal>();
    },
    controls: || Box::new(controls::Flapper::default()),
    autopilot: |seed| Box::new(Flier::new(seed, autopilot::AVERAGE)),
    novice: |seed| Box::new(Flier::new(seed, autopilot::NOVICE)),
    expert: |seed| Box::new(Flier::new(seed, autopilot::EXPERT)),
    survey: (30, 120),
    rules: || {
        vec![
            Bat::type_uuid(),
            Towers::type_uuid(),
            TowerPair::type_uuid(),
            Moth::type_uuid(),
            Roost::type_uuid(),
            Lantern::type_uuid(),
            Lift::type_uuid(),
            Owl::type_uuid(),
            Portcullis::type_uuid(),
            Wind::type_uuid(),
        ]
    },
    conflicts: design::conflicts,
    guides: design::guides,
    has_ghost: true,
    state,
};

/// What Moon Flap's scripts tell each other.
#[derive(Debug, ScriptMessagePayload)]
pub enum Event {
    Flapped(Vector2<f32>),
    /// The bat has flown one tick, to here.
    Flew(Vector2<f32>),
    /// The world has slid this far to the left.
    Scrolled(f32),
    Scored,
    Crashed(Vector2<f32>),
}

fn state(graph: &Graph, _: &Run) -> Value {
    let (Some((node, bat)), Some((course, towers))) = (graph.first::<Bat>(), graph.first::<Towers>()) else {
        return Value::Null;
    };
    let place = node.local_transform().position();
    let pairs: Vec<_> = graph
        .children_with::<TowerPair>(course.handle())
        .map(|(_, place, pair)| json!({ "x": place.x, "gap_y": place.y, "gap": *pair.gap }))
        .collect();
    json!({ "bat": { "x": place.x, "y": place.y, "vy": bat.vertical_speed }, "speed": towers.speed, "towers": pairs })
}
