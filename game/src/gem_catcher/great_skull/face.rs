//! How the great skull looks in each stage of its fight.

use super::{GreatSkull, Stage};
use crate::{
    gem_catcher::{
        Sparkle,
        playfield::{show_still, to_pixels},
    },
    script::prelude::*,
};

const FACES: u32 = 4;
/// One pixel of the art, in units.
const PIXEL: f32 = 0.03;

/// The frames of `great_skull.png`.
enum Face {
    Calm,
    Blazing,
    Spitting,
    Hurt,
}

pub fn show(skull: &GreatSkull, ctx: &mut Context) -> GameResult {
    ctx.get(ctx.node)?
        .set_visibility(!matches!(skull.stage, Stage::Away | Stage::Gone));
    let face = match skull.stage {
        Stage::Warning => Face::Blazing,
        Stage::Dropping => Face::Spitting,
        Stage::Collapsing => Face::Hurt,
        _ if skull.wince > 0.0 => Face::Hurt,
        _ => Face::Calm,
    };
    let trembles =
        (skull.wince > 0.0 || skull.stage == Stage::Collapsing) && !ctx.services.reduced_motion;
    let shift = if trembles {
        libm::sinf(skull.timer * 50.0)
    } else {
        0.0
    };
    let sway = Vector2::new(shift, libm::sinf(skull.clock * 2.5))
        .map(|share| (2.0 * share).round() * PIXEL);
    show_still(&mut ctx.scene.graph, *skull.sprite, face as u32, FACES)?
        .set_position(sway.push(0.0));
    let left = 1.0 - skull.hits as f32 / skull.health.max(1) as f32;
    ctx.get(*skull.health_bar)?
        .set_scale(Vector3::new(left.max(0.001), 1.0, 1.0));
    if skull.stage == Stage::Collapsing && ctx.playing() && ctx.run.tick.is_multiple_of(5) {
        let scatter = Vector2::from_fn(|_, _| ctx.run.decoration.spread(70.0));
        ctx.send(Sparkle(
            to_pixels(ctx.position().xy()) + scatter,
            Color::WHITE,
        ));
    }
    Ok(())
}
