//! Gem Catcher: gems and skulls fall from a night sky, and a basket slides below.

mod autopilot;
mod basket;
mod controls;
mod design;
mod effects;
mod fairness;
mod falling;
mod forecast;
mod ghost;
mod great_skull;
mod hud;
mod layout;
mod level_tools;
mod night;
mod pieces;
mod placing;
mod playfield;
mod position;
mod referee;
mod schedule;
mod sky;
mod solver;
mod sounds;
mod spawner;
mod waves;
mod workspace;

pub use basket::Basket;
pub use effects::Effects;
pub use falling::Falling;
pub use ghost::Ghost;
pub use great_skull::{GreatSkull, Stage};
pub use hud::{Hud, HudWidgets};
pub use pieces::{Charm, Geode, Heart, Hunter, Sway};
pub use playfield::{SIZE, to_pixels, to_world};
pub use referee::Referee;
pub use schedule::schedule;
pub use sky::ShootingStar;
pub use sounds::Sounds;
pub use spawner::Spawner;
pub use waves::Wave;

use crate::{Game, position::Positions, run::Run, script::prelude::*};
use autopilot::Catcher;
use fyrox::core::math::Rect;
use serde_json::{Value, json};

pub static GAME: Game = Game {
    id: "gem-catcher",
    folder: "gem_catcher",
    has_action: |action| matches!(action, Action::Steer(_)),
    scripts: |list| {
        list.add::<Basket>("Gem Catcher: Basket")
            .add::<Effects>("Gem Catcher: Effects")
            .add::<Ghost>("Gem Catcher: Ghost")
            .add::<Hud>("Gem Catcher: HUD")
            .add::<Referee>("Gem Catcher: Referee")
            .add::<ShootingStar>("Gem Catcher: Shooting star")
            .add::<Sounds>("Gem Catcher: Sounds")
            .add::<Spawner>("Gem Catcher: Spawner");
    },
    pieces: &pieces::PIECES,
    level_tools: &level_tools::Nights,
    register: |ctx| {
        ctx.dyn_type_constructors
            .add::<HudWidgets, HudWidgets>("Gem Catcher: HUD widgets");
        Ok(())
    },
    register_editors: |editors| editors.register_inheritable_inspectable::<HudWidgets>(),
    controls: || Box::new(controls::Steering::default()),
    autopilot: |seed| Box::new(Catcher::new(seed, autopilot::AVERAGE)),
    novice: |seed| Box::new(Catcher::new(seed, autopilot::NOVICE)),
    expert: |seed| Box::new(Catcher::new(seed, autopilot::EXPERT)),
    survey: (30, 300),
    positions: Some(Positions::of::<position::CatchPosition>()),
    how_to_play: "Steer the basket under the gems",
    controls_used: |run| {
        Some(
            run.actions
                .iter()
                .any(|action| matches!(action, Action::Steer(_))),
        )
    },

    conflicts: design::conflicts,
    guides: design::guides,
    hit_shapes: design::hit_shapes,
    has_ghost: true,
    state,
    ..Game::DEFAULT
};

/// What Gem Catcher's scripts tell each other. Places are in playfield pixels.
#[derive(Debug, ScriptMessagePayload)]
pub enum Event {
    Started,
    /// The basket's hit box, after each tick of play.
    BasketMoved(Rect<f32>),
    /// A falling gem sheds a spark.
    GemGlowed(Vector2<f32>, Color),
    GemCaught(Vector2<f32>, Color),
    GemMissed,
    SkullCaught(Vector2<f32>),
    /// The gems caught in a row, this one included.
    ScoreChanged {
        streak: u32,
    },
    LifeLost {
        left: u32,
    },
    LevelUp,
    GameOver,
}

/// Asks for a burst of sparkles, at a place in playfield pixels.
#[derive(Debug, ScriptMessagePayload)]
struct Sparkle(Vector2<f32>, Color);

fn state(graph: &Graph, run: &Run) -> Value {
    let (Some((basket, _)), Some((spawner, _)), Some((_, referee))) = (
        graph.first::<Basket>(),
        graph.first::<Spawner>(),
        graph.first::<Referee>(),
    ) else {
        return Value::Null;
    };
    let share = |place| to_pixels(place).component_div(&SIZE);
    let falling: Vec<_> = graph
        .children_with::<Falling>(spawner.handle())
        .map(|(_, place, item)| json!({ "kind": *item.kind, "x": share(place).x, "y": share(place).y }))
        .collect();
    json!({
        "lives": referee.lives,
        "level": referee.level(run.score),
        "time_scale": run.time_scale,
        "basket": { "x": share(basket.local_transform().position().xy()).x },
        "falling": falling,
    })
}
