//! Forgiveness for an arrow that is pressed a moment too soon.
//!
//! Decides released runs: which press is remembered, and for how long.

use crate::make::facts::facts;
use crate::make::geometry::Direction;
use crate::make::{Pad, Timer};

/// The last arrow pressed, remembered for a short time.
#[derive(Clone, Copy, Debug, Default)]
pub struct EarlyPress {
    way: Option<Direction>,
    memory: Timer,
}

facts!(EarlyPress { way, memory });

impl EarlyPress {
    /// Lets a tick pass. A press on it is remembered for `ticks`, this
    /// included.
    pub fn listen(&mut self, pad: Pad, ticks: u32) {
        if self.memory.tick() {
            self.way = None;
        }
        if let Some(way) = pad.pressed.direction() {
            *self = Self { way: Some(way), memory: Timer::of(ticks) };
        }
    }

    /// The press, if it is still remembered.
    pub fn peek(&self) -> Option<Direction> {
        self.way
    }

    /// The press, which is then forgotten.
    pub fn take(&mut self) -> Option<Direction> {
        std::mem::take(self).way
    }
}
