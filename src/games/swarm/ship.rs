//! The player's ship.

use super::body::{Body, FIELD, Shape};
use crate::make::Timer;
use crate::make::facts::facts;
use crate::make::geometry::{Fx, Vec2};

/// The row that it flies in.
pub const ROW: Fx = Fx::px(222);
pub const SPEED: Fx = Fx::px(2);
/// How far to its right a twin flies.
const TWIN_GAP: Fx = Fx::px(14);
/// Ticks that nothing can harm a new ship.
pub const SAFE: u32 = 120;
/// Ticks from losing a ship to the next, which lets the field clear.
pub const ABSENCE: u32 = 100;

/// The ship, and its twin if it has one.
#[derive(Clone, Copy, Debug)]
pub struct Ship {
    pub body: Body,
    pub twin: bool,
    /// Runs while there is no ship.
    pub absent: Timer,
    pub safe: Timer,
    /// Runs until a held button fires again.
    pub reload: Timer,
}

facts!(Ship { body, twin, absent, safe, reload });

impl Ship {
    /// A new ship in the middle.
    pub fn new() -> Self {
        Self {
            body: Body::new(
                Shape::Ship,
                Vec2::new(Fx::px(FIELD.centre().x), ROW),
            ),
            twin: false,
            absent: Timer::DONE,
            safe: Timer::of(SAFE),
            reload: Timer::DONE,
        }
    }

    /// Moves a step to the left (-1) or right (1), within the field.
    pub fn steer(&mut self, way: i32) {
        let beside = if self.twin { TWIN_GAP } else { Fx::ZERO };
        let (left, right) =
            (Fx::px(FIELD.x + 8), Fx::px(FIELD.right() - 8) - beside);
        let x = (self.body.at.x + SPEED * way).clamp(left, right);
        self.body.move_to(Vec2::new(x, ROW));
    }

    /// Where a twin flies.
    pub fn berth(&self) -> Vec2 {
        self.body.at + Vec2::new(TWIN_GAP, Fx::ZERO)
    }

    /// The ships that are in the field: none, one or two.
    pub fn hulls(&self) -> impl Iterator<Item = Body> + use<> {
        let count =
            if self.absent.running() { 0 } else { 1 + usize::from(self.twin) };
        [self.body, Body { at: self.berth(), ..self.body }]
            .into_iter()
            .take(count)
    }

    /// Whether it is there to be harmed.
    pub fn is_exposed(&self) -> bool {
        !self.absent.running() && !self.safe.running()
    }
}
