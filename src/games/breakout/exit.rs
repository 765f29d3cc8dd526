//! The exit: a gap in the ceiling that ends a level early. What it pays falls
//! from the level's start. Once open it widens, so that no level drags on.

use super::wall::FIELD;
use crate::make::facts::facts;
use crate::make::geometry::{Fx, Rect};

/// What it pays at first for each brick of the wall, and at least in all.
const POINTS_A_BRICK: u32 = 100;
const LEAST_POINTS: u32 = 500;
/// It pays 50 less after each of these spells, in ticks.
const SPELL: u32 = 20;
const FIRST_WIDTH: i32 = 64;

/// Whether a ball can leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    Shut,
    Open,
    Taken,
}

/// A level's exit.
#[derive(Clone, Copy, Debug)]
pub struct Exit {
    pub gate: Gate,
    /// The bricks that the level began with.
    whole: u32,
    /// Ticks since the level began, and since the gate opened.
    age: u32,
    opened: u32,
}

facts!(enum Gate { 0 => Shut, 1 => Open, 2 => Taken });
facts!(Exit { gate, whole, age, opened });

impl Exit {
    /// The exit over a new wall of so many bricks.
    pub fn over(whole: u32) -> Self {
        Self { gate: Gate::Shut, whole, age: 0, opened: 0 }
    }

    /// With so many bricks left: how many are gone, of the four fifths that
    /// open it.
    pub fn progress(self, left: u32) -> (u32, u32) {
        (self.whole.saturating_sub(left), self.whole - self.whole / 5)
    }

    /// Lets a tick pass with so many bricks left, and tells whether it opened.
    pub fn tick(&mut self, left: u32) -> bool {
        self.age += 1;
        self.opened += u32::from(self.gate == Gate::Open);
        let opens = self.gate == Gate::Shut && left <= self.whole / 5;
        if opens {
            self.gate = Gate::Open;
        }
        opens
    }

    /// What it pays now.
    pub fn points(self) -> u32 {
        let lost = self.age / SPELL * 50;
        LEAST_POINTS.max((POINTS_A_BRICK * self.whole).saturating_sub(lost))
    }

    /// Its part of the ceiling.
    pub fn gap(self) -> Rect {
        let width = FIELD.w.min(FIRST_WIDTH + self.opened as i32 / 8 * 2);
        Rect { x: FIELD.centre().x - width / 2, w: width, h: 1, ..FIELD }
    }

    /// Whether a ball that meets the ceiling at `x` leaves.
    pub fn lets_out(self, x: Fx) -> bool {
        let gap = self.gap();
        self.gate == Gate::Open && (gap.x..gap.right()).contains(&x.floor())
    }
}
