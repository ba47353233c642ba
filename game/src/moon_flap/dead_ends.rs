//! What lets a course start, but not be flown to its end with every moth.

use super::{
    Bat, Moth, Roost, TowerPair, Towers,
    forecast::Forecast,
    pieces::{Shape, shapes},
    reach::{Flight, Reach},
};
use crate::script::prelude::*;
use std::ops::Range;

/// Where a hazard can be that ends every flight, in units from the place where the last one ends.
const SUSPECTS: Range<f32> = -10.0..4.0;

/// A gathered course, as a faultless player flies it.
struct Course<'a> {
    graph: &'a Graph,
    bat: (&'a Node, &'a Bat),
    towers: &'a Towers,
    pieces: Vec<&'a Node>,
    /// Each pair with the x at which the bat has left it behind, from left to right.
    pairs: Vec<(&'a Node, f32)>,
}

fn x_of(node: &Node) -> f32 {
    node.local_transform().position().x
}

impl<'a> Course<'a> {
    fn of(graph: &'a Graph) -> Option<Self> {
        let bat = graph.first::<Bat>()?;
        let (course, towers) = graph.first::<Towers>()?;
        let mut pairs: Vec<_> = graph
            .children_with::<TowerPair>(course.handle())
            .map(|(node, at, pair)| (&graph[node], at.x + pair.half_width(graph) + *bat.1.radius))
            .collect();
        pairs.sort_by(|a, b| a.1.total_cmp(&b.1));
        Some(Self {
            graph,
            bat,
            towers,
            pieces: course.children().iter().map(|node| &graph[*node]).collect(),
            pairs,
        })
    }

    /// The speed at which the course scrolls when the bat has come to `x`.
    fn speed_at(&self, x: f32) -> f32 {
        let passed = self.pairs.partition_point(|(_, end)| *end <= x);
        self.towers
            .speed_at(*self.towers.start_score + passed as u32)
    }

    /// The x at which the last flight ends, unless one gets to `goal`.
    fn last_crash(&self, goal: f32, without: Handle<Node>) -> Option<f32> {
        let start = self.bat.0.local_transform().position();
        let flight = Flight::new(self.bat.1, *self.towers.taps_per_second, 0.0);
        let forecast = Forecast::of(self.graph, start.x..f32::MAX)?.without(without);
        let mut reach = Reach::after_flap(start.y);
        let mut x = start.x;
        let mut carried = 0.0;
        while x < goal {
            let step = self.speed_at(x) * TICK;
            x += step;
            // Heights are followed in the frame of the air.
            let room = forecast.room(x + step, &flight);
            carried += room.wind * TICK;
            reach.step(&flight, room.open.raised(-carried));
            for blocked in room.blocked {
                reach.avoid(&flight, blocked.raised(-carried));
            }
            if reach.is_empty() {
                return Some(x);
            }
        }
        None
    }

    /// The piece that no flight gets past.
    fn blocker(&self) -> Option<Problem> {
        let roost = self.graph.first::<Roost>().map(|(node, _)| x_of(node));
        let goal = roost.or(self.pairs.last().map(|(_, end)| *end))?;
        let crash = self.last_crash(goal, Handle::NONE)?;
        let mut hazards = self.pieces.clone();
        hazards.retain(|node| {
            SUSPECTS.contains(&(x_of(node) - crash))
                && shapes(node)
                    .any(|shape| matches!(shape, Shape::Circle { .. } | Shape::Air { .. }))
        });
        hazards.sort_by(|a, b| (x_of(a) - crash).abs().total_cmp(&(x_of(b) - crash).abs()));
        let beyond = goal.min(crash + SUSPECTS.end);
        let alone_to_blame = hazards
            .iter()
            .take(8)
            .find(|hazard| self.last_crash(beyond, hazard.handle()).is_none());
        let passed = self.pairs.partition_point(|(_, end)| *end < crash - 0.1);
        let pair = self
            .pairs
            .get(passed)
            .filter(|(node, _)| x_of(node) < beyond);
        if let (None, Some((pair, _))) = (alone_to_blame, pair) {
            let before = self.pairs[..passed]
                .last()
                .map_or(self.bat.0, |last| last.0);
            let text = format!(
                "is out of reach: no bat can fly through it from {}",
                before.name()
            );
            return Some(Problem::new(pair.name(), "position", text));
        }
        let hazard = alone_to_blame.or(hazards.first()).unwrap_or(&self.bat.0);
        let text = "shuts the way: no bat can get past it";
        Some(Problem::new(hazard.name(), "position", text))
    }

    /// The moths that the bat cannot come near, wherever it flies.
    fn lost_moths(&self) -> impl Iterator<Item = Problem> {
        let flight = Flight::new(self.bat.1, 1.0, 0.0);
        let sky = flight.room(None);
        let forecast = Forecast::of(self.graph, f32::MIN..f32::MAX);
        self.pieces.iter().filter_map(move |node| {
            let reach = *node.try_get_script::<Moth>()?.reach;
            let place = node.local_transform().position();
            let is_open_at = |share: f32| {
                let room = forecast
                    .as_ref()
                    .map_or(sky, |all| all.room(place.x + share * reach, &flight).open);
                let height = reach * (1.0 - share * share).sqrt();
                place.y - height <= room.1 && place.y + height >= room.0
            };
            let is_walled_in = !(-10..=10_i8).any(|tenths| is_open_at(f32::from(tenths) / 10.0));
            let sides = [
                (place.y - reach > sky.1, "above the ceiling"),
                (place.y + reach < sky.0, "below the ground"),
                (place.x + reach < x_of(self.bat.0), "behind the start"),
                (is_walled_in, "inside a tower"),
            ];
            let (_, side) = sides.into_iter().find(|(is_there, _)| *is_there)?;
            let text = format!("is {side}, where no bat can catch it");
            Some(Problem::new(node.name(), "position", text))
        })
    }
}

pub fn problems(graph: &Graph) -> Vec<Problem> {
    Course::of(graph).map_or(Vec::new(), |course| {
        course.lost_moths().chain(course.blocker()).collect()
    })
}

/// The course's last piece, and the seconds until the bat gets there.
pub fn last_piece(graph: &Graph) -> Option<(&Node, f32)> {
    let course = Course::of(graph)?;
    let last = *course
        .pieces
        .iter()
        .max_by(|a, b| x_of(a).total_cmp(&x_of(b)))?;
    let mut x = x_of(course.bat.0);
    let mut seconds = 0.0;
    for end in course.pairs.iter().map(|(_, end)| *end).chain([x_of(last)]) {
        seconds += (end - x).max(0.0) / course.speed_at(x);
        x = x.max(end);
    }
    Some((last, seconds))
}
