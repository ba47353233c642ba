//! Moon Flap: a bat, one button, and an endless line of castle towers.

mod autopilot;
mod bat;
mod collision;
mod controls;
mod dead_ends;
mod design;
mod far_pieces;
mod feedback;
mod flap_search;
mod forecast;
mod ghost;
mod hud;
mod level_tools;
mod pieces;
mod placing;
mod plan;
mod position;
mod reach;
mod scenery;
mod solver;
mod spawner;
mod towers;
mod workspace;

pub use bat::Bat;
pub use feedback::Feedback;
pub use ghost::Ghost;
pub use hud::{Hud, HudWidgets, Medal};

pub use pieces::{Lantern, Lift, Moth, Owl, Portcullis, Roost, TowerPair, Wind};

pub use scenery::{Moon, Parallax};

pub use towers::Towers;

use crate::{Game, position::Positions, run::Run, script::prelude::*};
use autopilot::Flier;
use serde_json::{Value, json};

pub static GAME: Game = Game {
    id: "moon-flap",
    folder: "moon_flap",
    start_keys: &controls::FLAP_KEYS,
    tap_starts: true,
    has_action: |action| *action == Action::Flap,
    scripts: |list| {
        list.add::<Bat>("Moon Flap: Bat")
            .add::<Feedback>("Moon Flap: Feedback")
            .add::<Ghost>("Moon Flap: Ghost")
            .add::<Hud>("Moon Flap: HUD")
            .add::<Moon>("Moon Flap: Moon")
            .add::<Parallax>("Moon Flap: Parallax")
            .add::<Towers>("Moon Flap: Towers");
    },
    pieces: &pieces::PIECES,
    level_tools: &level_tools::Courses,
    register: |ctx| {
        ctx.dyn_type_constructors
            .add::<HudWidgets, HudWidgets>("Moon Flap: HUD widgets");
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

    conflicts: design::conflicts,
    guides: design::guides,
    hit_shapes: design::hit_shapes,
    has_ghost: true,
    positions: Some(Positions::of::<position::FlightPosition>()),
    how_to_play: "Keep tapping to stay in the air",
    controls_used: |run| Some(run.did(&Action::Flap)),
    state,
    ..Game::DEFAULT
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
    let (Some((node, bat)), Some((course, towers))) =
        (graph.first::<Bat>(), graph.first::<Towers>())
    else {
        return Value::Null;
    };
    let place = node.local_transform().position();
    let pairs: Vec<_> = graph
        .children_with::<TowerPair>(course.handle())
        .map(|(_, place, pair)| json!({ "x": place.x, "gap_y": place.y, "gap": *pair.gap }))
        .collect();
    json!({ "bat": { "x": place.x, "y": place.y, "vy": bat.vertical_speed }, "speed": towers.speed, "towers": pairs })
}
