//! The things in a game, as the rules collide them and as a program sees them.

use crate::engine::sim::{Hitbox, Rect, Vec2};

/// One thing in a game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Object {
    /// What it is to the player.
    pub role: Role,
    /// Its place and its outline.
    pub shape: HitShape,
    /// How far it goes in a tick, unless something stops it.
    pub velocity: Vec2,
    /// Which of the game's kinds of thing it is. Kind 0 is the player.
    pub kind: u8,
    /// How many more hits it takes, where that matters.
    pub health: u8,
    /// The ticks until it changes, if the player can tell.
    pub ticks: u32,
}

impl Object {
    /// A thing that stands still.
    pub fn new(role: Role, shape: impl Into<HitShape>) -> Self {
        let (shape, velocity) = (shape.into(), Vec2::ZERO);
        Self { role, shape, velocity, kind: 0, health: 0, ticks: 0 }
    }

    /// The same thing, on the move.
    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    /// The same thing, of a [kind](Self::kind).
    pub fn of_kind(self, kind: u8) -> Self {
        Self { kind, ..self }
    }

    /// The same thing, with so much [health](Self::health).
    pub fn with_health(self, health: u8) -> Self {
        Self { health, ..self }
    }

    /// The same thing, for so many more [ticks](Self::ticks).
    pub fn lasting(self, ticks: u32) -> Self {
        Self { ticks, ..self }
    }
}

/// A number that a player keeps an eye on, such as their lives.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Gauge {
    /// What it counts.
    pub name: &'static str,
    /// Its present reading.
    pub value: u32,
    /// A high reading, against which a program can weigh it.
    pub full: u32,
}

impl Gauge {
    /// A gauge that reads `value` out of about `full`.
    pub fn new(name: &'static str, value: u32, full: u32) -> Self {
        Self { name, value, full }
    }
}

/// What a thing is to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The player, or what it shoots or strikes.
    Own,
    /// It can harm the player.
    Threat,
    /// To be taken or broken.
    Prize,
    /// It is only in the way.
    Wall,
    /// Touching it does nothing now, but it tells the player of something.
    Sign,
}

/// The outline of a thing. Two things meet when their outlines do.
#[derive(Clone, Copy, Debug)]
pub enum HitShape {
    /// An upright box.
    Box(Hitbox),
    /// A centre, and a radius in pixels.
    Disc(Vec2, i32),
}

impl HitShape {
    /// The pixels that it lies within.
    pub fn bounds(self) -> Rect {
        match self {
            Self::Box(Hitbox { centre, half }) => {
                let (corner, size) =
                    ((centre - half).point(), (half + half).point());
                Rect::new(corner.x, corner.y, size.x, size.y)
            }
            Self::Disc(centre, radius) => {
                Rect::around(centre.point(), 2 * radius + 1, 2 * radius + 1)
            }
        }
    }
}

impl From<Hitbox> for HitShape {
    fn from(hitbox: Hitbox) -> Self {
        Self::Box(hitbox)
    }
}

impl From<Rect> for HitShape {
    fn from(rect: Rect) -> Self {
        Self::Box(rect.into())
    }
}
