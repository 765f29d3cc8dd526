//! Where a mode's runs are split, to be compared part by part.

use super::Status;

/// What is counted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counted {
    /// Points.
    Score,
    /// Levels completed.
    Levels,
}

/// A split at every so many of something.
#[derive(Clone, Copy)]
pub struct SplitBy {
    pub(crate) counted: Counted,
    pub(crate) every: u32,
    /// The name of the split at a count.
    pub(crate) name: fn(u32) -> String,
}

impl SplitBy {
    /// At every so many points. `name` words a split, as in
    /// `|points| format!("{points} apples")`.
    pub const fn score(every: u32, name: fn(u32) -> String) -> Self {
        Self { counted: Counted::Score, every, name }
    }

    /// At the end of every so many levels.
    pub const fn levels(every: u32, name: fn(u32) -> String) -> Self {
        Self { counted: Counted::Levels, every, name }
    }

    /// How far a game has got.
    pub(crate) fn count(self, status: Status) -> u32 {
        match self.counted {
            Counted::Score => status.score,
            Counted::Levels => status.level.saturating_sub(1),
        }
    }
}
