//! The paddle.

use super::editions::Handling;
use super::wall::FIELD;
use crate::make::facts::facts;
use crate::make::geometry::{Fx, Hitbox, Vec2};
use crate::make::{Pad, Timer};

/// The row of its top edge.
pub const TOP: i32 = 222;
pub const THICKNESS: i32 = 6;

/// What a capsule adds or takes, within these widths.
pub const WIDTH_STEP: i32 = 16;
const WIDTHS: (i32, i32) = (24, 88);
/// Ticks that a missed swing leaves it narrow.
const PINCH: u32 = 60;
/// What it regains of its trim on each tick without the pointer. That is too slow
/// for a last touch of a key to save a ball.
const REGROWTH: i32 = 2;
/// For so many ticks after a move it counts as moving. A mouse does not report
/// on every tick.
const MOMENTUM: u32 = 12;

/// The paddle.
#[derive(Clone, Copy, Debug)]
pub struct Paddle {
    /// Its centre.
    pub x: Fx,
    pub width: i32,
    /// Its speed by keys, with the sign of its direction.
    run: Fx,
    /// Ticks since it last moved.
    rest: u32,
    /// Runs while it is narrow.
    pub pinch: Option<Timer>,
    /// The thousandths of its width that it gives up for the pointer.
    trim: Option<i32>,
}

facts!(Paddle { x, width, run, rest } added { pinch, trim });

impl Paddle {
    /// The middle of its track.
    pub const HOME: Fx = Fx::px(FIELD.centre().x);

    /// One at home.
    pub fn new(width: i32) -> Self {
        let (pinch, trim) = (None, None);
        Self { x: Self::HOME, width, run: Fx::ZERO, rest: 0, pinch, trim }
    }

    /// Moves by the keys, or else to the pointer. It has no inertia: it stops on
    /// the tick that a key is let go.
    pub fn steer(&mut self, pad: Pad, handling: &Handling) {
        let (way, before, most) =
            (pad.held.stick().x, self.x, handling.top_speed);
        let speed = match self.run * way {
            going if going > Fx::ZERO => {
                most.min(going + handling.acceleration)
            }
            _ => handling.first_speed,
        };
        self.run = speed * way;
        let goal = pad.pointer.filter(|_| way == 0).map(|it| Fx::px(it.x));
        self.trim = match goal {
            Some(_) => handling.pointer_trim,
            None => self.trim.map(|it| it - REGROWTH).filter(|&it| it > 0),
        };
        self.x = match goal {
            Some(goal) if handling.limits_pointer => {
                goal.clamp(before - most, before + most)
            }
            Some(goal) => goal,
            None => self.x + self.run,
        };
        self.pinch.take_if(Timer::tick);
        self.resize(self.width);
        self.rest = if self.x == before { self.rest + 1 } else { 0 };
    }

    /// Takes on a width, as far as it may, and stays within the field.
    pub fn resize(&mut self, width: i32) {
        self.width = width.clamp(WIDTHS.0, WIDTHS.1);
        let half = self.whole_span() / 2;
        self.x =
            self.x.clamp(Fx::px(FIELD.x + half), Fx::px(FIELD.right() - half));
    }

    /// Makes it narrow for a while.
    pub fn pinch(&mut self) {
        self.pinch = Some(Timer::of(PINCH));
    }

    /// How wide it is when it is not pinched.
    pub fn whole_span(&self) -> i32 {
        self.width - self.width * self.trim.unwrap_or(0) / 2_000 * 2
    }

    /// How wide it is just now.
    pub fn span(&self) -> i32 {
        let whole = self.whole_span();
        if self.pinch.is_some() { whole / 4 * 2 } else { whole }
    }

    /// Whether it has moved lately.
    pub fn is_moving(&self) -> bool {
        self.rest < MOMENTUM
    }

    /// The room that it takes.
    pub fn hitbox(&self) -> Hitbox {
        let centre = Vec2::new(self.x, Fx::px(TOP + THICKNESS / 2));
        Hitbox::new(centre, self.span(), THICKNESS)
    }
}
