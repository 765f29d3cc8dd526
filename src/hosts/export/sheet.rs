//! Many pictures as one PNG.

use std::io::Cursor;

use anyhow::Result;
use image::{ImageFormat, Rgb, RgbImage};

use crate::engine::raster::{Canvas, Frame};
use crate::engine::sim::{HEIGHT, WIDTH};
use crate::hosts::system::output::Destination;

/// The most pictures on a sheet, which is then 6,400 pixels wide.
pub const LARGEST_SHEET: usize = 400;

/// Writes a screen for each item, in reading order and about as many across as
/// down.
pub fn write_sheet<T>(
    items: &[T],
    draw: fn(&T, &mut Canvas),
    to: &Destination,
) -> Result<()> {
    let count = items.len().max(1) as u32;
    let across = (count - 1).isqrt() + 1;
    let [width, height] = [WIDTH, HEIGHT].map(|it| it as u32);
    let mut sheet =
        RgbImage::new(across * width, count.div_ceil(across) * height);
    for (n, item) in (0..).zip(items) {
        let mut frame = Frame::default();
        draw(item, &mut frame.canvas());
        let (left, top) = (n % across * width, n / across * height);
        for (at, &[r, g, b, _]) in (0..).zip(frame.pixels()) {
            sheet.put_pixel(
                left + at % width,
                top + at / width,
                Rgb([r, g, b]),
            );
        }
    }
    let mut png = Cursor::new(Vec::new());
    sheet.write_to(&mut png, ImageFormat::Png)?;
    to.write(png.get_ref())
}
