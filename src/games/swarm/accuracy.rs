//! The chain: hits in a row raise it, and it multiplies what a kill pays.

use super::events::{CHAIN, CHAIN_LOST, COOL, MISS};
use crate::make::Events;
use crate::make::facts::facts;
use crate::make::geometry::Point;

/// Hits in a row that raise the chain by one.
pub const HITS_A_STEP: u32 = 6;
const LONGEST_CHAIN: u32 = 5;

/// How well the player has been shooting.
#[derive(Clone, Copy, Debug)]
pub struct Accuracy {
    /// The multiplier, from 1.
    pub chain: u32,
    /// Hits in a row since it last changed.
    pub hits: u32,
    /// Where the chain cools: the ticks that it has been cooling.
    pub cooled: Option<u32>,
}

facts!(Accuracy { chain, hits } added { cooled });

impl Accuracy {
    pub const START: Self = Self { chain: 1, hits: 0, cooled: None };

    /// A shot did harm at `at`.
    pub fn hit(&mut self, at: Point, events: &mut Events) {
        (self.hits, self.cooled) = (HITS_A_STEP.min(self.hits + 1), None);
        if self.hits == HITS_A_STEP && self.chain < LONGEST_CHAIN {
            *self = Self { chain: self.chain + 1, ..Self::START };
            events.emit_with(&CHAIN, at, self.chain);
        }
    }

    /// A shot was wasted at `at`.
    pub fn miss(&mut self, at: Point, events: &mut Events) {
        events.emit_with(&MISS, at, self.chain);
        self.step_down();
    }

    /// A tick passed with enemies to shoot at. After `patience` of them with no
    /// hit, the chain falls a step.
    pub fn cool(&mut self, patience: u32, at: Point, events: &mut Events) {
        if self.chain > 1 {
            let cooled = self.cooled.get_or_insert(0);
            *cooled += 1;
            if *cooled == patience {
                events.emit_with(&COOL, at, self.chain);
                self.step_down();
            }
        }
    }

    /// The ticks that are left of that `patience`, if there is a chain to lose.
    pub fn cools_in(self, patience: u32) -> Option<u32> {
        (self.chain > 1).then(|| patience - self.cooled.unwrap_or(0))
    }

    fn step_down(&mut self) {
        *self = Self { chain: 1.max(self.chain - 1), ..Self::START };
    }

    /// The ship was lost at `at`.
    pub fn end(&mut self, at: Point, events: &mut Events) {
        if self.chain > 1 {
            events.emit_with(&CHAIN_LOST, at, self.chain);
        }
        *self = Self::START;
    }
}
