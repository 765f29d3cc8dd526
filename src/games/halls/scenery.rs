//! What every hall is built of.

use super::figures::{Beast, draw_carlin};
use super::hall::{HALL, TILE};
use crate::make::art::effects::{self, Scatter};
use crate::make::art::palette::{
    BLACK, BROWN, GOLD, GREY, ICE as FROST, NIGHT, ORANGE, RED, VIOLET, WHITE,
};
use crate::make::art::{Pen, Ramp, Sector, hud};
use crate::make::geometry::{Angle, Cell, Direction, Point, Rect, SCREEN};
use crate::make::{Canvas, Color, Scene};

/// The light of truth, spilling from a door whose left edge is at `door_x`.
pub fn draw_light(canvas: &mut Canvas, door_x: i32, scene: &Scene) {
    let source = HALL.corner().by(door_x + TILE / 2, 0);
    let cone = Sector::about(Angle::DOWN, 24);
    let breath = Angle::turning(scene.tick, 150).swing(2);
    canvas.dithered().pie(source, 42 + breath, cone, GOLD.light);
}

/// The black bands above and below the hall.
pub fn draw_bands(canvas: &mut Canvas) {
    for y in [0, HALL.bottom()] {
        canvas.rect(Rect { y, h: HALL.y, ..SCREEN }, BLACK);
    }
}

/// That door: a stone arch over steps that climb into the light, with its two
/// leaves standing open.
pub fn draw_door(canvas: &mut Canvas, door_x: i32, scene: &Scene) {
    let crown = Point::new(HALL.x + door_x + TILE / 2, 14);
    let sill = HALL.y + TILE - 3;
    let mut arch = |radius: i32, ink: Color| {
        canvas.pie(crown, radius, Sector::new(180, 180), ink);
        canvas.rect(
            Rect::new(
                crown.x - radius,
                crown.y,
                2 * radius + 1,
                sill - crown.y,
            ),
            ink,
        );
    };
    for (radius, ink) in [
        (14, BLACK),
        (13, GREY.light),
        (10, GREY.deep),
        (9, GOLD.base),
        (7, GOLD.light),
        (4, WHITE),
    ] {
        arch(radius, ink);
    }
    for joint in [210, 240, 300, 330].map(Angle) {
        canvas.line(
            crown.toward(joint, 10),
            crown.toward(joint, 13),
            GREY.dark,
        );
    }
    hud::bevel(canvas, Rect::around(crown.by(0, -11), 5, 6), GOLD);
    for step in 0..3 {
        let tread = Rect::around(
            Point::new(crown.x, sill - 8 + 3 * step),
            11 + 4 * step,
            3,
        );
        canvas.rect(tread, GOLD.base);
        canvas.rect(tread.part(0, 2, tread.w, 1), GOLD.dark);
    }
    for side in [-1, 1] {
        let leaf = Rect::around(crown.by(11 * side, 10), 7, 22);
        canvas.rect(leaf, BLACK);
        hud::bevel(canvas, leaf.inset(1), BROWN);
        for y in [4, 16] {
            canvas.rect(leaf.part(1, y, 5, 2), NIGHT.base);
        }
        canvas.dot(leaf.centre().by(-side, 0), GOLD.light);
    }
    let tip = crown.by(0, -1 - scene.frame(2, 30) as i32);
    canvas.pie(tip, 7, Sector::about(Angle::DOWN, 38), ORANGE.dark);
}

/// The walls at both sides, each with a torch and a banner of this length.
/// Gives the place of each banner's first line.
pub fn draw_walls(
    canvas: &mut Canvas,
    scene: &Scene,
    cloth: Ramp,
    length: i32,
) -> [Point; 2] {
    [0, HALL.right()].map(|x| {
        let wall = Rect { x, w: HALL.x, ..HALL };
        let canvas = &mut canvas.clipped(wall);
        let middle = wall.centre().x;
        let torch = Point::new(middle, wall.y + 117 + length / 2);
        let banner = Rect::new(middle - 17, wall.y + 16, 35, length);
        let key = u64::from(cloth.base.number()) << 32 | length as u64;
        canvas.tile(wall, key, |canvas| {
            draw_masonry(canvas, wall, torch);
            draw_banner(canvas, banner, cloth.dimmed());
        });
        draw_torch(canvas, torch, Scatter::new(scene.tick / 7, x.signum()));
        Point::new(middle, banner.y + 7)
    })
}

/// The last picture: Carlin wrapped up under the spider, and two lines.
pub fn draw_the_end(
    canvas: &mut Canvas,
    scene: &Scene,
    title: &str,
    line: &str,
) {
    canvas.clear(BLACK);
    let middle = SCREEN.centre();
    let at = Point::new(middle.x, 52);
    canvas.line(Point::new(at.x, 0), at, GREY.dark);
    let (heading, gait) = (Angle::DOWN, Angle(90));
    Beast { at, heading, gait, hide: VIOLET, size: 2 }.draw(canvas);
    for (x, start) in [(0, 0), (SCREEN.w - 1, 90)] {
        draw_web(canvas, Point::new(x, 0), start, 64, NIGHT.light);
    }
    hud::headline(canvas, scene, (title, GOLD), middle.by(0, -10), 200);
    canvas.text(line, middle.by(0, 24), Pen::new(GREY.light).centred());
    draw_carlin(canvas, middle.by(0, 50), Direction::Down, 0);
    for y in [50, 53, 56] {
        canvas.line(middle.by(-8, y + 1), middle.by(8, y - 1), WHITE);
    }
}

/// A stone of the floor.
pub fn draw_flagstone(
    canvas: &mut Canvas,
    tile: Rect,
    scatter: &mut Scatter,
    of: Ramp,
) {
    canvas.rect(tile, of.base);
    canvas.rect(tile.part(0, TILE - 1, TILE, 1), of.dark);
    canvas.rect(tile.part(TILE - 1, 0, 1, TILE), of.dark);
    canvas.rect(tile.part(1, 1, 3, 1), of.light);
    canvas.dot(tile.corner().by(1, 2), of.light);
    canvas.dot(scatter.point_in(tile.inset(3)), of.dark);
    let spot = scatter.point_in(tile.inset(7));
    match scatter.below(9) {
        0 | 1 => {
            let bend = spot.by(scatter.below(5) - 2, 3);
            canvas.line(spot.by(-3, -3), bend, of.dark);
            canvas.line(bend, bend.by(4, 2), of.dark);
        }
        2 => canvas.dithered().disc(spot, 3, of.dark),
        _ => {}
    }
}

/// A block of carved wood, with its shadow.
pub fn draw_obstacle(canvas: &mut Canvas, tile: Rect) {
    canvas.rect(tile.part(3, TILE, TILE, 3), GREY.deep);
    canvas.rect(tile.part(TILE, 3, 3, TILE), GREY.deep);
    canvas.rect(tile, BROWN.deep);
    let top = tile.part(1, 1, TILE - 2, TILE - 7);
    hud::bevel(canvas, top, BROWN);
    canvas.outline(top.inset(3), BROWN.dark);
    hud::bevel(canvas, top.inset(6), BROWN);
    for x in [1, 12] {
        canvas.rect(tile.part(x, TILE - 5, 10 + x / 12, 4), BROWN.dark);
    }
}

/// A quarter of a web, from `start` degrees on.
pub fn draw_web(
    canvas: &mut Canvas,
    corner: Point,
    start: i32,
    reach: i32,
    silk: Color,
) {
    for spoke in [18, 45, 72] {
        let end = corner.toward(Angle(start + spoke), reach + 3);
        canvas.line(corner, end, silk);
    }
    for turn in 1..=3 {
        canvas.arc(corner, reach * turn / 3, 1, Sector::new(start, 90), silk);
    }
}

/// A frozen cell.
pub fn draw_ice(canvas: &mut Canvas, tile: Rect, scene: &Scene) {
    hud::bevel(canvas, tile, FROST);
    let corner = tile.corner();
    canvas.line(corner.by(3, 10), corner.by(10, 3), FROST.light);
    canvas.line(corner.by(4, 15), corner.by(15, 4), FROST.light);
    canvas.line(corner.by(14, 20), corner.by(20, 14), FROST.dark);
    let at = Scatter::new(scene.tick / 30, 0).point_in(tile.inset(4));
    effects::glint(canvas, at, [1, 2, 1][scene.frame(3, 10)], WHITE);
}

/// A charge of ice, or the empty socket of one that is spent.
pub fn draw_snowflake(canvas: &mut Canvas, at: Point, in_hand: bool) {
    canvas.disc(at, 8, NIGHT.deep);
    if in_hand {
        for arm in (0..6).map(|n| Angle(30 + 60 * n)) {
            canvas.line(at, at.toward(arm, 7), FROST.base);
            canvas.disc(at.toward(arm, 5), 1, FROST.light);
        }
        canvas.disc(at, 1, WHITE);
    }
}

fn draw_masonry(canvas: &mut Canvas, wall: Rect, torch: Point) {
    canvas.clear(NIGHT.deep);
    for Cell { col, row } in Cell::grid(4, 18) {
        let stone = wall.part(col * 18 - row % 2 * 9 - 1, row * 12, 17, 11);
        let off = stone.centre() - torch;
        let (face, edge) = match off.x * off.x + off.y * off.y {
            ..420 => (BROWN.dark, BROWN.base),
            420..1100 => (BROWN.deep, BROWN.dark),
            _ => (NIGHT.base, NIGHT.light),
        };
        canvas.rect(stone, face);
        canvas.rect(Rect { h: 1, ..stone }, edge);
    }
    canvas.outline(wall.part(0, -1, wall.w, wall.h + 2), BLACK);
}

fn draw_torch(canvas: &mut Canvas, at: Point, mut flicker: Scatter) {
    let (lean, leap) = (flicker.below(3) - 1, flicker.below(3));
    for (radius, ink) in [(5, RED.base), (4, ORANGE.base), (2, GOLD.light)] {
        let tip = at.by(lean, -2 * radius - 2 - leap);
        canvas.disc(at, radius, ink);
        canvas.pie(tip, 2 * radius + leap, Sector::about(Angle::DOWN, 24), ink);
    }
    canvas.rect(Rect::new(at.x - 1, at.y + 6, 3, 16), BLACK);
    canvas.pie(at.by(0, 3), 6, Sector::new(0, 180), BLACK);
    canvas.pie(at.by(0, 3), 5, Sector::new(0, 180), GREY.deep);
    canvas.rect(Rect::new(at.x - 5, at.y + 3, 11, 1), GREY.light);
}

fn draw_banner(canvas: &mut Canvas, banner: Rect, cloth: Ramp) {
    for n in 0..5 {
        let scallop = Point::new(banner.x + 3 + 7 * n, banner.bottom());
        canvas.disc(scallop, 3, GOLD.dark);
    }
    canvas.rect(banner, cloth.base);
    canvas.outline(banner.inset(2), cloth.light);
    canvas.rect(banner.part(banner.w - 1, 0, 1, banner.h), cloth.dark);
    hud::bevel(canvas, banner.part(-3, -3, banner.w + 6, 3), GOLD.dimmed());
}
