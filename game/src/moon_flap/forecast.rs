//! Where a course will leave the bat room, for the autopilot, the solver and `check`.

use super::{
    Bat, TowerPair, Towers,
    pieces::{Circle, Gap, Shape, gap_of, shapes},
    reach::{Flight, Reach, Span},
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

/// Each piece of a stretch of the course, by its x now.
pub struct Forecast<'a>(Vec<(f32, Effect<'a>)>);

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
                            .map(|effect| (x, effect)),
                    );
                }
            }
        }
        Some(Self(effects))
    }

    /// When the bat has come to what is now at `x`.
    pub fn room(&self, x: f32, flight: &Flight) -> Room {
        let mut room = Room {
            open: flight.room(None),
            ..Room::default()
        };
        for (place, effect) in self
            .0
            .iter()
            .filter(|(place, _)| (place - x).abs() < LONGEST_REACH)
        {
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
        Shape::Circle(circle_at) => Box::new(move |lead, flight, room| {
            if let Some(Circle { offset, radius }) = circle_at(node, lead / scroll_speed) {
                let middle = offset + Vector2::new(lead, node.local_transform().position().y);
                room.blocked.extend(flight.blocked_by(middle, radius));
            }
        }),
        Shape::Air { speed, .. } => Box::new(move |lead, _, room| room.wind += speed(node, lead)),
        Shape::MovesGap(_) | Shape::Harmless => return None,
    })
}

/// The first placed pair that not even a faultless flight gets past, after the pair or the bat before it.
/// It takes no account of lanterns and owls.
pub fn dead_end(graph: &Graph) -> Option<[Handle<Node>; 2]> {
    let (node, bat) = graph.first::<Bat>()?;
    let (course, towers) = graph.first::<Towers>()?;
    let start = node.local_transform().position();
    let flight = Flight::new(bat, *towers.taps_per_second, 0.0);
    let forecast = Forecast::of(graph, start.x..f32::MAX)?;
    let mut pairs: Vec<_> = graph.children_with::<TowerPair>(course.handle()).collect();
    pairs.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
    let mut reach = Reach::after_flap(start.y);
    let mut x = start.x;
    let mut carried = 0.0;
    let mut last = node.handle();
    for (score, (node, place, pair)) in (*towers.start_score..).zip(pairs) {
        let step = towers.speed_at(score) * TICK;
        let end = place.x + pair.half_width(graph) + *bat.radius;
        while x < end {
            x += step;
            // Heights are followed in the frame of the air.
            let room = forecast.room(x + step, &flight);
            carried += room.wind * TICK;
            reach.step(&flight, room.open.raised(-carried));
        }
        if reach.is_empty() {
            return Some([last, node]);
        }
        last = node;
    }
    None
}
