//! How runs are ranked.

use std::cmp::Reverse;

use crate::game::{Outcome, Ranking};
use crate::replay::{Header, Source, Summary};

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

/// Why a run does not rank, however good it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfair {
    #[error("it was taken over")]
    TakenOver,
    #[error("it was made from a tape")]
    Tape,
    #[error("it is a bot's")]
    Bot,
    #[error("it is on imported levels")]
    Imported,
    #[error("a cheat was used")]
    Cheated,
}

impl Unfair {
    /// Only what a person played from the start, on our levels and without
    /// cheating, ranks or wins a medal.
    pub fn of(header: &Header, result: Summary) -> Option<Self> {
        match header.source {
            _ if result.cheated => Some(Self::Cheated),
            Source::Takeover => Some(Self::TakenOver),
            Source::Tape => Some(Self::Tape),
            Source::Bot => Some(Self::Bot),
            Source::Live => {
                header.start.levels.as_ref().map(|_| Self::Imported)
            }
        }
    }

    /// The same in a word.
    pub fn word(self) -> &'static str {
        ["takeover", "tape", "bot", "imported", "cheated"][self as usize]
    }
}
