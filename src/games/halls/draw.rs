//! The picture of a hall.

use super::events::{CHILL, FREEZE, HOP, LEVEL_UP};
use super::figures::{Beast, draw_carlin};
use super::hall::{self, HALL, SIDE, TILE};
use super::rules::Halls;
use super::spider::{Gait, START_SPEED};
use crate::game::{Look, Scene};
use crate::kit::effects::{self, Burst, Scatter};
use crate::kit::hud;
use crate::kit::palette::{self, BLACK, BLUE, BROWN, GOLD, GREEN, GREY, NIGHT};
use crate::kit::palette::{ORANGE, RED, Ramp, TEAL, VIOLET, WHITE};
use crate::raster::{Canvas, Color, Pen, Sector};
use crate::sim::{Angle, Cell, Direction, Point, Rect, SCREEN};

const FROST: Ramp = palette::ICE;
/// The hall's banners change with the level, so that each feels like a place.
const BANNERS: [Ramp; 5] = [RED, BLUE, GREEN, VIOLET, TEAL];
const DUST: Burst = Burst { count: 4, reach: 7, fall: -3, life: 14 };
const SHARDS: Burst = Burst { count: 26, reach: 30, fall: 10, life: 40 };

impl Look for Halls {
    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        if self.caught() {
            return self.draw_the_end(canvas);
        }
        self.draw_walls(scene, canvas);
        self.draw_hall(scene, &mut canvas.clipped(HALL));
        self.draw_bands(scene, canvas);
        let canvas = &mut canvas.shifted(effects::shake(scene, &CHILL, 3));
        self.draw_ghost(scene, canvas);
        self.draw_spider(scene, canvas);
        draw_effects(scene, canvas);
    }

    fn draw_ghost(&self, scene: &Scene, canvas: &mut Canvas) {
        let foot =
            if (self.carlin.col + self.carlin.row) % 2 == 0 { 2 } else { -2 };
        let stride = scene.within(&HOP, 7).map_or(0, |_| foot);
        let at = hall::tile(self.carlin).centre();
        draw_carlin(canvas, at, self.facing, stride);
    }
}

impl Halls {
    fn draw_hall(&self, scene: &Scene, canvas: &mut Canvas) {
        let (paths, obstacles): (Vec<_>, Vec<_>) =
            Cell::grid(SIDE, SIDE).partition(|&cell| hall::is_path(cell));
        for cell in paths {
            let mut scatter =
                Scatter::new(self.level, cell.row * SIDE + cell.col);
            draw_flagstone(canvas, hall::tile(cell), &mut scatter);
        }
        canvas.rect(Rect { h: 2, ..HALL }, GREY.deep);
        canvas.rect(Rect { w: 2, ..HALL }, GREY.deep);
        self.draw_light(scene, canvas);
        for cell in obstacles {
            draw_obstacle(canvas, hall::tile(cell));
        }
        for (n, (dx, dy)) in (0..).zip([(0, 0), (1, 0), (1, 1), (0, 1)]) {
            let corner = HALL.corner().by(dx * (HALL.w - 1), dy * (HALL.h - 1));
            draw_web(canvas, corner, 90 * n, 20, GREY.light);
        }
        if let Some(cell) = self.ice {
            draw_ice(canvas, hall::tile(cell), scene);
        }
    }

    /// The light of truth, spilling from the door.
    fn draw_light(&self, scene: &Scene, canvas: &mut Canvas) {
        let source = HALL.corner().by(self.door_x + TILE / 2, -20);
        let cone = Sector::about(Angle::DOWN, 29);
        let breath = Angle::turning(scene.tick, 150).swing(2);
        canvas.dithered().pie(source, 54 + breath, cone, GOLD.light);
        canvas.pie(source, 33 + breath, cone, GOLD.light);
        canvas.dithered().pie(source, 26 + breath, cone, WHITE);
    }

    fn draw_spider(&self, scene: &Scene, canvas: &mut Canvas) {
        let spider = &self.spider;
        let chilled =
            spider.speed < START_SPEED || scene.within(&CHILL, 120).is_some();
        let period = if chilled || self.still.running() { 60 } else { 16 };
        let heading = match spider.gait() {
            Gait::Hunt => spider.heading.angle(),
            // It turns on every tick, too fast to show: it glares about
            // instead.
            Gait::Skitter => {
                Angle::DOWN + Angle(Angle::turning(scene.tick, 110).swing(35))
            }
        };
        let (at, gait) = (spider.centre(), Angle::turning(scene.tick, period));
        let hide = if chilled { FROST } else { VIOLET };
        Beast { at, heading, gait, hide, size: 1 }.draw(canvas);
        if self.still.running() {
            let left = hud::dial(self.still.left(), self.params.still_ticks);
            let carlin = hall::tile(self.carlin).centre();
            canvas.arc(carlin, 14, 2, left, GOLD.base);
        }
    }

    fn draw_walls(&self, scene: &Scene, canvas: &mut Canvas) {
        let cloth = BANNERS[(self.level as usize + 4) % BANNERS.len()];
        for (side, x) in (0..).zip([0, HALL.right()]) {
            let wall = Rect { x, w: HALL.x, ..HALL };
            let canvas = &mut canvas.clipped(wall);
            let middle = wall.centre().x;
            let torch = Point::new(middle, wall.y + 158);
            draw_masonry(canvas, wall, torch);
            draw_torch(canvas, torch, Scatter::new(scene.tick / 7, side));
            let banner = Rect::new(middle - 17, wall.y + 16, 35, 82);
            draw_banner(canvas, banner, cloth.dimmed());
            let pen = Pen::new(GOLD.light).centred();
            let top = Point::new(middle, banner.y + 7);
            if side == 0 {
                canvas.text("HALL", top, pen);
                let size = if self.level < 100 { 2 } else { 1 };
                let number = self.level.to_string();
                hud::edged(canvas, &number, top.by(0, 20), pen.sized(size));
                effects::glint(canvas, top.by(0, 54), 6, GOLD.base);
                canvas.disc(top.by(0, 54), 2, GOLD.light);
            } else {
                canvas.text("ICE", top, pen);
                for n in 0..self.params.ice {
                    let at = top.by(0, 20 + 19 * n as i32);
                    draw_snowflake(canvas, at, n < self.ice_left);
                }
            }
        }
    }

    fn draw_bands(&self, scene: &Scene, canvas: &mut Canvas) {
        for y in [0, HALL.bottom()] {
            canvas.rect(Rect { y, h: HALL.y, ..SCREEN }, BLACK);
        }
        let door = Rect::new(HALL.x + self.door_x, 0, TILE, HALL.y);
        let sill = Point::new(door.centre().x, door.bottom());
        for (radius, ink) in [(12, BROWN.light), (10, GOLD.base), (8, WHITE)] {
            canvas.clipped(door).disc(sill, radius, ink);
        }
        let fresh = scene.within(&LEVEL_UP, 40).is_some();
        let pen = Pen::new(if fresh { GOLD.base } else { WHITE });
        let level = format!("Level: {}", self.level);
        hud::edged(canvas, &level, Point::new(3, 2), pen);
        let (speed, y) = (self.spider.speed, HALL.bottom() + 2);
        let speed = format!("Spider speed: {}.{:02}", speed / 100, speed % 100);
        canvas.text(&speed, Point::new(HALL.x, y), Pen::new(VIOLET.light));
        let ice = format!("Ice: {}", self.ice_left);
        let pen = Pen::new(FROST.base).right();
        canvas.text(&ice, Point::new(HALL.right(), y), pen);
    }

    fn draw_the_end(&self, canvas: &mut Canvas) {
        canvas.clear(BLACK);
        let middle = SCREEN.centre();
        let at = Point::new(middle.x, 52);
        canvas.line(Point::new(at.x, 0), at, GREY.dark);
        let (heading, gait) = (Angle::DOWN, Angle(90));
        Beast { at, heading, gait, hide: VIOLET, size: 2 }.draw(canvas);
        for (x, start) in [(0, 0), (SCREEN.w - 1, 90)] {
            draw_web(canvas, Point::new(x, 0), start, 64, NIGHT.light);
        }
        let level = format!("Level: {}", self.level);
        hud::title(canvas, &level, middle.by(0, -10), 3, GOLD);
        let pen = Pen::new(GREY.light).centred();
        canvas.text("The spider caught Carlin.", middle.by(0, 24), pen);
        draw_carlin(canvas, middle.by(0, 50), Direction::Down, 0);
        for y in [50, 53, 56] {
            canvas.line(middle.by(-8, y + 1), middle.by(8, y - 1), WHITE);
        }
    }
}

fn draw_effects(scene: &Scene, canvas: &mut Canvas) {
    let entered = scene.within(&LEVEL_UP, i32::MAX).unwrap_or(i32::MAX);
    let in_this_hall = |kind| scene.all(kind).filter(|(_, age)| *age < entered);
    for (hop, age) in in_this_hall(&HOP) {
        DUST.draw(&mut canvas.shifted(Point::new(0, 7)), hop, age, GREY);
    }
    for (freeze, age) in in_this_hall(&FREEZE) {
        effects::ripple(canvas, freeze.at, 20, age, FROST);
    }
    for (chill, age) in in_this_hall(&CHILL) {
        SHARDS.draw(canvas, chill, age, FROST);
        effects::popup(canvas, "SLOWED!", chill.at, age, FROST.light);
    }
    if let Some((entry, age)) = scene.all(&LEVEL_UP).next_back() {
        effects::ripple(canvas, entry.at, 30, age, GOLD);
    }
}

fn draw_flagstone(canvas: &mut Canvas, tile: Rect, scatter: &mut Scatter) {
    canvas.rect(tile, GREY.base);
    canvas.rect(tile.part(0, TILE - 1, TILE, 1), GREY.dark);
    canvas.rect(tile.part(TILE - 1, 0, 1, TILE), GREY.dark);
    canvas.rect(tile.part(1, 1, 3, 1), GREY.light);
    canvas.dot(tile.corner().by(1, 2), GREY.light);
    canvas.dot(scatter.point_in(tile.inset(3)), GREY.dark);
    let spot = scatter.point_in(tile.inset(7));
    match scatter.below(9) {
        0 | 1 => {
            let bend = spot.by(scatter.below(5) - 2, 3);
            canvas.line(spot.by(-3, -3), bend, GREY.dark);
            canvas.line(bend, bend.by(4, 2), GREY.dark);
        }
        2 => canvas.dithered().disc(spot, 3, GREY.dark),
        _ => {}
    }
}

fn draw_obstacle(canvas: &mut Canvas, tile: Rect) {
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

fn draw_web(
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

fn draw_ice(canvas: &mut Canvas, tile: Rect, scene: &Scene) {
    hud::bevel(canvas, tile, FROST);
    let corner = tile.corner();
    canvas.line(corner.by(3, 10), corner.by(10, 3), FROST.light);
    canvas.line(corner.by(4, 15), corner.by(15, 4), FROST.light);
    canvas.line(corner.by(14, 20), corner.by(20, 14), FROST.dark);
    let at = Scatter::new(scene.tick / 30, 0).point_in(tile.inset(4));
    effects::glint(canvas, at, [1, 2, 1][scene.frame(3, 10)], WHITE);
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

/// A charge of ice, or the empty socket of one that is spent.
fn draw_snowflake(canvas: &mut Canvas, at: Point, in_hand: bool) {
    canvas.disc(at, 8, NIGHT.deep);
    if in_hand {
        for arm in (0..6).map(|n| Angle(30 + 60 * n)) {
            canvas.line(at, at.toward(arm, 7), FROST.base);
            canvas.disc(at.toward(arm, 5), 1, FROST.light);
        }
        canvas.disc(at, 1, WHITE);
    }
}
