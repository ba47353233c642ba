mod balance;
mod controls;
mod effects;
mod foresight;
mod pieces;
mod power_ups;
mod properties;
mod puzzles;
mod rules;
mod screens;
mod turns;

use crate::harness::*;
use fyrox::resource::model::ModelResourceExtension;
use night_arcade::zenith_cube::*;

/// The middle of a cube that rests against the ceiling.
const TOP: f32 = 11.7;

/// The aim of each of a puzzle's columns.
const COLUMNS: [f32; 5] = [-1.0, -0.5, 0.0, 0.5, 1.0];

/// A player who has done the tutorial, with these Edit Mode values.
pub fn returning(seed: u64, settings: &str) -> Setup {
    let save = format!(
        r#"(version: 1, games: {{"zenith-cube": (settings: {{"tutorial": 0, {settings}}})}})"#
    );
    Setup::game(&GAME, seed).with_save(&save)
}

/// A started run whose corridor holds just these cubes, each a value, x and y, and gets no rows.
fn laid_out(settings: &str, cubes: &[(u32, f32, f32)]) -> Play {
    let mut play = returning(1, settings).open();
    let corridor = play.node_of::<Corridor>();
    let rows = play.graph()[corridor].children().to_vec();
    play.graph_mut().remove_nodes(&rows);
    play.script_mut::<Corridor>().value_in = 0;
    play.script_mut::<Rows>().frozen_left = 1e6;
    cubes
        .iter()
        .for_each(|&(value, x, y)| place(&mut play, value, x, y));
    play.started()
}

fn place(play: &mut Play, value: u32, x: f32, y: f32) {
    let prefab = play.script::<Corridor>().cube.as_ref().unwrap().clone();
    let corridor = play.node_of::<Corridor>();
    let scene = &mut play.arcade.engine.scenes[play.arcade.shell.scene()];
    let node = prefab
        .begin_instantiation(scene)
        .with_position(Vector3::new(x, y, 0.0))
        .finish();
    scene.graph.link_nodes(node, corridor);
    *scene.graph.script_mut::<Cube>(node).unwrap().value = value;
}

fn shoot(play: &mut Play, value: u32, x: f32) {
    play.until(60, |play| play.script::<Launcher>().is_ready());
    play.script_mut::<Launcher>().loaded = Kind::Number(value);
    play.arcade
        .shell
        .services
        .requests
        .push(Action::Aim(x / 2.15));
    play.act(Action::Launch);
}

fn cubes(play: &Play) -> Vec<(Handle<Node>, Vector2<f32>, &Cube)> {
    play.graph()
        .children_with::<Cube>(play.node_of::<Corridor>())
        .collect()
}

fn values(play: &Play) -> Vec<u32> {
    let mut values: Vec<_> = cubes(play).iter().map(|(.., cube)| *cube.value).collect();
    values.sort_unstable();
    values
}
