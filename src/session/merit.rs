//! How runs are ranked.

use std::cmp::Reverse;

use crate::game::{Outcome, Ranking};
use crate::replay::Summary;

/// How good a run is. Greater is better: by its result, and then by how soon it
/// had that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit(u32, Reverse<u32>);

impl Merit {
    /// The merit of a result whose score was reached on tick `scored_at`. A race
    /// that was not won has none.
    pub fn of(
        ranking: Ranking,
        result: Summary,
        scored_at: u32,
    ) -> Option<Self> {
        match ranking {
            Ranking::Time => (result.outcome == Outcome::Won)
                .then_some(Self(!result.ticks, Reverse(0))),
            Ranking::Score | Ranking::Level => (result.score > 0)
                .then_some(Self(result.score, Reverse(scored_at))),
        }
    }
}
