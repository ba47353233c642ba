//! Lays random pairs ahead of the bat in an endless level, each with a way through it.

use super::{Bat, TowerPair, Towers, pieces::Gap, reach::Reach};
use crate::script::prelude::*;
use std::mem::take;

/// Centres to try before the last one is repeated.
const TRIES: usize = 40;

/// For the Towers script, on its own node.
pub fn lay_ahead(towers: &mut Towers, ctx: &mut RuleContext) -> GameResult {
    if ctx.run.has_end() {
        return Ok(());
    }
    loop {
        let graph = &ctx.scene.graph;
        let last_x = graph
            .children_with::<TowerPair>(ctx.node)
            .map(|(_, place, _)| place.x)
            .reduce(f32::max);
        let x = last_x.map_or(*towers.first_x, |last_x| last_x + *towers.spacing);
        if last_x.is_some() && x > *towers.horizon {
            return Ok(());
        }
        let distance = x - last_x.unwrap_or(
            graph
                .try_get_node(*towers.bat)?
                .local_transform()
                .position()
                .x,
        );
        let node = ctx.spawn(&towers.pair, ctx.node, Vector2::zeros())?;
        let graph = &ctx.scene.graph;
        let gap = towers.gap_at(towers.plan.pairs);
        let bat = graph.script::<Bat>(*towers.bat)?;
        let reach = graph.script::<TowerPair>(node)?.half_width(graph) + *bat.radius;
        let inset = *towers.edge_margin + gap / 2.0;
        let mut lowest = *bat.ground + inset;
        let mut highest = *bat.ceiling - inset;
        if *towers.keep_flyable {
            lowest = lowest.max(towers.plan.centre - *towers.longest_step);
            highest = highest.min(towers.plan.centre + *towers.longest_step);
        }
        let mut plan = take(&mut towers.plan);
        let mut trial = take(&mut towers.trial);
        // Getting through is not enough: a flight may leave a gap with no way to miss the ceiling.
        // So it must also get through a twin of that gap, and that twin is the last resort.
        let mut leads_on = |centre: &f32| {
            trial.copy_from(&plan);
            trial.fly_past(
                towers,
                distance,
                reach,
                Gap {
                    middle: *centre,
                    size: gap,
                },
            );
            trial.fly_past(
                towers,
                *towers.spacing,
                reach,
                Gap {
                    middle: *centre,
                    size: gap,
                },
            );
            !trial.reach.is_empty()
        };
        let mut draws = (0..TRIES).map(|_| ctx.run.rules.between(lowest, highest));
        let centre = draws
            .find(|centre| !*towers.keep_flyable || leads_on(centre))
            .unwrap_or(plan.centre);
        plan.fly_past(
            towers,
            distance,
            reach,
            Gap {
                middle: centre,
                size: gap,
            },
        );
        if plan.reach.is_empty() {
            plan.reach = Reach::after_flap(centre);
        }
        towers.plan = plan;
        towers.trial = trial;
        ctx.get(node)?.set_position_xyz(x, centre, 0.0);
        *ctx.scene.graph.script_mut::<TowerPair>(node)?.gap = gap;
    }
}
