//! Cues and music.

use super::Event;
use crate::{
    audio::{Cue, Music, PlayCue},
    levels::Theme,
    script::prelude::*,
};

/// Semitones that the chime climbs through a streak. From E they stay within the music's key.
const STREAK_SCALE: [f32; 6] = [0.0, 3.0, 5.0, 7.0, 10.0, 12.0];

#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f81f888c-e1b5-4aaf-994e-3fc91e14d428")]
#[visit(optional)]
pub struct Sounds {
    /// Played at a catch, higher with each one in a row.
    pub gem: Cue,
    /// Played at a caught skull.
    pub skull: Cue,
    /// Played when a heart is lost.
    pub life_lost: Cue,
    /// Played at each new level.
    pub level_up: Cue,
    /// Loops during a run.
    pub play_music: Field<Music>,
    /// Loops on the game-over screen.
    pub game_over_music: Field<Music>,
}

script!(Sounds, hears: Event, PlayCue);

impl Behaviour for Sounds {
    fn tick(&mut self, ctx: &mut Context) -> GameResult {
        Theme::keep_music_playing(&self.play_music, ctx);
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
        match *event {
            Event::ScoreChanged { streak } => {
                ctx.play(
                    &self.gem,
                    STREAK_SCALE[(streak as usize - 1).min(STREAK_SCALE.len() - 1)],
                );
            }
            Event::SkullCaught(_) => ctx.play(&self.skull, 0.0),
            Event::LifeLost { .. } => ctx.play(&self.life_lost, 0.0),
            Event::LevelUp => ctx.play(&self.level_up, 0.0),
            Event::GameOver => ctx.set_music(Some(&self.game_over_music)),
            _ => {}
        }
        Ok(())
    }
}
