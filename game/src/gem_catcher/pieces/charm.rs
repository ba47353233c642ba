//! A charm that widens the basket for a while.

use super::Shape;
use super::{Touched, vanish};
use super::{Widens, placed_speed};
use crate::gem_catcher::playfield::PIXELS_PER_UNIT;
use crate::guides::{Guides, ROOM};
use crate::{audio::Cue, gem_catcher::Basket, script::prelude::*};
use crate::{levels::PieceKind, script::ScriptKind};

/// The wings blink for their last seconds, this many.
const WARNING: f32 = 1.5;

#[derive(Visit, Reflect, Debug, Clone, SmartDefault, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "f89204e5-0a3b-42c5-be8a-45a656b065a6")]
#[visit(optional)]
pub struct Charm {
    /// What it multiplies the basket's width by. The wings are drawn for 2.
    #[default(2.0.into())]
    #[reflect(min_value = 1.0, max_value = 4.0, step = 0.25)]
    pub widens: Field<f32>,
    /// In seconds.
    #[default(9.0.into())]
    #[reflect(min_value = 1.0, max_value = 90.0, step = 0.5)]
    pub lasts: Field<f32>,
    /// A hidden child, which the basket wears meanwhile.
    pub wings: Field<Handle<Node>>,
    /// Played when it is caught.
    pub sound: Cue,
}

pub const KIND: PieceKind<Shape> = PieceKind {
    script: ScriptKind::of::<Charm>("Gem Catcher: Charm"),
    prefabs: &["charm"],
    fields: &["widens", "lasts"],
    shape: Shape::Widens(|node| {
        node.try_get_script::<Charm>().map(|charm| Widens {
            factor: *charm.widens,
            seconds: *charm.lasts,
        })
    }),
    guide,
};

script!(Charm, hears: Touched);

/// A charm at work on the basket.
#[derive(Visit, Debug, Clone, Default)]
pub struct Widening {
    pub factor: f32,
    pub seconds_left: f32,
    wings: Handle<Node>,
}

impl Widening {
    /// Lets time pass. Nothing is left of it once it has worn off.
    pub fn after(mut self, seconds: f32, graph: &mut Graph) -> Option<Self> {
        self.seconds_left -= seconds;
        if self.seconds_left <= 0.0 {
            graph.remove_node(self.wings);
            return None;
        }
        graph[self.wings]
            .set_visibility(self.seconds_left > WARNING || (self.seconds_left * 2.5).fract() < 0.6);
        Some(self)
    }
}

impl Rule for Charm {}

impl RuleListener<Touched> for Charm {
    fn hear(&mut self, touched: &Touched, ctx: &mut RuleContext) -> GameResult {
        let graph = &mut ctx.scene.graph;
        let basket = graph
            .first::<Basket>()
            .filter(|_| touched.0 == ctx.node)
            .map(|(node, _)| node.handle());
        let Some(basket) = basket else { return Ok(()) };
        let widening = Widening {
            factor: *self.widens,
            seconds_left: *self.lasts,
            wings: *self.wings,
        };
        if let Some(earlier) = graph
            .script_mut::<Basket>(basket)?
            .widening
            .replace(widening)
        {
            graph.remove_node(earlier.wings);
        }
        graph.link_nodes(*self.wings, basket);
        vanish(&self.sound, ctx)
    }
}

/// The stretch of the night for which the basket is wide.
fn guide(graph: &Graph, node: &Node, guides: &mut Guides) {
    let (Some(charm), Some((_, basket))) =
        (node.try_get_script::<Charm>(), graph.first::<Basket>())
    else {
        return;
    };
    let size = Vector2::new(
        basket.hit_size().x * *charm.widens,
        *charm.lasts * placed_speed(graph, node),
    ) / PIXELS_PER_UNIT;
    guides.frame(
        guides.place(graph, node.handle()) + Vector2::y() * size.y / 2.0,
        size,
        ROOM,
    );
}
