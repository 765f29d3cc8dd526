//! Rectangles.

use super::canvas::reach;
use super::{Canvas, Color};
use crate::sim::{Point, Rect};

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

    /// Paints one pixel.
    pub fn dot(&mut self, at: Point, color: Color) {
        self.rect(Rect::new(at.x, at.y, 1, 1), color);
    }
}
