//! When rows come.

use super::mode;
use crate::{
    script::prelude::*,
    zenith_cube::cubes::{Corridor, Event, Motion, PowerUp, Rows, Setting, setting},
};

script!(Rows, hears: Event);

impl Rule for Rows {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        let graph = &ctx.scene.graph;
        let ceiling = graph
            .script::<Corridor>(*self.corridor)?
            .bounds(graph)
            .ceiling;
        self.has_layout = !graph[*self.corridor].children().is_empty()
            || !graph.script::<Corridor>(*self.corridor)?.blocks.is_empty();
        if self.has_layout {
            // It would change nothing, and so must not make the run custom.
            ctx.run.tuning.remove(Setting::StartingRows.as_ref());
        } else {
            for row in (0..setting(ctx, *self.settings, Setting::StartingRows)? as u32).rev() {
                self.add_row(ceiling - 0.5 - row as f32, Motion::Free, ctx)?;
            }
        }
        plan_next_row(self, ctx)
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        self.wait = setting(ctx, *self.settings, Setting::PushInterval)?
            * lerpf(1.0, *self.final_interval, self.ramp(ctx));
        if ctx.playing() {
            self.frozen_left = (self.frozen_left - TICK).max(0.0);
            if self.frozen_left == 0.0 && !self.held && *self.pressing {
                self.waited += TICK;
            }
            if self.slid.is_none() && mode(ctx.run).is_row_due(self, &ctx.scene.graph) {
                let graph = &ctx.scene.graph;
                let ceiling = graph
                    .script::<Corridor>(*self.corridor)?
                    .bounds(graph)
                    .ceiling;
                self.waited = 0.0;
                self.slid = Some(0.0);
                self.added += 1;
                self.add_row(ceiling + 0.5, Motion::Sliding, ctx)?;
                plan_next_row(self, ctx)?;
                ctx.send(Event::RowAdded);
            }
            self.slide(&mut ctx.scene.graph)?;
        }
        self.wait_left = (self.wait - self.waited).max(0.0);
        Ok(())
    }
}

fn plan_next_row(rows: &mut Rows, ctx: &mut RuleContext) -> GameResult {
    let is_shown = *rows.pressing && *rows.shown_ahead && !ctx.run.predates("shown_ahead");
    if is_shown && mode(ctx.run).takes_turns() {
        rows.draw_ahead(ctx)
    } else {
        Ok(())
    }
}

impl RuleListener<Event> for Rows {
    fn hear(&mut self, event: &Event, _: &mut RuleContext) -> GameResult {
        if let Event::Used(PowerUp::Freeze) = event {
            self.frozen_left += *self.freeze_time;
        }
        Ok(())
    }
}
