//! The backdrops. They keep to the darkest shades, so that the play stands out.

use crate::games::breakout::wall::FIELD;
use crate::make::art::effects::{self, Scatter};
use crate::make::art::palette::{
    BLACK, BLUE, GOLD, GREEN, NIGHT, ORANGE, PINK, RED, TEAL, VIOLET,
};
use crate::make::art::{Ramp, Sector};
use crate::make::geometry::{Angle, Point, Rect};
use crate::make::{Canvas, Color};

/// What a few levels in a row look like.
pub struct World {
    /// The colour of the frame.
    pub theme: Ramp,
    pub draw: fn(&mut Canvas, &mut Scatter),
}

pub static WORLDS: [World; 4] = [
    World { theme: BLUE, draw: peaks },
    World { theme: TEAL, draw: reef },
    World { theme: ORANGE, draw: dunes },
    World { theme: PINK, draw: city },
];

/// A sky that turns to `glow` from row `top` down, with stars above.
fn sky(canvas: &mut Canvas, scatter: &mut Scatter, top: i32, glow: Color) {
    canvas.rect(Rect { y: top - 44, ..FIELD }, NIGHT.dark);
    canvas.dithered().rect(Rect { y: top - 56, h: 12, ..FIELD }, NIGHT.dark);
    canvas.dithered().rect(Rect { y: top - 18, h: 18, ..FIELD }, glow);
    canvas.rect(Rect { y: top, ..FIELD }, glow);
    for n in 0..44 {
        let at = scatter.point_in(Rect { h: top - 30, ..FIELD });
        effects::glint(canvas, at, i32::from(n < 5), NIGHT.light);
    }
}

/// Fills the field below a skyline, which gives its row for each column.
fn land(canvas: &mut Canvas, ink: Color, skyline: impl Fn(i32) -> i32) {
    for x in (FIELD.x..FIELD.right()).step_by(2) {
        canvas.rect(Rect::new(x, skyline(x), 2, FIELD.h), ink);
    }
}

/// Mountains under the moon, and a forest.
fn peaks(canvas: &mut Canvas, scatter: &mut Scatter) {
    sky(canvas, scatter, 140, BLUE.deep);
    let moon = Point::new(252, 128);
    canvas.disc(moon, 17, BLUE.dark);
    for (dx, dy, size) in [(-6, -4, 4), (6, 5, 3), (4, -9, 2)] {
        canvas.dithered().disc(moon.by(dx, dy), size, BLUE.deep);
    }
    for (x, y) in [(50, 146), (108, 172), (226, 158), (288, 170), (170, 190)] {
        let tip = Point::new(x + scatter.below(12), y);
        canvas.pie(tip, 130, Sector::about(Angle::DOWN, 42), NIGHT.base);
        canvas.pie(tip, 130, Sector::new(48, 36), NIGHT.dark);
        canvas.pie(tip, 14, Sector::new(84, 48), BLUE.dark);
    }
    for x in (FIELD.x..FIELD.right()).step_by(7) {
        let tip = Point::new(x, 208 + scatter.below(12));
        canvas.pie(tip, 40, Sector::about(Angle::DOWN, 16), NIGHT.deep);
    }
}

/// The bed of the sea: shafts of light, fish and kelp.
fn reef(canvas: &mut Canvas, scatter: &mut Scatter) {
    canvas.clear(NIGHT.dark);
    canvas.dithered().rect(Rect { h: 110, ..FIELD }, TEAL.deep);
    canvas.rect(Rect { h: 50, ..FIELD }, TEAL.deep);
    for way in [68, 84, 99, 113] {
        canvas.pie(
            Point::new(150, -130),
            330,
            Sector::about(Angle(way), 3),
            TEAL.deep,
        );
    }
    for _ in 0..7 {
        let at = scatter.point_in(FIELD.part(8, 110, 264, 70));
        canvas.pie(at.by(-3, 0), 6, Sector::about(Angle::LEFT, 35), BLUE.deep);
        canvas.disc(at, 3, BLUE.deep);
        canvas.disc(at.by(3, 0), 3, BLUE.deep);
    }
    for x in [28, 38, 52, 68, 246, 264, 278, 291] {
        for y in (140 + scatter.below(50)..FIELD.bottom()).step_by(2) {
            let sway = Angle(9 * y + 31 * x).swing(3);
            canvas.rect(Rect::new(x + sway, y, 3, 2), GREEN.deep);
        }
    }
    land(canvas, NIGHT.deep, |x| 216 + Angle(3 * x).swing(5));
    for x in [84, 226] {
        for way in (200..=340).step_by(28) {
            canvas.pie(
                Point::new(x, 216),
                18,
                Sector::about(Angle(way), 8),
                PINK.deep,
            );
        }
    }
}

/// A desert at sunset.
fn dunes(canvas: &mut Canvas, scatter: &mut Scatter) {
    sky(canvas, scatter, 134, RED.deep);
    let sun = Point::new(76, 180);
    canvas.disc(sun, 36, GOLD.deep);
    for (up, gap) in [(4, 3), (13, 2), (22, 1)] {
        canvas.rect(Rect::around(sun.by(0, -up), 74, gap), RED.deep);
    }
    for (x, y) in [(238, 146), (278, 164)] {
        canvas.pie(
            Point::new(x, y),
            80,
            Sector::about(Angle::DOWN, 45),
            ORANGE.deep,
        );
        canvas.pie(Point::new(x, y), 80, Sector::new(45, 32), NIGHT.dark);
    }
    let drift = scatter.below(360);
    land(canvas, NIGHT.dark, |x| 190 + Angle(2 * x + drift).swing(6));
    land(canvas, NIGHT.deep, |x| 210 + Angle(3 * x + 2 * drift).swing(5));
}

/// A city by night, beyond a grid that runs to it.
fn city(canvas: &mut Canvas, scatter: &mut Scatter) {
    let horizon = Point::new(FIELD.centre().x, 196);
    sky(canvas, scatter, 130, VIOLET.deep);
    for x in (FIELD.x..FIELD.right()).step_by(16) {
        // It is low in the middle, where the chain is shown.
        let height = 8 + (x + 8 - horizon.x).abs() / 3 + scatter.below(24);
        let tower = Rect::new(x, horizon.y - height, 14, height);
        canvas.rect(tower, NIGHT.deep);
        canvas.rect(tower.part(3 + scatter.below(8), -5, 1, 5), NIGHT.deep);
        for _ in 0..height / 5 {
            let (col, row) = (scatter.below(3), scatter.below(height / 5));
            canvas.rect(tower.part(2 + 4 * col, 2 + 5 * row, 2, 2), GOLD.deep);
        }
    }
    canvas.rect(Rect { y: horizon.y, ..FIELD }, BLACK);
    for down in [0, 4, 10, 20, 36] {
        canvas.rect(Rect { y: horizon.y + down, h: 1, ..FIELD }, PINK.deep);
    }
    for n in -7..=7 {
        canvas.line(horizon.by(n * 20, 0), horizon.by(n * 46, 44), PINK.deep);
    }
}
