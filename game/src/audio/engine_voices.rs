//! Voices that the engine mixes, with a bus for music and one for effects.
//!
//! It is a sound context of its own and not the scene's, because every run has a fresh scene and sound must carry across
//! a restart.

use super::{
    device::Device,
    voices::{EARLIER_GAIN, Gains, MAX_EFFECTS, Voices},
};
use fyrox::core::{log::Log, pool::Handle};
use fyrox_sound::{
    buffer::SoundBufferResource,
    bus::AudioBus,
    context::SoundContext,
    engine::SoundEngine,
    source::{SoundSource, SoundSourceBuilder, Status},
};
use std::collections::VecDeque;

const MUSIC: &str = "Music";
const EFFECTS: &str = "Effects";

pub struct EngineVoices {
    engine: SoundEngine,
    context: SoundContext,
    effects: VecDeque<Handle<SoundSource>>,
    music: Option<Handle<SoundSource>>,
    device: Device,
}

impl Default for EngineVoices {
    fn default() -> Self {
        let context = SoundContext::new();
        for name in [MUSIC, EFFECTS] {
            let mut state = context.state();
            let primary = state.bus_graph_ref().primary_bus_handle();
            state
                .bus_graph_mut()
                .add_bus(AudioBus::new(name.to_owned()), primary);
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

impl EngineVoices {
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

impl Voices for EngineVoices {
    fn open(&mut self) {
        self.device.keep_open(&self.engine);
    }

    fn watch(&mut self) {
        if self.device.is_wanted() {
            self.open();
        }
    }

    fn close(&mut self) {
        self.device.close();
    }

    fn play(&mut self, effect: &SoundBufferResource, pitch: f32) {
        for source in self.context.state().sources_mut().iter_mut() {
            if source.buffer().as_ref() == Some(effect) {
                source.set_gain(source.gain() * EARLIER_GAIN);
            }
        }
        if self.effects.len() == MAX_EFFECTS
            && let Some(oldest) = self.effects.pop_front()
        {
            self.context.state().remove_source(oldest);
        }
        let source = SoundSourceBuilder::new()
            .with_bus(EFFECTS)
            .with_pitch(pitch.into());
        self.effects.extend(self.add(effect, source));
    }

    fn set_music(&mut self, piece: Option<&SoundBufferResource>) {
        if let Some(playing) = self.music.take() {
            self.context.state().remove_source(playing);
        }
        let source = SoundSourceBuilder::new().with_bus(MUSIC).with_looping(true);
        self.music = piece.and_then(|piece| self.add(piece, source));
    }

    fn set_gains(&mut self, gains: Gains) {
        for bus in self.context.state().bus_graph_mut().buses_iter_mut() {
            match bus.name() {
                MUSIC => bus.set_gain(gains.music),
                EFFECTS => bus.set_gain(gains.effects),
                _ => {}
            }
        }
    }

    fn set_held(&mut self, is_held: bool) {
        self.context.state().pause(is_held);
    }

    fn capture(&mut self, frames: &mut [(f32, f32)]) {
        self.engine.state().render(frames);
    }

    fn count(&self) -> u32 {
        self.context.state().sources().alive_count()
    }
}
