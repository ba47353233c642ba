//! Whole numbers as bits, with odds that each topic learns for itself.

use super::range_coder::{Coder, Odds};
use anyhow::{Result, ensure};
use fyrox::fxhash::FxHashMap;

/// So many of a number's bits, from the top, have odds of their own. The rest are taken to be even.
const LEARNED_BITS: u32 = 6;

/// What a number says. Numbers of one topic share their odds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    Other,
    Letter,
    Word,
    /// After a piece of this kind.
    Kind(u32),
    /// Of a piece of this kind.
    Group(u32),
    HasOtherFields,
    /// The difference from the last value of this series, and its trailing zeros.
    Step(u32),
    Zeros(u32),
    /// After this action.
    Action(u32),
    Wait(u32),
}

pub struct Numbers<C> {
    pub coder: C,
    /// By topic: for a number's length under 0, and for the bits of a number of each length under that.
    odds: FxHashMap<(Topic, u32), Box<[Odds; 1 << LEARNED_BITS]>>,
}

impl<C: Coder> Numbers<C> {
    pub fn new(coder: C) -> Self {
        Self {
            coder,
            odds: FxHashMap::default(),
        }
    }

    /// Its length in bits comes first, as so many ones and a zero, and then the bits below its highest.
    pub fn number(&mut self, topic: Topic, given: u32) -> u32 {
        let fresh = || Box::new([Odds::EVEN; _]);
        let given_length = u32::BITS - given.leading_zeros();
        let odds = self.odds.entry((topic, 0)).or_insert_with(fresh);
        let mut length = 0;
        while length < u32::BITS
            && self
                .coder
                .bit(&mut odds[length as usize], length < given_length)
        {
            length += 1;
        }
        if length < 2 {
            return length;
        }
        let odds = self.odds.entry((topic, length)).or_insert_with(fresh);
        let mut number = 1;
        for place in (0..length - 1).rev() {
            let mut even = Odds::EVEN;
            let odds = odds.get_mut(number as usize).unwrap_or(&mut even);
            number = 2 * number + u32::from(self.coder.bit(odds, given >> place & 1 == 1));
        }
        number
    }

    /// How many `things` follow.
    pub fn count(&mut self, given: usize, most: usize, things: &str) -> Result<usize> {
        let count = self.number(Topic::Other, given as u32) as usize;
        ensure!(
            count <= most,
            "it has {count} {things}, and a code holds {most}"
        );
        Ok(count)
    }

    /// The next value of a series. Places on a grid differ by round numbers, whose zeros cost next to nothing.
    pub fn step(&mut self, series: u32, last: i32, given: i32) -> i32 {
        let difference = given.wrapping_sub(last);
        let zeros = u32::from(difference % 10 == 0) + u32::from(difference % 100 == 0);
        let unit = 10_i32.pow(
            self.number(Topic::Zeros(series), 2 - zeros)
                .min(2)
                .abs_diff(2),
        );
        let steps = difference / unit;
        // 0, -1, 1, -2 and so on are counted as 0, 1, 2, 3.
        let counted = self.number(Topic::Step(series), (steps << 1 ^ steps >> 31) as u32);
        let steps = (counted >> 1) as i32 ^ -((counted & 1) as i32);
        last.wrapping_add(steps.wrapping_mul(unit))
    }
}
