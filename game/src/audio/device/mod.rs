//! The sound device, which is opened again whenever it has stopped playing.
//!
//! Engine workaround: its own stream has blocks of 47 ms, and is never told that its device has gone.

mod feed;
#[cfg(any(test, windows, target_os = "macos", target_os = "android"))]
mod resample;
#[cfg(target_os = "android")]
mod stream_aaudio;
#[cfg(any(windows, target_os = "macos"))]
mod stream_cpal;
#[cfg(not(any(windows, target_os = "macos", target_os = "android")))]
mod stream_tinyaudio;

use feed::Feed;
use fyrox::core::{instant::Instant, log::Log};
use fyrox_sound::{context::SAMPLE_RATE, engine::SoundEngine};
use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};
#[cfg(target_os = "android")]
use stream_aaudio as stream;
#[cfg(any(windows, target_os = "macos"))]
use stream_cpal as stream;
#[cfg(not(any(windows, target_os = "macos", target_os = "android")))]
use stream_tinyaudio as stream;

/// The least time over which a device is judged, and the wait before one that would not open is tried again, in seconds.
const WATCH_TIME: f32 = 0.5;
const RETRY_TIME: f32 = 3.0;

#[derive(Default)]
pub struct Device {
    stream: Option<stream::Stream>,
    /// It has been opened before.
    is_wanted: bool,
    /// When it was last opened or judged. Nothing while it is closed on purpose.
    watched_since: Option<Instant>,
    /// Mixed since then.
    frames: Arc<AtomicUsize>,
}

/// A stream that Android has cut off takes nothing. One whose ALSA device has gone takes
/// all that it can get.
fn is_playing(frames: usize, seconds: f32) -> bool {
    (0.25..4.0).contains(&(frames as f32 / SAMPLE_RATE as f32 / seconds))
}

impl Device {
    pub fn is_wanted(&self) -> bool {
        self.is_wanted
    }

    /// Opens it, unless it is playing.
    pub fn keep_open(&mut self, engine: &SoundEngine) {
        self.is_wanted = true;
        let seconds = self
            .watched_since
            .map_or(f32::MAX, |since| since.elapsed().as_secs_f32());
        let wait = if self.stream.is_some() {
            WATCH_TIME
        } else {
            RETRY_TIME
        };
        if seconds < wait {
            return;
        }
        if !is_playing(self.frames.swap(0, Ordering::Relaxed), seconds) {
            // First, in case the device admits only one stream.
            self.stream = None;
            self.stream = stream::open(Feed::new(engine.clone(), Arc::clone(&self.frames)))
                .inspect_err(|error| Log::info(format!("Playing without sound: {error}")))
                .ok();
        }
        self.watched_since = Some(Instant::now());
    }

    /// It opens again with no wait.
    pub fn close(&mut self) {
        self.stream = None;
        self.watched_since = None;
    }
}

#[cfg(test)]
mod tests {
    use super::is_playing;

    #[test]
    fn a_device_plays_only_if_it_takes_sound_at_about_its_rate() {
        assert!(is_playing(44_100, 1.0));
        assert!(!is_playing(4096, 1.0));
        assert!(!is_playing(4_000_000, 1.0));
    }
}
