//! Cues and music.

use super::Event;
use crate::{
    audio::{Cue, Music, PlayCue},
    levels::Theme,
    script::prelude::*,
};

const PENTATONIC: [f32; 5] = [0.0, 2.0, 4.0, 7.0, 9.0];

#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "862125c8-e3fd-4a03-80a5-bbfb973f3864")]
#[visit(optional)]
pub struct Sounds {
    /// Played at each shot.
    pub launch: Cue,
    /// Played when a cube is in the way of a shot.
    pub blocked: Cue,
    /// Played when a shot strikes.
    pub impact: Cue,
    /// Played when a merged cube hops.
    pub hop: Cue,
    /// Climbs a scale with the merge's value and the combo.
    pub merge: Cue,
    /// Played when a row comes in.
    pub row: Cue,
    /// Played at each pulse of the alarm.
    pub warning: Cue,
    /// Played when a power-up is earned.
    pub earned: Cue,
    /// Played when one is used.
    pub power_up: Cue,
    /// Played at a victory.
    pub win: Cue,
    /// Played at a loss.
    pub loss: Cue,
    /// Loops during a run.
    pub music: Field<Music>,
}

script!(Sounds, hears: Event, PlayCue);

/// From five semitones under the sample, for a lone 4, to two octaves over it.
fn merge_semitones(value: u32, streak: u32) -> f32 {
    let step = (value.ilog2() + streak.min(5)).min(15) as usize;
    PENTATONIC[step % 5] + 12.0 * (step / 5) as f32 - 12.0
}

impl Behaviour for Sounds {
    fn tick(&mut self, ctx: &mut Context) -> GameResult {
        Theme::keep_music_playing(&self.music, ctx);
        Ok(())
    }
}

impl Listener<PlayCue> for Sounds {
    fn hear(&mut self, cue: &PlayCue, ctx: &mut Context) -> GameResult {
        ctx.play(&cue.0, 0.0);
        Ok(())
    }
}

impl Listener<Event> for Sounds {
    fn hear(&mut self, event: &Event, ctx: &mut Context) -> GameResult {
        let (cue, semitones) = match *event {
            Event::Launched(_) => (&self.launch, 0.0),
            Event::Blocked => (&self.blocked, 0.0),
            Event::Struck(_) => (&self.impact, 0.0),
            Event::Destroyed { .. } => (&self.impact, -7.0),
            Event::Hopped => (&self.hop, 0.0),
            Event::Scored { value, streak } => (&self.merge, merge_semitones(value, streak)),
            Event::RowAdded => (&self.row, 0.0),
            Event::Warning => (&self.warning, 0.0),
            Event::Earned => (&self.earned, 0.0),
            Event::Relief { .. } => (&self.earned, -5.0),
            Event::Used(_) => (&self.power_up, 0.0),
            Event::Won => (&self.win, 0.0),
            Event::Lost => (&self.loss, 0.0),
            Event::Merged { .. } => return Ok(()),
        };
        ctx.play(cue, semitones);
        if let Event::Won | Event::Lost = event {
            ctx.set_music(None);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::merge_semitones;

    #[test]
    fn a_merge_rises_with_its_value_and_with_the_combo() {
        assert_eq!(merge_semitones(4, 1), -5.0);
        assert!(merge_semitones(8, 1) > merge_semitones(4, 1));
        assert!(merge_semitones(8, 2) > merge_semitones(8, 1));
        assert_eq!(merge_semitones(2048, 99), 24.0);
    }
}
