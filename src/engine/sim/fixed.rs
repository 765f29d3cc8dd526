//! Fixed-point lengths and vectors, for what moves by less than a pixel.
//!
//! Decides released runs: every rounding here, and which boxes overlap.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use serde::Serialize;

use super::{Angle, Point, Rect};

/// A length in 256ths of a pixel.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize,
)]
pub struct Fx(pub i32);

impl Fx {
    /// No length.
    pub const ZERO: Self = Self(0);

    /// A whole number of pixels.
    pub const fn px(pixels: i32) -> Self {
        Self(pixels * 256)
    }

    /// Hundredths of a pixel: `Fx::cents(225)` is 2.25 pixels. It is rounded
    /// towards zero, to a whole 256th.
    pub const fn cents(hundredths: i32) -> Self {
        Self(hundredths * 256 / 100)
    }

    /// The pixel that this position lies in.
    pub const fn floor(self) -> i32 {
        self.0 >> 8
    }

    /// The length without its sign.
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }
}

/// A position or a velocity, finer than a pixel. `Vec2::from(point)` makes one
/// from a [`Point`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Vec2 {
    /// To the right.
    pub x: Fx,
    /// Downwards.
    pub y: Fx,
}

impl Vec2 {
    /// The top left corner, or standing still.
    pub const ZERO: Self = Self::px(0, 0);

    /// The vector with these parts.
    pub const fn new(x: Fx, y: Fx) -> Self {
        Self { x, y }
    }

    /// A vector of whole pixels.
    pub const fn px(x: i32, y: i32) -> Self {
        Self::new(Fx::px(x), Fx::px(y))
    }

    /// The vector of this length that points along `angle`.
    pub const fn polar(angle: Angle, length: Fx) -> Self {
        let x = Angle(angle.0 + 90).swing(length.0);
        Self::new(Fx(x), Fx(angle.swing(length.0)))
    }

    /// The pixel that this position lies in.
    pub const fn point(self) -> Point {
        Point::new(self.x.floor(), self.y.floor())
    }

    /// The length, rounded down.
    pub fn length(self) -> Fx {
        let (x, y) = (self.x.0 as i64, self.y.0 as i64);
        Fx(root(x * x + y * y) as i32)
    }

    /// Whether its [`length`](Self::length) is less than this, without the root.
    pub fn is_shorter_than(self, length: Fx) -> bool {
        let [x, y, length] = [self.x, self.y, length].map(|it| i64::from(it.0));
        x * x + y * y < length * length
    }

    /// The vector of this `length` that points the same way. Zero stays zero.
    #[inline]
    pub fn with_length(self, length: Fx) -> Self {
        // Measured 256 times finer, so that short vectors keep their direction.
        let (x, y) = (i64::from(self.x.0) << 8, i64::from(self.y.0) << 8);
        let now = root(x * x + y * y).max(1);
        // Without its sign, a product mostly fits the quick 32-bit division.
        let scaled = |part: i64| {
            let product = part * i64::from(length.0);
            Fx((product.abs() / now * product.signum()) as i32)
        };
        Self::new(scaled(x), scaled(y))
    }

    /// The step towards `goal` that is at most `speed` long.
    pub fn step_to(self, goal: Self, speed: Fx) -> Self {
        let gap = goal - self;
        if gap.is_shorter_than(speed + Fx(1)) {
            gap
        } else {
            gap.with_length(speed)
        }
    }

    /// Its direction, to the nearest multiple of `step` degrees.
    pub fn angle(self, step: i32) -> Angle {
        let along = |angle: &Angle| {
            i64::from(angle.cos()) * i64::from(self.x.0)
                + i64::from(angle.sin()) * i64::from(self.y.0)
        };
        (0..360 / step)
            .map(|n| Angle(n * step))
            .max_by_key(along)
            .unwrap_or(Angle(0))
    }
}

/// The square root, rounded down. The processor's is several times as quick as
/// `isqrt`, but is only taken as a guess, which integers then settle.
#[inline]
pub fn root(square: i64) -> i64 {
    let guess = (square as f64).sqrt() as i64;
    match square - guess * guess {
        rest if (0..=2 * guess).contains(&rest) => guess,
        _ => square.isqrt(),
    }
}

/// Gives a type the arithmetic of a vector, part by part.
macro_rules! vector_arithmetic {
    ($type:ident { $($part:tt),+ }) => {
        impl Add for $type {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self { $($part: self.$part + other.$part),+ }
            }
        }
        impl Sub for $type {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self { $($part: self.$part - other.$part),+ }
            }
        }
        impl Neg for $type {
            type Output = Self;
            fn neg(self) -> Self {
                Self { $($part: -self.$part),+ }
            }
        }
        impl Mul<i32> for $type {
            type Output = Self;
            fn mul(self, factor: i32) -> Self {
                Self { $($part: self.$part * factor),+ }
            }
        }
        impl Div<i32> for $type {
            type Output = Self;
            fn div(self, divisor: i32) -> Self {
                Self { $($part: self.$part / divisor),+ }
            }
        }
        impl AddAssign for $type {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }
        impl SubAssign for $type {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }
    };
}

vector_arithmetic!(Fx { 0 });
vector_arithmetic!(Vec2 { x, y });
vector_arithmetic!(Point { x, y });

impl From<Point> for Vec2 {
    fn from(point: Point) -> Self {
        Self::px(point.x, point.y)
    }
}

/// An upright box, for collisions. `Hitbox::from(rect)` makes one from a [`Rect`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Hitbox {
    /// Its middle.
    pub centre: Vec2,
    /// From the centre to a corner.
    pub half: Vec2,
}

impl Hitbox {
    /// The box of this many pixels around `centre`.
    pub const fn new(centre: Vec2, width: i32, height: i32) -> Self {
        Self { centre, half: Vec2::new(Fx(width * 128), Fx(height * 128)) }
    }

    /// Whether the two overlap. Edges that only meet do not.
    pub fn overlaps(self, other: Self) -> bool {
        let (gap, reach) = (self.centre - other.centre, self.half + other.half);
        gap.x.abs() < reach.x && gap.y.abs() < reach.y
    }
}

impl From<Rect> for Hitbox {
    fn from(rect: Rect) -> Self {
        let half = Vec2::px(rect.w, rect.h) / 2;
        Self { centre: Vec2::from(rect.corner()) + half, half }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_quick_root_is_the_true_one() {
        // The second lot are too large for a float to hold.
        let around = |root: i64| root * root - 2..root * root + 2;
        let large = (1 << 30..(1 << 30) + 1000).flat_map(around);
        for square in (0..1 << 21).chain(large) {
            assert_eq!(super::root(square), square.isqrt());
        }
    }
}
