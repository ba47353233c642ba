//! The sound device, which is opened again whenever it has stopped playing.
//!
//! Engine workaround: its own stream has blocks of 47 ms, and is never told that its device has gone.

use fyrox::core::{instant::Instant, log::Log};
use fyrox_sound::{context::SAMPLE_RATE, engine::SoundEngine};
use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};
use tinyaudio::{OutputDevice, OutputDeviceParameters};

/// In frames; two are queued. A page mixes on its main thread, so its blocks must outlast a slow frame.
const BLOCK: usize = if cfg!(target_arch = "wasm32") {
    2048
} else {
    192
};
/// The least time over which a device is judged, and the wait before one that would not open is tried again, in seconds.
const WATCH_TIME: f32 = 0.5;
const RETRY_TIME: f32 = 3.0;

#[derive(Default)]
pub struct Device {
    stream: Option<OutputDevice>,
    /// When it was last opened or judged. Nothing until it is first wanted.
    watched_since: Option<Instant>,
    /// Mixed since then.
    frames: Arc<AtomicUsize>,
}

/// A stream that a browser holds back, or that Android has cut off, takes nothing. One whose ALSA device has gone takes
/// all that it can get.
fn is_playing(frames: usize, seconds: f32) -> bool {
    (0.25..4.0).contains(&(frames as f32 / SAMPLE_RATE as f32 / seconds))
}

impl Device {
    pub fn is_wanted(&self) -> bool {
        self.watched_since.is_some()
    }

    /// Opens it, unless it is playing.
    pub fn keep_open(&mut self, engine: &SoundEngine) {
        let seconds = self
            .watched_since
            .map_or(f32::MAX, |since| since.elapsed().as_secs_f32());
        if seconds
            < if self.stream.is_some() {
                WATCH_TIME
            } else {
                RETRY_TIME
            }
        {
            return;
        }
        if !is_playing(self.frames.swap(0, Ordering::Relaxed), seconds) {
            // First, in case the device admits only one stream.
            self.stream = None;
            self.stream = self.open(engine.clone());
        }
        self.watched_since = Some(Instant::now());
    }

    pub fn close(&mut self) {
        self.stream = None;
    }

    fn open(&self, engine: SoundEngine) -> Option<OutputDevice> {
        let frames = Arc::clone(&self.frames);
        let mut mixed = Vec::new();
        let mix = move |output: &mut [f32]| {
            mixed.resize(output.len() / 2, (0.0, 0.0));
            engine.state().render(&mut mixed);
            output
                .as_chunks_mut()
                .0
                .iter_mut()
                .zip(&mixed)
                .for_each(|(frame, both)| *frame = (*both).into());
            frames.fetch_add(mixed.len(), Ordering::Relaxed);
        };
        let format = OutputDeviceParameters {
            sample_rate: SAMPLE_RATE as usize,
            channels_count: 2,
            channel_sample_count: BLOCK,
        };
        tinyaudio::run_output_device(format, mix)
            .inspect_err(|error| Log::info(format!("Playing without sound: {error}")))
            .ok()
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
