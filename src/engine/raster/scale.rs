//! Enlarging by whole numbers.

use std::str::FromStr;

use crate::engine::sim::{HEIGHT, WIDTH};

/// How many pixels of a picture make one of the game, along each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale(u8);

impl Scale {
    /// The screen's own size.
    pub const ONE: Self = Self(1);
    /// Large enough for a window or a video to look sharp.
    pub const SCREEN: Self = Self(3);
    /// The most that is allowed.
    pub const LARGEST: Self = Self(12);

    /// The scale, if it is within the limits.
    pub fn new(times: u8) -> Option<Self> {
        (1..=Self::LARGEST.0).contains(&times).then_some(Self(times))
    }

    /// The width and height of the enlarged screen.
    pub fn size(self) -> [u32; 2] {
        [WIDTH, HEIGHT].map(|side| side as u32 * self.get())
    }

    /// The number.
    pub const fn get(self) -> u32 {
        self.0 as u32
    }
}

impl FromStr for Scale {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let scale = text.parse().ok().and_then(Self::new);
        scale.ok_or("give a whole number from 1 to 12")
    }
}
