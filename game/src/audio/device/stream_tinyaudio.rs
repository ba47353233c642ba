//! A stream through ALSA.

use super::feed::Feed;
use anyhow::{Result, anyhow};
use fyrox_sound::context::SAMPLE_RATE;
pub use tinyaudio::OutputDevice as Stream;
use tinyaudio::OutputDeviceParameters;

/// In frames; two are queued.
const BLOCK: usize = 192;

pub fn open(mut feed: Feed) -> Result<Stream> {
    let format = OutputDeviceParameters {
        sample_rate: SAMPLE_RATE as usize,
        channels_count: 2,
        channel_sample_count: BLOCK,
    };
    tinyaudio::run_output_device(format, move |output| feed.fill(output.as_chunks_mut().0))
        .map_err(|error| anyhow!("{error}"))
}
