//! What the medals take from one start.

use crate::engine::game::{Medal, Outcome, Ranking};
use crate::engine::replay::Summary;

/// A mark for each medal: the most ticks in a timed race, and else the least
/// score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Targets {
    /// What the marks count.
    pub ranking: Ranking,
    /// From bronze up.
    pub marks: [u32; 3],
}

impl Targets {
    /// What a medal takes.
    pub fn mark(self, medal: Medal) -> u32 {
        self.marks[medal as usize]
    }

    /// By how many ticks or points a result misses a medal. It is 0 for one that
    /// earns it, and there is no telling for a race that was not won.
    pub fn shortfall(self, medal: Medal, result: Summary) -> Option<u32> {
        match self.ranking {
            Ranking::Time => (result.outcome == Outcome::Won)
                .then(|| result.ticks.saturating_sub(self.mark(medal))),
            Ranking::Score | Ranking::Level => {
                Some(self.mark(medal).saturating_sub(result.score))
            }
        }
    }

    /// What a result is worth, whoever made it. With a cheat that is nothing.
    pub fn worth(self, result: Summary) -> Option<Medal> {
        let earned = |&it: &Medal| self.shortfall(it, result) == Some(0);
        Medal::ALL.into_iter().rfind(earned).filter(|_| !result.cheated)
    }
}
