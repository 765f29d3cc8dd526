//! The eater.

use crate::make::Canvas;
use crate::make::art::palette::{BLACK, WHITE};
use crate::make::art::{Ramp, Sector};
use crate::make::geometry::{Angle, Direction, Point, Rect};

/// A pie with a slice missing, `gape` degrees to each side of the way it faces.
pub fn draw_eater(
    canvas: &mut Canvas,
    at: Point,
    radius: i32,
    way: Direction,
    gape: i32,
    skin: Ramp,
) {
    let (facing, n) = (way.angle(), radius / 6);
    let body = Sector::about(facing + Angle(180), 180 - gape);
    canvas.pie(at, radius, body, skin.deep);
    canvas.pie(at, radius - n, body, skin.base);
    let back = Sector::about(facing + Angle(180), 60);
    canvas.arc(at, radius - n, n, back, skin.dark);
    for lip in [-gape, gape] {
        canvas.line(at, at.toward(facing + Angle(lip), radius), skin.deep);
    }
    // The eye is above the mouth, or beside it when that points up or down.
    let side = if matches!(way, Direction::Right | Direction::Up) {
        -105
    } else {
        105
    };
    let eye = at.toward(facing + Angle(side), radius * 4 / 7);
    let size = n + n / 2;
    canvas.disc(eye, size, WHITE);
    canvas.rect(Rect::around(eye.toward(facing, n / 2), size, size), BLACK);
}
