//! Lines of text in the pixel font.

use super::font::{self, Glyph};
use super::{Canvas, Color};
use crate::engine::sim::Point;

/// Which part of a line of text is at the given place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its start.
    Left,
    /// Its middle.
    Centre,
    /// Its end.
    Right,
}

/// How text is written. A capital is 7 pixels high, and tails hang 2 lower.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    /// The colour of the letters.
    pub color: Color,
    /// Screen pixels to a pixel of the font.
    pub size: u8,
    /// Which part of the line is at the given place.
    pub align: Align,
}

impl Pen {
    /// Small text that starts at the given place.
    pub const fn new(color: Color) -> Self {
        Self { color, size: 1, align: Align::Left }
    }

    /// The same pen, centring its text.
    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    /// The same pen, ending its text at the given place.
    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// The same pen, writing `size` times as large.
    pub const fn sized(self, size: u8) -> Self {
        Self { size, ..self }
    }

    /// The same pen with another colour.
    pub const fn inked(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// How many pixels wide `text` comes out.
    pub fn width(self, text: &str) -> i32 {
        let advances =
            text.chars().map(|c| i64::from(font::glyph(c).width) + 1);
        let width = (advances.sum::<i64>() - 1).max(0) * i64::from(self.size);
        width.try_into().unwrap_or(i32::MAX)
    }
}

impl Canvas<'_> {
    /// Writes a line of text with the tops of its capitals at `at`.
    pub fn text(&mut self, text: &str, at: Point, pen: Pen) {
        let lead = match pen.align {
            Align::Left => 0,
            Align::Centre => pen.width(text) / 2,
            Align::Right => pen.width(text),
        };
        let mut x = i64::from(at.x) - i64::from(lead);
        for glyph in text.chars().map(font::glyph) {
            self.glyph(glyph, x, at.y.into(), pen);
            x += (i64::from(glyph.width) + 1) * i64::from(pen.size);
        }
    }

    fn glyph(&mut self, glyph: &Glyph, x: i64, mut y: i64, pen: Pen) {
        let size = i64::from(pen.size);
        let (cols, rows) =
            (x..x + i64::from(glyph.width), y..y + glyph.rows.len() as i64);
        if size == 1
            && let Some(spans) = self.whole(cols, rows)
        {
            let (mut inked, pixel) = (glyph.ink, pen.color.pixel());
            while inked != 0 {
                let bit = inked.trailing_zeros() as usize;
                spans.pixels[bit / 7 * spans.stride + bit % 7] = pixel;
                inked &= inked - 1;
            }
            return;
        }
        for mut bits in glyph.rows {
            while bits != 0 {
                let col = i64::from(bits.trailing_zeros());
                self.square(x + col * size, y, size, pen.color);
                bits &= bits - 1;
            }
            y += size;
        }
    }
}
