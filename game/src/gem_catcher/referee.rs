//! Score, lives and levels.

use super::{Event, SIZE, night::Night, pieces::HeartCaught};
use crate::{run::reached, script::prelude::*};

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "96c2f709-478c-4b26-a0b4-883924d7ec47")]
#[visit(optional)]
pub struct Referee {
    /// The score that a run starts at, to try late play. Above 0, a run sets no record.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub start_score: Field<u32>,
    /// In hearts.
    #[default(3.into())]
    #[reflect(min_value = 1.0, max_value = 5.0)]
    pub starting_lives: Field<u32>,
    /// Gems to catch for each step in difficulty.
    #[default(10.into())]
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub points_per_level: Field<u32>,
    /// How fast everything runs once the last life is lost; 1 is real time.
    #[default(0.3.into())]
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub last_life_time_scale: Field<f32>,
    /// For how long, in seconds of real time.
    #[default(0.5.into())]
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.1)]
    pub last_life_time: Field<f32>,
    #[reflect(hidden)]
    pub lives: u32,
    #[reflect(hidden)]
    pub(super) streak: u32,
    #[reflect(hidden)]
    pub(super) dying_for: f32,
    #[reflect(hidden)]
    pub(super) night: Option<Night>,
}

script!(Referee, hears: Event, HeartCaught);

impl Referee {
    /// Counted from 1. A night stays as its designer made it.
    pub fn level(&self, score: u32) -> u32 {
        if self.night.is_some() {
            1
        } else {
            1 + score / *self.points_per_level
        }
    }
}

impl Rule for Referee {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        ctx.run.start_at(*self.start_score);
        self.lives = *self.starting_lives;
        self.night = ctx.run.has_end().then(|| Night::of(&ctx.scene.graph));
        self.night
            .iter()
            .try_for_each(|night| night.follow(self.lives, ctx))
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        if ctx.run.did(&Action::Start) {
            ctx.send(Event::Started);
        }
        self.night
            .iter()
            .try_for_each(|night| night.follow(self.lives, ctx))
    }
}

impl RuleListener<HeartCaught> for Referee {
    fn hear(&mut self, _: &HeartCaught, _: &mut RuleContext) -> GameResult {
        if (1..*self.starting_lives).contains(&self.lives) {
            self.lives += 1;
        }
        Ok(())
    }
}

impl RuleListener<Event> for Referee {
    fn hear(&mut self, event: &Event, ctx: &mut RuleContext) -> GameResult {
        match event {
            Event::GemCaught(..) if ctx.playing() => {
                ctx.run.score += 1;
                self.streak += 1;
                ctx.send(Event::ScoreChanged {
                    streak: self.streak,
                });
                if self.level(ctx.run.score) > self.level(ctx.run.score - 1) {
                    ctx.send(Event::LevelUp);
                }
            }
            Event::GemMissed => self.streak = 0,
            Event::SkullCaught(place) if self.lives > 0 => {
                let at_edge = (place.x - SIZE.x / 2.0).abs() > SIZE.x * 0.3;
                ctx.run.cause = if at_edge {
                    "a skull near an edge"
                } else {
                    "a skull in the middle"
                }
                .to_owned();
                self.lives -= 1;
                self.streak = 0;
                self.night
                    .iter_mut()
                    .for_each(|night| night.life_lost = true);
                ctx.send(Event::LifeLost { left: self.lives });
                if self.lives == 0 {
                    ctx.run.time_scale = *self.last_life_time_scale;
                }
            }
            // Heard once a tick, after every script has moved at the slow speed.
            Event::BasketMoved(_) if self.lives == 0 => {
                self.dying_for += TICK;
                if reached(self.dying_for, *self.last_life_time) {
                    ctx.run.time_scale = 1.0;
                    ctx.run.end();
                    ctx.send(Event::GameOver);
                }
            }
            _ => {}
        }
        Ok(())
    }
}
