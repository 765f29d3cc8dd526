//! Pictures as a palette and a byte a pixel, and their PNG files.

use crate::raster::Frame;
use crate::sim::WIDTH;

use super::Scale;

const ROW: usize = WIDTH as usize;
/// Pixels that are compared at once. Most such pieces are one colour, or the
/// same as the piece above.
const PIECE: usize = 16;

/// The colours of a picture, numbered as they are met.
pub struct Palette {
    /// Three bytes for each.
    pub rgb: Vec<u8>,
    /// A hash table from pixel to number. No pixel is all zero: it is opaque.
    table: [(u32, u8); 512],
}

impl Default for Palette {
    fn default() -> Self {
        Self { rgb: Vec::with_capacity(3 * 256), table: [(0, 0); 512] }
    }
}

impl Palette {
    /// The number of a pixel's colour, unless it would be the 257th.
    #[inline]
    pub fn number(&mut self, pixel: [u8; 4]) -> Option<u8> {
        let key = u32::from_le_bytes(pixel);
        let mut slot = (key.wrapping_mul(0x9e37_79b1) >> 23) as usize;
        while self.table[slot].0 != key {
            if self.table[slot].0 == 0 {
                self.table[slot] = (key, (self.rgb.len() / 3).try_into().ok()?);
                self.rgb.extend_from_slice(&pixel[..3]);
            } else {
                slot = (slot + 1) % self.table.len();
            }
        }
        Some(self.table[slot].1)
    }

    /// Numbers a row of pixels, given the row above and its numbers.
    fn number_row(
        &mut self,
        row: &[[u8; 4]],
        above: &[[u8; 4]],
        numbers: &mut [u8],
    ) -> Option<()> {
        let pieces =
            row.as_chunks::<PIECE>().0.iter().zip(above.as_chunks::<PIECE>().0);
        for ((piece, above), numbers) in
            pieces.zip(numbers.as_chunks_mut::<PIECE>().0)
        {
            if !differ(piece, above) {
                continue;
            }
            if !differ(piece, &[piece[0]; PIECE]) {
                *numbers = [self.number(piece[0])?; PIECE];
                continue;
            }
            for (&pixel, number) in piece.iter().zip(numbers) {
                *number = self.number(pixel)?;
            }
        }
        Some(())
    }
}

/// Whether two pieces differ, without a branch, so that it is a few vector steps.
#[inline]
fn differ(a: &[[u8; 4]; PIECE], b: &[[u8; 4]; PIECE]) -> bool {
    let unlike = |(&a, &b)| u32::from_ne_bytes(a) ^ u32::from_ne_bytes(b);
    a.iter().zip(b).map(unlike).fold(0, |all, it| all | it) != 0
}

/// The bytes of an indexed PNG file, unless the frame has over 256 colours.
///
/// PNG stores each byte as its difference from a prediction. With Paeth's
/// predictor, the pixels that enlarging adds are all predicted exactly. So the
/// differences are worked out once, at the frame's own size, and spread among
/// zeros, which the compressor passes over quickly.
pub fn indexed_png(frame: &Frame, scale: Scale) -> Option<Vec<u8>> {
    const PAETH: u8 = 4;
    let (times, mut palette) = (scale.get() as usize, Palette::default());
    let mut deflate =
        fdeflate::Compressor::new(Vec::with_capacity(16 << 10)).ok()?;
    // Each row has a zero before it, as the left neighbour of its first pixel.
    let (mut numbers, mut above) = ([0; 1 + ROW], &[[0; 4]; ROW][..]);
    let line = 1 + ROW * times;
    let mut lines = vec![0; line * times];
    lines.iter_mut().step_by(line).for_each(|filter| *filter = PAETH);
    for row in frame.pixels().chunks(ROW) {
        let numbers_above = numbers;
        palette.number_row(row, above, &mut numbers[1..])?;
        let residue = paeth_residue(&numbers, &numbers_above);
        match times {
            1 => lines[1..].copy_from_slice(&residue),
            _ => lines[1..]
                .chunks_mut(times)
                .zip(residue)
                .for_each(|(run, it)| run[0] = it),
        }
        deflate.write_data(&lines).ok()?;
        above = row;
    }
    let ([width, height], mut file) =
        (scale.size(), Vec::with_capacity(16 << 10));
    let mut png = png::Encoder::new(&mut file, width, height);
    png.set_color(png::ColorType::Indexed);
    png.set_palette(palette.rgb);
    let mut png = png.write_header().ok()?;
    png.write_chunk(png::chunk::IDAT, &deflate.finish().ok()?).ok()?;
    png.finish().ok()?;
    Some(file)
}

/// Each number less whichever of its left, upper and upper left neighbours is
/// nearest to left + upper - upper left.
fn paeth_residue(row: &[u8; 1 + ROW], above: &[u8; 1 + ROW]) -> [u8; ROW] {
    let mut residue = [0; ROW];
    if row != above {
        for (x, out) in residue.iter_mut().enumerate() {
            let [a, b, c] = [row[x], above[x + 1], above[x]].map(i16::from);
            let [off_a, off_b, off_c] =
                [(b - c).abs(), (a - c).abs(), (a + b - 2 * c).abs()];
            let upper = if off_b <= off_c { b } else { c };
            let guess = if off_a <= off_b.min(off_c) { a } else { upper };
            *out = row[x + 1].wrapping_sub(guess as u8);
        }
    }
    residue
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::Color;
    use crate::sim::{Rng, SCREEN, Seed};

    fn speckled(colors: u32) -> Frame {
        let (mut frame, mut rng) = (Frame::default(), Rng::behaviour(Seed(1)));
        for n in 0..30_000 {
            let at =
                SCREEN.corner().by(rng.within(0..=319), rng.within(0..=239));
            frame.canvas().dot(at, Color::hex(n % colors * 0x00_ff01));
        }
        frame
    }

    #[test]
    fn up_to_256_colours_come_back_exactly_at_any_scale() {
        let frame = speckled(256);
        for scale in [1, 2, 5].map(|it| Scale::new(it).unwrap()) {
            let decoded =
                |png: Vec<u8>| image::load_from_memory(&png).unwrap().to_rgb8();
            let indexed = decoded(indexed_png(&frame, scale).unwrap());
            assert!(indexed == decoded(crate::export::png_of(&frame, scale)));
        }
        assert_eq!(indexed_png(&speckled(257), Scale::ONE), None);
    }
}
