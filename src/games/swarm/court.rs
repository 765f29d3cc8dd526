//! Where the queen is, and what she is about to fire.

use super::body::{BULLET_SPEED, Body, FIELD, Shape};
use crate::make::Timer;
use crate::make::facts::facts;
use crate::make::geometry::{Angle, Fx, Vec2};

/// Ticks of flight until she has come down, and until she starts to leave. So
/// her guards cannot be farmed.
pub const ENTRANCE: u32 = 90;
pub const STAY: u32 = 1_300;
/// Ticks that a fan is shown before it is fired.
pub const NOTICE: u32 = 60;

/// The queen's stage.
#[derive(Clone, Copy, Debug)]
pub struct Court {
    /// Ticks that she has flown. She holds still for a fan.
    pub flown: u32,
    pub fan: Option<Fan>,
}

/// Bullets that are announced.
#[derive(Clone, Copy, Debug)]
pub struct Fan {
    pub from: Vec2,
    pub aim: Angle,
    /// Bullets to each side of the middle one, and the angle between two.
    pub wing: i32,
    pub gap: Angle,
    pub timer: Timer,
}

facts!(Court { flown, fan });
facts!(Fan { from, aim, wing, gap, timer });

impl Court {
    pub const START: Self = Self { flown: 0, fan: None };

    /// Where her middle is.
    pub fn throne(&self) -> Vec2 {
        let away = ENTRANCE.saturating_sub(self.flown)
            + self.flown.saturating_sub(STAY);
        let wave =
            |period, size| Fx(Angle::turning(self.flown, period).swing(size));
        Vec2::px(FIELD.centre().x, 54 - away as i32)
            + Vec2::new(wave(420, 44 * 256), wave(140, 5 * 256))
    }
}

impl Fan {
    /// Its bullets as they set out.
    pub fn bullets(self) -> impl Iterator<Item = Body> {
        self.ways().map(move |way| Body {
            velocity: Vec2::polar(way, BULLET_SPEED),
            ..Body::new(Shape::Bullet, self.from)
        })
    }

    /// The way of each bullet.
    pub fn ways(self) -> impl Iterator<Item = Angle> {
        (-self.wing..=self.wing).map(move |n| self.aim + Angle(self.gap.0 * n))
    }
}
