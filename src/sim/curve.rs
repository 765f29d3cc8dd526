//! Bézier curves, flown at an even speed.

use super::{Fx, Point, Vec2, facts};

/// The parameter at the end of one piece.
const END: i64 = 1 << 16;

/// Cubic Bézier pieces joined end to end: a first point, then two control
/// points and an end point for each piece, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Curve(pub &'static [(i32, i32)]);

/// A place along a curve: whole pieces, and 65,536ths of the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    parameter: u32,
}

facts!(Progress { parameter });

impl Curve {
    /// The point at `progress`.
    pub fn at(self, progress: Progress) -> Vec2 {
        let parameter = i64::from(progress.parameter).min(self.end());
        let piece = (parameter / END).min(self.end() / END - 1);
        let t = parameter - piece * END;
        let points = &self.0[piece as usize * 3..][..4];
        // De Casteljau's construction: three rounds of interpolation.
        let blend = |part: fn(&(i32, i32)) -> i32| {
            let mut p = [0, 1, 2, 3].map(|n| i64::from(part(&points[n])) << 24);
            for count in [3, 2, 1] {
                (0..count).for_each(|n| p[n] += (p[n + 1] - p[n]) * t / END);
            }
            Fx((p[0] >> 16) as i32)
        };
        Vec2::new(blend(|p| p.0), blend(|p| p.1))
    }

    /// The place `distance` further on, or `None` if the curve ends first.
    ///
    /// Equal steps of the parameter are not equal distances. So this guesses a
    /// step, measures it, and scales the guess by how far it was off. Where two
    /// pieces join that can overshoot, and it bisects instead.
    pub fn advance(self, from: Progress, distance: Fx) -> Option<Progress> {
        let (start, here) = (i64::from(from.parameter), self.at(from));
        let ahead = |step: i64| Progress { parameter: (start + step) as u32 };
        let (mut short, mut long, mut step) = (0, END, END / 128);
        while long - short > 1 {
            let covered = (self.at(ahead(step)) - here).length();
            if (covered - distance).abs() <= Fx(3) {
                break;
            }
            *(if covered < distance { &mut short } else { &mut long }) = step;
            step = step * i64::from(distance.0) / i64::from(covered.0.max(1));
            if step <= short || step >= long {
                step = (short + long) / 2;
            }
        }
        (start + step < self.end()).then(|| ahead(step))
    }

    /// Its control points. It never leaves the box around them.
    pub fn points(self) -> impl Iterator<Item = Point> {
        self.0.iter().map(|&(x, y)| Point::new(x, y))
    }

    fn end(self) -> i64 {
        self.0.len() as i64 / 3 * END
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ARCH: Curve = Curve(&[(0, 0), (0, 80), (160, 80), (160, 0)]);

    #[test]
    fn a_curve_passes_through_its_ends_and_its_weighted_middle() {
        let at = |parameter| ARCH.at(Progress { parameter });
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
