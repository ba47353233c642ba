//! TEMPLATE GAME: a firefly circles a ring, and one button turns it round to catch each star before it fades.

mod autopilot;
mod controls;
mod feedback;
mod firefly;
mod hud;
mod star;

pub use feedback::Feedback;
pub use firefly::Firefly;
pub use hud::{Hud, HudWidgets};
pub use star::Star;

use crate::{Game, guides::HIT, script::prelude::*};
use autopilot::Chaser;
use serde_json::json;

pub static GAME: Game = Game {
    id: "template-game",
    folder: "template_game",

    tap_starts: true,
    scripts: |list| {
        list.add::<Feedback>("TEMPLATE GAME: Feedback")
            .add::<Firefly>("TEMPLATE GAME: Firefly")
            .add::<Hud>("TEMPLATE GAME: HUD")
            .add::<Star>("TEMPLATE GAME: Star");
    },
    register: |ctx| {
        ctx.dyn_type_constructors
            .add::<HudWidgets, HudWidgets>("TEMPLATE GAME: HUD widgets");
        Ok(())
    },
    register_editors: |editors| editors.register_inheritable_inspectable::<HudWidgets>(),
    controls: || Box::new(controls::OneButton::default()),
    autopilot: |_| Box::new(Chaser::reacting_in(16)),
    novice: |_| Box::new(Chaser::reacting_in(24)),
    expert: |_| Box::new(Chaser::reacting_in(10)),

    conflicts: |graph| match (graph.first::<Firefly>(), graph.first::<Star>()) {
        (Some(_), Some(_)) => Vec::new(),
        _ => vec![Problem::of_file(
            "a level needs a Firefly and a Star script",
        )],
    },
    guides: |graph, guides| {
        guides.circle(Vector2::zeros(), *graph.first::<Firefly>()?.1.radius, HIT);
        Some(())
    },

    state: |graph, _| {
        let firefly = graph.first::<Firefly>();
        let star = graph.first::<Star>();
        json!({ "firefly": firefly.map(|(_, firefly)| firefly.angle), "star": star.map(|(_, star)| star.angle) })
    },
    ..Game::DEFAULT
};

/// What the game's scripts tell each other.
#[derive(Debug, ScriptMessagePayload)]
pub enum Event {
    StarCaught(Vector2<f32>),
}
