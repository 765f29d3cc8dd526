//! The things in a game, as the rules collide them and as a program sees them.

use crate::engine::sim::{Hitbox, Rect, Vec2};

/// One thing in a game.
#[derive(Clone, Copy, Debug)]
pub struct Object {
    /// What it is to the player.
    pub role: Role,
    /// Its place and its outline.
    pub shape: HitShape,
    /// How far it goes in a tick, unless something stops it.
    pub velocity: Vec2,
}

impl Object {
    /// A thing that stands still.
    pub fn new(role: Role, shape: impl Into<HitShape>) -> Self {
        Self { role, shape: shape.into(), velocity: Vec2::ZERO }
    }

    /// The same thing, on the move.
    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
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
