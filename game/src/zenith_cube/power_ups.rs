//! Earning, holding and using power-ups.

use super::Event;
use crate::script::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PowerUp {
    Freeze,
    Destroy,
    ForcePush,
}

/// In the order of their keys.
const SLOTS: [PowerUp; 3] = [PowerUp::Freeze, PowerUp::Destroy, PowerUp::ForcePush];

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
    /// By slot.
    #[reflect(hidden)]
    pub held: [u32; 3],
    #[reflect(hidden)]
    earned: u32,
}

script!(PowerUps, hears: Event);

impl Rule for PowerUps {
    fn tick(&mut self, ctx: &mut RuleContext) -> GameResult {
        for (slot, (held, power_up)) in (1..).zip(self.held.iter_mut().zip(SLOTS)) {
            if *held > 0 && ctx.run.did(&Action::PowerUp(slot)) {
                *held -= 1;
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
            let mut turns = (0..SLOTS.len()).map(|skipped| (self.earned as usize + skipped) % SLOTS.len());
            if let Some(slot) = turns.find(|&slot| self.held[slot] < *self.most_held) {
                self.held[slot] += 1;
                self.earned += 1;
                ctx.send(Event::Earned);
            }
        }
        Ok(())
    }
}
