//! The ghost of an earlier win of this night: the player's best, or the one that a level was sent with.

use super::{
    Basket,
    playfield::{PIXELS_PER_UNIT, to_pixels},
};
use crate::{run::Outcome, script::prelude::*};

/// Steers a copy of the basket's script by that run's actions, until the run ends. It catches nothing.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2a6e90d4-b1c7-4f35-8d02-6c9f3e7a51b8")]
#[visit(optional)]
pub struct Ghost {
    /// The basket whose start and speed it shares.
    #[reflect(tag = "Basket")]
    pub basket: Field<Handle<Node>>,
    #[reflect(hidden)]
    catcher: Option<Basket>,
}

script!(Ghost);

impl Behaviour for Ghost {
    fn start(&mut self, ctx: &mut Context) -> GameResult {
        let start = ctx.get(*self.basket)?.local_transform().position().xy();
        ctx.move_to(start);
        self.catcher = Some(ctx.scene.graph.script::<Basket>(*self.basket)?.clone());
        Ok(())
    }

    fn tick(&mut self, ctx: &mut Context) -> GameResult {
        let tick = ctx.run.tick;
        // A run that was lost ends in slow motion, at a time that its actions do not tell.
        let is_winning = |outcome: Outcome| outcome.record().stars > 0 && tick < outcome.ticks;
        let rival = ctx
            .services
            .rival
            .as_ref()
            .filter(|rival| ctx.playing() && rival.outcome.is_some_and(is_winning));
        let is_shown = rival.is_some();
        if let Some((rival, catcher)) = rival.zip(self.catcher.as_mut()) {
            catcher.steer(rival.actions_at(tick));
            let place = ctx.position().xy();
            let moved = catcher.slide(to_pixels(place).x, TICK);
            ctx.move_to(place + Vector2::x() * (moved / PIXELS_PER_UNIT));
        }
        ctx.get(ctx.node)?.set_visibility(is_shown);
        Ok(())
    }
}
