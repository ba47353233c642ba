//! A stream through ALSA, or through a browser's Web Audio.

use super::feed::Feed;
use anyhow::{Result, anyhow};
use fyrox_sound::context::SAMPLE_RATE;
pub use tinyaudio::OutputDevice as Stream;
use tinyaudio::OutputDeviceParameters;

/// In frames; two are queued. A page mixes on its main thread, so its blocks must outlast a slow frame.
const BLOCK: usize = if cfg!(target_arch = "wasm32") {
    2048
} else {
    192
};

pub fn open(mut feed: Feed) -> Result<Stream> {
    let format = OutputDeviceParameters {
        sample_rate: SAMPLE_RATE as usize,
        channels_count: 2,
        channel_sample_count: BLOCK,
    };
    tinyaudio::run_output_device(format, move |output| feed.fill(output.as_chunks_mut().0))
        .map_err(|error| anyhow!("{error}"))
}
