//! Small pictures typed in the source, a letter for each colour.

use std::hint::select_unpredictable;

use super::{Canvas, Color};
use crate::engine::sim::{Angle, Point, Rect};

/// A picture. Any letter without an ink, such as `.`, is see-through.
///
/// ```
/// use encore::make::art::Sprite;
/// use encore::make::art::palette::{RED, WHITE};
///
/// const HEART: Sprite = Sprite::new(
///     &[('r', RED.base), ('w', WHITE)],
///     &[".r.r.", "rwrrr", ".rrr.", "..r.."],
/// );
/// # fn draw(canvas: &mut encore::make::Canvas, at: encore::make::geometry::Point) {
/// canvas.sprite(&HEART, at);
/// # }
/// ```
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
            assert!(rows[row].is_ascii(), "a sprite is typed in ASCII");
            row += 1;
        }
        Self { rows, inks }
    }

    /// The same picture in other colours.
    pub const fn inked(self, inks: &'static [(char, Color)]) -> Self {
        Self { inks, ..self }
    }

    /// The pixels that it covers when it is drawn upright on `centre`.
    pub fn bounds(&self, centre: Point) -> Rect {
        let (width, height) = self.size();
        Rect::around(centre, width as i32, height as i32)
    }

    fn size(&self) -> (i64, i64) {
        let width = self.rows.first().map_or(0, |row| row.len());
        (width as i64, self.rows.len() as i64)
    }

    /// The colour of each letter.
    fn colors(&self) -> Colors {
        let mut pixels = [0; LETTERS];
        for &(letter, color) in self.inks.iter().rev() {
            pixels[letter as usize % LETTERS] =
                u32::from_le_bytes(color.pixel());
        }
        Colors(pixels)
    }

    /// The letter `dx` and `dy` from the middle pixel.
    fn letter(&self, dx: i64, dy: i64) -> Option<u8> {
        let (width, height) = self.size();
        let row = self.rows.get(usize::try_from(dy + height / 2).ok()?)?;
        row.as_bytes().get(usize::try_from(dx + width / 2).ok()?).copied()
    }
}

/// A sprite is typed in ASCII.
const LETTERS: usize = 128;

/// The pixel of each letter. No colour's pixel is 0, since all are opaque.
struct Colors([u32; LETTERS]);

impl Colors {
    #[inline]
    fn of(&self, letter: u8) -> Option<Color> {
        let pixel = self.0[usize::from(letter) % LETTERS];
        (pixel != 0).then_some(Color::hex(pixel.swap_bytes() >> 8))
    }

    /// Paints some letters over as many pixels. Both are read and all are written,
    /// since a guess at which are see-through would often be wrong.
    #[inline]
    fn paint<'a>(
        &self,
        letters: impl Iterator<Item = &'a u8>,
        span: &mut [[u8; 4]],
    ) {
        for (pixel, &letter) in span.iter_mut().zip(letters) {
            let ink = self.0[usize::from(letter) % LETTERS];
            let old = u32::from_le_bytes(*pixel);
            *pixel = select_unpredictable(ink == 0, old, ink).to_le_bytes();
        }
    }
}

/// How a sprite is laid down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    /// As it is typed.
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
        let (first, step) = match pose {
            Pose::Mirrored => (left + width - 1, -1),
            _ => (left, size),
        };
        let colors = sprite.colors();
        if size == 1
            && let Some(spans) = self.whole(left..left + width, y..y + height)
        {
            let mut rows = sprite.rows.iter().map(|row| row.as_bytes().iter());
            return spans.each(|span| match rows.next() {
                Some(letters) if step < 0 => colors.paint(letters.rev(), span),
                Some(letters) => colors.paint(letters, span),
                None => {}
            });
        }
        for row in sprite.rows {
            for (col, letter) in (0..).zip(row.bytes()) {
                if let Some(color) = colors.of(letter) {
                    self.square(first + col * step, y, size, color);
                }
            }
            y += size;
        }
    }

    /// Turns each pixel of the screen back, to find its pixel of the sprite.
    fn turned(&mut self, sprite: &Sprite, centre: Point, angle: Angle) {
        let ((width, height), colors) = (sprite.size(), sprite.colors());
        let radius = (width * width + height * height).isqrt() / 2 + 1;
        let (sin, cos) = (i64::from(angle.sin()), i64::from(angle.cos()));
        let unit = i64::from(Angle::UNIT);
        let round = |scaled: i64| (scaled + unit / 2).div_euclid(unit);
        let (x, y) = (i64::from(centre.x), i64::from(centre.y));
        for row in self.visible_rows(y - radius..y + radius + 1) {
            let dy = row - y;
            for dx in -radius..=radius {
                let (u, v) = (dx * cos + dy * sin, dy * cos - dx * sin);
                let letter = sprite.letter(round(u), round(v));
                if let Some(color) = letter.and_then(|it| colors.of(it)) {
                    self.square(x + dx, row, 1, color);
                }
            }
        }
    }
}
