//! A looping piece of music.

use crate::engine::*;
use fyrox_sound::buffer::{DataSource, SoundBuffer, SoundBufferResource};

/// The frames over which a loop's end is bent to meet its start: 6 ms.
const JOIN_FRAMES: usize = 256;
/// A step from one sample to the next that is below the least of 16 bits.
const UNHEARD: f32 = 1e-5;

#[derive(Debug, Clone, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "704a283d-e4c9-4042-8a98-e4b1219ebac0")]
#[visit(optional)]
pub struct Music {
    pub sound: Option<SoundBufferResource>,
}

impl Music {
    pub(super) fn samples(&self) -> usize {
        self.sound
            .as_ref()
            .and_then(|sound| Some(sound.state().data()?.samples().len()))
            .unwrap_or(0)
    }

    /// The piece, with its end bent to meet its start.
    pub(super) fn seamless(&self) -> Option<SoundBufferResource> {
        let sound = self.sound.as_ref()?;
        let mut state = sound.state();
        let buffer = state.data()?;
        let sample_rate = buffer.sample_rate();
        let channel_count = buffer.channel_count();
        let first = buffer.samples().get(..channel_count)?;
        let last = buffer.samples().rchunks_exact(channel_count).next()?;
        // Changed in place, so that it happens once and every later run shares the result.
        if first
            .iter()
            .zip(last)
            .any(|(first, last)| (first - last).abs() > UNHEARD)
        {
            let mut samples = buffer.samples().to_vec();
            join_ends(&mut samples, channel_count);
            *buffer = SoundBuffer::raw_generic(DataSource::Raw {
                sample_rate,
                channel_count,
                samples,
            })
            .ok()?;
        }
        Some(sound.clone())
    }
}

/// A lossy codec leaves a loop's two ends at different levels, and the step would be heard as a click.
fn join_ends(samples: &mut [f32], channels: usize) {
    for channel in 0..channels {
        let step = samples[channel] - samples[samples.len() - channels + channel];
        for (before_end, frame) in samples
            .rchunks_exact_mut(channels)
            .take(JOIN_FRAMES)
            .enumerate()
        {
            frame[channel] += step * (1.0 - before_end as f32 / JOIN_FRAMES as f32);
        }
    }
}
