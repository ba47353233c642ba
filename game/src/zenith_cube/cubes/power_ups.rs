//! Earning, holding and using power-ups.

use super::{Corridor, Event, PowerUp};
use crate::script::prelude::*;

/// In the order of their keys.
const SLOTS: [PowerUp; 3] = [PowerUp::Freeze, PowerUp::Destroy, PowerUp::ForcePush];

/// What the HUD tells the player about a power-up.
#[derive(Debug, ScriptMessagePayload)]
pub enum PowerUpNews {
    Earned(PowerUp),
    /// It had nothing to act on, and is still held.
    Kept(PowerUp),
}

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3107753d-9b26-4ff6-b669-121b95fa1f1e")]
#[visit(optional)]
pub struct PowerUps {
    /// A combo earns one at every this many merges.
    #[default(25.into())]
    #[reflect(min_value = 2.0, max_value = 100.0)]
    pub combo_to_earn: Field<u32>,
    /// A merge of at least this value earns one.
    #[default(256.into())]
    #[reflect(min_value = 4.0, max_value = 2048.0)]
    pub value_to_earn: Field<u32>,
    /// The most that can be held of each kind.
    #[default(2.into())]
    #[reflect(min_value = 0.0, max_value = 9.0)]
    pub most_held: Field<u32>,
    /// A Destroy that strikes nothing, and a Force push with no hole to close, are not spent.
    #[default(true.into())]
    pub keep_unused: Field<bool>,
    /// By slot.
    #[reflect(hidden)]
    pub held: [u32; 3],
    #[reflect(hidden)]
    pub earned: u32,
}

script!(PowerUps, hears: Event);

impl PowerUps {
    fn keeps_unused(&self, ctx: &RuleContext) -> bool {
        *self.keep_unused && !ctx.run.predates("keep_unused")
    }
}

fn has_holes(graph: &Graph) -> bool {
    graph
        .first::<Corridor>()
        .is_some_and(|(node, corridor)| corridor.has_holes(graph, node.handle()))
}

impl Rule for PowerUps {
    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        for (slot, power_up) in SLOTS.into_iter().enumerate() {
            if self.held[slot] == 0 || !ctx.run.did(&Action::PowerUp(slot as u8 + 1)) {
                continue;
            }
            if power_up == PowerUp::ForcePush
                && self.keeps_unused(ctx)
                && !has_holes(&ctx.scene.graph)
            {
                ctx.send(PowerUpNews::Kept(power_up));
            } else {
                self.held[slot] -= 1;
                ctx.send(Event::Used(power_up));
            }
        }
        Ok(())
    }
}

impl RuleListener<Event> for PowerUps {
    fn hear(&mut self, event: &Event, ctx: &mut RuleContext) -> GameResult {
        if let Event::Scored { value, streak } = *event
            && (value >= *self.value_to_earn || streak.is_multiple_of(*self.combo_to_earn))
        {
            // The kinds come in turn, skipping any that is full.
            let mut turns =
                (0..SLOTS.len()).map(|skipped| (self.earned as usize + skipped) % SLOTS.len());
            if let Some(slot) = turns.find(|&slot| self.held[slot] < *self.most_held) {
                self.held[slot] += 1;
                self.earned += 1;
                ctx.send(Event::Earned);
                ctx.send(PowerUpNews::Earned(SLOTS[slot]));
            }
        }
        if matches!(event, Event::Destroyed { value: 0, .. }) && self.keeps_unused(ctx) {
            let held = &mut self.held[PowerUp::Destroy as usize];
            *held = (*held + 1).min(*self.most_held);
            ctx.send(PowerUpNews::Kept(PowerUp::Destroy));
        }
        Ok(())
    }
}
