//! Whether the basket can still get past every skull.

use crate::TICK;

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
    let end = threats.iter().map(|threat| threat.during.1).fold(0.0, f32::max);
    let mut places = vec![(x, x)];
    for tick in 1..=(end / TICK).ceil() as u32 {
        for span in &mut places {
            *span = ((span.0 - speed * TICK).max(track.0), (span.1 + speed * TICK).min(track.1));
        }
        places.dedup_by(|next, kept| {
            let joins = next.0 <= kept.1;
            kept.1 = if joins { next.1 } else { kept.1 };
            joins
        });
        let now = tick as f32 * TICK;
        for &Threat { between: (left, right), .. } in
            threats.iter().filter(|threat| (threat.during.0..=threat.during.1).contains(&now))
        {
            let sides = places.iter().flat_map(|span| [(span.0, span.1.min(left)), (span.0.max(right), span.1)]);
            places = sides.filter(|span| span.0 <= span.1).collect();
        }
    }
    !places.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_skull_is_escapable_only_if_there_is_time_to_get_clear() {
        let overhead = |arrives| [Threat { during: (arrives, arrives + 0.3), between: (-50.0, 50.0) }];
        assert!(escapable(0.0, 100.0, (0.0, 500.0), &overhead(0.6)));
        assert!(!escapable(0.0, 100.0, (0.0, 500.0), &overhead(0.4)));
        assert!(!escapable(0.0, 100.0, (0.0, 40.0), &overhead(5.0)));
    }
}
