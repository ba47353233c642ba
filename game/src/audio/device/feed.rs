//! What a device's thread takes its sound from.

use fyrox_sound::engine::SoundEngine;
use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

pub struct Feed {
    engine: SoundEngine,
    /// Counts the frames that have been mixed.
    count: Arc<AtomicUsize>,
    mixed: Vec<(f32, f32)>,
}

impl Feed {
    pub fn new(engine: SoundEngine, count: Arc<AtomicUsize>) -> Self {
        Self {
            engine,
            count,
            mixed: Vec::new(),
        }
    }

    /// Mixes the next frames, at the mixer's own rate.
    pub fn fill(&mut self, frames: &mut [[f32; 2]]) {
        self.mixed.resize(frames.len(), (0.0, 0.0));
        self.engine.state().render(&mut self.mixed);
        for (frame, both) in frames.iter_mut().zip(&self.mixed) {
            *frame = (*both).into();
        }
        self.count.fetch_add(frames.len(), Ordering::Relaxed);
    }
}
