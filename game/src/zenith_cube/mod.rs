//! Zenith Cube: shoot cubes up a corridor, merge equal ones, and keep the rows off the line.
//!
//! Lengths are cube widths. `cubes` is shared, `pieces` builds on it, `endless` and `puzzle` are the two modes, and
//! `rules` has what the shared scripts do by the mode. No file imports another in a circle.

mod aim_line;
pub mod bots;
mod controls;
mod cubes;
mod design;
mod effects;
mod endless;
mod hud;
mod pieces;
mod puzzle;
mod rules;
mod sounds;

pub use aim_line::AimLine;
pub use cubes::{
    Corridor, Cube, Event, Kind, Launcher, Motion, Palette, PowerUp, PowerUps, Referee, Rows,
    Setting, Settings, ZENITH,
};
pub use effects::Effects;
pub use endless::tutorial::{Lesson, Tutorial};
pub use hud::{EditMode, Hud, HudWidgets, TopTen};
pub use pieces::{Bomb, Glass, Ramp, Shot, Stone, Wild};
pub use puzzle::{CloseUp, Forecast, GIVE_UP, Preview, UNDO, Undo};
pub use rules::DangerLine;
pub use sounds::Sounds;

use crate::{Game, input::SettingKind, position::Positions, run::Run, script::prelude::*};
use endless::tutorial;
use serde_json::{Value, json};

pub static GAME: Game = Game {
    id: "zenith-cube",
    folder: "zenith_cube",
    setting_kind: |name| match name {
        tutorial::SETTING => Some(SettingKind::Rule),
        _ => name.parse().ok().map(Setting::kind),
    },
    first_settings: || [(tutorial::SETTING.to_owned(), 1.0)].into(),
    has_action: |action| {
        matches!(
            action,
            Action::Aim(_) | Action::Launch | Action::PowerUp(_) | Action::PlayOn
        )
    },
    undo: Some(UNDO),
    positions: Some(Positions::of::<endless::CorridorPosition>()),
    takes_turns: |run| rules::mode(run).takes_turns(),
    // The endless game has its tutorial.
    how_to_play: "Shoot cubes at their equals",
    controls_used: |run| {
        rules::mode(run)
            .takes_turns()
            .then(|| run.did(&Action::Launch))
    },
    scripts: |list| {
        list.add::<AimLine>("Zenith Cube: Aim line")
            .add::<CloseUp>("Zenith Cube: Close-up")
            .add::<Corridor>("Zenith Cube: Corridor")
            .add::<DangerLine>("Zenith Cube: Danger line")
            .add::<EditMode>("Zenith Cube: Edit Mode")
            .add::<Effects>("Zenith Cube: Effects")
            .add::<Preview>("Zenith Cube: Preview")
            .add::<Hud>("Zenith Cube: HUD")
            .add::<Launcher>("Zenith Cube: Launcher")
            .add::<Palette>("Zenith Cube: Palette")
            .add::<PowerUps>("Zenith Cube: Power-ups")
            .add::<Referee>("Zenith Cube: Referee")
            .add::<Rows>("Zenith Cube: Rows")
            .add::<Settings>("Zenith Cube: Settings")
            .add::<Sounds>("Zenith Cube: Sounds")
            .add::<TopTen>("Zenith Cube: Top ten")
            .add::<Tutorial>("Zenith Cube: Tutorial")
            .add::<Undo>("Zenith Cube: Undo");
    },
    pieces: &pieces::PIECES,
    level_tools: &puzzle::Puzzles,
    register: |ctx| {
        ctx.dyn_type_constructors
            .add::<HudWidgets, HudWidgets>("Zenith Cube: HUD widgets");
        Ok(())
    },
    register_editors: hud::register_editors,
    controls: || Box::new(controls::Aiming::default()),
    autopilot: bots::aiming,
    novice: bots::novice,
    expert: bots::expert,
    survey: (12, 420),

    conflicts: design::conflicts,
    guides: design::guides,
    hit_shapes: design::hit_shapes,
    state,
    ..Game::DEFAULT
};

fn state(graph: &Graph, _: &Run) -> Value {
    let (
        Some((cubes, corridor)),
        Some((muzzle, launcher)),
        Some((_, referee)),
        Some((line, _)),
        Some((_, power_ups)),
    ) = (
        graph.first::<Corridor>(),
        graph.first::<Launcher>(),
        graph.first::<Referee>(),
        graph.first::<DangerLine>(),
        graph.first::<PowerUps>(),
    )
    else {
        return Value::Null;
    };
    let line = line.local_transform().position().y;
    let cubes: Vec<_> = graph
        .children_with::<Cube>(cubes.handle())
        .filter(|(.., cube)| cube.kind() != Kind::Destroyer)
        .map(|(_, place, cube)| json!({ "value": cube.kind().value(), "x": place.x, "y": place.y - line }))
        .collect();
    json!({
        "launcher": { "x": muzzle.local_transform().position().x, "value": launcher.loaded.value() },
        "next": launcher.next.value(),
        "cubes": cubes,
        "combo": referee.multiplier(),
        "won": referee.won,
        "shots": launcher.shots,
        "value_in": corridor.value_in,
        "value_out": corridor.value_out,
        "power_ups": power_ups.held,
    })
}
