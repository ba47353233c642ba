//! Renders a score to samples.

use super::score::{Score, Voice, Wave};
use anyhow::{Result, anyhow};
use biquad::{Biquad, Coefficients, DirectForm2Transposed, Q_BUTTERWORTH_F32, Type};
use std::f32::consts::TAU;

/// The mixer's own rate, so that it never resamples.
pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;
/// Room left after the last note for releases and echoes.
const TAIL_SECONDS: f32 = 6.0;
const SILENCE: f32 = 0.001;

/// The finished mix, and each voice's share of it.
pub struct Rendering {
    pub samples: Vec<f32>,
    /// Each voice's RMS level while it sounds, in dB relative to the whole mix.
    pub voice_levels: Vec<f32>,
}

pub fn render(score: &Score) -> Result<Rendering> {
    let beat = RATE * 60.0 / score.bpm;
    let beats = score.voices.iter().map(Voice::beats).fold(0.0, f32::max);
    let length = (beats * beat).round() as usize;
    let mut mix = vec![0.0; length + (TAIL_SECONDS * RATE) as usize];
    let mut echo = mix.clone();
    let mut levels = Vec::new();
    for voice in &score.voices {
        let repeats = if score.looped {
            (beats / voice.beats()).round() as usize
        } else {
            1
        };
        let track = render_voice(voice, beat, repeats, mix.len())?;
        levels.push(sounding_rms(&track));
        for ((mixed, sent), sample) in mix.iter_mut().zip(&mut echo).zip(track) {
            *mixed += sample;
            *sent += sample * voice.echo;
        }
    }
    let delay = (score.echo.beats * beat) as usize;
    if delay > 0 {
        for i in delay..mix.len() {
            mix[i] += echo[i - delay];
            echo[i] += echo[i - delay] * score.echo.feedback;
        }
    }
    if score.looped {
        for (i, sample) in mix.split_off(length).into_iter().enumerate() {
            mix[i % length] += sample;
        }
    }
    let whole = sounding_rms(&mix);
    let peak = mix
        .iter()
        .fold(f32::MIN_POSITIVE, |peak, sample| peak.max(sample.abs()));
    let gain = 10f32.powf(score.peak_db / 20.0) / peak;
    mix.iter_mut().for_each(|sample| *sample *= gain);
    if !score.looped {
        mix.truncate(
            mix.iter()
                .rposition(|sample| sample.abs() > SILENCE)
                .map_or(0, |last| last + 1),
        );
    }
    let voice_levels = levels
        .iter()
        .map(|level| 20.0 * (level / whole).log10())
        .collect();
    Ok(Rendering {
        samples: mix,
        voice_levels,
    })
}

fn render_voice(voice: &Voice, beat: f32, repeats: usize, length: usize) -> Result<Vec<f32>> {
    let mut track = vec![0.0; length];
    let mut noise = fastrand::Rng::with_seed(1);
    let notes = voice.parse_notes()?;
    for (repeat, note) in
        (0..repeats).flat_map(|repeat| notes.iter().map(move |note| (repeat, note)))
    {
        let start = (repeat as f32 * voice.beats() + note.first_step as f32 * voice.step) * beat;
        let held = note.steps as f32 * voice.step * beat / RATE;
        let count = ((held + voice.envelope.3) * RATE) as usize;
        let mut phase = 0.0;
        for (i, sample) in track
            .iter_mut()
            .skip(start as usize)
            .take(count)
            .enumerate()
        {
            let time = i as f32 / RATE;
            let bend = voice.bend.0 * (1.0 - time / voice.bend.1.max(1e-6)).max(0.0).powi(2);
            let vibrato =
                voice.vibrato.0 * (TAU * voice.vibrato.1 * time).sin() * (time * 4.0).min(1.0);
            let advance = note.hertz * ((bend + vibrato) / 12.0).exp2() / RATE;
            let wave = oscillate(voice.wave, phase, advance, &mut noise);
            *sample += wave * voice.gain * envelope(voice, time, held);
            phase = (phase + advance).fract();
        }
    }
    for (kind, cutoff) in [
        (Type::LowPass, voice.low_pass),
        (Type::HighPass, voice.high_pass),
    ] {
        if cutoff > 0.0 {
            // Not `from_params`: in biquad 0.5 it lands on a quarter of the frequency asked for.
            let shape =
                Coefficients::from_normalized_params(kind, 2.0 * cutoff / RATE, Q_BUTTERWORTH_F32)
                    .map_err(|_| {
                        anyhow!(
                            "voice {:?}: {cutoff} Hz is too high for a filter",
                            voice.name
                        )
                    })?;
            let mut filter = DirectForm2Transposed::<f32>::new(shape);
            track
                .iter_mut()
                .for_each(|sample| *sample = filter.run(*sample));
        }
    }
    Ok(track)
}

fn oscillate(wave: Wave, phase: f32, advance: f32, noise: &mut fastrand::Rng) -> f32 {
    // Rounding off the saw's jump keeps high notes from aliasing; a square is two saws.
    let saw = |phase: f32| {
        let rising = (1.0 - phase / advance).max(0.0).powi(2);
        let falling = (1.0 - (1.0 - phase) / advance).max(0.0).powi(2);
        2.0 * phase - 1.0 + rising - falling
    };
    match wave {
        Wave::Sine => (TAU * phase).sin(),
        Wave::Triangle => 1.0 - 4.0 * ((phase + 0.25).fract() - 0.5).abs(),
        Wave::Square => saw((phase + 0.5).fract()) - saw(phase),
        Wave::Saw => saw(phase),
        Wave::Noise => noise.f32() * 2.0 - 1.0,
    }
}

fn envelope(voice: &Voice, time: f32, held: f32) -> f32 {
    let (attack, decay, sustain, release) = voice.envelope;
    let left = |elapsed: f32, span: f32| (1.0 - elapsed.max(0.0) / span.max(1e-3)).max(0.0);
    let pressed = time.min(held);
    (1.0 - left(pressed, attack))
        * (sustain + (1.0 - sustain) * left(pressed - attack, decay).powi(2))
        * left(time - held, release).powi(2)
}

fn sounding_rms(samples: &[f32]) -> f32 {
    let sounding = samples.iter().filter(|sample| sample.abs() > SILENCE);
    (sounding.clone().map(|sample| sample * sample).sum::<f32>() / sounding.count().max(1) as f32)
        .sqrt()
}
