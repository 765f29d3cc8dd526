//! Rectangles.

use std::collections::BTreeMap;

use super::canvas::reach;
use super::{Canvas, Color, Frame};
use crate::engine::sim::{Point, Rect, WIDTH};

impl Canvas<'_> {
    /// Fills a rectangle.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.block(reach(rect.x, rect.w), reach(rect.y, rect.h), color);
    }

    /// Paints the outermost pixels of a rectangle.
    pub fn outline(&mut self, rect: Rect, color: Color) {
        let (cols, rows) = (reach(rect.x, rect.w), reach(rect.y, rect.h));
        if cols.is_empty() || rows.is_empty() {
            return;
        }
        for y in [rows.start, rows.end - 1] {
            self.block(cols.clone(), y..y + 1, color);
        }
        for x in [cols.start, cols.end - 1] {
            self.block(x..x + 1, rows.clone(), color);
        }
    }

    /// Paints the pixels in which `frame` differs from what is here, but for its
    /// background. That is any colour that covers a twentieth of it.
    pub(crate) fn foreground_of(&mut self, frame: &Frame) {
        /// Counting every so many pixels is enough to find those colours.
        const SAMPLING: usize = 97;
        let mut counts = BTreeMap::new();
        for &pixel in frame.pixels().iter().step_by(SAMPLING) {
            *counts.entry(pixel).or_insert(0) += SAMPLING;
        }
        counts.retain(|_, count| *count > frame.pixels().len() / 20);
        for (y, row) in (0..).zip(frame.pixels().chunks(WIDTH as usize)) {
            for (x, pixel) in (0..).zip(row) {
                let color = Color::hex(u32::from_be_bytes(*pixel) >> 8);
                let at = Point::new(x, y);
                if self.color_at(at) != Some(color)
                    && !counts.contains_key(pixel)
                {
                    self.dot(at, color);
                }
            }
        }
    }

    /// Paints a frame at half its size, each pixel the mean of four.
    pub(crate) fn miniature(&mut self, frame: &Frame, corner: Point) {
        let width = WIDTH as usize;
        for (y, rows) in (corner.y..).zip(frame.pixels().chunks(2 * width)) {
            let pairs = rows[..width].chunks(2).zip(rows[width..].chunks(2));
            for (x, (above, below)) in (corner.x..).zip(pairs) {
                let mean = |n: usize| {
                    above
                        .iter()
                        .chain(below)
                        .map(|it| u32::from(it[n]))
                        .sum::<u32>()
                        / 4
                };
                let rgb = mean(0) << 16 | mean(1) << 8 | mean(2);
                self.dot(Point::new(x, y), Color::hex(rgb));
            }
        }
    }

    /// Paints one pixel.
    pub fn dot(&mut self, at: Point, color: Color) {
        self.square(at.x.into(), at.y.into(), 1, color);
    }
}
