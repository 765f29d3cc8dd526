//! Angles in whole degrees, and their sines without floating point.
//!
//! Decides released runs: every sine, and how a swing is rounded.

use std::ops::{Add, Neg, Sub};

use serde::Serialize;

/// Degrees clockwise from pointing right: on a screen, 90 points down.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize,
)]
pub struct Angle(pub i32);

impl Angle {
    /// Towards the right of the screen.
    pub const RIGHT: Self = Self(0);
    /// Towards its bottom.
    pub const DOWN: Self = Self(90);
    /// Towards its left.
    pub const LEFT: Self = Self(180);
    /// Towards its top.
    pub const UP: Self = Self(270);

    /// What [`sin`](Self::sin) and [`cos`](Self::cos) give for 1.
    pub const UNIT: i32 = 1 << 14;

    /// The sine, times [`UNIT`](Self::UNIT).
    pub const fn sin(self) -> i32 {
        SINES[self.0.rem_euclid(360) as usize]
    }

    /// The cosine, times [`UNIT`](Self::UNIT).
    pub const fn cos(self) -> i32 {
        Self(self.0 % 360 + 90).sin()
    }

    /// How far a wave of this `height` has swung at this angle.
    pub const fn swing(self, height: i32) -> i32 {
        let scaled = self.sin() as i64 * height as i64;
        ((scaled + Self::UNIT as i64 / 2) >> 14) as i32
    }

    /// Where something that turns once in `period` ticks points at `tick`.
    pub const fn turning(tick: u32, period: u32) -> Self {
        Self((tick % period * 360 / period) as i32)
    }
}

/// The sine of each degree, summed from the power series while compiling.
static SINES: [i32; 360] = {
    const ONE: i64 = 1 << 30;
    const PI: i64 = 3_373_259_426;
    let mut table = [0; 360];
    let mut degrees = 0;
    while degrees <= 90 {
        let x = PI * degrees as i64 / 180;
        let (mut term, mut sum, mut n) = (x, 0, 1);
        while term != 0 {
            sum += term;
            term = -(term * x / ONE) * x / ONE / ((n + 1) * (n + 2));
            n += 2;
        }
        let sine = ((sum * Angle::UNIT as i64 + ONE / 2) / ONE) as i32;
        (table[degrees], table[180 - degrees]) = (sine, sine);
        (table[180 + degrees], table[(360 - degrees) % 360]) = (-sine, -sine);
        degrees += 1;
    }
    table
};

impl Add for Angle {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Angle {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Angle {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sines_and_cosines_are_the_true_ones_rounded() {
        for degrees in -720..720 {
            let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
            assert_eq!(Angle(degrees).sin(), (sin * 16384.0).round() as i32);
            assert_eq!(Angle(degrees).cos(), (cos * 16384.0).round() as i32);
        }
    }
}
