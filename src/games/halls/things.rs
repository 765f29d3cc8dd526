//! The kinds of object that a program is shown. Trained agents rely on their
//! numbers, which `docs/reference/objects.md` lists.

pub const CARLIN: u8 = 0;
pub const WALL: u8 = 1;
pub const DOOR: u8 = 2;
pub const ICE: u8 = 3;
pub const SPARK: u8 = 4;
pub const WEB: u8 = 5;
/// The first of the three breeds.
pub const SPIDER: u8 = 6;
pub const REARING: u8 = 9;
pub const CHARGING: u8 = 10;
/// Where a spider is drawn, on its way from one cell to the next.
pub const BODY: u8 = 11;
/// A cell that a spider has shown that it will enter.
pub const STEP: u8 = 12;
pub const EGG: u8 = 13;
