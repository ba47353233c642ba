//! Sound through the browser's own mixer, which has a thread of its own. `site/app/sound.js` has the other side.

use fyrox::scene::sound::SoundBufferResource;
use night_arcade::audio::{EARLIER_GAIN, Gains, MAX_EFFECTS, Voices};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    type Speaker;
    #[derive(Clone)]
    type AudioBuffer;

    #[wasm_bindgen(js_name = makeBuffer)]
    fn make_buffer(samples: &[f32], channels: usize, rate: usize) -> AudioBuffer;

    #[wasm_bindgen(constructor)]
    fn new(most_effects: usize, earlier_gain: f32) -> Speaker;

    #[wasm_bindgen(method)]
    fn open(speaker: &Speaker);

    #[wasm_bindgen(method)]
    fn play(speaker: &Speaker, effect: AudioBuffer, pitch: f32);

    #[wasm_bindgen(method, js_name = setMusic)]
    fn set_music(speaker: &Speaker, piece: Option<AudioBuffer>);

    #[wasm_bindgen(method, js_name = setGains)]
    fn set_gains(speaker: &Speaker, music: f32, effects: f32);

    #[wasm_bindgen(method, js_name = setHeld)]
    fn set_held(speaker: &Speaker, is_held: bool);
}

/// The browser's copy of a sound.
struct Copied {
    sound: SoundBufferResource,
    /// A sound that comes late takes the place of a shorter stand-in.
    samples: usize,
    buffer: AudioBuffer,
}

/// The sound's copy among `copies`, which is made if need be. Nothing for a sound that is not loaded.
fn buffer(sound: &SoundBufferResource, copies: &mut Vec<Copied>) -> Option<AudioBuffer> {
    let state = sound.state();
    let data = state.data_ref().filter(|data| !data.samples().is_empty())?;
    let samples = data.samples().len();
    if let Some(copy) = copies
        .iter()
        .find(|copy| copy.sound.key() == sound.key() && copy.samples == samples)
    {
        return Some(copy.buffer.clone());
    }
    let buffer = make_buffer(data.samples(), data.channel_count(), data.sample_rate());
    copies.push(Copied {
        sound: sound.clone(),
        samples,
        buffer: buffer.clone(),
    });
    Some(buffer)
}

pub struct BrowserVoices {
    speaker: Speaker,
    effects: Vec<Copied>,
    /// Only the latest, since each is megabytes.
    music: Vec<Copied>,
}

impl Default for BrowserVoices {
    fn default() -> Self {
        Self {
            speaker: Speaker::new(MAX_EFFECTS, EARLIER_GAIN),
            effects: Vec::new(),
            music: Vec::new(),
        }
    }
}

impl Voices for BrowserVoices {
    fn open(&mut self) {
        self.speaker.open();
    }

    fn play(&mut self, effect: &SoundBufferResource, pitch: f32) {
        if let Some(buffer) = buffer(effect, &mut self.effects) {
            self.speaker.play(buffer, pitch);
        }
    }

    fn set_music(&mut self, piece: Option<&SoundBufferResource>) {
        self.speaker
            .set_music(piece.and_then(|piece| buffer(piece, &mut self.music)));
        self.music.drain(..self.music.len().saturating_sub(1));
    }

    fn set_gains(&mut self, gains: Gains) {
        self.speaker.set_gains(gains.music, gains.effects);
    }

    fn set_held(&mut self, is_held: bool) {
        self.speaker.set_held(is_held);
    }
}
