//! Every course can be flown.
//!
//! The search here shares nothing with the spawner's check. It steps real bats by the page's
//! numbers against the towers that the scene reports, and each state that it keeps is one that a
//! sequence of taps reaches exactly, so a course that it survives has been flown.

use super::*;

const TICKS_BETWEEN_TAPS: u8 = 10;
/// The towers that come before top speed.
const WARM_UP: u32 = 44;

#[derive(Clone, Copy)]
struct Flight {
    y: f32,
    speed: f32,
    since_tap: u8,
}

fn hits(y: f32, tower: Option<(Vector2<f32>, f32)>) -> bool {
    let hits_tower = |(middle, gap): (Vector2<f32>, f32)| {
        let across = (middle.x + 2.2).abs();
        let into = (y - middle.y).abs() - gap / 2.0;
        let cap = ((across - 0.55).max(0.0), (-into).max(into - 0.45).max(0.0));
        let column = ((across - 0.45).max(0.0), (0.45 - into).max(0.0));
        [cap, column]
            .iter()
            .any(|(x, y)| x * x + y * y <= 0.28 * 0.28)
    };
    y - 0.28 <= -4.2 || y + 0.28 >= 5.4 || tower.is_some_and(hits_tower)
}

/// The dead ends in a course of this many towers at top speed.
fn dead_ends(towers: u32, gravity: f32, checked: bool) -> u32 {
    let edit = |graph: &mut Graph| {
        *edit::<Bat>(graph).gravity = gravity;
        *edit::<Towers>(graph).keep_flyable = checked;
    };
    let mut play = Setup::game(&GAME, 7)
        .unwatched()
        .open_edited(edit)
        .started();
    let fly = |from: Flight| {
        let speed = from.speed + gravity * TICK;
        Flight {
            y: from.y + speed * TICK,
            speed,
            since_tap: from.since_tap + 1,
        }
    };
    let tap = |y| Flight {
        y,
        speed: 8.2,
        since_tap: 0,
    };
    let mut flights = vec![fly(tap(0.6))];
    let mut dead_ends = 0;
    while play.score() < WARM_UP + towers {
        glide(&mut play);
        let tower = pairs(&play)
            .into_iter()
            .find(|(middle, _)| (middle.x + 2.2).abs() < 1.0);
        // Taps at nearly the same height lead to nearly the same flight, so one stands for them all.
        let mut tapped = [false; 256];
        let may_tap = flights
            .iter()
            .filter(|flight| flight.since_tap >= TICKS_BETWEEN_TAPS);
        let fresh = may_tap.filter(|flight| {
            !std::mem::replace(&mut tapped[((flight.y + 4.2) * 25.0) as usize], true)
        });
        flights.extend(fresh.map(|flight| tap(flight.y)).collect::<Vec<_>>());
        flights.retain_mut(|flight| {
            *flight = fly(*flight);
            !hits(flight.y, tower)
        });
        if flights.is_empty() {
            dead_ends += 1;
            flights.push(Flight {
                y: tower.unwrap().0.y,
                speed: 0.0,
                since_tap: TICKS_BETWEEN_TAPS,
            });
        }
    }
    assert_eq!(play.number("/speed"), 7.7);
    dead_ends
}

#[test]
fn two_thousand_towers_at_top_speed_have_no_dead_end() {
    assert_eq!(dead_ends(2000, -22.0, true), 0);
}

#[test]
fn that_holds_after_a_designer_changes_gravity() {
    assert_eq!(dead_ends(2000, -30.0, true), 0);
}

#[test]
fn the_search_finds_dead_ends_when_the_check_is_off() {
    assert!(dead_ends(200, -22.0, false) >= 10);
}
