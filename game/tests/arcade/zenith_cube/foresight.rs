//! What a puzzle shows before a shot is what the shot then does.

use super::{puzzles::*, *};
use crate::{chapters::*, finite_levels::*};
use night_arcade::{
    effects::Marks,
    run::{Dice, Stream},
};

/// Two distances that differ by less than this cannot be told apart by eye, in cubes.
const VISIBLE: f32 = 0.3;

/// A cube that has begun to hop.
struct SeenHop {
    from: Vector2<f32>,
    to: Vector2<f32>,
    /// How much farther the next nearest equal cube in reach is.
    lead: f32,
}

#[derive(Default)]
struct Seen {
    /// The place and the value of the cube that the first merge made.
    first_merge: Option<(Vector2<f32>, u32)>,
    /// Each with whether it is the first merge's.
    hops: Vec<(SeenHop, bool)>,
    /// A row came before any merge.
    is_rows_doing: bool,
    /// Where there was a cube that has gone by the first tick on which a bomb has.
    blasted: Option<Vec<Vector2<f32>>>,
}

fn place_of(play: &Play, node: Handle<Node>) -> Vector2<f32> {
    play.graph()[node].local_transform().position().xy()
}

/// A player counts whole rows, though a cube that is rising may be a little short of its own.
fn distance_on_grid(from: Vector2<f32>, to: Vector2<f32>) -> f32 {
    libm::hypotf(to.x - from.x, (to.y - from.y).round())
}

fn watch_shot(play: &mut Play) -> Seen {
    let mut seen = Seen::default();
    let before: Vec<_> = cubes(play)
        .iter()
        .map(|(node, place, _)| (*node, *place))
        .collect();
    let rows = play.script::<Rows>().added;
    play.act(Action::Launch);
    while play.phase() == Phase::Playing && play.script::<Launcher>().waiting {
        let destroyed = play.script::<Corridor>().value_out;
        play.tick();
        let is_first = seen.first_merge.is_none();
        seen.is_rows_doing |= is_first && play.script::<Rows>().added > rows;
        for (node, place, cube) in cubes(play) {
            if cube.pop > 0.9 && seen.first_merge.is_none() {
                let made_at = if cube.motion == Motion::Hopping {
                    cube.hop.from
                } else {
                    place
                };
                seen.first_merge = Some((made_at, *cube.value));
            }
            let is_new = |hops: &[(SeenHop, bool)]| {
                hops.last().is_none_or(|(hop, _)| hop.from != cube.hop.from)
            };
            if cube.motion == Motion::Hopping && cube.hop.elapsed < 1.5 * TICK && is_new(&seen.hops)
            {
                let from = cube.hop.from;
                let to = place_of(play, cube.hop.target);
                let others = cubes(play).into_iter().filter(|(other, _, rival)| {
                    ![node, cube.hop.target].contains(other) && rival.kind() == cube.kind()
                });
                let nearest = others
                    .map(|(_, place, _)| distance_on_grid(from, place))
                    .filter(|distance| *distance < 3.01)
                    .fold(f32::MAX, f32::min);
                seen.hops.push((
                    SeenHop {
                        from,
                        to,
                        lead: nearest - distance_on_grid(from, to),
                    },
                    is_first,
                ));
            }
        }
        if seen.blasted.is_none() && is_first && play.script::<Corridor>().value_out > destroyed {
            seen.blasted = Some(
                before
                    .iter()
                    .filter(|(node, _)| !play.graph().is_valid_handle(*node))
                    .map(|(_, place)| *place)
                    .collect(),
            );
        }
    }
    wait_for_rest(play);
    seen
}

fn is_near(a: Vector2<f32>, b: Vector2<f32>) -> bool {
    (a - b).amax() < 0.2
}

#[derive(Default, Debug)]
struct Tried {
    merges: u32,
    hops: u32,
    blasts: u32,
    panes: u32,
}

fn check_shot(play: &mut Play, aim: f32, at: &str, tried: &mut Tried) {
    play.act(Action::Aim(aim));
    let Some(forecast) = Forecast::of(play.graph()) else {
        return;
    };
    let seen = watch_shot(play);
    if let Some(blasted) = &seen.blasted {
        tried.blasts += 1;
        assert!(
            blasted
                .iter()
                .all(|gone| forecast.blast.iter().any(|place| is_near(*place, *gone))),
            "{at}: {blasted:?}, {forecast:?}"
        );
        return;
    }
    let Some((place, value)) = forecast.merge else {
        assert!(
            seen.first_merge.is_none() || seen.is_rows_doing,
            "{at}: {:?}",
            seen.first_merge
        );
        assert!(forecast.blast.is_empty(), "{at}");
        return;
    };
    tried.merges += 1;
    for pane in &forecast.panes {
        tried.panes += 1;
        let is_whole = |node: &Node| {
            node.has_script::<Glass>()
                && node.is_enabled()
                && is_near(node.local_transform().position().xy(), *pane)
        };
        assert!(!play.graph().linear_iter().any(is_whole), "{at}: {pane}");
    }
    assert!(
        seen.first_merge
            .is_some_and(|seen| is_near(seen.0, place) && seen.1 == value),
        "{at}: {:?}, {forecast:?}",
        seen.first_merge
    );
    let hop = seen
        .hops
        .first()
        .filter(|(_, is_first)| *is_first)
        .map(|(hop, _)| hop.to);
    assert_eq!(hop.is_some(), forecast.hop.is_some(), "{at}");
    if let Some((to, shown)) = hop.zip(forecast.hop) {
        tried.hops += 1;
        assert!(is_near(to, shown), "{at}: {to}, {forecast:?}");
    }
}

#[test]
fn the_first_merge_its_hop_and_a_blast_come_as_they_are_shown() {
    let mut dice = Dice::new(1, Stream::Autopilot);
    let mut tried = Tried::default();
    for level in in_chapters(&GAME) {
        let mut play = on(&GAME, &level).unwatched().open();
        let random = (0..15).map(|try_| {
            [COLUMNS[try_ % 5]]
                .into_iter()
                .chain((0..4).map(|_| *dice.pick(&COLUMNS).unwrap()))
                .collect()
        });
        for line in [aims(&level)].into_iter().chain(random) {
            play.arcade.restart(1).unwrap();
            play.act(Action::Start);
            wait_for_rest(&mut play);
            for (turn, aim) in line.iter().enumerate() {
                if play.phase() == Phase::Playing {
                    check_shot(
                        &mut play,
                        *aim,
                        &format!("{} {line:?}, shot {turn}", level.name),
                        &mut tried,
                    );
                }
            }
        }
    }
    assert!(
        tried.merges > 100 && tried.hops > 50 && tried.blasts > 20 && tried.panes > 5,
        "{tried:?}"
    );
}

#[test]
fn no_proof_turns_on_a_hop_that_is_neither_shown_nor_plain_to_see() {
    for level in in_chapters(&GAME) {
        let mut play = on(&GAME, &level).unwatched().open().started();
        wait_for_rest(&mut play);
        let mut hops = Vec::new();
        for aim in aims(&level) {
            play.act(Action::Aim(aim));
            hops.extend(watch_shot(&mut play).hops);
        }
        assert!(!hops.is_empty(), "{}", level.name);
        for (hop, is_shown) in hops {
            assert!(
                is_shown || hop.lead > VISIBLE,
                "{}: from {:?} to {:?} by {}",
                level.name,
                hop.from,
                hop.to,
                hop.lead
            );
        }
    }
}

#[test]
fn the_row_that_comes_is_the_one_that_was_shown_before_the_shot() {
    let level = in_chapters(&GAME).remove(10);
    let mut play = on(&GAME, &level).open().started();
    let mut rows = 0;
    for aim in aims(&level) {
        wait_for_rest(&mut play);
        let marks = &play.node("Preview").cast::<Marks>().unwrap().marks;
        let shown: Vec<_> = marks
            .iter()
            .filter(|mark| mark.middle.y > TOP + 1.0 && mark.frame >= 6 && mark.color.a == 255)
            .map(|mark| 2 << (mark.frame - 6))
            .collect();
        play.act(Action::Aim(aim));
        play.act(Action::Launch);
        let sliding = |play: &Play| -> Vec<u32> {
            cubes(play)
                .iter()
                .filter(|(.., cube)| cube.motion == Motion::Sliding)
                .map(|(.., cube)| *cube.value)
                .collect()
        };
        play.until(400, |play| {
            !sliding(play).is_empty() || !play.script::<Launcher>().waiting
        });
        assert_eq!(sliding(&play), shown);
        rows += usize::from(!shown.is_empty());
    }
    assert!(rows > 0);
}

#[test]
fn the_aim_line_is_white_for_a_shot_that_merges_only_after_a_ramp_and_a_rise() {
    let mut play = on(&GAME, &in_chapters(&GAME)[7]).open().started();
    wait_for_rest(&mut play);
    let is_white = |play: &Play| play.graph()[*play.script::<AimLine>().line].color().r == 255;
    assert!(!is_white(&play));
    play.act(Action::Aim(1.0));
    play.tick();
    assert!(is_white(&play));
}
