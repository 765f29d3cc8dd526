//! The kinds of object that a program is shown. Trained agents rely on their
//! numbers, which `docs/reference/objects.md` lists.

pub const EATER: u8 = 0;
pub const WALL: u8 = 1;
pub const STONE: u8 = 2;
pub const GOLD: u8 = 3;
pub const SHOT: u8 = 4;
pub const FRUIT: u8 = 5;
pub const SLEEPER: u8 = 6;
pub const WAKING: u8 = 7;
/// One of the train.
pub const LINK: u8 = 8;
pub const ROAMER: u8 = 9;
/// A cell that a roamer has shown that it will enter.
pub const STEP: u8 = 10;
