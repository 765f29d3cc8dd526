//! The chain that smashes raise, and that a missed swing ends.

use super::events::{CHAIN, CHAIN_BREAKS};
use crate::make::Events;
use crate::make::facts::facts;
use crate::make::geometry::Point;

/// Smashes that raise the chain by one.
pub const SMASHES_A_STEP: u32 = 3;

/// How well the player has been swinging.
#[derive(Clone, Copy, Debug)]
pub struct Rally {
    /// The multiplier, from 1.
    pub chain: u32,
    /// Smashes since it last changed.
    pub smashes: u32,
    /// Whether the paddle has swung, and met no ball yet.
    pub is_open: bool,
}

facts!(Rally { chain, smashes, is_open });

impl Rally {
    pub const START: Self = Self { chain: 1, smashes: 0, is_open: false };

    /// A ball was smashed at `at`.
    pub fn add(&mut self, longest: u32, at: Point, events: &mut Events) {
        self.smashes = SMASHES_A_STEP.min(self.smashes + 1);
        if self.smashes == SMASHES_A_STEP && self.chain < longest {
            (self.chain, self.smashes) = (self.chain + 1, 0);
            events.emit_with(&CHAIN, at, self.chain);
        }
    }

    /// A swing missed, or the last ball was lost, at `at`.
    pub fn end(&mut self, at: Point, events: &mut Events) {
        if self.chain > 1 {
            events.emit_with(&CHAIN_BREAKS, at, self.chain);
        }
        *self = Self::START;
    }
}
