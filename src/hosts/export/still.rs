//! One frame as a true-colour PNG.

use std::iter::repeat_n;

use anyhow::Result;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use super::ExportCursor;
use crate::engine::raster::{Frame, Scale};
use crate::engine::sim::WIDTH;
use crate::hosts::system::output::Destination;

/// The bytes of a PNG file of `frame`.
pub fn png_of(frame: &Frame, scale: Scale) -> Vec<u8> {
    let times = scale.get() as usize;
    let mut rgb = Vec::with_capacity(frame.pixels().len() * 3 * times * times);
    for row in frame.pixels().chunks(WIDTH as usize) {
        let start = rgb.len();
        for pixel in row.iter().flat_map(|pixel| repeat_n(pixel, times)) {
            rgb.extend_from_slice(&pixel[..3]);
        }
        let row = start..rgb.len();
        repeat_n(row, times - 1).for_each(|row| rgb.extend_from_within(row));
    }
    let [width, height] = scale.size();
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(&rgb, width, height, ExtendedColorType::Rgb8)
        .expect("encoding into memory cannot fail");
    png
}

/// Writes the clip's last frame.
pub fn write_still(
    cursor: &mut ExportCursor,
    scale: Scale,
    to: &Destination,
) -> Result<()> {
    to.probe()?;
    match cursor.clip.to {
        Some(tick) => cursor.demand(tick)?,
        None => _ = cursor.reach(u32::MAX)?,
    }
    let mut frame = Frame::default();
    cursor.state().draw(&mut frame);
    to.write(&png_of(&frame, scale))
}
