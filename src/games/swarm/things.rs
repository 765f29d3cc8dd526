//! The kinds of object that a program is shown. Trained agents rely on their
//! numbers, which `docs/reference/objects.md` lists.

pub const SHIP: u8 = 0;
pub const SHOT: u8 = 1;
pub const BULLET: u8 = 2;
pub const BEAM: u8 = 3;
pub const FREED_SHIP: u8 = 4;
/// Around an enemy that is about to dive.
pub const WARNING: u8 = 5;
/// Around one that shots glance off.
pub const ARMOUR: u8 = 6;
/// Around one that holds a ship.
pub const CAPTIVE: u8 = 7;
/// The first of the species.
pub const ENEMY: u8 = 8;
