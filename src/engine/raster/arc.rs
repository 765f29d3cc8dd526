//! Discs, rings, pie slices and stroked arcs, which are all one shape: the
//! part of a ring that lies within a sector.
//!
//! In any row a ring is at most two spans, found with a square root. Each edge
//! of the sector is a half-plane, which cuts a row at one place, found with a
//! division. So no pixel is ever tested, and no angle is ever measured.

use std::ops::Range;

use super::canvas::meet;
use super::{Canvas, Color};
use crate::engine::sim::{Angle, Point, root};

/// Further than any shape reaches from its centre.
const FAR: i64 = 1 << 40;

/// A range of directions, both edges included.
#[derive(Clone, Copy, Debug)]
pub struct Sector {
    /// The first edge.
    pub start: Angle,
    /// Clockwise if positive. Zero is empty; a turn or more is everything.
    pub sweep: Angle,
}

impl Sector {
    /// Every direction.
    pub const WHOLE: Self = Self::new(0, 360);

    /// The sector that sweeps so many degrees from `start`.
    pub const fn new(start: i32, sweep: i32) -> Self {
        Self { start: Angle(start), sweep: Angle(sweep) }
    }

    /// The sector that reaches `spread` degrees to each side of `middle`.
    pub const fn about(middle: Angle, spread: i32) -> Self {
        Self::new(middle.0 - spread, 2 * spread)
    }
}

impl Canvas<'_> {
    /// Fills a circle, `2 * radius + 1` pixels across.
    pub fn disc(&mut self, centre: Point, radius: i32, color: Color) {
        let (x, y, radius) =
            (i64::from(centre.x), i64::from(centre.y), i64::from(radius));
        for row in self.visible_rows(y - radius..y + radius + 1) {
            let half = half_width(radius, row - y);
            self.span(row, x - half..x + half + 1, color);
        }
    }

    /// Paints the outer `width` pixels of a disc.
    pub fn ring(&mut self, at: Point, radius: i32, width: i32, color: Color) {
        self.arc(at, radius, width, Sector::WHOLE, color);
    }

    /// Fills a slice of a disc.
    pub fn pie(&mut self, at: Point, radius: i32, of: Sector, color: Color) {
        let whole = Ring { outer: radius.into(), hole: -1 };
        self.ring_within(at, whole, of, color);
    }

    /// Paints a part of a ring.
    pub fn arc(
        &mut self,
        centre: Point,
        radius: i32,
        width: i32,
        sector: Sector,
        color: Color,
    ) {
        if width > 0 {
            let outer = i64::from(radius);
            let ring = Ring { outer, hole: outer - i64::from(width) };
            self.ring_within(centre, ring, sector, color);
        }
    }

    fn ring_within(&mut self, at: Point, ring: Ring, of: Sector, color: Color) {
        let sweep = of.sweep.0.clamp(-360, 360);
        let start = Angle(of.start.0 % 360 + sweep.min(0));
        let end = start + Angle(sweep.abs());
        let [a, b] = [start, end + Angle(180)].map(HalfPlane::clockwise_of);
        match sweep.abs() {
            0 => {}
            // Up to half a turn is what lies on the inner side of both edges.
            1..=180 => {
                let inside = |dy| meet(&a.span(dy), &b.span(dy));
                self.cut_ring(at, ring, inside, color);
            }
            // More is what lies on the inner side of either.
            181..360 => {
                for half in [a, b] {
                    self.cut_ring(at, ring, |dy| half.span(dy), color);
                }
            }
            _ => self.cut_ring(at, ring, |_| -FAR..FAR, color),
        }
    }

    /// Paints a ring within the columns that `inside` gives for each row. Both
    /// count from the centre.
    fn cut_ring(
        &mut self,
        at: Point,
        ring: Ring,
        inside: impl Fn(i64) -> Range<i64>,
        color: Color,
    ) {
        let (x, y) = (i64::from(at.x), i64::from(at.y));
        for row in self.visible_rows(y - ring.outer..y + ring.outer + 1) {
            let inside = inside(row - y);
            if inside.is_empty() {
                continue;
            }
            for band in ring.spans(row - y) {
                let span = meet(&band, &inside);
                if !span.is_empty() {
                    self.span(row, x + span.start..x + span.end, color);
                }
            }
        }
    }
}

/// A disc less a smaller one. A hole of negative radius is no hole.
#[derive(Clone, Copy)]
struct Ring {
    outer: i64,
    hole: i64,
}

impl Ring {
    /// Its columns in the row `dy` below the centre.
    #[inline(always)]
    fn spans(self, dy: i64) -> [Range<i64>; 2] {
        let outer = half_width(self.outer, dy);
        if dy.abs() > self.hole {
            return [-outer..outer + 1, 0..0];
        }
        let hole = half_width(self.hole, dy);
        [-outer..-hole, hole + 1..outer + 1]
    }
}

/// How far a disc reaches to each side in a row that it touches. A pixel is
/// inside if it is nearer than `radius + ½`, which rounds small discs well.
#[inline]
fn half_width(radius: i64, dy: i64) -> i64 {
    /// The square roots that discs up to a radius of 31 need.
    static ROOTS: [u8; 1024] = {
        let (mut roots, mut n) = ([0; 1024], 0);
        while n < roots.len() {
            roots[n] = n.isqrt() as u8;
            n += 1;
        }
        roots
    };
    match radius * radius + radius - dy * dy {
        square @ 0..1024 => ROOTS[square as usize].into(),
        square => root(square),
    }
}

/// The points where `sin * dx <= cos * dy`.
struct HalfPlane {
    sin: i64,
    cos: i64,
}

impl HalfPlane {
    fn clockwise_of(edge: Angle) -> Self {
        Self { sin: edge.sin().into(), cos: edge.cos().into() }
    }

    #[inline]
    fn span(&self, dy: i64) -> Range<i64> {
        let limit = self.cos * dy;
        match self.sin {
            1.. => -FAR..limit.div_euclid(self.sin) + 1,
            ..0 => -limit.div_euclid(-self.sin)..FAR,
            0 if limit >= 0 => -FAR..FAR,
            0 => 0..0,
        }
    }
}
