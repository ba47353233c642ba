//! Score, combos, pressure relief, and the two ways to win.

use super::{Cube, DangerLine, Event, Launcher, ZENITH, corridor::lowest_edge, puzzle};
use crate::{run::reached, script::prelude::*};

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5003d8b3-2706-4424-a511-a816816fbd9a")]
#[visit(optional)]
pub struct Referee {
    /// The score that wins, if no Zenith Cube comes first.
    #[default(200_000.into())]
    #[reflect(min_value = 1.0, max_value = 100_000_000.0, step = 1000.0)]
    pub target_score: Field<u32>,
    /// In a level that has a Level script, the cube to make. No score wins there.
    #[default(64.into())]
    #[reflect(min_value = 4.0, max_value = 2048.0)]
    pub goal_value: Field<u32>,
    /// In a level that has a Level script, the goal is to break all the glass, and not to make a cube.
    pub goal_is_glass: Field<bool>,
    /// The score that a run starts at, to try late play. The rows' ramp starts as far along as this
    /// is towards the target. Above 0, a run sets no record.
    #[reflect(min_value = 0.0, max_value = 100_000_000.0, step = 1000.0)]
    pub start_score: Field<u32>,
    /// Merges less than this far apart make a combo, in seconds.
    #[default(1.5.into())]
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub combo_time: Field<f32>,
    /// The most that a combo multiplies a merge's points by.
    #[default(8.into())]
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub max_multiplier: Field<u32>,
    /// The smallest merge that can earn pressure relief.
    #[default(64.into())]
    #[reflect(min_value = 4.0, max_value = 2048.0)]
    pub relief_value: Field<u32>,
    /// Points for each cube's width that the cluster's lowest edge is lifted.
    #[default(250.into())]
    #[reflect(min_value = 0.0, max_value = 100_000.0, step = 50.0)]
    pub relief_bonus: Field<u32>,
    /// How long the cluster has to settle after a chain before the lift is measured, in seconds.
    #[default(0.7.into())]
    #[reflect(min_value = 0.2, max_value = 5.0, step = 0.1)]
    pub relief_time: Field<f32>,
    /// The node with the Corridor script.
    #[reflect(tag = "Corridor")]
    pub corridor: Field<Handle<Node>>,
    #[reflect(hidden)]
    pub won: bool,
    #[reflect(hidden)]
    pub lost: bool,
    /// Seconds left to keep the combo going.
    #[reflect(hidden)]
    pub combo_left: f32,
    #[reflect(hidden)]
    streak: u32,
    /// The cluster's lowest edge before the merge that may have lifted it.
    #[reflect(hidden)]
    calm_edge: Option<f32>,
    #[reflect(hidden)]
    settling_left: f32,
    #[reflect(hidden)]
    large_merge: bool,
    #[reflect(hidden)]
    since_row: f32,
}

script!(Referee, hears: Event);

impl Referee {
    pub fn multiplier(&self) -> u32 {
        self.streak.clamp(1, *self.max_multiplier)
    }

    fn award(&mut self, points: u32, ctx: &mut RuleContext) {
        ctx.run.score = ctx.run.score.saturating_add(points);
        let is_endless = ctx.run.progress.is_none();
        if is_endless && !self.won && !self.lost && (ctx.run.highlight >= ZENITH || ctx.run.score >= *self.target_score)
        {
            self.won = true;
            ctx.run.end_by(if ctx.run.highlight >= ZENITH { "won by the Zenith Cube" } else { "won by score" });
            ctx.run.may_play_on = true;
            ctx.send(Event::Won);
        }
    }

    fn follow_puzzle(&mut self, ctx: &mut RuleContext) -> GameResult {
        self.won |= ctx.run.progress.is_some() && puzzle::follow(self, ctx)?;
        Ok(())
    }

    fn measure_relief(&mut self, ctx: &mut RuleContext) {
        let edge = lowest_edge(&ctx.scene.graph, *self.corridor);
        if let (Some(before), Some(after), true) = (self.calm_edge, edge, std::mem::take(&mut self.large_merge))
            && after - before >= 0.97
        {
            let bonus = ((after - before) * 10.0).round() as u32 * *self.relief_bonus / 10;
            ctx.send(Event::Relief { bonus });
            self.award(bonus, ctx);
        }
        self.calm_edge = edge;
    }
}

impl Rule for Referee {
    fn start(&mut self, ctx: &mut RuleContext) -> GameResult {
        ctx.run.start_at(*self.start_score);
        ctx.run.head_start = *self.start_score as f32 / *self.target_score as f32;
        self.follow_puzzle(ctx)
    }

    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        if !ctx.playing() {
            return Ok(());
        }
        let values = ctx.scene.graph.children_with::<Cube>(*self.corridor).map(|(.., cube)| *cube.value);
        ctx.run.highlight = values.fold(ctx.run.highlight, u32::max);
        // In a puzzle a combo is what one shot sets off, so that haste earns nothing.
        let launcher = ctx.run.progress.as_ref().and_then(|_| ctx.scene.graph.first::<Launcher>());
        let is_between_shots = launcher.is_some_and(|(_, launcher)| !launcher.waiting);
        self.combo_left = if is_between_shots { 0.0 } else { (self.combo_left - TICK).max(0.0) };
        if reached(0.0, self.combo_left) {
            self.streak = 0;
        }
        self.since_row += TICK;
        self.settling_left -= TICK;
        if self.settling_left <= 0.0 && self.large_merge {
            self.measure_relief(ctx);
        }
        self.follow_puzzle(ctx)
    }
}

impl RuleListener<Event> for Referee {
    fn hear(&mut self, event: &Event, ctx: &mut RuleContext) -> GameResult {
        match *event {
            // The lift is counted from where the cluster stood when the shot left.
            Event::Launched(_) if !self.large_merge => self.calm_edge = lowest_edge(&ctx.scene.graph, *self.corridor),
            Event::Merged { value, .. } => {
                (self.streak, self.combo_left) = (self.streak + 1, *self.combo_time);
                if value >= *self.relief_value && ctx.run.progress.is_none() {
                    (self.large_merge, self.settling_left) = (true, *self.relief_time);
                }
                ctx.run.highlight = ctx.run.highlight.max(value);
                ctx.send(Event::Scored { value, streak: self.streak });
                self.award(value * self.multiplier(), ctx);
            }
            Event::RowAdded => self.since_row = 0.0,
            Event::Lost if ctx.playing() => {
                self.lost = true;
                let is_clear = ctx.scene.graph.first::<DangerLine>().is_some_and(|(_, line)| line.warning == 0.0);
                ctx.run.end_by(if is_clear {
                    puzzle::OUT_OF_SHOTS
                } else if self.since_row < 3.0 {
                    "a new row crossed the line"
                } else {
                    "shots piled up past the line"
                });
            }
            _ => {}
        }
        Ok(())
    }
}
