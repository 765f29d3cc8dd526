//! The kinds of object that a program is shown. Trained agents rely on their
//! numbers, which `docs/reference/objects.md` lists.

pub const PADDLE: u8 = 0;
pub const BALL: u8 = 1;
pub const HELD_BALL: u8 = 2;
pub const BOLT: u8 = 3;
pub const EXIT: u8 = 4;
/// The first of the kinds of brick.
pub const BRICK: u8 = 5;
/// The first of the capsules, in the order of their table.
pub const CAPSULE: u8 = 13;
