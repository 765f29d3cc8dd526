//! Who is ahead, and by how much.

use super::{Run, Splits};
use crate::game::Ranking;
use crate::sim::SECOND;

/// How far into a ghost's future a timed race looks for its next point.
pub const LOOKAHEAD: u32 = 30 * SECOND;

/// How a run stands against its ghost. Positive is ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Points(i64),
    /// How much sooner it got as far.
    Ticks(i64),
    /// So far ahead that the ghost is not about to get there.
    Clear,
}

impl Lead {
    /// How `run` stands against `ghost`, in the unit that ranks them. The ghost's
    /// `splits` must be known for [`LOOKAHEAD`] further.
    pub fn of(run: &Run, ghost: &Run, splits: &Splits) -> Self {
        let (score, since) = (run.status().score, i64::from(run.scored_at()));
        if run.edition().ranking != Ranking::Time {
            return match i64::from(score) - i64::from(ghost.status().score) {
                0 => Self::Ticks(i64::from(ghost.scored_at()) - since),
                points => Self::Points(points),
            };
        }
        let tick_of = |count| {
            let tick = splits.at_count(count)?.tick;
            (tick <= run.tick() + LOOKAHEAD).then_some(i64::from(tick))
        };
        let Some(then) = tick_of(score) else { return Self::Clear };
        // While the next point is overdue, the lead runs down.
        let at_best = tick_of(score + 1).map(|it| it - i64::from(run.tick()));
        Self::Ticks((then - since).min(at_best.unwrap_or(i64::MAX)))
    }

    /// A number that orders leads, and has their sign.
    pub fn size(self) -> i64 {
        match self {
            Self::Points(by) => by << 30,
            Self::Ticks(by) => by,
            Self::Clear => i64::MAX,
        }
    }
}
