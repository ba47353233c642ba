//! Whether the basket can get past every skull, and to every gem of a night.

use super::{
    Basket,
    forecast::{Coming, Worth, widen},
    pieces::{Shape, shapes},
    playfield::to_pixels,
    schedule::schedule,
};
use crate::{levels::LevelInfo, script::prelude::*};

/// A stretch of the basket's track that a skull closes for a while.
#[derive(Debug, Clone, Copy)]
pub struct Threat {
    /// Seconds from now.
    pub during: (f32, f32),
    /// Where the basket's middle must not be.
    pub between: (f32, f32),
}

/// Follows every place that a basket now at `x` could be, tick by tick, until the threats are over.
pub fn escapable(x: f32, speed: f32, track: (f32, f32), threats: &[Threat]) -> bool {
    let end = threats
        .iter()
        .map(|threat| threat.during.1)
        .fold(0.0, f32::max);
    let mut places = Few::from_slice(&[(x, x)]);
    let mut coming = Few::from_slice(threats);
    coming.sort_by(|a, b| b.during.0.total_cmp(&a.during.0));
    let mut level = Few::<Threat>::new();
    for tick in 1..=(end / TICK).ceil() as u32 {
        for span in &mut places {
            *span = (
                (span.0 - speed * TICK).max(track.0),
                (span.1 + speed * TICK).min(track.1),
            );
        }
        places.dedup_by(|next, kept| {
            let joins = next.0 <= kept.1;
            kept.1 = if joins { next.1 } else { kept.1 };
            joins
        });
        let now = tick as f32 * TICK;
        level.extend(coming.drain(coming.partition_point(|threat| threat.during.0 > now)..));
        level.retain(|threat| threat.during.1 >= now);
        for (left, right) in level.iter().map(|threat| threat.between) {
            let sides = places
                .iter()
                .flat_map(|span| [(span.0, span.1.min(left)), (span.0.max(right), span.1)]);
            places = sides.filter(|span| span.0 <= span.1).collect();
        }
    }
    !places.is_empty()
}

/// Each gem of a night that cannot be reached from the one before, and the first skull that cannot be avoided.
pub fn unfair(graph: &Graph) -> Option<Vec<Problem>> {
    let ((node, basket), _) = graph.first::<Basket>().zip(graph.first::<LevelInfo>())?;
    let follows = |node: &Node| shapes(node).any(|shape| matches!(shape, Shape::Follows(_)));
    let landings = schedule(graph)?
        .into_iter()
        .filter(|landing| !follows(&graph[landing.node]));
    let mut all: Vec<_> = landings
        .map(|at| {
            Coming::new(
                &graph[at.node],
                basket,
                to_pixels(at.place).x,
                at.seconds,
                at.speed,
            )
        })
        .collect();
    widen(&mut all, basket);
    let with = |worth| {
        all.iter()
            .filter(move |item| item.worth == worth)
            .collect::<Vec<_>>()
    };
    let gems = with(Worth::Wanted);
    let skulls = with(Worth::Deadly);
    let mut found = Vec::new();
    for (before, gem) in gems.iter().zip(gems.iter().skip(1)) {
        if (gem.x - before.x).abs() - gem.reach - before.reach
            > *basket.speed * (gem.seconds - before.seconds)
        {
            let text = format!(
                "is too far: the basket cannot reach it from {}",
                before.node.name()
            );
            found.push(Problem::new(gem.node.name(), "position", text));
        }
    }
    let threat = |skull: &&Coming| Threat {
        during: (skull.seconds - skull.leeway, skull.seconds + skull.leeway),
        between: (skull.x - skull.reach, skull.x + skull.reach),
    };
    let (threats, x): (Vec<_>, _) = (
        skulls.iter().map(threat).collect(),
        to_pixels(node.local_transform().position().xy()).x,
    );
    let counts: Vec<_> = (1..=threats.len()).collect();
    let avoidable = counts
        .partition_point(|count| escapable(x, *basket.speed, basket.range(), &threats[..*count]));
    found.extend(skulls.get(avoidable).map(|skull| {
        Problem::new(
            skull.node.name(),
            "position",
            "is unfair: no basket can avoid it",
        )
    }));
    Some(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_skull_is_escapable_only_if_there_is_time_to_get_clear() {
        let overhead = |arrives| {
            [Threat {
                during: (arrives, arrives + 0.3),
                between: (-50.0, 50.0),
            }]
        };
        assert!(escapable(0.0, 100.0, (0.0, 500.0), &overhead(0.6)));
        assert!(!escapable(0.0, 100.0, (0.0, 500.0), &overhead(0.4)));
        assert!(!escapable(0.0, 100.0, (0.0, 40.0), &overhead(5.0)));
    }
}
