//! The shades of one hue.

use serde::Serialize;

use super::Color;

/// Four shades of a hue, for a lit edge, a face, a shaded edge and a shadow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Ramp {
    /// The lightest.
    pub light: Color,
    /// The hue itself.
    pub base: Color,
    /// A shade darker.
    pub dark: Color,
    /// Nearly black.
    pub deep: Color,
}

impl Ramp {
    /// The shade of something that is `age` ticks into a `life` of fading.
    pub fn fading(self, age: i32, life: i32) -> Color {
        match age * 8 / life.max(1) {
            ..=0 => Color::hex(0xffffff),
            1..=2 => self.light,
            3..=5 => self.base,
            _ => self.dark,
        }
    }

    /// The same hue, a shade darker.
    pub const fn dimmed(self) -> Self {
        Self {
            light: self.base,
            base: self.dark,
            dark: self.deep,
            deep: Color::hex(0),
        }
    }
}
