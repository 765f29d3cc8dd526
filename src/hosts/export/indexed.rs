//! Indexed PNG files.

use png::{ColorType, Compression, Encoder, EncodingError, Filter};

use super::palette::Palette;
use crate::engine::raster::{Frame, Scale};
use crate::engine::sim::WIDTH;

const ROW: usize = WIDTH as usize;

/// How many pixels are compared at once. In a game's picture, most stretches
/// of this length are like the one above them, or all of one colour.
const STRETCH: usize = 16;

/// Encodes frame after frame. Only its memory is kept from one to the next.
pub struct IndexedPng {
    scale: Scale,
    enlarged: Vec<u8>,
}

impl IndexedPng {
    /// An encoder that enlarges by `scale`.
    pub fn new(scale: Scale) -> Self {
        Self { scale, enlarged: Vec::new() }
    }

    /// The bytes of a PNG file, unless the frame has over 256 colours.
    pub fn encode(&mut self, frame: &Frame) -> Option<Vec<u8>> {
        let mut palette = Palette::default();
        let numbers = number_pixels(frame, &mut palette)?;
        let size = self.scale.size();
        let file = compress(self.enlarge(&numbers), &palette, size);
        Some(file.expect("encoding into memory cannot fail"))
    }

    /// A screen of `numbers` at its scale.
    fn enlarge<'a>(&'a mut self, numbers: &'a [u8]) -> &'a [u8] {
        let times = self.scale.get() as usize;
        if times == 1 {
            return numbers;
        }
        // It holds the row above, so only what differs from that is widened.
        let mut line = vec![0; ROW * times];
        let mut above = [[0; STRETCH]; ROW / STRETCH];
        self.enlarged.clear();
        self.enlarged.reserve(numbers.len() * times * times);
        for row in numbers.chunks(ROW) {
            let (stretches, _) = row.as_chunks::<STRETCH>();
            for (n, stretch) in stretches.iter().enumerate() {
                if *stretch != above[n] {
                    above[n] = *stretch;
                    widen(stretch, times, &mut line[n * STRETCH * times..]);
                }
            }
            for _ in 0..times {
                self.enlarged.extend_from_slice(&line);
            }
        }
        &self.enlarged
    }
}

/// Writes each number so many `times`, from the start of `place`.
fn widen(numbers: &[u8; STRETCH], times: usize, place: &mut [u8]) {
    // Filling a fixed length is one instruction. It is more than the largest
    // scale, and the next number overwrites the excess.
    const FILL: usize = 16;
    let mut wide = [0; STRETCH * FILL];
    for (x, &number) in numbers.iter().enumerate() {
        wide[x * times..][..FILL].fill(number);
    }
    place[..STRETCH * times].copy_from_slice(&wide[..STRETCH * times]);
}

/// The number of each pixel's colour, unless `palette` runs out of room.
fn number_pixels(frame: &Frame, palette: &mut Palette) -> Option<Vec<u8>> {
    let (stretches, _) = frame.pixels().as_chunks::<STRETCH>();
    let mut numbers = vec![[0; STRETCH]; stretches.len()];
    for (n, stretch) in stretches.iter().enumerate() {
        if let Some(above) = n.checked_sub(ROW / STRETCH)
            && are_alike(stretch, &stretches[above])
        {
            numbers[n] = numbers[above];
        } else if are_alike(stretch, &[stretch[0]; STRETCH]) {
            numbers[n].fill(palette.number(stretch[0])?);
        } else {
            for (number, &pixel) in numbers[n].iter_mut().zip(stretch) {
                *number = palette.number(pixel)?;
            }
        }
    }
    Some(numbers.into_flattened())
}

/// Whether two stretches are equal. It has no branch, so it is quicker than
/// `==`.
fn are_alike(a: &[[u8; 4]; STRETCH], b: &[[u8; 4]; STRETCH]) -> bool {
    let mut unlike_bits = 0;
    for (&a, &b) in a.iter().zip(b) {
        unlike_bits |= u32::from_ne_bytes(a) ^ u32::from_ne_bytes(b);
    }
    unlike_bits == 0
}

/// The PNG file of a picture whose pixels are `numbers` in `palette`.
fn compress(
    numbers: &[u8],
    palette: &Palette,
    [width, height]: [u32; 2],
) -> Result<Vec<u8>, EncodingError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(&palette.rgb);
    encoder.set_compression(Compression::Fastest);
    // That compressor shortens only runs of zeros, and this filter makes a zero
    // of each pixel that is like the one above it.
    encoder.set_filter(Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(numbers)?;
    writer.finish()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::raster::Color;
    use crate::engine::sim::{Rect, Rng, SCREEN, Seed};

    fn speckled(colors: u32) -> Frame {
        let (mut frame, mut rng) = (Frame::default(), Rng::new(Seed(1)));
        for n in 0..30_000 {
            let at =
                SCREEN.corner().by(rng.within(0..=319), rng.within(0..=239));
            frame.canvas().dot(at, Color::hex(n % colors * 0x00_ff01));
        }
        frame
    }

    #[test]
    fn a_file_does_not_depend_on_the_frames_before_it() {
        let fresh = || IndexedPng::new(Scale::SCREEN);
        let mut encoder = fresh();
        for frame in [200, 300, 3].map(speckled) {
            assert!(encoder.encode(&frame) == fresh().encode(&frame));
        }
    }

    #[test]
    fn runs_of_every_length_come_back_exactly() {
        for first in [1, 81] {
            let mut frame = Frame::default();
            for y in 0..240 {
                frame.canvas().rect(
                    Rect::new(0, y, first + y, 1),
                    Color::hex(1 + y as u32 % 3),
                );
            }
            let png = IndexedPng::new(Scale::ONE).encode(&frame).unwrap();
            assert!(
                image::load_from_memory(&png).unwrap().to_rgba8().as_raw()
                    == frame.rgba()
            );
        }
    }

    #[test]
    fn many_colours_come_back_exactly_at_any_scale() {
        let frame = speckled(200);
        for scale in [1, 2, 5, 12].map(|it| Scale::new(it).unwrap()) {
            let decoded =
                |png: Vec<u8>| image::load_from_memory(&png).unwrap().to_rgb8();
            let indexed =
                decoded(IndexedPng::new(scale).encode(&frame).unwrap());
            assert!(
                indexed == decoded(crate::hosts::export::png_of(&frame, scale))
            );
        }
        assert_eq!(IndexedPng::new(Scale::ONE).encode(&speckled(257)), None);
    }
}
