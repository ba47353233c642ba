//! Seeded randomness that is the same on every platform.

use rand::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Dice(Pcg32);

/// Separate sequences from one seed, so that drawing from one never shifts another.
#[derive(Debug, Clone, Copy)]
pub enum Stream {
    Rules,
    Decoration,
    Autopilot,
}

impl Dice {
    pub fn new(seed: u64, stream: Stream) -> Self {
        // The generator's first outputs barely differ between small seeds unless the bits are spread.
        Self(Pcg32::new(
            seed.wrapping_mul(0x9e37_79b9_7f4a_7c15),
            stream as u64,
        ))
    }

    pub fn between(&mut self, from: f32, to: f32) -> f32 {
        from + (to - from) * self.0.r#gen::<f32>()
    }

    /// Evenly within `reach` of zero.
    pub fn spread(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    /// Close to normally distributed about zero.
    pub fn error(&mut self, deviation: f32) -> f32 {
        (0..3).map(|_| self.spread(deviation)).sum()
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0, 1.0) < probability
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        // Drawn as a u32: a usize would draw differently on 32-bit targets.
        items.get(self.0.gen_range(0..items.len().max(1) as u32) as usize)
    }
}
