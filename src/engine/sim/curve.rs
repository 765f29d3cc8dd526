//! Bézier curves, flown at an even speed.
//!
//! Decides released runs: every point of every flight.

use serde::Serialize;

use super::{Fx, Point, Vec2, facts};

/// The parameter at the end of one piece.
const END: i64 = 1 << 16;

/// Cubic Bézier pieces joined end to end: a first point, then two control
/// points and an end point for each piece, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Curve(pub &'static [(i32, i32)]);

/// A place along a curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Progress {
    /// Whole pieces, and 65,536ths of the next.
    parameter: i32,

    /// The point there.
    pub at: Vec2,
}

facts!(Progress { parameter } except { at });

impl Curve {
    /// Its first place.
    pub fn start(self) -> Progress {
        self.place(0)
    }

    fn place(self, parameter: i64) -> Progress {
        Progress { parameter: parameter as i32, at: self.at(parameter) }
    }

    #[inline]
    fn at(self, parameter: i64) -> Vec2 {
        let parameter = parameter.min(self.end());
        let piece = (parameter / END).min(self.end() / END - 1);
        let t = parameter - piece * END;
        let [a, b, c, d] = self.0[piece as usize * 3..][..4] else {
            unreachable!("four were taken")
        };
        let (x, y) =
            (blend([a.0, b.0, c.0, d.0], t), blend([a.1, b.1, c.1, d.1], t));
        Vec2::new(x, y)
    }

    /// The place `distance` further on, or `None` if the curve ends first.
    ///
    /// Equal steps of the parameter are not equal distances. So this guesses a
    /// step, measures it, and scales the guess by how far it was off. Where two
    /// pieces join that can overshoot, and it bisects instead.
    pub fn advance(self, from: Progress, distance: Fx) -> Option<Progress> {
        let start = i64::from(from.parameter);
        let (mut short, mut long, mut step) = (0, END, END / 128);
        loop {
            let next = self.place(start + step);
            let covered = (next.at - from.at).length();
            if (covered - distance).abs() <= Fx(3) || long - short <= 1 {
                return (start + step < self.end()).then_some(next);
            }
            *(if covered < distance { &mut short } else { &mut long }) = step;
            step = step * i64::from(distance.0) / i64::from(covered.0.max(1));
            if step <= short || step >= long {
                step = (short + long) / 2;
            }
        }
    }

    /// Its control points. It never leaves the box around them.
    pub fn points(self) -> impl Iterator<Item = Point> {
        self.0.iter().map(|&(x, y)| Point::new(x, y))
    }

    fn end(self) -> i64 {
        self.0.len() as i64 / 3 * END
    }
}

/// De Casteljau's construction on one axis: three rounds of interpolation.
#[inline]
fn blend([a, b, c, d]: [i32; 4], t: i64) -> Fx {
    let fine = |pixels: i32| i64::from(pixels) << 24;
    let between = |from: i64, to: i64| from + (to - from) * t / END;
    let (a, b, c) = (
        between(fine(a), fine(b)),
        between(fine(b), fine(c)),
        between(fine(c), fine(d)),
    );
    Fx((between(between(a, b), between(b, c)) >> 16) as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ARCH: Curve = Curve(&[(0, 0), (0, 80), (160, 80), (160, 0)]);

    #[test]
    fn a_curve_passes_through_its_ends_and_its_weighted_middle() {
        let at = |parameter| ARCH.at(parameter);
        // Halfway, the four points weigh 1, 3, 3 and 1.
        let expected = [Vec2::px(0, 0), Vec2::px(80, 60), Vec2::px(160, 0)];
        assert_eq!([0, 1 << 15, 1 << 16].map(at), expected);
    }

    #[test]
    fn any_vector_can_be_given_a_length() {
        for (x, y) in [(1, 1), (-3, 4), (0, -7), (80_000, 60_000)] {
            let length = Vec2::new(Fx(x), Fx(y)).with_length(Fx(576)).length();
            assert!((574..=576).contains(&length.0), "{x} {y}");
        }
    }
}
