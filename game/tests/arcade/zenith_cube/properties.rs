//! What holds through random play, at the defaults and at the corners of Edit Mode's ranges.

use super::*;
use night_arcade::run::{Dice, Stream};
use std::collections::BTreeMap;

const RULES: [Setting; 6] = [
    Setting::Friction,
    Setting::ShotImpulse,
    Setting::ExplosionForce,
    Setting::GravityScale,
    Setting::PushInterval,
    Setting::StartingRows,
];

/// The corner whose bits say which rules are at their most.
fn corner(bits: u64) -> String {
    let value = |(bit, rule): (usize, &Setting)| {
        let (least, most, _) = rule.range();
        format!(
            "{:?}: {},",
            rule.as_ref(),
            if bits >> bit & 1 == 1 { most } else { least }
        )
    };
    RULES.iter().enumerate().map(value).collect()
}

fn act_at_random(play: &mut Play, dice: &mut Dice) {
    if dice.chance(0.06) {
        play.arcade.shell.services.requests.extend([
            Action::Aim(dice.spread(1.2).clamp(-1.0, 1.0)),
            Action::Launch,
        ]);
    }
    if dice.chance(0.004) {
        play.script_mut::<PowerUps>().held = [1; 3];
        play.arcade
            .shell
            .services
            .requests
            .push(Action::PowerUp(*dice.pick(&[1, 2, 3]).unwrap()));
    }
    play.tick();
}

/// Checks one tick. `touching` counts the ticks for which each equal pair has been in contact.
fn check(
    play: &Play,
    before: &BTreeMap<Handle<Node>, Vector2<f32>>,
    touching: &mut BTreeMap<[Handle<Node>; 2], u32>,
) -> Result<(), String> {
    let cubes = cubes(play);
    let corridor = play.script::<Corridor>();
    let sum: u64 = cubes
        .iter()
        .map(|(.., cube)| u64::from(cube.kind().value()))
        .sum();
    if sum + corridor.value_out != corridor.value_in {
        return Err(format!(
            "{sum} in play and {} destroyed, of {}",
            corridor.value_out, corridor.value_in
        ));
    }
    let bounds = corridor.bounds(play.graph());
    let earlier = std::mem::take(touching);
    for (index, (node, place, cube)) in cubes.iter().enumerate() {
        let top = bounds.ceiling
            + if cube.motion == Motion::Sliding {
                0.51
            } else {
                -0.4
            };
        if !((bounds.left + 0.4..bounds.right - 0.4).contains(&place.x)
            && (bounds.floor + 0.4..top).contains(&place.y))
        {
            return Err(format!("a {:?} cube is at {place:?}", cube.motion));
        }
        for (other_node, other_place, other) in &cubes[..index] {
            let offset = place - other_place;
            if cube.motion == Motion::Hopping || other.motion == Motion::Hopping {
                continue;
            }
            let was = before
                .get(node)
                .zip(before.get(other_node))
                .map_or(offset, |(a, b)| a - b);
            let crossed = was.y * offset.y < 0.0 && was.x.abs() < 0.7 && offset.x.abs() < 0.7;
            if crossed || offset.amax() < 0.7 {
                return Err(format!(
                    "a {:?} and a {:?} cube went from {was:?} to {offset:?} apart",
                    cube.motion, other.motion
                ));
            }
            if cube.kind() == other.kind() && offset.amax() < 1.02 && offset.amin() < 0.98 {
                let ticks = earlier.get(&[*node, *other_node]).unwrap_or(&0) + 1;
                touching.insert([*node, *other_node], ticks);
                // A cube may wait for its row to land, or for a cube that is hopping to it.
                if ticks > 40 && cube.motion != Motion::Sliding && other.motion != Motion::Sliding {
                    return Err(format!("two {}s rest touching at {place:?}", *cube.value));
                }
            }
        }
    }
    Ok(())
}

fn play_at_random(seed: u64, settings: &str, ticks: u32) -> Play {
    let mut play = returning(seed, settings).unwatched().open().started();
    let mut dice = Dice::new(seed, Stream::Autopilot);
    let mut touching = BTreeMap::new();
    while play.phase() == Phase::Playing && play.arcade.shell.run.tick < ticks {
        let before = cubes(&play)
            .into_iter()
            .map(|(node, place, _)| (node, place))
            .collect();
        act_at_random(&mut play, &mut dice);
        if let Err(fault) = check(&play, &before, &mut touching) {
            panic!(
                "seed {seed}, tick {}, {{{settings}}}: {fault}",
                play.arcade.shell.run.tick
            );
        }
    }
    play
}

#[test]
fn random_play_at_the_defaults_is_sound() {
    for seed in 0..6 {
        assert!(play_at_random(seed, "", 3600).score() > 0);
    }
}

#[test]
fn random_play_at_every_corner_is_sound() {
    for bits in 0..1 << RULES.len() {
        assert!(
            play_at_random(bits, &corner(bits), 720)
                .script::<Launcher>()
                .shots
                > 5
        );
    }
}

#[test]
fn a_settled_cluster_does_not_jitter() {
    // Friction and gravity are what act on a cluster at rest.
    for (seed, settings) in [
        (1, String::new()),
        (2, corner(0)),
        (3, corner(0b1)),
        (4, corner(0b1000)),
        (5, corner(0b1001)),
    ] {
        let mut play = play_at_random(seed, &settings, 360);
        play.script_mut::<Rows>().frozen_left = 1e6;
        play.wait(420);
        // Measured from the ceiling, which sinks under downward gravity.
        let places = |play: &Play| {
            let ceiling = play.script::<Corridor>().bounds(play.graph()).ceiling;
            cubes(play)
                .iter()
                .map(|(_, place, _)| place - Vector2::y() * ceiling)
                .collect::<Vec<_>>()
        };
        let settled = places(&play);
        for _ in 0..120 {
            play.tick();
            let moved = places(&play)
                .iter()
                .zip(&settled)
                .map(|(now, then)| (now - then).norm())
                .fold(0.0, f32::max);
            assert!(moved < 0.005, "{{{settings}}}: a cube moved {moved}");
        }
        assert_eq!(play.phase(), Phase::Playing);
        assert_eq!(places(&play).len(), settled.len());
    }
}

#[test]
fn visual_settings_never_change_a_run() {
    let state = |setup: Setup, screen: (f32, f32), detail| {
        let mut play = setup.open();
        play.resize(screen.0, screen.1);
        play.arcade.shell.services.detail = detail;
        play.act(Action::Start);
        let mut dice = Dice::new(9, Stream::Autopilot);
        (0..1200).for_each(|_| act_at_random(&mut play, &mut dice));
        assert!(play.score() > 0);
        assert!(!play.arcade.shell.run.custom);
        play.run_state()
    };
    let plain = state(returning(9, "").unwatched(), (390.0, 844.0), 1.0);
    assert_eq!(
        plain,
        state(
            returning(9, r#""color_scheme": 2, "particle_intensity": 2"#),
            (1280.0, 720.0),
            1.0
        )
    );
    assert_eq!(
        plain,
        state(
            returning(9, r#""color_scheme": 3, "particle_intensity": 0.5"#),
            (320.0, 568.0),
            0.4
        )
    );
}
