//! A stream through WASAPI or Core Audio, with the rate, the channels and the blocks that the device itself has.

use super::{feed::Feed, resample};
use anyhow::{Context, Result};
pub use cpal::Stream;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use fyrox::core::log::Log;

pub fn open(mut feed: Feed) -> Result<Stream> {
    let device = cpal::default_host()
        .default_output_device()
        .context("there is no sound device")?;
    let format = device.default_output_config()?.config();
    let channels = usize::from(format.channels);
    let mut frames = resample::at_rate(format.sample_rate, move |block| feed.fill(block));
    let play = move |output: &mut [f32], _: &_| {
        output.fill(0.0);
        for (speakers, [left, right]) in output.chunks_exact_mut(channels).zip(&mut frames) {
            match speakers {
                [only] => *only = (left + right) / 2.0,
                _ => speakers[..2].copy_from_slice(&[left, right]),
            }
        }
    };
    let note = |error| Log::info(format!("The sound device has stopped: {error}"));
    let stream = device.build_output_stream(&format, play, note, None)?;
    stream.play()?;
    Ok(stream)
}
