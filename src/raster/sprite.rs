//! Small pictures typed in the source, a letter for each colour.

use super::{Canvas, Color};
use crate::sim::{Angle, Point};

/// A picture. Any letter without an ink, such as `.`, is see-through.
#[derive(Clone, Copy)]
pub struct Sprite {
    rows: &'static [&'static str],
    inks: &'static [(char, Color)],
}

impl Sprite {
    /// A sprite from rows of equal length. In a `const`, ragged rows fail to
    /// compile.
    pub const fn new(
        inks: &'static [(char, Color)],
        rows: &'static [&'static str],
    ) -> Self {
        let mut row = 0;
        while row < rows.len() {
            assert!(rows[row].len() == rows[0].len(), "a ragged sprite");
            row += 1;
        }
        Self { rows, inks }
    }

    /// The same picture in other colours.
    pub const fn inked(self, inks: &'static [(char, Color)]) -> Self {
        Self { inks, ..self }
    }

    fn size(&self) -> (i64, i64) {
        let width = self.rows.first().map_or(0, |row| row.len());
        (width as i64, self.rows.len() as i64)
    }

    fn color(&self, letter: u8) -> Option<Color> {
        let ink = self.inks.iter().find(|ink| ink.0 == char::from(letter));
        ink.map(|ink| ink.1)
    }

    /// The colour `dx` and `dy` from the middle pixel.
    fn at(&self, dx: i64, dy: i64) -> Option<Color> {
        let (width, height) = self.size();
        let row = self.rows.get(usize::try_from(dy + height / 2).ok()?)?;
        self.color(*row.as_bytes().get(usize::try_from(dx + width / 2).ok()?)?)
    }
}

/// How a sprite is laid down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Upright,
    /// Left and right swapped.
    Mirrored,
    /// Each pixel a square of this size.
    Enlarged(u8),
    /// Clockwise about its middle pixel.
    Turned(Angle),
}

impl Canvas<'_> {
    /// Draws a sprite as it is typed, with its middle pixel on `centre`.
    pub fn sprite(&mut self, sprite: &Sprite, centre: Point) {
        self.posed(sprite, centre, Pose::Upright);
    }

    /// Draws a sprite in a pose.
    pub fn posed(&mut self, sprite: &Sprite, centre: Point, pose: Pose) {
        let size = match pose {
            Pose::Turned(angle) => return self.turned(sprite, centre, angle),
            Pose::Enlarged(size) => size.into(),
            Pose::Upright | Pose::Mirrored => 1,
        };
        let (width, height) = sprite.size();
        let left = i64::from(centre.x) - width * size / 2;
        let mut y = i64::from(centre.y) - height * size / 2;
        for row in sprite.rows {
            let mut end = 0;
            for run in row.as_bytes().chunk_by(|a, b| a == b) {
                let length = run.len() as i64;
                end += length;
                let Some(color) = sprite.color(run[0]) else { continue };
                let mirrored = pose == Pose::Mirrored;
                let col = if mirrored { width - end } else { end - length };
                let x = left + col * size;
                self.block(x..x + length * size, y..y + size, color);
            }
            y += size;
        }
    }

    /// Turns each pixel of the screen back, to find its pixel of the sprite.
    fn turned(&mut self, sprite: &Sprite, centre: Point, angle: Angle) {
        let (width, height) = sprite.size();
        let radius = (width * width + height * height).isqrt() / 2 + 1;
        let (sin, cos) = (i64::from(angle.sin()), i64::from(angle.cos()));
        let unit = i64::from(Angle::UNIT);
        let round = |scaled: i64| (scaled + unit / 2).div_euclid(unit);
        let (x, y) = (i64::from(centre.x), i64::from(centre.y));
        for row in self.visible_rows(y - radius..y + radius + 1) {
            let dy = row - y;
            for dx in -radius..=radius {
                let (u, v) = (dx * cos + dy * sin, dy * cos - dx * sin);
                if let Some(color) = sprite.at(round(u), round(v)) {
                    self.span(row, x + dx..x + dx + 1, color);
                }
            }
        }
    }
}
