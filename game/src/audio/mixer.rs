//! The arcade's mixer: which music is on, and how loud it and the effects are.

use super::{
    Music,
    engine_voices::EngineVoices,
    voices::{Gains, Voices},
};
use fyrox_sound::buffer::SoundBufferResource;

/// At full volume.
const LOUDEST: Gains = Gains {
    music: 0.55,
    effects: 0.62,
};

pub struct Mixer {
    voices: Box<dyn Voices>,
    /// With how long it was when it began.
    music: Option<(Music, usize)>,
    /// As the player has chosen them.
    gains: Gains,
    is_muted: bool,
}

impl Default for Mixer {
    fn default() -> Self {
        Self::new(Box::new(EngineVoices::default()))
    }
}

impl Mixer {
    pub fn new(mut voices: Box<dyn Voices>) -> Self {
        voices.set_gains(LOUDEST);
        Self {
            voices,
            music: None,
            gains: LOUDEST,
            is_muted: false,
        }
    }

    /// Opens the sound device, unless it is playing. A browser allows this only during a key press or a tap.
    pub fn open_device(&mut self) {
        self.voices.open();
    }

    /// Opens it again if it has stopped, where that needs no gesture.
    pub(crate) fn watch_device(&mut self) {
        self.voices.watch();
    }

    /// Lets go of the device until it is next opened or watched.
    pub(crate) fn close_device(&mut self) {
        self.voices.close();
    }

    /// Plays an effect; a `pitch` of 2 is an octave up.
    pub fn play(&mut self, sound: &SoundBufferResource, pitch: f32) {
        self.voices.play(sound, pitch);
    }

    /// Loops a piece in place of the one that is playing, or stops the music.
    pub fn set_music(&mut self, piece: Option<&Music>) {
        let sound = piece.and_then(Music::seamless);
        self.voices.set_music(sound.as_ref());
        self.music = sound
            .and(piece)
            .map(|piece| (piece.clone(), piece.samples()));
    }

    pub fn has_music(&self) -> bool {
        self.music.is_some()
    }

    /// Begins the music again once its file has been replaced, and has loaded.
    pub fn follow_reloads(&mut self) {
        let is_replaced =
            |(piece, samples): &mut (Music, usize)| ![0, *samples].contains(&piece.samples());
        if let Some((piece, _)) = self.music.take_if(is_replaced) {
            self.set_music(Some(&piece));
        }
    }

    /// Muted sound plays on unheard; held sound waits where it is.
    pub fn set_output(&mut self, muted: bool, held: bool) {
        self.is_muted = muted;
        self.voices.set_held(held);
        self.apply_gains();
    }

    /// Each from 0 to 1, on a scale that sounds even.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.gains = Gains {
            music: LOUDEST.music * music * music,
            effects: LOUDEST.effects * effects * effects,
        };
        self.apply_gains();
    }

    fn apply_gains(&mut self) {
        let silence = Gains {
            music: 0.0,
            effects: 0.0,
        };
        self.voices
            .set_gains(if self.is_muted { silence } else { self.gains });
    }

    /// Mixes the next frames as the device would.
    pub fn capture(&mut self, frames: usize) -> Vec<(f32, f32)> {
        let mut output = vec![(0.0, 0.0); frames];
        self.voices.capture(&mut output);
        output
    }

    pub fn voices(&self) -> u32 {
        self.voices.count()
    }
}
