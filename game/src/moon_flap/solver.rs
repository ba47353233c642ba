//! Proposes the flaps that a search for a course's proof tries.

use super::{
    Bat, Moth, Towers,
    flap_search::{CAUTION, FlapSearch, REACTION_TICKS},
    pieces::circles,
    reach::Span,
};
use crate::{
    levels::{Move, Next},
    script::prelude::*,
};

/// The waits that are offered at each flap.
const CHOICES: usize = 5;
/// The share of a moth's reach that a flight aims within, with the most caution and with none.
const AIM: (f32, f32) = (0.6, 0.97);
/// A lantern or an owl this near to where every flight ends is blamed before the tower beside it, in units.
const HAZARD_REACH: f32 = 2.0;

/// Asked on the tick after each flap.
pub fn next(graph: &Graph) -> Option<Next> {
    let bat = graph.first::<Bat>()?.0.local_transform().position().x;
    let (course, towers) = graph.first::<Towers>()?;
    let step = towers.speed * TICK;
    let mut farthest = 0;
    let moths: Vec<_> = graph.children_with::<Moth>(course.handle()).collect();
    if let Some((missed, ..)) = moths
        .iter()
        .find(|(_, place, moth)| place.x < bat - *moth.reach)
    {
        return Some(Next::Stuck(format!(
            "{}: every flight that was tried misses it",
            graph[*missed].name()
        )));
    }
    for slack in CAUTION {
        let mut search = FlapSearch::of(graph, slack, f32::MAX, 1)?;
        for (_, place, moth) in moths.iter().filter(|(_, place, _)| place.x > bat + step) {
            let reach = *moth.reach * lerpf(AIM.1, AIM.0, slack / CAUTION[0]);
            search.narrow(
                1 + ((place.x - bat) / step).round() as usize,
                Span(place.y - reach, place.y + reach),
            );
        }
        if let Some(best) = search.best_wait(REACTION_TICKS) {
            let mut waits = search.good_waits(REACTION_TICKS);
            waits.sort_by_key(|wait| wait.abs_diff(best));
            let flap_after = |wait: usize| Move {
                actions: vec![(wait as u32 - 1, Action::Flap)],
                ticks: wait as u32,
            };
            return Some(Next::Try(
                waits
                    .into_iter()
                    .step_by(3)
                    .take(CHOICES)
                    .map(flap_after)
                    .collect(),
            ));
        }
        farthest = search.farthest;
    }
    let distance =
        |node: &&Node| (node.local_transform().position().x - bat - farthest as f32 * step).abs();
    let pieces = course
        .children()
        .iter()
        .map(|piece| &graph[*piece])
        .filter(|piece| piece.has_scripts_assigned());
    let hazard = pieces
        .clone()
        .find(|piece| distance(piece) < HAZARD_REACH && circles(piece, 0.0).next().is_some());
    let piece = hazard.or(pieces.min_by(|a, b| distance(a).total_cmp(&distance(b))))?;
    let cause = if piece.has_script::<Moth>() {
        "no flight catches it and goes on"
    } else {
        "no flight gets past it"
    };
    Some(Next::Stuck(format!("{}: {cause}", piece.name())))
}
