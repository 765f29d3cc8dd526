//! Shrinks a picture to 84 by 84 shades of grey, with vector instructions.
//!
//! Each shade is the mean brightness of the area that it covers, rounded. The rows
//! of that area are summed first, colour by colour. One dot product then weighs
//! the columns and the colours together.

use std::array::from_fn;
use std::sync::LazyLock;

use bytemuck::{cast_slice, pod_read_unaligned};
use multiversion::multiversion;
use wide::{i16x8, i32x4};

use crate::engine::raster::Frame;
use crate::engine::sim::WIDTH;

/// The side of the small picture.
pub const SIDE: usize = 84;
/// The bytes in a row of the large one.
const ROW: usize = 4 * WIDTH as usize;
/// The height of a large pixel and of a small one, in the greatest unit that
/// measures both; and likewise their widths.
const HEIGHTS: (usize, usize) = (7, 20);
const WIDTHS: (usize, usize) = (21, 80);
/// The brightness of red, green, blue and alpha, in 256ths (ITU-R BT.601).
const LUMA: [usize; 4] = [77, 150, 29, 0];
/// What all the weights of one shade add up to.
const WHOLE: u32 = (HEIGHTS.1 * WIDTHS.1 * 256) as u32;
/// A small pixel touches at most 5 large ones in a row, which fill three vectors.
const VECTORS: usize = 3;

/// How much of the `large`th pixel lies in the `small`th, along one axis.
fn overlap(small: usize, large: usize, (each, whole): (usize, usize)) -> usize {
    let from = (large * each).max(small * whole);
    let to = ((large + 1) * each).min((small + 1) * whole);
    to.saturating_sub(from)
}

/// What one column of the small picture is made from.
#[derive(Clone, Copy)]
struct Column {
    /// The place of its first large pixel among the bytes of a row of sums.
    offset: usize,
    /// The weight of each sum from there on.
    weights: [i16x8; VECTORS],
}

static COLUMNS: LazyLock<[Column; SIDE]> = LazyLock::new(|| {
    from_fn(|small| {
        let first = small * WIDTHS.1 / WIDTHS.0;
        let weight = |n: usize| {
            (overlap(small, first + n / 4, WIDTHS) * LUMA[n % 4]) as i16
        };
        let vector =
            |part| i16x8::from_array(from_fn(|lane| weight(8 * part + lane)));
        Column { offset: 8 * first, weights: from_fn(vector) }
    })
});

/// A vector is slow to store across two lines of the cache.
#[repr(align(64))]
struct Aligned<T>(T);

/// Writes the small picture, row by row. It is compiled for each width of vector,
/// and the widest that the processor has is used.
#[multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn shrink(frame: &Frame, out: &mut [u8]) {
    let rows = frame.rgba().as_chunks::<ROW>().0;
    // The last column's vectors reach past the row, with weights of 0.
    let sums = &mut Aligned([0; ROW + 8]).0;
    for (small, shades) in out.as_chunks_mut::<SIDE>().0.iter_mut().enumerate()
    {
        let first = small * HEIGHTS.1 / HEIGHTS.0;
        let weighted = [0, 1, 2, 3].map(|n| {
            let weight = overlap(small, first + n, HEIGHTS) as u16;
            (&rows[(first + n).min(rows.len() - 1)], weight)
        });
        add_rows(weighted, sums);
        weigh_columns(cast_slice(sums), shades);
    }
}

/// Sums four rows byte by byte, each times its weight.
#[inline(always)]
fn add_rows(rows: [(&[u8; ROW], u16); 4], sums: &mut [u16; ROW + 8]) {
    let [a, b, c, d] = rows;
    for n in 0..ROW {
        let part =
            |(row, weight): (&[u8; ROW], u16)| u16::from(row[n]) * weight;
        sums[n] = part(a) + part(b) + part(c) + part(d);
    }
}

/// Makes a row of shades from such sums, which are given as bytes.
#[inline(always)]
fn weigh_columns(sums: &[u8], shades: &mut [u8; SIDE]) {
    let weigh = |column: &Column| {
        let window = &sums[column.offset..][..16 * VECTORS];
        let mut total = i32x4::ZERO;
        for (bytes, &weights) in window.chunks_exact(16).zip(&column.weights) {
            total += pod_read_unaligned::<i16x8>(bytes).dot(weights);
        }
        total
    };
    let mut totals = [0; SIDE];
    for (totals, four) in
        totals.as_chunks_mut().0.iter_mut().zip(COLUMNS.as_chunks::<4>().0)
    {
        let [a, b, c, d] = i32x4::transpose(four.each_ref().map(weigh));
        *totals = (a + b + c + d).to_array();
    }
    // The whole is 25 times a power of two. After the shift, 16 bits are enough,
    // and twice as many fit in a vector.
    let shift = WHOLE.trailing_zeros();
    for (shade, total) in shades.iter_mut().zip(totals) {
        let shifted = ((total as u32 + WHOLE / 2) >> shift) as u16;
        *shade = (shifted / (WHOLE >> shift) as u16) as u8;
    }
}
