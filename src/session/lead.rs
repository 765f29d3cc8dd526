//! Who is ahead, and by how much.

use super::Run;

/// How a run stands against its ghost. Positive is ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Points(i64),
    /// On the same score: how much sooner it got there.
    Ticks(i64),
}

impl Lead {
    /// How `run` stands against `ghost`.
    pub fn of(run: &Run, ghost: &Run) -> Self {
        match i64::from(run.status().score) - i64::from(ghost.status().score) {
            0 => Self::Ticks(
                i64::from(ghost.scored_at()) - i64::from(run.scored_at()),
            ),
            points => Self::Points(points),
        }
    }
}
