//! An adaptive binary range coder that writes digits of base 62.
//!
//! A run is thousands of small, alike inputs. Deflate spends several bits on each, where this spends what each tells.

pub const BASE: u64 = 62;
/// The range is kept between this and `BASE` times as much.
const LEAST_RANGE: u64 = BASE.pow(6);
const WHOLE_RANGE: u64 = BASE * LEAST_RANGE;
/// Counts are halved past this sum, so that they follow what is recent.
const MOST_COUNTED: u16 = 1024;

/// How often a bit has been 0 and 1, in halves.
#[derive(Clone, Copy)]
pub struct Odds([u16; 2]);

impl Odds {
    pub const EVEN: Self = Self([1, 1]);

    /// The part of a range that stands for a 0.
    fn split(self, range: u64) -> u64 {
        let [zeros, ones] = self.0.map(u64::from);
        range / (zeros + ones) * zeros
    }

    fn count(&mut self, bit: bool) {
        self.0[usize::from(bit)] += 2;
        if self.0[0] + self.0[1] > MOST_COUNTED {
            self.0 = self.0.map(|count| count.div_ceil(2));
        }
    }
}

/// Writing and reading take the same steps, so the format is written down once.
pub trait Coder {
    /// Writes the `given` bit and returns it, or else returns the next bit that it reads.
    fn bit(&mut self, odds: &mut Odds, given: bool) -> bool;
}

pub struct Writer {
    digits: Vec<u8>,
    low: u64,
    range: u64,
}

impl Default for Writer {
    fn default() -> Self {
        Self {
            digits: Vec::new(),
            low: 0,
            range: WHOLE_RANGE,
        }
    }
}

impl Writer {
    /// The digits, which a reader continues with zeros.
    pub fn finish(mut self) -> Vec<u8> {
        self.raise(LEAST_RANGE - 1);
        self.digits.push((self.low / LEAST_RANGE) as u8);
        self.digits
    }

    fn raise(&mut self, amount: u64) {
        self.low += amount;
        if self.low < WHOLE_RANGE {
            return;
        }
        self.low -= WHOLE_RANGE;
        for digit in self.digits.iter_mut().rev() {
            *digit = (*digit + 1) % BASE as u8;
            if *digit != 0 {
                break;
            }
        }
    }
}

impl Coder for Writer {
    fn bit(&mut self, odds: &mut Odds, given: bool) -> bool {
        let split = odds.split(self.range);
        if given {
            self.raise(split);
            self.range -= split;
        } else {
            self.range = split;
        }
        odds.count(given);
        while self.range < LEAST_RANGE {
            self.digits.push((self.low / LEAST_RANGE) as u8);
            self.low = self.low % LEAST_RANGE * BASE;
            self.range *= BASE;
        }
        given
    }
}

pub struct Reader<'a> {
    digits: std::slice::Iter<'a, u8>,
    /// How far into the range the digits point.
    offset: u64,
    range: u64,
}

impl<'a> Reader<'a> {
    pub fn new(digits: &'a [u8]) -> Self {
        let mut reader = Self {
            digits: digits.iter(),
            offset: 0,
            range: 1,
        };
        reader.widen_to(WHOLE_RANGE);
        reader
    }

    fn widen_to(&mut self, range: u64) {
        while self.range < range {
            let digit = self.digits.next().copied().unwrap_or(0);
            self.offset = self.offset * BASE + u64::from(digit);
            self.range *= BASE;
        }
    }
}

impl Coder for Reader<'_> {
    fn bit(&mut self, odds: &mut Odds, _: bool) -> bool {
        let split = odds.split(self.range);
        let bit = self.offset >= split;
        if bit {
            self.offset -= split;
            self.range -= split;
        } else {
            self.range = split;
        }
        odds.count(bit);
        self.widen_to(LEAST_RANGE);
        bit
    }
}
