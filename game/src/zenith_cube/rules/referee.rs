//! Score and combos, and the call that a run is lost.

use super::{DangerLine, mode};
use crate::{
    run::reached,
    script::prelude::*,
    zenith_cube::{
        cubes::{Cube, Event, Launcher, Referee},
        puzzle::OUT_OF_SHOTS,
    },
};

script!(Referee, hears: Event);

impl Rule for Referee {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        ctx.run.start_at(*self.start_score);
        ctx.run.head_start = *self.start_score as f32 / *self.target_score as f32;
        mode(ctx.run).judge(self, ctx)
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        if !ctx.playing() {
            return Ok(());
        }
        let mode = mode(ctx.run);
        let graph = &ctx.scene.graph;
        let values = graph
            .children_with::<Cube>(*self.corridor)
            .map(|(.., cube)| cube.kind().value());
        ctx.run.highlight = values.fold(ctx.run.highlight, u32::max);
        // With turns, a combo is what one shot sets off, so that haste earns nothing.
        let is_between_turns = mode.takes_turns()
            && graph
                .first::<Launcher>()
                .is_some_and(|(_, launcher)| !launcher.waiting);
        self.combo_left = if is_between_turns {
            0.0
        } else {
            (self.combo_left - TICK).max(0.0)
        };
        if reached(0.0, self.combo_left) {
            self.streak = 0;
        }
        self.since_row += TICK;
        self.settling_left -= TICK;
        mode.judge(self, ctx)
    }
}

impl RuleListener<Event> for Referee {
    fn hear(&mut self, event: &Event, ctx: &mut RuleContext) -> GameResult {
        match *event {
            Event::Merged { value, .. } => {
                self.streak += 1;
                self.combo_left = *self.combo_time;
                ctx.run.highlight = ctx.run.highlight.max(value);
                ctx.run.score = ctx.run.score.saturating_add(value * self.multiplier());
                ctx.send(Event::Scored {
                    value,
                    streak: self.streak,
                });
            }
            Event::RowAdded => self.since_row = 0.0,
            Event::Lost if ctx.playing() => {
                self.lost = true;
                ctx.run.end_by(cause_of_loss(self, &ctx.scene.graph));
            }
            _ => {}
        }
        mode(ctx.run).hear(self, event, ctx);
        Ok(())
    }
}

fn cause_of_loss(referee: &Referee, graph: &Graph) -> &'static str {
    match graph.first::<DangerLine>() {
        Some((_, line)) if line.warning == 0.0 => OUT_OF_SHOTS,
        _ if referee.since_row < 3.0 => "a new row crossed the line",
        _ => "shots piled up past the line",
    }
}
