//! Carlin's pace, in the modes that give her one.

use crate::games::kit::EarlyPress;
use crate::make::facts::facts;
use crate::make::geometry::Direction;
use crate::make::{Pad, Timer};

/// When she can hop next, and which way she has asked to.
#[derive(Clone, Copy, Default)]
pub struct Hops {
    /// Runs until she can hop again.
    pub landing: Timer,
    early: EarlyPress,
}

facts!(Hops { landing, early });

impl Hops {
    /// Lets a tick pass, and gives the way that she hops on it: the first of an
    /// early press and the held arrows that is `open`, so she rounds corners.
    pub fn next(
        &mut self,
        pad: Pad,
        ticks: u32,
        open: impl Fn(Direction) -> bool,
        still: Timer,
    ) -> Option<Direction> {
        self.landing.tick();
        self.early.listen(pad, ticks);
        if self.landing.running() || still.running() {
            return None;
        }
        let mut wishes = self.early.take().into_iter().chain(pad.held.ways());
        let way = wishes.find(|&way| open(way))?;
        self.landing = Timer::of(ticks);
        Some(way)
    }
}
