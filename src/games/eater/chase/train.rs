//! The woken sleepers, which follow the eater along its own path.

use crate::games::eater::board::{self, TILE};
use crate::make::Timer;
use crate::make::facts::facts;
use crate::make::geometry::{Cell, Fx, Vec2};

/// A cell's side.
pub const STEP: Fx = Fx::px(TILE);
/// How far the first keeps behind an eater that runs, and each from the next.
pub const GAP: Fx = Fx::px(40);
pub const SPACING: Fx = Fx::px(12);
/// Ticks from waking to taking a place. Until then it is harmless.
pub const JOINING: u32 = 50;

/// A sleeper that has woken, on its way over the walls to the train's end.
#[derive(Clone, Copy)]
pub struct Joiner {
    pub bed: Cell,
    pub timer: Timer,
}

/// The train, and the path that it follows.
#[derive(Clone)]
pub struct Train {
    /// The cells that the eater has been in, the present one last.
    pub path: Vec<Cell>,
    /// How far along that path each of the train is, the first one first.
    pub links: Vec<Fx>,
    pub joiners: Vec<Joiner>,
}

facts!(Joiner { bed, timer });
facts!(Train { path, links, joiners });

impl Train {
    /// No train, behind an eater in `cell`.
    pub fn none(cell: Cell) -> Self {
        Self { path: vec![cell], links: Vec::new(), joiners: Vec::new() }
    }

    /// How many are in it or on their way.
    pub fn length(&self) -> usize {
        self.links.len() + self.joiners.len()
    }

    /// How far along the path its last cell is.
    pub fn end(&self) -> Fx {
        STEP * (self.path.len() as i32 - 1)
    }

    /// The place so far along the path.
    pub fn place(&self, along: Fx) -> Vec2 {
        let along = along.clamp(Fx::ZERO, self.end());
        let n = (along.0 / STEP.0) as usize;
        let [from, to] = [n, (n + 1).min(self.path.len() - 1)]
            .map(|n| board::middle(self.path[n]));
        from + (to - from) * (along.0 % STEP.0) / STEP.0
    }

    /// How far along the path the next to join will be.
    pub fn berth(&self) -> Fx {
        self.links.last().map_or(self.end() - GAP, |&last| last - SPACING)
    }

    /// The eater is in `cell`. Forgets the path that is far behind the train.
    pub fn note(&mut self, cell: Cell) {
        if self.path.last() != Some(&cell) {
            self.path.push(cell);
        }
        if self.berth() > STEP * 8 {
            self.path.remove(0);
            self.links.iter_mut().for_each(|link| *link -= STEP);
        }
    }

    /// Follows for a tick an eater that is `ahead` of its cell's middle and runs
    /// at `speed`. If that stops, the train creeps up on it.
    pub fn follow(&mut self, ahead: Fx, speed: Fx) {
        let (mut wanted, mut least) = (self.end() + ahead - GAP, speed / 3);
        let end = self.end();
        for link in &mut self.links {
            *link =
                end.min(*link + (wanted - *link).clamp(least, speed * 5 / 4));
            (wanted, least) = (*link - SPACING, Fx::ZERO);
        }
    }

    /// Backs away for a tick, slowly enough to be caught.
    pub fn flee(&mut self, speed: Fx) {
        self.links
            .iter_mut()
            .for_each(|link| *link = Fx::ZERO.max(*link - speed / 5));
    }

    /// Lets those that are due take their places, if the path has room.
    pub fn gather(&mut self) {
        self.joiners.iter_mut().for_each(|it| _ = it.timer.tick());
        let due = self.joiners.first().is_some_and(|it| !it.timer.running());
        if due && self.berth() >= Fx::ZERO {
            self.links.push(self.berth());
            self.joiners.remove(0);
        }
    }
}
