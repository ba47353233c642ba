//! A stream through AAudio's low-latency path, which cpal does not ask for.

use super::{feed::Feed, resample};
use anyhow::Result;
use ndk::audio::{
    AudioCallbackResult, AudioFormat, AudioPerformanceMode, AudioStream, AudioStreamBuilder,
    AudioStreamDataCallback, AudioStreamState,
};

/// How many of the device's own blocks are queued. One more than the least, as the mixer may wait for its lock.
const QUEUED_BURSTS: i32 = 3;
const STOP_NANOSECONDS: i64 = 500_000_000;

pub struct Stream(AudioStream);

pub fn open(feed: Feed) -> Result<Stream> {
    // A rate that is asked for would be resampled by the system, off the low-latency path.
    let stream = AudioStreamBuilder::new()?
        .channel_count(2)
        .format(AudioFormat::PCM_Float)
        .performance_mode(AudioPerformanceMode::LowLatency)
        .data_callback(play(feed))
        .open_stream()?;
    // AAudio answers with the new size, which `ndk` takes for an error.
    _ = stream.set_buffer_size_in_frames(QUEUED_BURSTS * stream.frames_per_burst());
    stream.request_start()?;
    Ok(Stream(stream))
}

#[expect(unsafe_code, reason = "AAudio hands over its buffer as a raw pointer")]
fn play(feed: Feed) -> AudioStreamDataCallback {
    let mut feed = Some(feed);
    let mut frames = None;
    Box::new(move |stream, buffer, count| {
        // The rate is known only once the stream is open.
        if let Some(mut feed) = feed.take() {
            let rate = stream.sample_rate().unsigned_abs();
            frames = Some(resample::at_rate(rate, move |block| feed.fill(block)));
        }
        // SAFETY: the stream has two channels of floats, and the buffer has room for `count` frames of them.
        let output: &mut [[f32; 2]] =
            unsafe { std::slice::from_raw_parts_mut(buffer.cast(), count as usize) };
        for (slot, frame) in output.iter_mut().zip(frames.iter_mut().flatten()) {
            *slot = frame;
        }
        AudioCallbackResult::Continue
    })
}

/// Closing a stream that still runs would free its callback in mid-call.
impl Drop for Stream {
    fn drop(&mut self) {
        if self.0.request_stop().is_ok() {
            _ = self
                .0
                .wait_for_state_change(AudioStreamState::Stopping, STOP_NANOSECONDS);
        }
    }
}
