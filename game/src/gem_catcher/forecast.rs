//! What is on its way down, and where and when it will land, as a player who knows the pieces can tell by looking.

use super::{
    Basket, Falling, Spawner,
    pieces::{Shape, shapes},
    playfield::{PIXELS_PER_UNIT, to_pixels},
};
use crate::script::prelude::*;

/// A charm is not counted on this close to its end, in seconds.
const DOUBT: f32 = 0.3;

#[derive(Clone, Copy, PartialEq)]
pub enum Worth {
    /// A gem, or a charm.
    Wanted,
    /// A heart.
    Welcome,
    Deadly,
    /// A hunter that has yet to choose its lane.
    Undecided,
}

impl Worth {
    pub fn of(node: &Node) -> Self {
        match node.try_get_script::<Falling>() {
            Some(item) if *item.deadly => Self::Deadly,
            _ if shapes(node).any(|shape| matches!(shape, Shape::Gift)) => Self::Welcome,
            _ => Self::Wanted,
        }
    }
}

pub struct Coming<'a> {
    pub node: &'a Node,
    pub worth: Worth,
    /// In playfield pixels.
    pub x: f32,
    /// How near the basket's middle must come to touch it.
    pub reach: f32,
    /// From now until it is level with the basket.
    pub seconds: f32,
    /// It can be touched for this long before and after that.
    pub leeway: f32,
}

impl<'a> Coming<'a> {
    pub fn new(node: &'a Node, basket: &Basket, x: f32, seconds: f32, speed: f32) -> Self {
        let size = node
            .try_get_script::<Falling>()
            .map(Falling::hit_size)
            .unwrap_or_default();
        let reach = (basket.hit_size() + size) / 2.0;
        Self {
            node,
            worth: Worth::of(node),
            x,
            reach: reach.x,
            seconds,
            leeway: reach.y / speed,
        }
    }
}

/// Adds to the reach of all that lands while a charm is at work, given that each charm is caught. The soonest is first.
pub fn widen(all: &mut [Coming], basket: &Basket) {
    let (mut factor, mut until) = basket
        .widening
        .as_ref()
        .map_or((1.0, 0.0), |on| (on.factor, on.seconds_left));
    for item in all {
        if item.seconds
            < until
                + if item.worth == Worth::Deadly {
                    DOUBT
                } else {
                    -DOUBT
                }
        {
            item.reach += basket.hit_size().x * (factor - 1.0) / 2.0;
        }
        for shape in shapes(item.node) {
            if let Shape::Widens(effect) = shape
                && let Some(widens) = effect(item.node)
            {
                factor = widens.factor;
                until = item.seconds + widens.seconds;
            }
        }
    }
}

/// The basket, its x, and all that is falling, the soonest first.
pub fn forecast(graph: &Graph) -> Option<(&Basket, f32, Vec<Coming<'_>>)> {
    let (node, basket) = graph.first::<Basket>()?;
    let place = to_pixels(node.local_transform().position().xy());
    let mut all = Vec::new();
    for (node, at, item) in graph.children_with::<Falling>(graph.first::<Spawner>()?.0.handle()) {
        let node = &graph[node];
        let mut spread = vec![Vector2::zeros()];
        let mut sure_from = f32::INFINITY;
        for shape in shapes(node) {
            match shape {
                Shape::Swerves(offset) => {
                    spread = vec![Vector2::x() * -(offset(node) / PIXELS_PER_UNIT)]
                }
                Shape::Bursts(gems) => spread = gems(node),
                Shape::Follows(seconds) => sure_from = seconds(node),
                Shape::Falls | Shape::Gift | Shape::Widens(_) | Shape::Group => {}
            }
        }
        for at in spread.into_iter().map(|offset| to_pixels(at + offset)) {
            let coming = Coming::new(
                node,
                basket,
                at.x,
                (place.y - at.y) / item.speed,
                item.speed,
            );
            let is_hunting = coming.seconds > sure_from;
            all.push(Coming {
                worth: if is_hunting {
                    Worth::Undecided
                } else {
                    coming.worth
                },
                ..coming
            });
        }
    }
    all.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    widen(&mut all, basket);
    Some((basket, place.x, all))
}
