//! What the mixer plays its sounds through.

use fyrox_sound::buffer::SoundBufferResource;

/// The oldest effect gives way past this many. With no device nothing ever finishes, so this is also what keeps memory
/// flat.
pub const MAX_EFFECTS: usize = 16;
/// Earlier plays of an effect step back by this factor, or a chain of them would add up past full scale.
pub const EARLIER_GAIN: f32 = 0.4;

/// Each from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Gains {
    pub music: f32,
    pub effects: f32,
}

/// The engine's own mixing, or a browser's, which goes on through a slow frame.
pub trait Voices {
    /// Opens the sound device, unless it is playing.
    fn open(&mut self);

    /// Opens it again if it has stopped, where that needs no gesture.
    fn watch(&mut self) {}

    /// Lets go of the device until it is next opened or watched.
    fn close(&mut self) {}

    /// A `pitch` of 2 is an octave up.
    fn play(&mut self, effect: &SoundBufferResource, pitch: f32);

    /// Loops a piece in place of the one that is playing.
    fn set_music(&mut self, piece: Option<&SoundBufferResource>);

    fn set_gains(&mut self, gains: Gains);

    /// Held sound waits where it is.
    fn set_held(&mut self, is_held: bool);

    /// Mixes the next frames as the device would, where they are mixed in this program.
    fn capture(&mut self, _frames: &mut [(f32, f32)]) {}

    /// Of those that are mixed in this program.
    fn count(&self) -> u32 {
        0
    }
}
