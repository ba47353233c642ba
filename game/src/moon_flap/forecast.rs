//! Where a course will leave the bat room, for the autopilot, the solver and `check`.

use super::{
    Bat, TowerPair, Towers,
    course::{Flight, Reach, Span},
    pieces::{Lantern, Lift, Owl, Portcullis, Wind},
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

/// The middle and the size of a pair's gap, this many seconds before the bat gets there.
pub fn gap_of(node: &Node, pair: &TowerPair, ahead: f32) -> (f32, f32) {
    let raised = node.try_get_script::<Lift>().map_or(0.0, |lift| lift.height(ahead) - lift.raised);
    let size = node.try_get_script::<Portcullis>().map_or(*pair.gap, |jaws| jaws.gap(pair, ahead));
    (node.local_transform().position().y + raised, size)
}

/// The circle of a lantern or an owl, this many seconds before the bat gets there: its offset and its radius.
pub fn circle_of(node: &Node, ahead: f32) -> Option<(Vector2<f32>, f32)> {
    let lantern = node.try_get_script::<Lantern>().map(|lantern| (lantern.offset(ahead), *lantern.radius));
    lantern.or_else(|| node.try_get_script::<Owl>().map(|owl| (owl.offset(ahead), *owl.radius)))
}

/// Takes a piece's part out of the room, when it is this far ahead of the bat.
type Effect<'a> = Box<dyn Fn(f32, &Flight, &mut Room) + 'a>;

/// Each piece of a stretch of the course, by its x now.
pub struct Forecast<'a>(Vec<(f32, Effect<'a>)>);

impl<'a> Forecast<'a> {
    /// Of the pieces that can be seen up to the end of `stretch`, and can reach into it.
    pub fn of(graph: &'a Graph, stretch: Range<f32>) -> Option<Self> {
        let ((_, bat), (course, towers)) = (graph.first::<Bat>()?, graph.first::<Towers>()?);
        let speed = *towers.base_speed;
        let effect = |node: &'a Node| -> Option<(f32, Effect<'a>)> {
            let (place, wind) = (node.local_transform().position().xy(), node.try_get_script::<Wind>());
            let near_edge = place.x - wind.map_or(0.0, |wind| *wind.width / 2.0);
            (near_edge < stretch.end && place.x > stretch.start - LONGEST_REACH).then_some(())?;
            if let Some(wind) = wind {
                return Some((place.x, Box::new(move |lead, _, room| room.wind += wind.speed_at(lead))));
            }
            if let Some(pair) = node.try_get_script::<TowerPair>() {
                let reach = pair.half_width(graph) + *bat.radius;
                let narrow = move |lead: f32, flight: &Flight, room: &mut Room| {
                    if lead.abs() < reach {
                        room.open = room.open.within(flight.room(Some(gap_of(node, pair, lead / speed))));
                    }
                };
                return Some((place.x, Box::new(narrow)));
            }
            circle_of(node, 0.0)?;
            let block = move |lead: f32, flight: &Flight, room: &mut Room| {
                let circle = circle_of(node, lead / speed);
                let ahead = circle.map(|(offset, radius)| (offset + Vector2::new(lead, place.y), radius));
                room.blocked.extend(ahead.and_then(|(middle, radius)| flight.blocked_by(middle, radius)));
            };
            Some((place.x, Box::new(block)))
        };
        Some(Self(course.children().iter().filter_map(|piece| effect(&graph[*piece])).collect()))
    }

    /// When the bat has come to what is now at `x`.
    pub fn room(&self, x: f32, flight: &Flight) -> Room {
        let mut room = Room { open: flight.room(None), ..Room::default() };
        for (place, effect) in self.0.iter().filter(|(place, _)| (place - x).abs() < LONGEST_REACH) {
            effect(place - x, flight, &mut room);
        }
        room
    }
}

/// The first placed pair that not even a faultless flight gets past, after the pair or the bat before it.
/// It takes no account of lanterns and owls.
pub fn dead_end(graph: &Graph) -> Option<[Handle<Node>; 2]> {
    let ((node, bat), (course, towers)) = (graph.first::<Bat>()?, graph.first::<Towers>()?);
    let (start, flight) = (node.local_transform().position(), Flight::new(bat, *towers.taps_per_second, 0.0));
    let forecast = Forecast::of(graph, start.x..f32::MAX)?;
    let mut pairs: Vec<_> = graph.children_with::<TowerPair>(course.handle()).collect();
    pairs.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
    let (mut reach, mut x, mut carried, mut last) = (Reach::after_flap(start.y), start.x, 0.0, node.handle());
    for (score, (node, place, pair)) in (*towers.start_score..).zip(pairs) {
        let (step, end) = (towers.speed_at(score) * TICK, place.x + pair.half_width(graph) + *bat.radius);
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
