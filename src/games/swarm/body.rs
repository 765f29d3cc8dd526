//! The one thing that moves, collides and is drawn. Ships, enemies and bullets
//! are all bodies, and differ in their shape.

use serde::Serialize;

use crate::make::facts::facts;
use crate::make::geometry::{Fx, Hitbox, Rect, Vec2};

/// The part of the screen between the panels.
pub const FIELD: Rect = Rect::new(48, 0, 224, 240);
pub const BULLET_SPEED: Fx = Fx::cents(225);
/// Of any hit box. Most pairs are further apart, which is quickly seen.
pub const LONGEST_SIDE: i32 = 24;

/// The kinds of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Species {
    Drone,
    Moth,
    Commander,
    /// Bursts into three mites.
    Splitter,
    Mite,
    /// Armoured, except in a dive.
    Beetle,
    /// Armoured while she has a gun.
    Queen,
    Gun,
}

impl Species {
    /// All of them, in the order of their numbers.
    pub const ALL: &[Self] = &[
        Self::Drone,
        Self::Moth,
        Self::Commander,
        Self::Splitter,
        Self::Mite,
        Self::Beetle,
        Self::Queen,
        Self::Gun,
    ];
}

/// What a body is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// With a tag of its own, it is quicker to tell apart.
#[repr(u8)]
pub enum Shape {
    Ship,
    Shot,
    Bullet,
    Enemy {
        species: Species,
    },
    /// A twin's shot whose partner has landed, so that it cannot miss.
    Spare,
}

/// Something in the field.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub shape: Shape,
    pub at: Vec2,
    /// How far it moved on the last tick, which is also where it is heading.
    pub velocity: Vec2,
}

facts!(enum Species {
    0 => Drone,
    1 => Moth,
    2 => Commander,
    3 => Splitter,
    4 => Mite,
    5 => Beetle,
    6 => Queen,
    7 => Gun,
});
facts!(enum Shape {
    0 => Ship,
    1 => Shot,
    2 => Bullet,
    3 => Enemy { species },
    4 => Spare,
});
facts!(Body { shape, at, velocity });

impl Body {
    /// A body at rest.
    pub fn new(shape: Shape, at: Vec2) -> Self {
        Self { shape, at, velocity: Vec2::ZERO }
    }

    /// Moves to `at`, and heads that way.
    pub fn move_to(&mut self, at: Vec2) {
        (self.velocity, self.at) = (at - self.at, at);
    }

    /// Keeps going, and tells whether any of it can still be seen.
    pub fn coast(&mut self) -> bool {
        self.at += self.velocity;
        self.hitbox().overlaps(FIELD.into())
    }

    /// The first of some bodies that it collides with.
    pub fn first_hit<'a>(
        &self,
        mut others: impl Iterator<Item = &'a Self>,
    ) -> Option<usize> {
        let own = self.hitbox();
        let reach = own.half.x.max(own.half.y) + Fx::px(LONGEST_SIDE / 2);
        let corner = self.at - Vec2::new(reach, reach);
        // One test for both axes seldom passes, so the processor guesses it well.
        let is_near = |other: &Self| {
            let Vec2 { x, y } = other.at - corner;
            (x.0 as u32).max(y.0 as u32) < 2 * reach.0 as u32
        };
        others.position(|it| is_near(it) && it.hitbox().overlaps(own))
    }

    /// How far to its side a shot still hits it.
    pub fn reach(&self) -> Fx {
        self.hitbox().half.x + Self::new(Shape::Shot, self.at).hitbox().half.x
    }

    /// Doubt goes to the player: the ship is half as wide as it looks, and its
    /// shots are wider.
    pub fn hitbox(&self) -> Hitbox {
        let (width, height) = match self.shape {
            Shape::Ship => (7, 8),
            Shape::Shot | Shape::Spare => (4, 8),
            Shape::Bullet => (2, 4),
            Shape::Enemy { species: Species::Mite } => (10, 8),
            Shape::Enemy { species: Species::Queen } => (LONGEST_SIDE, 22),
            Shape::Enemy { .. } => (12, 10),
        };
        Hitbox::new(self.at, width, height)
    }
}
