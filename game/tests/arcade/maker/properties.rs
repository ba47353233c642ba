//! What holds for any edits and for any blueprint. Each case is seeded.

use super::*;
use night_arcade::{
    GAMES,
    blueprint::{Kit, Piece, Scenery, level_dials, read_dials},
    run::{Dice, Stream},
};

const EDITS: usize = 150;
const BLUEPRINTS: u64 = 12;

fn edit_at_random(play: &mut Play, dice: &mut Dice) {
    use KeyCode::*;
    let pieces = blueprint(play).pieces.len();
    let anywhere = |dice: &mut Dice| play.screen().map(|side| dice.between(0.0, 1.0) * side);
    let on_level = Vector2::new(dice.between(0.0, 390.0), dice.between(160.0, 620.0));
    let piece = (pieces > 0).then(|| pixel(play, dice.between(0.0, pieces as f32 - 0.01) as usize));
    let from = piece
        .filter(|at| dice.chance(0.6) && (160.0..620.0).contains(&at.y))
        .unwrap_or(on_level);
    let to = anywhere(dice);
    let leaves = [
        "Your levels",
        "TRY",
        "TRY FROM THE START",
        "COPY",
        "DELETE",
        "Name",
        "Hint",
    ];
    let mut buttons = play.offered();
    buttons.retain(|button| !leaves.contains(&button.as_str()));
    let keys = [
        Space, Space, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, KeyE, KeyC, KeyX, KeyV, KeyF,
        Equal, Minus,
    ];
    match dice.between(0.0, 10.0) as u32 {
        _ if buttons.contains(&"DONE".to_owned()) => play.tap_button(dice.pick(&buttons).unwrap()),
        0..3 => play.tap_button(dice.pick(&buttons).unwrap()),
        3..5 => play.tap(from),
        5..7 => drag(play, from, to),
        _ => play.key(*dice.pick(&keys).unwrap()),
    }
    play.arcade.finish_loading().unwrap();
    play.wait(2);
}

#[test]
fn any_edits_undone_give_the_first_blueprint_and_redone_the_last() {
    for (game, seed) in GAMES
        .into_iter()
        .take(3)
        .flat_map(|game| [(game, 1), (game, 2)])
    {
        let mut play = new_level(game);
        let mut dice = Dice::new(seed, Stream::Rules);
        let first = blueprint(&play);
        let mut changes = 0;
        for _ in 0..EDITS {
            let before = blueprint(&play);
            edit_at_random(&mut play, &mut dice);
            changes += usize::from(blueprint(&play) != before);
        }
        assert!(changes > 15, "{} {seed}: {changes}", game.id);
        if play.offered().contains(&"DONE".to_owned()) {
            play.tap_button("DONE");
        }
        let repeat = |play: &mut Play, key| {
            for _ in 0..changes + 2 {
                play.key(key);
                play.arcade.finish_loading().unwrap();
            }
        };
        repeat(&mut play, KeyCode::KeyY);
        let last = blueprint(&play);
        repeat(&mut play, KeyCode::KeyZ);
        assert_eq!(blueprint(&play), first, "{} {seed}", game.id);
        repeat(&mut play, KeyCode::KeyY);
        assert_eq!(blueprint(&play), last, "{} {seed}", game.id);
    }
}

#[test]
fn two_hundred_and_fifty_changes_can_be_undone() {
    let mut play = new_level(GAMES[0]);
    let first = blueprint(&play);
    play.tap(pixel(&play, 0) + Vector2::y() * 90.0);
    (0..250).for_each(|_| play.key(KeyCode::Equal));
    assert_eq!(blueprint(&play).pieces[0].fields["gap"], 3400 + 250 * 50);
    (0..250).for_each(|_| play.key(KeyCode::KeyZ));
    assert_eq!(blueprint(&play), first);
}

/// Every other one has only the mistakes that let a level start.
pub fn random_blueprint(kit: &Kit, dice: &mut Dice, is_tidy: bool) -> Blueprint {
    let mut blueprint = kit.first_blueprint();
    let bounds = kit.workspace.bounds;
    let room = kit.workspace.most_pieces - blueprint.pieces.len();
    let template = kit.build(&blueprint).unwrap().scene;
    let mut kinds = kit.tray();
    if is_tidy {
        kinds.retain(|kind| !["roost", "great_skull"].contains(kind));
        blueprint
            .pieces
            .iter_mut()
            .filter(|piece| piece.kind == "roost")
            .for_each(|roost| roost.x = 201_000);
    } else {
        kinds.extend(kit.workspace.groups);
        for dial in level_dials(&template.graph, &kit.game.level_tools.level_fields()) {
            blueprint
                .fields
                .insert(dial.name.clone(), dial.turned(dice.spread(200.0) as i32));
        }
    }
    for _ in 0..dice.between(0.0, room as f32) as usize {
        let kind = *dice.pick(&kinds).unwrap();
        let dials = kit
            .with_root(kind, |root| read_dials(root, &kit.piece_fields))
            .unwrap();
        let reach = if is_tidy { 4.0 } else { 400.0 };
        let mut piece = Piece {
            kind: kind.to_owned(),
            fields: dials
                .iter()
                .map(|dial| (dial.name.clone(), dial.turned(dice.spread(reach) as i32)))
                .collect(),
            group: (!is_tidy && dice.chance(0.3))
                .then(|| dice.between(0.0, blueprint.pieces.len() as f32 - 0.01) as usize),
            ..Piece::default()
        };
        let place = bounds.position + bounds.size.map(|side| dice.between(0.0, side));
        let mut scene = template.clone();
        let node = kit.add(&piece, &mut scene).unwrap();
        piece.set_place(if is_tidy {
            kit.game.level_tools.spot(&scene.graph, node, place).place
        } else {
            place
        });
        if blueprint
            .pieces
            .iter()
            .all(|other| (other.place() - piece.place()).amax() > 0.5)
        {
            blueprint.pieces.push(piece);
        }
    }
    blueprint.theme = dice.pick(&kit.choices(Scenery::Theme)).cloned();
    blueprint.backdrop = dice.pick(&kit.choices(Scenery::Backdrop)).cloned();
    blueprint
}

#[test]
fn any_blueprint_within_the_limits_opens_and_then_plays_or_says_what_to_mend() {
    for game in GAMES.into_iter().take(3) {
        let mut play = library(game, &Memory::default());
        let kit = Kit::new(game, &play.arcade.engine.resource_manager);
        let mut played = 0;
        for seed in 0..BLUEPRINTS {
            let mut dice = Dice::new(seed, Stream::Rules);
            let title = format!("Seed {seed}.");
            store(
                &Blueprint {
                    title: title.clone(),
                    ..random_blueprint(&kit, &mut dice, seed % 2 == 0)
                },
                &play.storage,
            );
            for button in ["COPY", "Back", &title, "TRY"] {
                play.press(button);
            }
            if play.state()["maker"].is_object() {
                assert!(
                    play.texts()
                        .iter()
                        .any(|text| text.starts_with("Mend this first")),
                    "{} {seed}",
                    game.id
                );
            } else {
                played += 1;
                play.act(Action::Start);
                for _ in 0..30 {
                    play.key(
                        *dice
                            .pick(&[KeyCode::Space, KeyCode::ArrowLeft, KeyCode::ArrowRight])
                            .unwrap(),
                    );
                    play.wait(15);
                    if play.phase() != Phase::Playing {
                        break;
                    }
                }
                if play.phase() == Phase::Playing {
                    play.key(KeyCode::Escape);
                }
                wait_for_maker(&mut play);
            }
            play.press("Your levels");
        }
        assert!(played >= BLUEPRINTS / 2, "{}: {played}", game.id);
    }
}
