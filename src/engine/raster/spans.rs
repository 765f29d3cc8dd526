//! The stores that every shape comes down to, once it has been clipped.

type Pixel = [u8; 4];

/// The same columns of one or more rows.
pub struct Spans<'a> {
    /// From the first pixel of the first row to the last of the last.
    pub pixels: &'a mut [Pixel],
    pub width: usize,
    /// From the start of one row to the start of the next.
    pub stride: usize,
}

impl Spans<'_> {
    /// Paints all of them. The commonest widths have loops of their own, in
    /// which nothing is left to decide.
    #[inline]
    pub fn fill(self, rgba: Pixel) {
        match self.width {
            1 => self.each(|span| span[0] = rgba),
            2..=3 => self.each(|span| fill_ends::<2>(span, rgba)),
            4..=8 => self.each(|span| fill_ends::<4>(span, rgba)),
            9..=16 => self.each(|span| fill_ends::<8>(span, rgba)),
            17..=32 => self.each(|span| fill_ends::<16>(span, rgba)),
            _ => self.each(|span| fill_span(span, rgba)),
        }
    }

    /// Paints the pixels whose column and row have an even sum. `corner` is
    /// that sum for the first.
    pub fn dither(self, mut corner: i64, rgba: Pixel) {
        self.each(|span| {
            let (pairs, last) =
                span[(corner & 1) as usize..].as_chunks_mut::<2>();
            pairs.iter_mut().for_each(|[pixel, _]| *pixel = rgba);
            last.fill(rgba);
            corner += 1;
        });
    }

    /// Copies them from rows that start `stride` apart in `source`.
    #[inline]
    pub fn copy(self, source: &[Pixel], stride: usize) {
        let mut start = 0;
        let mut copy_row = |span: &mut [Pixel]| {
            span.copy_from_slice(&source[start..][..span.len()]);
            start += stride;
        };
        // A length that is known needs no call.
        match self.width {
            16 => self.each(|span| copy_row(&mut span[..16])),
            _ => self.each(copy_row),
        }
    }

    /// Turns them down to a third of their brightness.
    pub fn darken(self) {
        self.each(|span| {
            for pixel in span {
                *pixel = [pixel[0] / 3, pixel[1] / 3, pixel[2] / 3, 255];
            }
        });
    }

    /// Has `change` paint each of them, from the top.
    #[inline]
    pub fn each(self, mut change: impl FnMut(&mut [Pixel])) {
        let mut start = 0;
        while let Some(span) = self.pixels.get_mut(start..start + self.width) {
            change(span);
            start += self.stride;
        }
    }
}

/// Paints one span in a few wide stores.
#[inline]
pub fn fill_span(span: &mut [Pixel], rgba: Pixel) {
    let length = span.len();
    match length {
        0 => {}
        1..4 => {
            [0, length / 2, length - 1].into_iter().for_each(|n| span[n] = rgba)
        }
        4..=8 => fill_ends::<4>(span, rgba),
        9..=16 => fill_ends::<8>(span, rgba),
        _ => {
            span.as_chunks_mut::<16>().0.fill([rgba; 16]);
            span[length - 16..].copy_from_slice(&[rgba; 16]);
        }
    }
}

/// Paints the first and the last `N` pixels. That they may overlap is quicker
/// than finishing pixel by pixel.
#[inline]
fn fill_ends<const N: usize>(span: &mut [Pixel], rgba: Pixel) {
    let length = span.len();
    span[..N].copy_from_slice(&[rgba; N]);
    span[length - N..].copy_from_slice(&[rgba; N]);
}
