//! The arcade's mixer, with a bus for music and one for effects.
//!
//! It is a sound context of its own and not the scene's, because every run has a fresh scene and
//! sound must carry across a restart.

use super::{Music, device::Device};
use fyrox::core::{log::Log, pool::Handle};
use fyrox_sound::{
    buffer::SoundBufferResource,
    bus::AudioBus,
    context::SoundContext,
    engine::SoundEngine,
    source::{SoundSource, SoundSourceBuilder, Status},
};
use std::collections::VecDeque;

const MUSIC: (&str, f32) = ("Music", 0.55);
const EFFECTS: (&str, f32) = ("Effects", 0.62);
/// The oldest effect gives way past this many. With no device nothing ever finishes, so this is
/// also what keeps memory flat.
const MAX_EFFECTS: usize = 16;

pub struct Mixer {
    engine: SoundEngine,
    context: SoundContext,
    effects: VecDeque<Handle<SoundSource>>,
    /// With its piece, and how long that was when it began.
    music: Option<(Handle<SoundSource>, Music, usize)>,
    device: Device,
}

impl Default for Mixer {
    fn default() -> Self {
        let context = SoundContext::new();
        for (name, gain) in [MUSIC, EFFECTS] {
            let mut bus = AudioBus::new(name.to_owned());
            bus.set_gain(gain);
            let mut state = context.state();
            let primary = state.bus_graph_ref().primary_bus_handle();
            state.bus_graph_mut().add_bus(bus, primary);
        }
        let engine = SoundEngine::without_device();
        engine.state().add_context(context.clone());
        Self {
            engine,
            context,
            effects: VecDeque::new(),
            music: None,
            device: Device::default(),
        }
    }
}

impl Mixer {
    /// Opens the sound device, unless it is playing. A browser allows this only during a key press or a tap.
    pub fn open_device(&mut self) {
        self.device.keep_open(&self.engine);
    }

    /// Opens it again if it has stopped, where that needs no gesture.
    pub(crate) fn watch_device(&mut self) {
        if cfg!(not(target_arch = "wasm32")) && self.device.is_wanted() {
            self.open_device();
        }
    }

    /// Lets go of the device until it is next opened or watched.
    pub(crate) fn close_device(&mut self) {
        self.device.close();
    }

    /// Plays an effect; a `pitch` of 2 is an octave up.
    pub fn play(&mut self, sound: &SoundBufferResource, pitch: f32) {
        // Earlier plays of it step back, or a chain of them would add up past full scale.
        for earlier in self
            .context
            .state()
            .sources_mut()
            .iter_mut()
            .filter(|source| source.buffer().as_ref() == Some(sound))
        {
            earlier.set_gain(earlier.gain() * 0.4);
        }
        if self.effects.len() == MAX_EFFECTS
            && let Some(oldest) = self.effects.pop_front()
        {
            self.context.state().remove_source(oldest);
        }
        let source = self.add(
            sound,
            SoundSourceBuilder::new()
                .with_bus(EFFECTS.0)
                .with_pitch(pitch.into()),
        );
        self.effects.extend(source);
    }

    /// Loops a piece in place of the one that is playing, or stops the music.
    pub fn set_music(&mut self, piece: Option<&Music>) {
        if let Some((playing, ..)) = self.music.take() {
            self.context.state().remove_source(playing);
        }
        self.music = piece.and_then(|piece| {
            let source = self.add(
                &piece.seamless()?,
                SoundSourceBuilder::new()
                    .with_bus(MUSIC.0)
                    .with_looping(true),
            );
            Some((source?, piece.clone(), piece.samples()))
        });
    }

    pub fn has_music(&self) -> bool {
        self.music.is_some()
    }

    /// Begins the music again once its file has been replaced, and has loaded.
    pub fn follow_reloads(&mut self) {
        let replaced = self
            .music
            .as_ref()
            .filter(|(_, piece, samples)| ![0, *samples].contains(&piece.samples()));
        if let Some(piece) = replaced.map(|(_, piece, _)| piece.clone()) {
            self.set_music(Some(&piece));
        }
    }

    /// Muted sound plays on unheard; held sound waits where it is.
    pub fn set_output(&mut self, muted: bool, held: bool) {
        let mut state = self.context.state();
        state
            .bus_graph_mut()
            .primary_bus_mut()
            .set_gain(if muted { 0.0 } else { 1.0 });
        state.pause(held);
    }

    /// Each from 0 to 1, on a scale that sounds even.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        for bus in self.context.state().bus_graph_mut().buses_iter_mut() {
            for ((name, gain), volume) in [(MUSIC, music), (EFFECTS, effects)] {
                if bus.name() == name {
                    bus.set_gain(gain * volume * volume);
                }
            }
        }
    }

    /// Mixes the next frames as the device would.
    pub fn capture(&mut self, frames: usize) -> Vec<(f32, f32)> {
        let mut output = vec![(0.0, 0.0); frames];
        self.engine.state().render(&mut output);
        output
    }

    pub fn voices(&self) -> u32 {
        self.context.state().sources().alive_count()
    }

    fn add(
        &self,
        sound: &SoundBufferResource,
        source: SoundSourceBuilder,
    ) -> Option<Handle<SoundSource>> {
        let source = source
            .with_buffer(sound.clone())
            .with_spatial_blend_factor(0.0);
        match source.with_status(Status::Playing).build() {
            Ok(source) => Some(self.context.state().add_source(source)),
            Err(error) => {
                Log::err(format!("A sound cannot be played: {error}"));
                None
            }
        }
    }
}
