//! A night: a level whose waves fall once, in order, and which is won when the last has fallen and any
//! great skull is beaten.

use super::{GreatSkull, Spawner, great_skull::Stage, waves};
use crate::{
    levels::{LevelInfo, StarMarks},
    run::Run,
    script::prelude::*,
};

/// The hint stays up until the first catch, or for this many ticks.
const HINT_TICKS: u32 = 210;

#[derive(Visit, Debug, Clone, Default)]
pub struct Night {
    /// Of its waves, without the great skull's attacks.
    items: u32,
    pub gems: u32,
    /// A heart gives the life back, but not the third star.
    pub life_lost: bool,
}

/// The last wave has fallen.
#[derive(Debug, ScriptMessagePayload)]
pub struct NightWon;

/// What the second and third star ask of a night with so many gems. In a fight a missed gem comes again, so that
/// everyone catches all in the end, and the marks speak of misses.
pub fn star_marks(info: &LevelInfo, gems: u32, has_fight: bool) -> [String; 2] {
    [*info.two_stars, *info.three_stars].map(|percent| {
        let needed = (gems * percent).div_ceil(100);
        match gems.saturating_sub(needed) {
            _ if !has_fight && needed == 1 => "Catch 1 gem".to_owned(),
            _ if !has_fight => format!("Catch {needed} gems"),
            0 => "Miss no gem".to_owned(),
            1 => "Miss at most 1 gem".to_owned(),
            spare => format!("Miss at most {spare} gems"),
        }
    })
}

impl Night {
    pub fn of(graph: &Graph) -> Self {
        let (items, gems) = graph.first::<Spawner>().map_or((0, 0), |(_, spawner)| {
            spawner
                .reserve
                .read(graph, |whole| waves::count(whole, &spawner.waves))
        });
        Self {
            items,
            gems,
            life_lost: false,
        }
    }

    /// The hardest that the run so far meets.
    pub fn marks_met(&self, graph: &Graph, run: &Run) -> StarMarks {
        let skull = graph.first::<GreatSkull>();
        let in_fight = skull.map_or(0, |(_, skull)| skull.health + skull.missed);
        StarMarks {
            forgives_lost_life: self.life_lost,
            ..StarMarks::for_catching(run.score, self.gems + in_fight)
        }
    }

    /// Reports the progress, and the win if it has come.
    pub fn follow(&self, lives: u32, ctx: &mut RuleContext) -> GameResult {
        let graph = &ctx.scene.graph;
        let gone = |(node, spawner): (&Node, &Spawner)| {
            spawner
                .wave_items
                .saturating_sub(node.children().len() as u32)
        };
        let fallen = graph.first::<Spawner>().map_or(0, gone).min(self.items);
        let skull = graph.first::<GreatSkull>().map(|(_, skull)| skull);
        let (health, hits, missed) =
            skull.map_or((0, 0, 0), |skull| (skull.health, skull.hits, skull.missed));
        let gems = self.gems + health;
        let has_fight = skull.is_some();
        let is_beaten = skull.is_none_or(|skull| skull.stage == Stage::Gone);
        let score = ctx.run.score;
        let misses = std::fmt::from_fn(|out| {
            if missed > 0 {
                write!(out, ", {missed} missed")
            } else {
                Ok(())
            }
        });
        ctx.run.report(
            fallen + hits,
            self.items + health,
            format_args!("Gems {score}/{gems}{misses}"),
        );
        ctx.run
            .keep_hint(ctx.run.score == 0 && ctx.run.tick < HINT_TICKS);
        if ctx.playing() && fallen == self.items && is_beaten && lives > 0 {
            let info = LevelInfo::of(graph)?;
            let [(most, _), (caught, _)] = info.marks_for_catching(score, gems + missed, "gems");
            let [two, asks] = star_marks(info, gems, has_fight);
            ctx.run.win([
                (most, two),
                (
                    caught && (!self.life_lost || *info.forgives_lost_life),
                    if caught {
                        "Lose no life".to_owned()
                    } else {
                        asks
                    },
                ),
            ]);
            ctx.send(NightWon);
        }
        Ok(())
    }
}
