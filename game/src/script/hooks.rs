//! The traits that a script implements: [`Rule`] if it can change how a run goes, and [`Behaviour`] if it only shows it.

use super::{Context, RuleContext};
use crate::engine::*;

/// A script that presents the run: its picture, its sound or its HUD.
pub trait Behaviour {
    /// True for a [`Rule`], whose fields a replay notes.
    const IS_RULE: bool = false;

    /// Runs once, before the first tick, and not again after a hot reload.
    fn start(&mut self, _ctx: &mut Context) -> GameResult {
        Ok(())
    }

    /// Advances by one tick, in every phase but `Paused` and the countdown after it.
    fn tick(&mut self, _ctx: &mut Context) -> GameResult {
        Ok(())
    }

    /// Brings the picture and the HUD up to date. Headless runs skip it, so no rule may live here.
    fn show(&mut self, _ctx: &mut Context) -> GameResult {
        Ok(())
    }
}

/// Hears script messages of type `M`, after every script has ticked.
pub trait Listener<M> {
    fn hear(&mut self, message: &M, ctx: &mut Context) -> GameResult;
}

/// A script that can change a run's outcome. Its hooks are those of [`Behaviour`], but only `show` reaches the
/// mixer, the HUD and the save.
pub trait Rule {
    fn start(&mut self, _ctx: &mut RuleContext) -> GameResult {
        Ok(())
    }

    fn tick(&mut self, _ctx: &mut RuleContext) -> GameResult {
        Ok(())
    }

    fn show(&mut self, _ctx: &mut Context) -> GameResult {
        Ok(())
    }
}

/// A rule that hears script messages of type `M`, after every script has ticked.
pub trait RuleListener<M>: Rule {
    fn hear(&mut self, message: &M, ctx: &mut RuleContext) -> GameResult;
}

impl<R: Rule> Behaviour for R {
    const IS_RULE: bool = true;

    fn start(&mut self, ctx: &mut Context) -> GameResult {
        Rule::start(self, &mut ctx.for_rules())
    }

    fn tick(&mut self, ctx: &mut Context) -> GameResult {
        Rule::tick(self, &mut ctx.for_rules())
    }

    fn show(&mut self, ctx: &mut Context) -> GameResult {
        Rule::show(self, ctx)
    }
}

impl<M, R: RuleListener<M>> Listener<M> for R {
    fn hear(&mut self, message: &M, ctx: &mut Context) -> GameResult {
        RuleListener::hear(self, message, &mut ctx.for_rules())
    }
}
