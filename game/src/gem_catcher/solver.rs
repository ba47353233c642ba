//! Proposes the steering that a search for a night's proof tries.

use super::forecast::{Coming, Worth, forecast};
use crate::{
    levels::{Move, Next, PRESS_TICKS},
    script::prelude::*,
};
use std::{collections::BTreeSet, ops::RangeInclusive};

/// Room to spare at each gem and skull, in playfield pixels. The safest path that there is wins.
const MARGINS: [f32; 3] = [14.0, 6.0, 0.5];
/// A step holds a key for this many of its ticks. Below 0 it is Left.
const HOLDS: [i32; 9] = [0, 2, -2, 4, -4, 7, -7, 10, -10];
/// The steps that are played before it looks again.
const STEPS_A_MOVE: usize = 2;

struct Item<'a> {
    name: &'a str,
    x: f32,
    /// How near the basket's middle must come to touch it.
    reach: f32,
    /// The ticks from now in which it is level with the basket.
    level: RangeInclusive<i32>,
    deadly: bool,
}

struct Search<'a> {
    /// The soonest first, and at most one for each bit of a mask.
    items: &'a [Item<'a>],
    pace: f32,
    range: (f32, f32),
    margin: f32,
    /// Steps, places and masks of caught gems from which no path goes on.
    doomed: BTreeSet<(i32, i32, u128)>,
    /// The latest item at which a path has ended.
    obstacle: usize,
}

pub fn next(graph: &Graph) -> Option<Next> {
    let (basket, x, coming) = forecast(graph)?;
    let falling = coming
        .iter()
        .filter(|item| matches!(item.worth, Worth::Wanted | Worth::Deadly))
        .map(|item| {
            let &Coming {
                x,
                reach,
                seconds,
                leeway,
                ..
            } = item;
            let deadly = item.worth == Worth::Deadly;
            let spare = if deadly { 1.0 } else { -1.0 };
            let [first, last] = [-1.0, 1.0]
                .map(|side| ((seconds + side * leeway) / TICK + side * spare).round() as i32);
            Item {
                name: item.node.name(),
                x,
                reach,
                level: first..=last,
                deadly,
            }
        });
    let mut items: Vec<_> = falling
        .filter(|item| !item.deadly || *item.level.end() > 0)
        .collect();
    items.sort_by_key(|item| *item.level.end());
    items.truncate(u128::BITS as usize);
    let mut obstacle = 0;
    for margin in MARGINS {
        let pace = *basket.speed * TICK;
        let range = basket.range();
        let mut search = Search {
            items: &items,
            pace,
            range,
            margin,
            doomed: BTreeSet::new(),
            obstacle: 0,
        };
        if let Some(holds) = search.path(0, x, 0) {
            return Some(Next::Try(vec![steer(
                holds.into_iter().rev().take(STEPS_A_MOVE),
            )]));
        }
        obstacle = search.obstacle;
    }
    let Item { name, deadly, .. } = &items[obstacle];
    Some(Next::Stuck(format!(
        "{name}: no basket that catches every gem can {} it",
        if *deadly { "dodge" } else { "reach" }
    )))
}

fn steer(holds: impl Iterator<Item = i32>) -> Move {
    let mut actions = Vec::new();
    for (start, hold) in (0..)
        .step_by(PRESS_TICKS as usize)
        .zip(holds)
        .filter(|(_, hold)| *hold != 0)
    {
        actions.extend([
            (start, Action::Steer(hold.signum() as f32)),
            (start + hold.unsigned_abs(), Action::Steer(0.0)),
        ]);
    }
    Move {
        actions,
        ticks: STEPS_A_MOVE as u32 * PRESS_TICKS,
    }
}

impl Search<'_> {
    /// The holds that lead past every item from here, the last one first.
    fn path(&mut self, tick: i32, x: f32, caught: u128) -> Option<Vec<i32>> {
        let gone = self.items.partition_point(|item| *item.level.end() <= tick);
        if let Some(missed) =
            (0..gone).find(|&index| !self.items[index].deadly && caught >> index & 1 == 0)
        {
            self.obstacle = self.obstacle.max(missed);
            return None;
        }
        if gone == self.items.len() {
            return Some(Vec::new());
        }
        if !self
            .doomed
            .insert((tick, (x / self.pace).round() as i32, caught))
        {
            return None;
        }
        let mut wanted = (gone..self.items.len())
            .filter(|&index| !self.items[index].deadly && caught >> index & 1 == 0);
        let goal = wanted.next().map_or(x, |index| self.items[index].x);
        let mut holds = HOLDS;
        holds.sort_by_key(|hold| ((x + *hold as f32 * self.pace - goal).abs() / 12.0) as u32);
        holds.into_iter().find_map(|hold| {
            let (x, caught) = self.step(tick, x, caught, hold, gone)?;
            self.path(tick + PRESS_TICKS as i32, x, caught)
                .map(|rest| [rest, vec![hold]].concat())
        })
    }

    /// Where one step leaves the basket, and what it has caught by then. Nothing if it touches a skull.
    fn step(
        &mut self,
        start: i32,
        from: f32,
        mut caught: u128,
        hold: i32,
        gone: usize,
    ) -> Option<(f32, u128)> {
        let x_after = |ticks: i32| {
            (from + (hold.signum() * ticks.min(hold.abs())) as f32 * self.pace)
                .clamp(self.range.0, self.range.1)
        };
        let near = self
            .items
            .iter()
            .enumerate()
            .skip(gone)
            .filter(|(_, item)| *item.level.start() <= start + PRESS_TICKS as i32);
        for (index, item) in near {
            let reach = item.reach
                + if item.deadly {
                    self.margin
                } else {
                    -self.margin
                };
            let touches = |ticks| {
                item.level.contains(&(start + ticks)) && (x_after(ticks) - item.x).abs() <= reach
            };
            match (1..=PRESS_TICKS as i32).any(touches) {
                true if item.deadly => {
                    self.obstacle = self.obstacle.max(index);
                    return None;
                }
                touched => caught |= u128::from(touched) << index,
            }
        }
        Some((x_after(PRESS_TICKS as i32), caught))
    }
}
