//! Placing and changing pieces.

use super::*;
use night_arcade::{GAMES, gem_catcher, maker::Typed, moon_flap, zenith_cube};

#[test]
fn every_piece_of_every_game_is_placed_by_two_taps_with_a_sound() {
    for game in GAMES.into_iter().take(3) {
        let mut play = new_level(game);
        let groups = game.level_tools.workspace().groups;
        let kinds = game
            .pieces
            .kinds()
            .into_iter()
            .flat_map(|kind| kind.prefabs);
        for kind in kinds.filter(|kind| !groups.contains(kind)) {
            let before = blueprint(&play);
            let label = kind.replace('_', " ");
            let tile = play
                .offered()
                .into_iter()
                .find(|name| name.to_lowercase() == label);
            play.tap_button(&tile.unwrap());
            play.listen(0.5);
            play.tap(Vector2::new(150.0, 300.0));
            assert!(peak(&play.listen(0.2)) > 0.05, "{kind}");
            let added = blueprint(&play)
                .pieces
                .into_iter()
                .find(|piece| !before.pieces.contains(piece) && piece.kind == *kind);
            assert!(added.is_some(), "{kind}");
            play.tap_button("Undo");
            assert_eq!(blueprint(&play), before);
        }
    }
}

#[test]
fn a_dragged_piece_is_above_the_finger_and_the_drag_is_one_step() {
    let mut play = new_level(&moon_flap::GAME);
    let before = blueprint(&play);
    let finger = Vector2::new(180.0, 400.0);
    let tile = play.button("Owl").screen_bounds().center();
    drag(&mut play, tile, finger);
    let above = finger - pixel(&play, before.pieces.len());
    assert!(
        above.x.abs() < 10.0 && (45.0..70.0).contains(&above.y),
        "{above}"
    );
    play.tap_button("Undo");
    assert_eq!(blueprint(&play), before);
}

#[test]
fn a_drag_that_is_cancelled_or_goes_back_to_the_tray_changes_nothing() {
    let mut play = new_level(&moon_flap::GAME);
    let before = blueprint(&play);
    let tower = pixel(&play, 0) + Vector2::y() * 90.0;
    slide(&mut play, tower, tower - Vector2::x() * 100.0);
    touch(&mut play, Touch::Cancel, tower);
    let tile = play.button("Owl").screen_bounds().center();
    slide(&mut play, tile, Vector2::new(180.0, 400.0));
    touch(&mut play, Touch::Up, tile);
    // Any edit reads the whole scene.
    play.tap(pixel(&play, 1));
    play.tap_button("More");
    play.tap_button("Less");
    assert_eq!(blueprint(&play), before);
}

#[test]
fn a_piece_that_is_moved_onto_another_trades_places_with_it() {
    let mut play = new_level(&zenith_cube::GAME);
    let before = blueprint(&play).pieces;
    for (moved, other) in [(0, 1), (8, 5)] {
        let ends = [moved, other].map(|piece| pixel(&play, piece));
        drag(&mut play, ends[0], ends[1] + Vector2::y() * 58.0);
        let after = blueprint(&play).pieces;
        assert_eq!(
            [after[moved].place(), after[other].place()],
            [before[other].place(), before[moved].place()]
        );
    }
}

#[test]
fn the_handle_and_the_steppers_set_a_gap() {
    let mut play = new_level(&moon_flap::GAME);
    play.tap(pixel(&play, 0) + Vector2::y() * 90.0);
    play.tap_button("More");
    assert_eq!(blueprint(&play).pieces[0].fields["gap"], 3450);
    let handle = play.widget("Handle").screen_bounds().center();
    // A unit is 32.5 pixels, and a gap grows both ways.
    drag(&mut play, handle, handle - Vector2::y() * 32.5);
    assert_eq!(blueprint(&play).pieces[0].fields["gap"], 5450);
}

#[test]
fn the_roost_moves_past_the_last_piece_and_the_strip_jumps_there() {
    let mut play = new_level(&moon_flap::GAME);
    let strip = play.button("Strip").screen_bounds();
    play.tap(strip.center() + Vector2::x() * strip.w() * 0.45);
    play.tap_button("Tower pair");
    assert!((0.0..195.0).contains(&pixel(&play, 5).x));
    play.tap(pixel(&play, 5) + Vector2::x() * 130.0);
    let pieces = blueprint(&play).pieces;
    assert_eq!([pieces[5].x, pieces[6].x], [29_000, 23_000]);
}

#[test]
fn several_pieces_are_boxed_moved_copied_and_deleted() {
    let mut play = new_level(&gem_catcher::GAME);
    let before = blueprint(&play).pieces;
    play.tap_button("Select several");
    let corners = [
        pixel(&play, 1) + Vector2::new(-40.0, 20.0),
        pixel(&play, 2) + Vector2::new(30.0, -20.0),
    ];
    drag(&mut play, corners[0], corners[1]);
    let from = pixel(&play, 1);
    drag(&mut play, from, from + Vector2::new(-65.0, 58.0));
    let shifts: Vec<_> = blueprint(&play)
        .pieces
        .iter()
        .zip(&before)
        .map(|(now, was)| now.x - was.x)
        .collect();
    assert_eq!(shifts, [0, -1000, -1000, 0, 0, 0]);
    play.tap_button("Copy");
    assert_eq!([count(&play, "ruby"), count(&play, "sapphire")], [2, 2]);
    play.tap_button("Delete");
    assert_eq!(blueprint(&play).pieces.len(), before.len());
}

#[test]
fn a_stamp_above_the_great_skull_is_its_attack_and_each_wave_has_its_speed() {
    let mut play = new_level(&gem_catcher::GAME);
    play.tap_button("Great skull");
    play.tap(Vector2::new(195.0, 330.0));
    assert_eq!(
        problems(&play)[0],
        "Put gems above the great skull, for it to drop"
    );
    play.tap_button("TRY");
    assert!(play.state()["maker"].is_object());
    play.tap_button("Ruby");
    play.tap_button("More");
    play.tap(Vector2::new(195.0, 280.0));
    assert_eq!(problems(&play), serde_json::json!([]));
    play.tap_button("Ruby");
    play.tap(pixel(&play, 8));
    play.tap_button("More");
    let pieces = blueprint(&play).pieces;
    let outline: Vec<_> = pieces[6..]
        .iter()
        .map(|piece| (piece.kind.as_str(), piece.group))
        .collect();
    assert_eq!(
        outline[..3],
        [("great_skull", None), ("wave", Some(6)), ("ruby", Some(7))]
    );
    assert_eq!(outline.len(), 6);
    assert_eq!(
        [pieces[0].fields["speed"], pieces[7].fields["speed"]],
        [200_000, 210_000]
    );
}

#[test]
fn a_drag_paints_cubes_of_one_value_and_a_mistake_is_named() {
    let mut play = new_level(&zenith_cube::GAME);
    let before = blueprint(&play);
    play.tap_button("Cube");
    play.tap_button("More");
    let ends = [0, 4].map(|piece| pixel(&play, piece) + Vector2::y() * 38.0);
    drag(&mut play, ends[0], ends[1]);
    let painted: Vec<_> = blueprint(&play).pieces[9..]
        .iter()
        .map(|cube| (cube.x, cube.y, cube.fields["value"]))
        .collect();
    assert_eq!(
        painted,
        [-2120, -1060, 0, 1060, 2120].map(|x| (x, 10_700, 4))
    );
    play.assert_shows(&["3 of 3: Try your level"]);
    play.tap_button("SKIP");
    play.assert_shows(&["Cubes rise, and this would merge before the first shot"]);
    play.tap_button("Undo");
    assert_eq!(blueprint(&play), before);
}

#[test]
fn a_full_level_takes_no_more_and_says_so() {
    let mut play = new_level(&zenith_cube::GAME);
    play.tap_button("Stone");
    let top = pixel(&play, 0);
    for row in 1..=9 {
        let height = top.y + 40.0 * row as f32;
        drag(
            &mut play,
            Vector2::new(20.0, height),
            Vector2::new(260.0, height),
        );
    }
    assert_eq!(blueprint(&play).pieces.len(), 44);
    play.assert_shows(&["A level holds at most 48 pieces"]);
}

#[test]
fn a_gamepads_buttons_alone_place_move_and_delete() {
    use KeyCode::*;
    let mut play = new_level(&zenith_cube::GAME);
    let mut press = |keys: &[KeyCode]| {
        keys.iter().for_each(|key| play.key(*key));
        blueprint(&play)
            .pieces
            .get(9)
            .map(|piece| (piece.x, piece.y, piece.fields["value"]))
    };
    assert_eq!(press(&[Digit3, ArrowDown, Space]), Some((-2120, 9700, 2)));
    assert_eq!(
        press(&[Escape, ArrowLeft, Space, ArrowRight, Space]),
        Some((-1060, 9700, 2))
    );
    assert_eq!(press(&[Digit2]), Some((-2120, 9700, 2)));
    press(&[ArrowLeft, Space, Enter, ArrowUp, ArrowUp, ArrowUp]);
    assert_eq!(press(&[ArrowRight, ArrowRight, ArrowRight, Space]), None);
}

#[test]
fn a_name_is_drawn_or_typed_and_stays_plain_text_of_one_line() {
    let mut play = new_level(&moon_flap::GAME);
    let first = blueprint(&play).title;
    assert_eq!(first.split(' ').count(), 2);
    play.tap_button("Level");
    play.tap_button("Another name");
    let second = blueprint(&play).title;
    assert_ne!(second, first);
    play.tap_button("Name");
    let keys = [Typed::Backspace; 20].into_iter();
    for key in keys.chain([
        Typed::Letters("[b]M\u{202e}\n../\"é\" "),
        Typed::Letters(&"x".repeat(99)),
        Typed::Done,
    ]) {
        assert!(play.arcade.shell.type_key(key));
    }
    assert!(!play.arcade.shell.type_key(Typed::Letters("m")));
    play.tap_button("DONE");
    let typed = format!("[b]M ../\"é\" {}", "x".repeat(16));
    assert_eq!(blueprint(&play).title, typed);
    play.assert_shows(&[&typed]);
    play.tap_button("Undo");
    assert_eq!(blueprint(&play).title, second);
}
