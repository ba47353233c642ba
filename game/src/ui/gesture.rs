//! What a player does to a button or a slider.

use crate::engine::*;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gesture {
    Click,
    /// A slider dragged to this share of its track.
    Slide(f32),
    /// A slider moved one step down (-1) or up (1).
    Nudge(f32),
}

impl Gesture {
    /// A slider's value afterwards, given its least value, its most and the step between.
    pub fn moved(self, value: f32, (least, most, step): (f32, f32, f32)) -> f32 {
        let wanted = match self {
            Self::Slide(share) => lerpf(least, most, share),
            Self::Nudge(direction) => value + step * direction,
            Self::Click => value,
        };
        // To the step, and then to hundredths, so that the save reads 0.7 and not 0.70000005.
        (((wanted / step).round() * step * 100.0).round() / 100.0 + 0.0).clamp(least, most)
    }
}
