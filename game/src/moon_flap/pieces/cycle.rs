//! The sine and cosine by which pieces move.
//!
//! Stored replays were played with those of glibc, which `libm` misses in the last bit. These have the same polynomials, in
//! plain arithmetic, so such a replay keeps every state, and keeps it on every platform.

use std::f64::consts::{FRAC_2_PI, FRAC_PI_2};

/// Of the powers of the angle's square, within an eighth of a turn.
const SINE: [f64; 4] = [
    1.0,
    -0.16666654943701084,
    0.008332178146138854,
    -0.00019517298981385725,
];
const COSINE: [f64; 5] = [
    1.0,
    -0.49999999725108224,
    0.041666623324344516,
    -0.001388676379437604,
    2.4390450703564542e-05,
];

pub fn sin_cos(angle: f32) -> (f32, f32) {
    let quarters = (f64::from(angle) * FRAC_2_PI).round();
    let rest = f64::from(angle) - quarters * FRAC_PI_2;
    let series = |factors: &[f64]| {
        factors
            .iter()
            .rfold(0.0, |sum, factor| sum * rest * rest + factor)
    };
    let sin = (rest * series(&SINE)) as f32;
    let cos = series(&COSINE) as f32;
    match (quarters as i64).rem_euclid(4) {
        0 => (sin, cos),
        1 => (cos, -sin),
        2 => (-sin, -cos),
        _ => (-cos, sin),
    }
}
