//! Zenith Cube: shoot cubes up a corridor, merge equal ones, and keep the rows off the line.
//!
//! Lengths are cube widths.

mod aim;
pub mod bots;
mod controls;
mod corridor;
mod cube;
mod danger_line;
mod design;
mod effects;
mod hud;
mod lanes;
mod launcher;
mod level_tools;
mod merge;
mod neighbours;
mod palette;
mod pieces;
mod power_ups;
mod promise;
mod puzzle;
mod puzzler;
mod referee;
mod rows;
mod settings;
mod shot;
mod sight;
mod solver;
mod sounds;
mod tutorial;
mod undo;

pub use corridor::Corridor;
pub use cube::{Cube, Motion, ZENITH};
pub use danger_line::DangerLine;
pub use effects::Effects;
pub use hud::{EditMode, EditModeWidgets, Hud, HudWidgets, Slider, TopTen, TopTenLine, TopTenWidgets};
pub use launcher::Launcher;
pub use palette::Palette;
pub use pieces::{Bomb, Glass, Ramp, Stone, Wild};
pub use power_ups::{PowerUp, PowerUps};
pub use referee::Referee;
pub use rows::Rows;
pub use settings::{Setting, Settings};
pub use shot::Shot;
pub use sight::Sight;
pub use sounds::Sounds;
pub use tutorial::{Lesson, Tutorial};
pub use undo::{UNDO, Undo};

use crate::{Game, run::Run, script::prelude::*};
use serde_json::{Value, json};

pub static GAME: Game = Game {
    id: "zenith-cube",
    folder: "zenith_cube",
    start_keys: &[],
    tap_starts: false,
    first_settings: || [(tutorial::SETTING.to_owned(), 1.0)].into(),
    register: |ctx| {
        ctx.serialization_context
            .script_constructors
            .add::<Bomb>("Zenith Cube: Bomb")
            .add::<Corridor>("Zenith Cube: Corridor")
            .add::<Cube>("Zenith Cube: Cube")
            .add::<DangerLine>("Zenith Cube: Danger line")
            .add::<EditMode>("Zenith Cube: Edit Mode")
            .add::<Effects>("Zenith Cube: Effects")
            .add::<Glass>("Zenith Cube: Glass")
            .add::<Hud>("Zenith Cube: HUD")
            .add::<Launcher>("Zenith Cube: Launcher")
            .add::<Palette>("Zenith Cube: Palette")
            .add::<PowerUps>("Zenith Cube: Power-ups")
            .add::<Ramp>("Zenith Cube: Ramp")
            .add::<Referee>("Zenith Cube: Referee")
            .add::<Rows>("Zenith Cube: Rows")
            .add::<Settings>("Zenith Cube: Settings")
            .add::<Shot>("Zenith Cube: Shot")
            .add::<Sight>("Zenith Cube: Sight")
            .add::<Sounds>("Zenith Cube: Sounds")
            .add::<Stone>("Zenith Cube: Stone")
            .add::<TopTen>("Zenith Cube: Top ten")
            .add::<Tutorial>("Zenith Cube: Tutorial")
            .add::<Undo>("Zenith Cube: Undo")
            .add::<Wild>("Zenith Cube: Wild cube");
        ctx.dyn_type_constructors.add::<HudWidgets, HudWidgets>("Zenith Cube: HUD widgets");
        Ok(())
    },
    register_editors: hud::register_editors,
    controls: || Box::new(controls::Aiming::default()),
    autopilot: bots::aiming,
    novice: bots::novice,
    expert: bots::expert,
    survey: (12, 420),
    rules: || {
        vec![
            Bomb::type_uuid(),
            Corridor::type_uuid(),
            Cube::type_uuid(),
            DangerLine::type_uuid(),
            Glass::type_uuid(),
            Launcher::type_uuid(),
            PowerUps::type_uuid(),
            Ramp::type_uuid(),
            Referee::type_uuid(),
            Rows::type_uuid(),
            Settings::type_uuid(),
            Shot::type_uuid(),
            Stone::type_uuid(),
            Wild::type_uuid(),
        ]
    },
    conflicts: design::conflicts,
    guides: design::guides,
    has_ghost: false,
    state,
};

/// What Zenith Cube's scripts tell each other.
#[derive(Debug, ScriptMessagePayload)]
pub enum Event {
    Launched(Vector2<f32>),
    /// A shot was refused, because a cube is in the way.
    Blocked,
    /// A shot has come to a stop.
    Struck(Vector2<f32>),
    Hopped,
    /// `link` counts the merges of one chain, from 1.
    Merged {
        place: Vector2<f32>,
        value: u32,
        link: u32,
    },
    /// Follows `Merged`, once the referee has counted it. `streak` is the merges in this combo.
    Scored {
        value: u32,
        streak: u32,
    },
    Destroyed {
        place: Vector2<f32>,
        value: u32,
    },
    Relief {
        bonus: u32,
    },
    RowAdded,
    /// One pulse of the alarm.
    Warning,
    Earned,
    Used(PowerUp),
    Won,
    Lost,
}

fn state(graph: &Graph, _: &Run) -> Value {
    let (Some((cubes, corridor)), Some((muzzle, launcher)), Some((_, referee)), Some((line, _)), Some((_, power_ups))) = (
        graph.first::<Corridor>(),
        graph.first::<Launcher>(),
        graph.first::<Referee>(),
        graph.first::<DangerLine>(),
        graph.first::<PowerUps>(),
    ) else {
        return Value::Null;
    };
    let line = line.local_transform().position().y;
    let cubes: Vec<_> = graph
        .children_with::<Cube>(cubes.handle())
        .filter(|(.., cube)| !cube.is_destroyer())
        .map(|(_, place, cube)| json!({ "value": *cube.value, "x": place.x, "y": place.y - line }))
        .collect();
    json!({
        "launcher": { "x": muzzle.local_transform().position().x, "value": launcher.loaded },
        "next": launcher.next,
        "cubes": cubes,
        "combo": referee.multiplier(),
        "won": referee.won,
        "shots": launcher.shots,
        "value_in": corridor.value_in,
        "value_out": corridor.value_out,
        "power_ups": power_ups.held,
    })
}
