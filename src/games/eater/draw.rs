//! The picture of Eater.

use super::board::{self, BOARD, COLS, FOOTER, ROWS, TILE};
use super::editions::Race;
use super::events::{BOOST, EAT, HURRY, RETURN, SPLIT};
use super::mover::RADIUS;
use super::rules::{BOOST_TICKS, Eater, STONE_RADIUS, Sort, Stone};

use crate::game::{Look, Scene};
use crate::kit::effects::{self, Burst};
use crate::kit::hud;
use crate::kit::palette::{BLACK, BLUE, GOLD, GREEN, GREY, ICE, NIGHT, ORANGE};
use crate::kit::palette::{RED, Ramp, TEAL, VIOLET, WHITE};
use crate::raster::{Canvas, Pen, Sector};
use crate::sim::{Angle, Cell, Direction, Point, Rect, SCREEN, Time};

const CRUMBS: Burst = Burst { count: 9, reach: 15, fall: 5, life: 22 };

impl Look for Eater {
    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        self.draw_frame(scene, canvas);
        self.draw_play(scene, &mut canvas.clipped(BOARD));
        if self.is_won() {
            let time = Time(scene.tick).seconds();
            let (verdict, result) = match self.race {
                Race::Countdown => {
                    ("Time!", format!("You ate {} stones", self.score))
                }
                _ => ("You Win!", format!("Your time is {time} seconds")),
            };
            hud::end_screen(canvas, verdict, GOLD, &[&result]);
            let at = Point::new(160, 164);
            draw_eater(canvas, at, 18, Direction::Right, 35, GREEN);
        }
    }

    fn draw_ghost(&self, _: &Scene, canvas: &mut Canvas) {
        let gape = if self.eater.gapes() { 45 } else { 10 };
        let skin = if self.boost.running() { ORANGE } else { GREEN };
        let at = self.eater.at.point();
        draw_eater(canvas, at, RADIUS, self.eater.facing, gape, skin);
    }
}

impl Eater {
    fn theme(&self) -> Ramp {
        match self.race {
            Race::Classic => TEAL,
            Race::Countdown => ORANGE,
            Race::Maze => BLUE,
            Race::Blaster => VIOLET,
        }
    }

    fn draw_play(&self, scene: &Scene, canvas: &mut Canvas) {
        canvas.clear(WHITE);
        match self.race {
            Race::Maze => self.draw_maze(canvas),
            _ => draw_arena(canvas),
        }
        if let Some((hurry, _)) = scene.all(&HURRY).next_back() {
            let pen = Pen::new(ORANGE.light).centred().sized(10);
            canvas.text(&hurry.value.to_string(), hurry.at.by(0, -35), pen);
        }
        self.stones.iter().for_each(|stone| draw_stone(canvas, stone, scene));
        for (event, age) in scene.aged() {
            if event.is(&EAT) {
                let on_white = Ramp { light: RED.dark, dark: RED.light, ..RED };
                CRUMBS.draw(canvas, event, age, on_white);
            } else if event.is(&RETURN) && age < 16 {
                canvas.ring(event.at, 12 - age / 2, 1, RED.light);
            } else if event.is(&BOOST) {
                effects::ripple(canvas, event.at, 36, age, ORANGE);
            } else if event.is(&SPLIT) {
                let (score, at) = (event.value.to_string(), event.at.by(0, -8));
                effects::popup(canvas, &score, at, age, GOLD.base);
            }
        }
        for bullet in &self.bullets {
            let tail = (bullet.at - bullet.velocity * 2).point();
            canvas.line(tail, bullet.at.point(), VIOLET.light);
            canvas.disc(bullet.at.point(), 2, VIOLET.dark);
        }
        if self.boost.running() {
            let left = hud::dial(self.boost.left(), BOOST_TICKS);
            canvas.arc(self.eater.at.point(), RADIUS + 4, 2, left, GOLD.dark);
        }
        self.draw_ghost(scene, canvas);
    }

    /// Walls join their neighbours, are lit from the top left, and cast
    /// shadows.
    fn draw_maze(&self, canvas: &mut Canvas) {
        for cell in Cell::grid(COLS, ROWS).filter(|&it| !self.board.is_open(it))
        {
            let tile = board::tile(cell);
            canvas.rect(tile, BLUE.base);
            canvas.rect(tile.inset(6), BLUE.dark);
            for way in self.board.exits(cell) {
                let (edge, ink) = match way {
                    Direction::Up => (tile.part(0, 0, TILE, 1), BLUE.light),
                    Direction::Left => (tile.part(0, 0, 1, TILE), BLUE.light),
                    Direction::Down => {
                        (tile.part(0, TILE - 3, TILE, 3), BLUE.dark)
                    }
                    Direction::Right => {
                        (tile.part(TILE - 1, 0, 1, TILE), BLUE.dark)
                    }
                };
                canvas.rect(edge, ink);
                match way {
                    Direction::Down => {
                        canvas.rect(tile.part(0, TILE, TILE, 2), GREY.light)
                    }
                    Direction::Right => {
                        canvas.rect(tile.part(TILE, 0, 1, TILE), GREY.light)
                    }
                    _ => {}
                }
            }
        }
    }

    fn draw_frame(&self, scene: &Scene, canvas: &mut Canvas) {
        let theme = self.theme();
        canvas.rect(Rect { h: BOARD.y, ..SCREEN }, NIGHT.dark);
        canvas.rect(FOOTER, NIGHT.dark);
        for x in [0, BOARD.right()] {
            canvas.rect(Rect { x, w: BOARD.x, ..BOARD }, theme.dark);
            // Marquee bulbs, which step on with each stone.
            for n in 0..ROWS {
                let lit = (n as u32 + self.score).is_multiple_of(3);
                let y = BOARD.y + 8 + TILE * n;
                let at = Point::new(x + 3 + i32::from(x > 0), y);
                canvas.disc(at, 1, if lit { theme.light } else { theme.deep });
            }
        }
        canvas.outline(BOARD.inset(-1), theme.base);
        let limit = self.params.time_limit;
        let ticks = limit.map_or(scene.tick, |_| self.clock.left());
        hud::readout(canvas, "SCORE", self.score, Point::new(8, 4), theme);
        hud::title(canvas, "E A T E R", Point::new(160, 4), 1, GREEN);
        let time = Time(ticks).seconds();
        hud::readout(canvas, "TIME", time, Point::new(250, 4), theme);
        if let Some(limit) = limit {
            let bar = FOOTER.part(8, 6, 304, 5);
            return hud::gauge(canvas, bar, ticks, limit, theme);
        }
        for n in 0..self.params.stones {
            let at =
                FOOTER.corner().by(13 + 7 * n as i32 + n as i32 / 10 * 7, 8);
            match n < self.score {
                true => canvas.disc(at, 2, RED.base),
                false => canvas.ring(at, 2, 1, NIGHT.light),
            }
        }
    }
}

/// Faint markings, to judge lines and distances by.
fn draw_arena(canvas: &mut Canvas) {
    for col in 1..COLS {
        canvas.rect(BOARD.part(col * TILE, 0, 1, BOARD.h), ICE.light);
    }
    for row in 1..ROWS {
        canvas.rect(BOARD.part(0, row * TILE, BOARD.w, 1), ICE.light);
    }
    for radius in [14, 46] {
        canvas.ring(board::middle(board::START).point(), radius, 2, ICE.light);
    }
    canvas.rect(Rect { h: 2, ..BOARD }, GREY.light);
    canvas.rect(Rect { w: 2, ..BOARD }, GREY.light);
}

fn draw_stone(canvas: &mut Canvas, stone: &Stone, scene: &Scene) {
    let at = stone.at.point();
    let ramp = if stone.sort == Sort::Gold { GOLD } else { RED };
    if stone.sort == Sort::Gold {
        for ray in 0..4 {
            let way = Angle::turning(scene.tick, 120) + Angle(90 * ray);
            canvas.pie(at, 9, Sector::about(way, 14), ORANGE.base);
        }
    }
    canvas.disc(at.by(1, 1), STONE_RADIUS, GREY.light);
    canvas.disc(at, STONE_RADIUS, ramp.dark);
    canvas.disc(at, STONE_RADIUS - 1, ramp.base);
    canvas.dot(at.by(-1, -1), WHITE);
}

/// A pie with a slice missing, `gape` degrees to each side of the way it faces.
fn draw_eater(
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
