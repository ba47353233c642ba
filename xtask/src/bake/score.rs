//! The score format: a few voices, each a line of notes on a fixed grid.

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

/// One sound effect or piece of music.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub bpm: f32,
    /// The loudest sample, in dB below full scale.
    pub peak_db: f32,
    /// Tails that ring past the end are folded onto the start, so the file loops with no seam.
    #[serde(default)]
    pub looped: bool,
    #[serde(default)]
    pub echo: Echo,
    pub voices: Vec<Voice>,
}

/// A feedback delay that every voice can send to.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Echo {
    pub beats: f32,
    pub feedback: f32,
}

#[derive(Debug, Clone, Copy, Deserialize)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Voice {
    pub name: String,
    pub wave: Wave,
    pub gain: f32,
    /// Attack (s), decay (s), sustain (0 to 1) and release (s).
    pub envelope: (f32, f32, f32, f32),
    /// Beats that each token of `notes` lasts.
    pub step: f32,
    /// `C#4` starts a note, `A3+E4` a chord, `-` holds, `.` rests and `|` is a bar line.
    /// A voice shorter than the longest one repeats in a looped score.
    pub notes: String,
    /// Semitones off pitch at which each note starts, and the seconds it takes to settle.
    #[serde(default)]
    pub bend: (f32, f32),
    /// Depth in semitones, and rate in Hz.
    #[serde(default)]
    pub vibrato: (f32, f32),
    /// Cut-off frequencies in Hz; 0 leaves the filter out.
    #[serde(default)]
    pub low_pass: f32,
    #[serde(default)]
    pub high_pass: f32,
    /// Share of the voice that is sent to the echo.
    #[serde(default)]
    pub echo: f32,
}

#[derive(Debug, PartialEq)]
pub struct Note {
    pub hertz: f32,
    pub first_step: usize,
    pub steps: usize,
}

impl Voice {
    fn tokens(&self) -> impl Iterator<Item = &str> {
        self.notes.split_whitespace().filter(|token| *token != "|")
    }

    pub fn beats(&self) -> f32 {
        self.tokens().count() as f32 * self.step
    }

    pub fn parse_notes(&self) -> Result<Vec<Note>> {
        ensure!(self.beats() > 0.0, "voice {:?} has no length", self.name);
        let mut notes: Vec<Note> = Vec::new();
        for (step, token) in self.tokens().enumerate() {
            match token {
                "." => {}
                "-" => notes
                    .iter_mut()
                    .filter(|note| note.first_step + note.steps == step)
                    .for_each(|note| note.steps += 1),
                chord => {
                    for name in chord.split('+') {
                        let hertz = hertz(name)
                            .with_context(|| format!("voice {:?}, step {}", self.name, step + 1))?;
                        notes.push(Note {
                            hertz,
                            first_step: step,
                            steps: 1,
                        });
                    }
                }
            }
        }
        Ok(notes)
    }
}

fn hertz(name: &str) -> Result<f32> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter @ b'A'..=b'G', octave @ b'0'..=b'9'] => (letter, 0, octave),
        [letter @ b'A'..=b'G', b'#', octave @ b'0'..=b'9'] => (letter, 1, octave),
        [letter @ b'A'..=b'G', b'b', octave @ b'0'..=b'9'] => (letter, -1, octave),
        _ => bail!("{name:?} is not a note such as C4, F#3 or Bb2"),
    };
    let from_a = [0, 2, -9, -7, -5, -4, -2][usize::from(letter - b'A')];
    let semitones = from_a + accidental + 12 * (i32::from(octave - b'0') - 4);
    Ok(440.0 * (semitones as f32 / 12.0).exp2())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn voice(notes: &str) -> Voice {
        let text = format!(
            r#"(name: "lead", wave: Sine, gain: 1, envelope: (0, 0, 1, 0), step: 1, notes: "{notes}")"#
        );
        ron::from_str(&text).unwrap()
    }

    #[test]
    fn a_hold_lengthens_the_whole_chord_before_it() {
        let notes = voice("A4+A3 - | . - Bb2").parse_notes().unwrap();
        let shape: Vec<_> = notes
            .iter()
            .map(|n| (n.hertz.round(), n.first_step, n.steps))
            .collect();
        assert_eq!(shape, [(440.0, 0, 2), (220.0, 0, 2), (117.0, 4, 1)]);
    }

    #[test]
    fn a_bad_note_is_named_with_its_voice_and_step() {
        let error = format!("{:#}", voice("C4 H4").parse_notes().unwrap_err());
        assert!(
            error.starts_with(r#"voice "lead", step 2: "H4""#),
            "{error}"
        );
    }
}
