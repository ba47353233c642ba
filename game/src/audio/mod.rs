//! Sound effects and music.

mod mixer;
mod music;

pub use mixer::Mixer;
pub use music::Music;

/// A sound that a designer picks in the Inspector.
pub type Cue = crate::engine::Field<Option<fyrox_sound::buffer::SoundBufferResource>>;
