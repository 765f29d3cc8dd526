//! A borrowed RGBA frame, and the few functions that write to it.

use std::ops::Range;

use serde::Serialize;

use super::spans::{Spans, fill_span};
use crate::engine::sim::{HEIGHT, Point, Rect, WIDTH};

/// An opaque colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Color([u8; 4]);

impl Color {
    /// The colour written `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self([r, g, b, 255])
    }

    /// The number that [`hex`](Self::hex) makes it from.
    pub const fn number(self) -> u32 {
        u32::from_be_bytes(self.0) >> 8
    }

    /// Its four bytes in a frame.
    pub(super) const fn pixel(self) -> [u8; 4] {
        self.0
    }

    /// Its red, green and blue.
    pub const fn rgb(self) -> [u8; 3] {
        [self.0[0], self.0[1], self.0[2]]
    }
}

/// A screenful of RGBA pixels, for drawing without a window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame(Vec<u8>);

impl Frame {
    /// A canvas that draws on this frame.
    pub fn canvas(&mut self) -> Canvas<'_> {
        Canvas::screen(&mut self.0)
    }

    /// Four bytes a pixel, row by row.
    pub fn rgba(&self) -> &[u8] {
        &self.0
    }

    /// The pixels, row by row.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.0.as_chunks().0
    }

    /// The pixels, to change.
    pub fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        self.0.as_chunks_mut().0
    }
}

impl Default for Frame {
    fn default() -> Self {
        Self([0, 0, 0, 255].repeat((WIDTH * HEIGHT) as usize))
    }
}

/// Which pixels of a span are painted.
#[derive(Clone, Copy)]
enum Cover {
    Solid,
    /// Every other one, like a chessboard: see-through with no new colours.
    Dithered,
    /// The same, and each in that of three shades which is nearest in brightness.
    Tinted([Color; 3]),
}

/// What a game paints on: 320 by 240 pixels, from the top left. Anything that
/// falls outside is left out, so no place or size is wrong.
pub struct Canvas<'a> {
    pixels: &'a mut [[u8; 4]],
    width: i64,
    /// The index that the point (0, 0) has, or would have, in `pixels`.
    origin: i64,
    /// What can be seen, in the coordinates that shapes are given in.
    cols: Range<i64>,
    rows: Range<i64>,
    cover: Cover,
}

impl<'a> Canvas<'a> {
    /// A canvas on `rgba`, which holds rows of `width` pixels.
    #[doc(hidden)]
    pub fn new(rgba: &'a mut [u8], width: usize) -> Self {
        let pixels = rgba.as_chunks_mut().0;
        let height = pixels.len().checked_div(width).unwrap_or(0) as i64;
        let width = width as i64;
        let (cols, rows) = (0..width, 0..height);
        Self { pixels, width, origin: 0, cols, rows, cover: Cover::Solid }
    }

    /// A canvas on a frame as wide as the screen.
    #[doc(hidden)]
    pub fn screen(rgba: &'a mut [u8]) -> Self {
        Self::new(rgba, WIDTH as usize)
    }

    /// A view that paints only inside `area`.
    pub fn clipped(&mut self, area: Rect) -> Canvas<'_> {
        let cols = meet(&self.cols, &reach(area.x, area.w));
        let rows = meet(&self.rows, &reach(area.y, area.h));
        Canvas { cols, rows, ..self.view() }
    }

    /// A view in which everything is drawn `offset` further on.
    pub fn shifted(&mut self, offset: Point) -> Canvas<'_> {
        let (dx, dy) = (i64::from(offset.x), i64::from(offset.y));
        Canvas {
            origin: self.origin + dy * self.width + dx,
            cols: self.cols.start - dx..self.cols.end - dx,
            rows: self.rows.start - dy..self.rows.end - dy,
            ..self.view()
        }
    }

    /// A view that paints every other pixel.
    pub fn dithered(&mut self) -> Canvas<'_> {
        let cover = match self.cover {
            Cover::Solid => Cover::Dithered,
            cover => cover,
        };
        Canvas { cover, ..self.view() }
    }

    /// A view that paints every other pixel, in three shades from the darkest.
    pub(crate) fn tinted(&mut self, shades: [Color; 3]) -> Canvas<'_> {
        Canvas { cover: Cover::Tinted(shades), ..self.view() }
    }

    fn view(&mut self) -> Canvas<'_> {
        let (cols, rows) = (self.cols.clone(), self.rows.clone());
        Canvas { pixels: self.pixels, cols, rows, ..*self }
    }

    /// Paints all that can be seen.
    pub fn clear(&mut self, color: Color) {
        self.block(self.cols.clone(), self.rows.clone(), color);
    }

    /// Turns all that can be seen down to a third of its brightness.
    pub fn darken(&mut self) {
        if let Some(spans) = self.spans(self.cols.clone(), self.rows.clone()) {
            spans.darken();
        }
    }

    /// Whether it paints every pixel of a shape, in the shape's own colour.
    pub(super) fn is_solid(&self) -> bool {
        matches!(self.cover, Cover::Solid)
    }

    /// The pixels of an area, if it is solid and all of it can be seen. A small
    /// picture can then be painted with no check for each pixel.
    #[inline]
    pub(super) fn whole(
        &mut self,
        cols: Range<i64>,
        rows: Range<i64>,
    ) -> Option<Spans<'_>> {
        let is_seen =
            meet(&self.cols, &cols) == cols && meet(&self.rows, &rows) == rows;
        if is_seen && self.is_solid() { self.spans(cols, rows) } else { None }
    }

    /// Copies the rows of `rgba`, which are as wide as `area`, to there.
    pub(super) fn copy(&mut self, rgba: &[u8], area: Rect) {
        let cols = meet(&self.cols, &reach(area.x, area.w));
        let rows = meet(&self.rows, &reach(area.y, area.h));
        let (dx, dy) =
            (cols.start - i64::from(area.x), rows.start - i64::from(area.y));
        if let Some(spans) = self.spans(cols, rows) {
            let first = (dy * i64::from(area.w) + dx) as usize;
            spans.copy(&rgba.as_chunks().0[first..], area.w as usize);
        }
    }

    /// The colour of a pixel, if it can be seen.
    pub(super) fn color_at(&self, at: Point) -> Option<Color> {
        let (x, y) = (i64::from(at.x), i64::from(at.y));
        let is_seen = self.cols.contains(&x) && self.rows.contains(&y);
        is_seen.then(|| Color(self.pixels[self.index(x, y)]))
    }

    /// Those of `rows` that can be seen.
    pub(super) fn visible_rows(&self, rows: Range<i64>) -> Range<i64> {
        meet(&self.rows, &rows)
    }

    /// Paints the same columns of several rows.
    #[inline]
    pub(super) fn block(
        &mut self,
        cols: Range<i64>,
        rows: Range<i64>,
        color: Color,
    ) {
        self.paint(meet(&self.cols, &cols), self.visible_rows(rows), color);
    }

    /// Paints the visible part of `cols` in row `y`, which must be visible.
    #[inline(always)]
    pub(super) fn span(&mut self, y: i64, cols: Range<i64>, color: Color) {
        let cols = meet(&self.cols, &cols);
        if !matches!(self.cover, Cover::Solid) {
            self.block(cols, y..y + 1, color);
        } else if !cols.is_empty() {
            let span = self.index(cols.start, y)..self.index(cols.end, y);
            fill_span(&mut self.pixels[span], color.0);
        }
    }

    /// Paints one pixel of a sprite or a letter, as a square of `size`.
    #[inline]
    pub(super) fn square(&mut self, x: i64, y: i64, size: i64, color: Color) {
        if size != 1 || !matches!(self.cover, Cover::Solid) {
            self.block(x..x + size, y..y + size, color);
        } else if self.cols.contains(&x) && self.rows.contains(&y) {
            self.pixels[self.index(x, y)] = color.0;
        }
    }

    /// Paints an area, all of which can be seen.
    #[inline]
    fn paint(&mut self, cols: Range<i64>, rows: Range<i64>, color: Color) {
        let (cover, corner) = (self.cover, cols.start + rows.start);
        let Some(spans) = self.spans(cols, rows) else { return };
        match cover {
            Cover::Solid => spans.fill(color.0),
            Cover::Dithered => spans.dither(corner, color.0),
            Cover::Tinted(shades) => {
                let sum: usize = color.rgb().map(usize::from).iter().sum();
                spans.dither(corner, shades[sum / 256].0);
            }
        }
    }

    /// Where a point is in `pixels`.
    #[inline]
    fn index(&self, x: i64, y: i64) -> usize {
        (self.origin + y * self.width + x) as usize
    }

    /// The pixels of an area, all of which can be seen, unless it is empty.
    #[inline]
    fn spans(
        &mut self,
        cols: Range<i64>,
        rows: Range<i64>,
    ) -> Option<Spans<'_>> {
        if cols.is_empty() || rows.is_empty() {
            return None;
        }
        let all = self.index(cols.start, rows.start)
            ..self.index(cols.end, rows.end - 1);
        Some(Spans {
            pixels: &mut self.pixels[all],
            width: (cols.end - cols.start) as usize,
            stride: self.width as usize,
        })
    }
}

/// The `length` numbers from `start`, widened so that nothing overflows.
pub(super) fn reach(start: i32, length: i32) -> Range<i64> {
    start.into()..i64::from(start) + i64::from(length)
}

/// What two ranges share.
#[inline]
pub(super) fn meet(a: &Range<i64>, b: &Range<i64>) -> Range<i64> {
    a.start.max(b.start)..a.end.min(b.end)
}
