//! Each piece, in a small puzzle that is laid out over the designer's template.

use super::{puzzles::shoot_and_rest, *};
use fyrox::{core::futures::executor::block_on, resource::model::ModelResourceExtension};

const PITCH: f32 = 1.06;
const TOP: f32 = 11.7;

fn prefab_of(sign: &str, is_shot: bool) -> &str {
    match (sign, is_shot) {
        ("W", true) => "wild_shot",
        ("B", true) => "bomb_shot",
        (_, true) => "shot",
        ("W", _) => "wild_cube",
        ("B", _) => "bomb",
        ("#", _) => "stone",
        ("g", _) => "glass",
        (">" | "<", _) => "ramp",
        _ if sign.parse::<u32>().is_ok() => "cube",
        (prefab, _) => prefab,
    }
}

/// A started puzzle. Its rows are apart by slashes, and `.` is a gap.
pub fn puzzle(layout: &str, shots: &str, change: impl FnOnce(&mut Graph)) -> Play {
    let mut play = Setup::game(&GAME, 1)
        .shipped()
        .on_level(GAME.path("prefabs/new_level.rgs"))
        .create();
    let resources = play.arcade.engine.resource_manager.clone();
    let scene = play.arcade.unstarted_scene().unwrap();
    let old = scene
        .graph
        .linear_iter()
        .filter(|node| node.has_script::<Shot>() || node.name().starts_with("Row "));
    scene
        .graph
        .remove_nodes(&old.map(|node| node.handle()).collect::<Vec<_>>());
    let cells = (0..).zip(layout.split('/')).flat_map(|(row, signs)| {
        (0..)
            .zip(signs.split_whitespace())
            .map(move |(column, sign)| (row, column, sign))
    });
    for (row, column, sign) in cells
        .chain(
            (0..)
                .zip(shots.split(' '))
                .map(|(row, sign)| (row, 7, sign)),
        )
        .filter(|cell| cell.2 != ".")
    {
        let path = GAME.path(&format!("prefabs/{}.rgs", prefab_of(sign, column == 7)));
        let prefab: ModelResource = block_on(resources.request(path)).unwrap();
        let place = Vector3::new((column - 2) as f32 * PITCH, TOP - row as f32, 0.0);
        let node = prefab
            .begin_instantiation(scene)
            .with_position(place)
            .finish();
        let node = &mut scene.graph[node];
        node.try_get_script_mut::<Ramp>()
            .into_iter()
            .for_each(|ramp| *ramp.leftwards = sign == "<");
        if let Ok(value) = sign.parse() {
            node.try_get_script_mut::<Cube>()
                .into_iter()
                .for_each(|cube| *cube.value = value);
            node.try_get_script_mut::<Shot>()
                .into_iter()
                .for_each(|shot| *shot.value = value);
        }
    }
    *edit::<Referee>(&mut scene.graph).goal_value = ZENITH;
    change(&mut scene.graph);
    GAME.level_tools.gather(&mut scene.graph);
    play.arcade.finish_loading().unwrap();
    play.started()
}

pub fn shoot_column(play: &mut Play, column: u8) {
    shoot_and_rest(play, f32::from(column) / 2.0 - 1.0);
}

/// Each cube as `value@row,column`, in reading order.
fn cubes(play: &Play) -> String {
    let all = play
        .graph()
        .children_with::<Cube>(play.node_of::<Corridor>());
    let mut all: Vec<_> = all
        .map(|(_, at, cube)| {
            (
                (TOP - at.y).round() as i32,
                (at.x / PITCH).round() as i32 + 2,
                *cube.value,
            )
        })
        .collect();
    all.sort();
    all.iter()
        .map(|(row, column, value)| format!("{value}@{row},{column}"))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn one_shot_does_to_each_piece_what_its_guide_says() {
    for (what, layout, shot, column, left) in [
        ("stone stops a shot", "2 / #", "2", 0, "2@0,0 2@2,0"),
        ("a hop clears stone", "4 / # 2", "2", 1, "8@0,0"),
        ("a shot does not break glass", "g", "2", 0, "2@1,0"),
        (
            "a merge beside glass frees what is under it",
            "g 2 / 64",
            "2",
            1,
            "64@0,0 4@0,1",
        ),
        (
            "a merge at its corner does not",
            "# 2 / g / 64",
            "2",
            1,
            "4@0,1 64@2,0",
        ),
        (
            "a wild shot doubles any cube",
            "64 . 128",
            "W",
            0,
            "256@0,2",
        ),
        ("a placed wild cube doubles a shot", "W", "8", 0, "16@0,0"),
        (
            "a bomb spares only stone and what is far",
            "8 4 16 / 2 32 # 64 / 128 256",
            "B",
            2,
            "8@0,0 4@0,1 16@0,2 64@0,3 2@1,0 128@2,0",
        ),
        ("a struck bomb lights the next", "B B 4 8", "2", 0, "8@0,3"),
        ("a merge lights a bomb", "2 B . 16", "2", 0, "16@0,3"),
        (
            "a turned shot merges from the side",
            ". . . 8 / > . . 2 / . . . 64",
            "2",
            0,
            "8@0,3 4@1,3 64@2,3",
        ),
        (
            "a turned shot rises where it stops",
            ". / . . . . < / # #",
            "2",
            4,
            "2@0,0",
        ),
        (
            "a shot with no room beside a ramp stays under it",
            "> 8",
            "2",
            0,
            "8@0,1 2@1,0",
        ),
    ] {
        let mut play = puzzle(layout, &format!("{shot} 2"), |_| {});
        shoot_column(&mut play, column);
        assert_eq!(cubes(&play), left, "{what}");
    }
}

#[test]
fn the_aim_line_goes_through_a_ramp_to_where_the_shot_first_hits() {
    let mut play = puzzle("# . . . . / 8 . . . <", "2 2", |_| {});
    play.act(Action::Aim(1.0));
    play.wait(3);
    let outline = play.graph()[*play.script::<AimLine>().ghost].global_position();
    assert_near(outline.x, -PITCH, 1e-3);
    assert_near(outline.y, TOP - 1.0, 1e-3);
    assert!(play.graph()[*play.script::<Ramp>().line].visibility());
    shoot_column(&mut play, 4);
    assert_eq!(cubes(&play), "2@0,1 8@1,0");
}

#[test]
fn a_puzzle_of_glass_is_won_by_its_last_pane() {
    let mut play = puzzle("g 2 . 64 g", "2 64 2", |graph| {
        *edit::<Referee>(graph).goal_is_glass = true
    });
    shoot_column(&mut play, 1);
    assert_eq!(
        (
            play.number("/goal/done"),
            play.number("/goal/of"),
            play.phase()
        ),
        (1.0, 2.0, Phase::Playing)
    );
    shoot_column(&mut play, 3);
    assert_eq!(play.state()["won"], true);
}

#[test]
fn rows_come_by_the_shot_and_keep_out_of_a_column_with_a_block() {
    let mut play = puzzle("64 128 / #", "16 32 2", |graph| {
        *edit::<Rows>(graph).pressing = true
    });
    shoot_column(&mut play, 0);
    play.wait(400);
    assert_eq!(cubes(&play), "64@0,0 128@0,1 16@2,0");
    shoot_column(&mut play, 0);
    let after = cubes(&play);
    assert!(
        after.starts_with("64@0,0 ") && after.ends_with(" 128@1,1 16@2,0 32@3,0"),
        "{after}"
    );
    assert_eq!(after.matches("@0,").count(), 5, "{after}");
}
