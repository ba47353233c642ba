//! A night: a level whose waves fall once, in order, and which is won when the last has fallen.

use super::{Falling, Spawner, waves};
use crate::{levels::LevelInfo, script::prelude::*};

#[derive(Visit, Debug, Clone, Default)]
pub struct Night {
    items: u32,
    gems: u32,
}

/// The last wave has fallen.
#[derive(Debug, ScriptMessagePayload)]
pub struct NightWon;

impl Night {
    pub fn of(graph: &Graph) -> Self {
        let all = graph.first::<Spawner>().into_iter().flat_map(|(_, spawner)| spawner.waves.iter());
        let items = || all.clone().flat_map(|wave| waves::items(graph, *wave));
        let gems = items().filter(|(item, _)| graph.script::<Falling>(*item).is_ok_and(|item| !*item.deadly));
        Self { items: items().count() as u32, gems: gems.count() as u32 }
    }

    /// Reports the progress, and the win if it has come.
    pub fn follow(&self, lives: u32, starting_lives: u32, ctx: &mut RuleContext) -> GameResult {
        let spawner = ctx.scene.graph.first::<Spawner>();
        let fallen =
            spawner.map_or(0, |(node, spawner)| spawner.wave_items.saturating_sub(node.children().len() as u32));
        ctx.run.report(fallen, self.items, format!("Gems {}/{}", ctx.run.score, self.gems));
        if ctx.playing() && fallen == self.items && lives > 0 {
            let [two, (caught, asks)] =
                LevelInfo::of(&ctx.scene.graph)?.marks_for_catching(ctx.run.score, self.gems, "gems");
            ctx.run
                .win([two, (caught && lives == starting_lives, if caught { "Lose no life".to_owned() } else { asks })]);
            ctx.send(NightWon);
        }
        Ok(())
    }
}
