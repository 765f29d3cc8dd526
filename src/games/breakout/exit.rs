//! The exit: a gap in the ceiling that ends a level early. It widens, so that no
//! level drags on, and pays the less the wider it is.

use super::wall::FIELD;
use crate::sim::{Fx, Rect, facts};

const FIRST_POINTS: u32 = 3_000;
const LEAST_POINTS: u32 = 500;
const FIRST_WIDTH: i32 = 64;

/// A level's exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// It opens when a fifth of `whole` bricks is left.
    Shut {
        whole: u32,
    },
    Open {
        ticks: u32,
    },
    Taken {
        ticks: u32,
    },
}

facts!(enum Exit { 0 => Shut { whole }, 1 => Open { ticks }, 2 => Taken { ticks } });

impl Exit {
    /// The same a tick later, with so many bricks left.
    pub fn after_a_tick(self, left: u32) -> Self {
        match self {
            Self::Shut { whole } if 5 * left <= whole => {
                Self::Open { ticks: 0 }
            }
            Self::Open { ticks } => Self::Open { ticks: ticks + 1 },
            _ => self,
        }
    }

    /// What it pays.
    pub fn points(self) -> u32 {
        match self {
            Self::Shut { .. } => 0,
            Self::Open { ticks } | Self::Taken { ticks } => {
                LEAST_POINTS.max(FIRST_POINTS.saturating_sub(ticks / 15 * 50))
            }
        }
    }

    /// Its part of the ceiling.
    pub fn gap(self) -> Rect {
        let width = match self {
            Self::Shut { .. } => FIRST_WIDTH,
            Self::Open { ticks } | Self::Taken { ticks } => {
                FIELD.w.min(FIRST_WIDTH + ticks as i32 / 8 * 2)
            }
        };
        Rect { x: FIELD.centre().x - width / 2, w: width, h: 1, ..FIELD }
    }

    /// The same, after a ball has met the ceiling at `x`.
    pub fn met_at(self, x: Fx) -> Self {
        let gap = self.gap();
        match self {
            Self::Open { ticks }
                if (gap.x..gap.right()).contains(&x.floor()) =>
            {
                Self::Taken { ticks }
            }
            _ => self,
        }
    }

    /// Whether a ball has left by it.
    pub fn is_taken(self) -> bool {
        matches!(self, Self::Taken { .. })
    }
}
