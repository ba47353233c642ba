//! The mixer's sound at a device's own rate, which is the only one that its quick path takes.

use dasp_interpolate::linear::Linear;
use dasp_signal::Signal;
use fyrox_sound::context::SAMPLE_RATE;

/// Frames that are mixed at a time.
const BLOCK: usize = 128;

/// `fill` mixes the next frames at the mixer's rate.
pub fn at_rate(rate: u32, mut fill: impl FnMut(&mut [[f32; 2]])) -> impl Iterator<Item = [f32; 2]> {
    let blocks = std::iter::repeat_with(move || {
        let mut block = [[0.0; 2]; BLOCK];
        fill(&mut block);
        block
    });
    let between = Linear::new([0.0; 2], [0.0; 2]);
    dasp_signal::from_iter(blocks.flatten())
        .from_hz_to_hz(between, SAMPLE_RATE.into(), rate.into())
        .until_exhausted()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f32::consts::TAU;

    #[test]
    fn a_tone_keeps_its_pitch_and_has_no_click_at_any_rate() {
        for rate in [16_000, 44_100, 48_000, 96_000] {
            let mut wave = (0..100)
                .map(|step| libm::sinf(step as f32 * TAU / 100.0))
                .cycle();
            let fill = |block: &mut [[f32; 2]]| block.fill_with(|| [wave.next().unwrap(), 0.0]);
            let second: Vec<_> = at_rate(rate, fill).take(rate as usize).collect();
            let steps = || second.windows(2).map(|pair| (pair[0][0], pair[1][0]));
            let waves = steps().filter(|(from, to)| *from < 0.5 && *to >= 0.5);
            assert_eq!(waves.count(), 441, "at {rate}");
            let steepest = 1.01 * TAU * 441.0 / rate as f32;
            assert!(steps().all(|(from, to)| (to - from).abs() < steepest));
        }
    }
}
