//! A looping piece of music.

use crate::engine::*;
use fyrox_sound::buffer::SoundBufferResource;

/// The frames over which a loop's end is bent to meet its start: 6 ms.
const JOIN_FRAMES: usize = 256;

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
        let channels = buffer.channel_count();
        // Changed in place, so that every later run shares the result.
        join_ends(buffer.samples_mut(), channels);
        Some(sound.clone())
    }
}

/// A lossy codec leaves a loop's two ends at different levels, and the step would be heard as a click.
fn join_ends(samples: &mut [f32], channels: usize) {
    for channel in 0..channels.min(samples.len()) {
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
