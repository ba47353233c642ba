//! Where a course will leave the bat room, for the autopilot, the solver and `check`.

use super::{
    Bat, TowerPair, Towers,
    pieces::{Circle, Gap, Shape, gap_of, shapes},
    reach::{Flight, Span},
};
use crate::script::prelude::*;
use std::ops::Range;

/// The farthest that any piece reaches from its node, in units.
const LONGEST_REACH: f32 = 8.0;

/// The sky on one tick.
#[derive(Clone, Default)]
pub struct Room {
    /// The heights that the ground, the ceiling and the towers leave to the bat's middle.
    pub open: Span,
    /// Those of them that a lantern or an owl takes.
    pub blocked: Vec<Span>,
    /// Upward, in units per second.
    pub wind: f32,
}

impl Room {
    pub fn holds(&self, height: f32) -> bool {
        let within = |span: &Span| (span.0..span.1).contains(&height);
        within(&self.open) && !self.blocked.iter().any(within)
    }
}

/// Takes a piece's part out of the room, when it is this far ahead of the bat.
type Effect<'a> = Box<dyn Fn(f32, &Flight, &mut Room) + 'a>;

/// Each piece of a stretch of the course with its x now, from left to right.
pub struct Forecast<'a>(Vec<(f32, Handle<Node>, Effect<'a>)>);

impl<'a> Forecast<'a> {
    /// Of the pieces that can be seen up to the end of `stretch`, and can reach into it.
    pub fn of(graph: &'a Graph, stretch: Range<f32>) -> Option<Self> {
        let (_, bat) = graph.first::<Bat>()?;
        let (course, towers) = graph.first::<Towers>()?;
        let mut effects = Vec::new();
        for node in course.children().iter().map(|piece| &graph[*piece]) {
            let x = node.local_transform().position().x;
            for shape in shapes(node).filter(|_| x > stretch.start - LONGEST_REACH) {
                let width = if let Shape::Air { width, .. } = shape {
                    width(node)
                } else {
                    0.0
                };
                if x - width / 2.0 < stretch.end {
                    effects.extend(
                        effect(graph, node, shape, *bat.radius, *towers.base_speed)
                            .map(|effect| (x, node.handle(), effect)),
                    );
                }
            }
        }
        effects.sort_by(|a, b| a.0.total_cmp(&b.0));
        Some(Self(effects))
    }

    /// As if a piece were not there.
    pub fn without(mut self, piece: Handle<Node>) -> Self {
        self.0.retain(|(_, node, _)| *node != piece);
        self
    }

    /// When the bat has come to what is now at `x`.
    pub fn room(&self, x: f32, flight: &Flight) -> Room {
        let mut room = Room {
            open: flight.room(None),
            ..Room::default()
        };
        let first = self
            .0
            .partition_point(|(place, ..)| x - place >= LONGEST_REACH);
        let near = self.0[first..]
            .iter()
            .take_while(|(place, ..)| place - x < LONGEST_REACH);
        for (place, _, effect) in near {
            effect(place - x, flight, &mut room);
        }
        room
    }
}

fn effect<'a>(
    graph: &Graph,
    node: &'a Node,
    shape: Shape,
    bat_radius: f32,
    scroll_speed: f32,
) -> Option<Effect<'a>> {
    Some(match shape {
        Shape::Towers => {
            let pair = node.try_get_script::<TowerPair>()?;
            let reach = pair.half_width(graph) + bat_radius;
            Box::new(move |lead, flight, room| {
                if lead.abs() < reach {
                    let Gap { middle, size } = gap_of(node, pair, lead / scroll_speed);
                    room.open = room.open.within(flight.room(Some((middle, size))));
                }
            })
        }
        Shape::Circle { at: circle_at, .. } => Box::new(move |lead, flight, room| {
            if let Some(Circle { offset, radius }) = circle_at(node, lead / scroll_speed) {
                let middle = offset + Vector2::new(lead, node.local_transform().position().y);
                room.blocked.extend(flight.blocked_by(middle, radius));
            }
        }),
        Shape::Air { speed, .. } => Box::new(move |lead, _, room| room.wind += speed(node, lead)),
        Shape::MovesGap(_) | Shape::Harmless => return None,
    })
}
