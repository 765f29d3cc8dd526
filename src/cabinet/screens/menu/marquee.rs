//! The top of the menu.

use crate::engine::art::hud;
use crate::engine::art::palette::{
    BLUE, GOLD, GREEN, ORANGE, PINK, RED, TEAL, VIOLET,
};
use crate::engine::raster::{Canvas, Sector};
use crate::engine::sim::{Angle, Point, Rect, SCREEN};

/// The width between the arrows.
const ROOM: i32 = 200;

/// The name in lights, between two arrows that go round again.
pub fn draw_marquee(canvas: &mut Canvas, name: &str, ticks: u32) {
    canvas.rect(Rect { h: 46, ..SCREEN }, VIOLET.deep);
    for (n, y) in (0..40).flat_map(|n| [(n, 2), (n, 43)]) {
        let lit = (n + ticks as i32 / 20) % 4 == 0;
        let ink = if lit { GOLD.light } else { PINK.dark };
        canvas.disc(Point::new(4 + 8 * n, y), 1, ink);
    }
    draw_name(canvas, name, ticks);
    for x in [44, 276] {
        let (at, tip) = (Point::new(x, 23), -Angle::turning(ticks, 240));
        let tail = Sector { start: tip, sweep: Angle(280) };
        canvas.arc(at, 11, 3, tail, PINK.base);
        let head = at.toward(tip, 10).toward(tip - Angle(90), 7);
        canvas.pie(head, 9, Sector::about(tip + Angle(90), 36), PINK.light);
    }
}

/// Each letter in a colour of its own, as large as fits.
fn draw_name(canvas: &mut Canvas, name: &str, ticks: u32) {
    let name = hud::fit(&name.to_uppercase(), ROOM * 5 / 6);
    let count = name.len() as i32;
    // A letter takes six and a half pixels at the smallest size.
    let size = (2 * ROOM / (13 * count).max(1)).clamp(1, 4);
    let advance = 13 * size / 2;
    let first =
        Point::new((SCREEN.w - advance * (count - 1)) / 2, 22 - 7 * size / 2);
    let ramps = [RED, ORANGE, GOLD, GREEN, TEAL, BLUE].into_iter().cycle();
    for ((n, letter), ramp) in (0..).zip(name.chars()).zip(ramps) {
        let bob = (Angle::turning(ticks, 180) + Angle(50 * n)).swing(2);
        let at = first.by(advance * n, bob);
        hud::title(canvas, &letter.to_string(), at, size as u8, ramp);
    }
}
