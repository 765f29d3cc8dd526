//! Each rasterizer against a reference that asks of every pixel, one at a
//! time, whether it belongs to the shape.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::engine::sim::{Angle, Point, Rect};

const SIDE: i32 = 24;
const INK: Color = Color::hex(0xffffff);

/// What `draw` paints on a small canvas, as rows of `#` and `.`.
fn art(width: i32, height: i32, draw: impl Fn(&mut Canvas)) -> Vec<String> {
    let mut rgba = vec![0; (width * height * 4) as usize];
    draw(&mut Canvas::new(&mut rgba, width as usize));
    let mark = |pixel: &[u8]| if pixel[3] == 0 { '.' } else { '#' };
    let rows = rgba.chunks(width as usize * 4);
    rows.map(|row| row.chunks(4).map(mark).collect()).collect()
}

fn check(draw: impl Fn(&mut Canvas), inside: impl Fn(i128, i128) -> bool) {
    let side = 0..i128::from(SIDE);
    let mark = |x, y| if inside(x, y) { '#' } else { '.' };
    let row = |y| side.clone().map(|x| mark(x, y)).collect::<String>();
    assert_eq!(art(SIDE, SIDE, draw), Vec::from_iter(side.clone().map(row)));
}

fn number() -> impl Strategy<Value = i32> {
    prop_oneof![
        8 => -8..SIDE + 8,
        1 => -500..500,
        1 => any::<i32>(),
        1 => prop::sample::select(vec![i32::MIN, i32::MIN + 1, i32::MAX]),
    ]
}

fn point() -> impl Strategy<Value = Point> {
    (number(), number()).prop_map(|(x, y)| Point::new(x, y))
}

fn rect() -> impl Strategy<Value = Rect> {
    (point(), point()).prop_map(|(a, b)| Rect::new(a.x, a.y, b.x, b.y))
}

fn sector() -> impl Strategy<Value = Sector> {
    let square = (-8..=8).prop_map(|eighths| eighths * 45);
    let degrees =
        prop_oneof![4 => -400..400, 2 => square, 1 => number()].boxed();
    (degrees.clone(), degrees).prop_map(|(from, by)| Sector::new(from, by))
}

fn from(origin: Point, x: i128, y: i128) -> (i128, i128) {
    (x - i128::from(origin.x), y - i128::from(origin.y))
}

fn in_rect(rect: Rect, x: i128, y: i128) -> bool {
    let (x, y) = from(rect.corner(), x, y);
    (0..rect.w.into()).contains(&x) && (0..rect.h.into()).contains(&y)
}

fn in_disc(radius: i128, (dx, dy): (i128, i128)) -> bool {
    radius >= 0 && 4 * (dx * dx + dy * dy) < (2 * radius + 1).pow(2)
}

/// Whether the pixel is in any of the sector's one-degree slivers.
fn in_sector(sector: Sector, (dx, dy): (i128, i128)) -> bool {
    let side = |degrees: i32| {
        let edge = Angle(sector.start.0 % 360 + degrees);
        i128::from(edge.cos()) * dy - i128::from(edge.sin()) * dx
    };
    let sweep = sector.sweep.0.clamp(-360, 360);
    (sweep.min(0)..sweep.max(0)).any(|d| side(d) >= 0 && side(d + 1) <= 0)
}

fn on_line(a: Point, b: Point, x: i128, y: i128) -> bool {
    let (a, b) = if a.y <= b.y { (a, b) } else { (b, a) };
    let (w, h) = from(a, b.x.into(), b.y.into());
    let (dx, dy) = from(a, x, y);
    let (dx, w) = if w < 0 { (-dx, -w) } else { (dx, w) };
    let (along, across, long, short) =
        if w > h { (dx, dy, w, h) } else { (dy, dx, h, w) };
    let nearest = (2 * along * short + long) / (2 * long).max(1);
    (0..=long).contains(&along) && across == nearest
}

const FLAG_ROWS: [&str; 3] = ["ab.aa", "a.b..", "a...b"];
const FLAG: Sprite = Sprite::new(&[('a', INK), ('b', INK)], &FLAG_ROWS);

fn in_flag(col: i128, row: i128) -> bool {
    (0..5).contains(&col)
        && (0..3).contains(&row)
        && FLAG_ROWS[row as usize].as_bytes()[col as usize] != b'.'
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1983),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn rectangles_match(r in rect()) {
        check(|c| c.rect(r, INK), |x, y| in_rect(r, x, y));
    }

    #[test]
    fn outlines_match(r in rect()) {
        let around = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        check(|c| c.outline(r, INK), |x, y| {
            in_rect(r, x, y)
                && around.iter().any(|(dx, dy)| !in_rect(r, x + dx, y + dy))
        });
    }

    #[test]
    fn discs_and_pies_match(at in point(), r in number(), s in sector()) {
        let disc = |x, y| in_disc(r.into(), from(at, x, y));
        check(|c| c.disc(at, r, INK), disc);
        check(
            |c| c.pie(at, r, s, INK),
            |x, y| disc(x, y) && in_sector(s, from(at, x, y)),
        );
    }

    #[test]
    fn rings_and_arcs_match(
        at in point(), r in number(), width in number(), s in sector(),
    ) {
        let hole = i128::from(r) - i128::from(width);
        let ring = |x, y| {
            in_disc(r.into(), from(at, x, y)) && !in_disc(hole, from(at, x, y))
        };
        check(|c| c.ring(at, r, width, INK), ring);
        check(
            |c| c.arc(at, r, width, s, INK),
            |x, y| ring(x, y) && in_sector(s, from(at, x, y)),
        );
    }

    #[test]
    fn the_rim_of_a_huge_disc_matches(
        r in 1000..i32::MAX, degrees in 0..360, s in sector(),
    ) {
        let at = Point::new(0, 0).toward(Angle(degrees), r);
        check(
            |c| c.pie(at, r, s, INK),
            |x, y| in_disc(r.into(), from(at, x, y))
                && in_sector(s, from(at, x, y)),
        );
    }

    #[test]
    fn lines_match(a in point(), b in point()) {
        check(|c| c.line(a, b, INK), |x, y| on_line(a, b, x, y));
        // The opposite point sends even a huge line across the canvas.
        let b = Point::new(!a.x, !a.y);
        check(|c| c.line(a, b, INK), |x, y| on_line(a, b, x, y));
    }

    #[test]
    fn sprites_match(at in point(), size in 1..6_u8, turn in number()) {
        let posed = |pose| move |c: &mut Canvas| c.posed(&FLAG, at, pose);
        let n = i128::from(size);
        check(posed(Pose::Enlarged(size)), |x, y| {
            let (dx, dy) = from(at, x + 5 * n / 2, y + 3 * n / 2);
            in_flag(dx.div_euclid(n), dy.div_euclid(n))
        });
        check(posed(Pose::Mirrored), |x, y| {
            let (dx, dy) = from(at, x, y);
            in_flag(2 - dx, 1 + dy)
        });
        let turn = Angle(turn);
        let [sin, cos] = [turn.sin(), turn.cos()].map(i128::from);
        check(posed(Pose::Turned(turn)), |x, y| {
            let (dx, dy) = from(at, x, y);
            let [u, v] = [dx * cos + dy * sin, dy * cos - dx * sin]
                .map(|scaled| (scaled + 8192) >> 14);
            in_flag(2 + u, 1 + v)
        });
    }

    #[test]
    fn text_matches(at in point(), c in any::<char>(), size in 1..4_u8) {
        let pen = Pen::new(INK).sized(size);
        check(|canvas| canvas.text(&c.to_string(), at, pen), |x, y| {
            let (dx, dy) = from(at, x, y);
            let [col, row] = [dx, dy].map(|d| d.div_euclid(size.into()));
            (0..5).contains(&col)
                && (0..9).contains(&row)
                && font::glyph(c).rows[row as usize] >> col & 1 == 1
        });
    }

    #[test]
    fn views_clip_shift_and_dither(clip in rect(), by in point(), r in rect()) {
        check(
            |c| c.clipped(clip).shifted(by).dithered().rect(r, INK),
            |x, y| {
                let (u, v) = from(by, x, y);
                in_rect(clip, x, y) && in_rect(r, u, v) && (u + v) % 2 == 0
            },
        );
    }
}

#[test]
fn a_pie_with_a_quarter_missing_is_a_mouth() {
    let mouth = Sector::new(45, 270);
    assert_eq!(
        art(7, 7, |c| c.pie(Point::new(3, 3), 3, mouth, INK)),
        [
            "..###..", //
            ".#####.", //
            "#####..", //
            "####...", //
            "#####..", //
            ".#####.", //
            "..###..",
        ]
    );
}

#[test]
fn every_printable_character_has_a_picture_of_its_own() {
    let pictures = (' '..='~').chain(['←', '↑', '→', '↓', '漢']);
    let pictures = pictures.map(|c| font::glyph(c).rows);
    assert_eq!(std::collections::BTreeSet::from_iter(pictures).len(), 100);
}

#[test]
fn a_tile_is_painted_once_and_then_copied_to_wherever_it_can_be_seen() {
    let paint = |canvas: &mut Canvas, area: Rect, ink| {
        canvas.dithered().rect(area.inset(-1), Color::hex(ink));
        canvas.disc(area.centre(), 2, Color::hex(ink + 1));
    };
    let mut paintings = 0;
    for (x, y, ink) in
        [(4, 4, 9), (8, 6, 9), (5, 4, 9), (-3, 236, 9), (4, 4, 7)]
    {
        let area = Rect::new(x, y, 16, 7);
        let [mut tiled, mut plain] = [(); 2].map(|()| super::Frame::default());
        tiled.canvas().tile(area, ink.into(), |canvas| {
            paintings += 1;
            paint(canvas, area, ink);
        });
        paint(&mut plain.canvas().clipped(area), area, ink);
        assert!(tiled == plain, "{x} {y} {ink}");
    }
    // One for each ink, and one for a place where the dithering is out of step.
    assert_eq!(paintings, 3);
}

#[test]
fn digits_are_equally_wide_so_that_counters_stand_still() {
    assert!(('0'..='9').all(|digit| font::glyph(digit).width == 5));
}
