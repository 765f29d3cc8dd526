//! The ball's physics.
//!
//! A ball moves less than a pixel at a time, along one axis and then the other,
//! and a step that would end inside anything is not taken. So it is never
//! inside anything, and the axis of the refused step is the one to reverse.
//! Its direction is an angle apart from its speed, so no bounce changes that.

use super::paddle::{self, Paddle};
use super::wall::{FIELD, Wall};
use crate::make::facts::facts;
use crate::make::geometry::{Angle, Cell, Fx, Hitbox, Vec2};
use crate::make::{Rng, Timer};

/// Its width in pixels.
const SIZE: i32 = 5;
pub const RADIUS: Fx = Fx(SIZE * 128);
/// Degrees from vertical: never dead vertical, and never flat enough to bore.
pub const LEAST_TILT: i32 = 10;
pub const MOST_TILT: i32 = 60;
/// The top of the floor that a capsule lays. A ball fits between it and the
/// paddle.
pub const FLOOR: i32 = 234;

/// One of the two ways that a ball is moved in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

/// What stopped a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Edge,
    Brick(Cell),
}

/// How a ball comes off a brick.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rebound {
    /// It flies on.
    None,
    True,
    /// At a random angle.
    Wild,
}

/// Whether a ball is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    Free,
    /// At the centre of the screen, in `classic`.
    Waiting {
        timer: Timer,
    },
    /// On the paddle, swaying so that the serve can be aimed.
    Serving {
        timer: Timer,
    },
    /// On a sticky paddle, `offset` from its centre.
    Stuck {
        timer: Timer,
        offset: Fx,
    },
}

/// A ball.
#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub at: Vec2,
    /// Degrees from vertical, positive to the right.
    pub tilt: i32,
    pub falling: bool,
    pub hold: Rest,
    /// Ticks since it last met the paddle or did lasting damage.
    pub idle: u32,
    /// How many times its last brick counted, if it has broken one since the
    /// paddle in an edition with a chain.
    pub chain: Option<u32>,
    /// If it was smashed: how many more bricks it goes through. It stays fast
    /// until it is back at the paddle.
    pub smash: Option<u8>,
}

facts!(enum Rest {
    0 => Free,
    1 => Waiting { timer },
    2 => Serving { timer },
    3 => Stuck { timer, offset },
});
facts!(Ball { at, tilt, falling, hold, idle } added { chain, smash });

impl Ball {
    /// One that is falling freely.
    pub fn free(at: Vec2, tilt: i32) -> Self {
        let (chain, smash) = (None, None);
        Self {
            at,
            tilt,
            falling: true,
            hold: Rest::Free,
            idle: 0,
            chain,
            smash,
        }
    }

    /// The room that it takes.
    pub fn hitbox(&self) -> Hitbox {
        Hitbox::new(self.at, SIZE, SIZE)
    }

    /// How far it would go at this speed.
    pub fn velocity(&self, speed: Fx) -> Vec2 {
        let up = Vec2::polar(Angle::UP + Angle(self.tilt), speed);
        if self.falling { Vec2::new(up.x, -up.y) } else { up }
    }

    /// The steps of one tick at `speed`: each an axis, and a speed for it.
    pub fn steps(speed: Fx) -> impl Iterator<Item = (Axis, Fx)> {
        let (count, step) = split(speed);
        (0..count).flat_map(move |_| [(Axis::X, step), (Axis::Y, step)])
    }

    /// Takes all those steps at once, if there is nothing near their way, as on
    /// most ticks. Tells whether it did.
    pub fn sail(&mut self, speed: Fx, wall: &Wall) -> bool {
        let (count, step) = split(speed);
        let (from, to) = (self.at, self.at + self.velocity(step) * count);
        let reach = Vec2::new(RADIUS, RADIUS);
        let first = Vec2::new(from.x.min(to.x), from.y.min(to.y)) - reach;
        let last = Vec2::new(from.x.max(to.x), from.y.max(to.y)) + reach;
        let clear = between_the_sides(from.x)
            && between_the_sides(to.x)
            && first.y >= Fx::px(FIELD.y)
            && last.y < Fx::px(paddle::TOP)
            && wall.is_empty_between(first, last);
        if clear {
            self.at = to;
        }
        clear
    }

    /// Takes a step, or else tells what is in the way.
    pub fn step(
        &mut self,
        axis: Axis,
        speed: Fx,
        wall: &Wall,
    ) -> Option<Obstacle> {
        let (velocity, mut at) = (self.velocity(speed), self.at);
        match axis {
            Axis::X => at.x += velocity.x,
            Axis::Y => at.y += velocity.y,
        }
        if !between_the_sides(at.x) || at.y - RADIUS < Fx::px(FIELD.y) {
            return Some(Obstacle::Edge);
        }
        let brick = wall.touched_by(Self { at, ..*self }.hitbox());
        if brick.is_none() {
            self.at = at;
        }
        brick.map(Obstacle::Brick)
    }

    /// Reverses along one axis.
    pub fn rebound(&mut self, axis: Axis) {
        match axis {
            Axis::X => self.tilt = -self.tilt,
            Axis::Y => self.falling = !self.falling,
        }
    }

    /// Takes a random tilt, to the same side.
    pub fn swerve(&mut self, rng: &mut Rng) {
        self.tilt = self.tilt.signum() * rng.within(LEAST_TILT..=MOST_TILT);
    }

    /// Puts it on top of the paddle, aimed by how far from the centre it is.
    pub fn sit_on(&mut self, paddle: &Paddle) {
        let (offset, reach) = (self.at.x - paddle.x, paddle.hitbox().half.x);
        let side =
            if offset == Fx::ZERO { self.tilt } else { offset.0 }.signum();
        let spread =
            (MOST_TILT - LEAST_TILT) * offset.abs().min(reach).0 / reach.0;
        self.tilt = side * (LEAST_TILT + spread);
        self.at.y = Fx::px(paddle::TOP) - RADIUS;
        (self.falling, self.idle) = (false, 0);
        (self.chain, self.smash) = (None, None);
    }

    /// Gets a ball that is too low to be returned out of the paddle: to the
    /// side where there is room, or else underneath.
    pub fn glance_off(&mut self, paddle: &Paddle) {
        let side = if self.at.x < paddle.x { -1 } else { 1 };
        let beside = paddle.x + (paddle.hitbox().half.x + RADIUS) * side;
        if between_the_sides(beside) && (beside - self.at.x).abs() <= Fx::px(8)
        {
            (self.at.x, self.tilt) = (beside, self.tilt.abs() * side);
        } else {
            self.at.y = Fx::px(paddle::TOP + paddle::THICKNESS) + RADIUS;
        }
    }
}

/// Into how many steps of less than a pixel a tick is split, and their speed.
fn split(speed: Fx) -> (i32, Fx) {
    let count = speed.floor() + 1;
    (count, speed / count)
}

fn between_the_sides(x: Fx) -> bool {
    x - RADIUS >= Fx::px(FIELD.x) && x + RADIUS <= Fx::px(FIELD.right())
}
