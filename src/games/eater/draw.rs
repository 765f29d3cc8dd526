//! The picture of Eater.

use super::board::{BOARD, FOOTER, ROWS, TILE};
use super::editions::Race;
use super::events::{BOOST, EAT, HURRY, RETURN, SPLIT};
use super::figure::draw_eater;
use super::mover::RADIUS;
use super::places;
use super::rules::{BOOST_TICKS, Eater, STONE_RADIUS, Sort, Stone};
use crate::make::art::effects::{self, Burst};
use crate::make::art::palette::{
    GOLD, GREEN, GREY, NIGHT, ORANGE, RED, TEAL, VIOLET, WHITE,
};
use crate::make::art::{Pen, Ramp, Sector, Time, hud};
use crate::make::geometry::{Angle, Direction, Point, Rect, SCREEN};
use crate::make::{Canvas, Scene};

const CRUMBS: Burst = Burst { count: 9, reach: 15, fall: 5, life: 22 };

impl Eater {
    /// Paints the whole screen.
    pub fn paint(&self, scene: &Scene, canvas: &mut Canvas) {
        self.draw_frame(scene, canvas);
        self.draw_play(scene, &mut canvas.clipped(BOARD));
        self.paint_actors(scene, canvas);
        if self.is_won() {
            let time = Time(scene.tick).seconds();
            let (verdict, result) = match self.race {
                Race::Countdown => {
                    ("Time!", format!("You ate {} stones", self.score))
                }
                _ => ("You Win!", format!("Your time is {time} seconds")),
            };
            canvas.darken();
            let card = Rect::new(54, 16, 212, 168);
            hud::card(canvas, card, GOLD);
            let top = Point::new(card.centre().x, card.y + 10);
            hud::headline(canvas, scene, (verdict, GOLD), top, 160);
            canvas.text(&result, top.by(0, 31), Pen::new(WHITE).centred());
            self.route.draw(
                canvas,
                top.by(0, 98),
                &self.board,
                self.eater.at.point(),
            );
            for (dx, way) in [(-91, Direction::Right), (91, Direction::Left)] {
                draw_eater(canvas, top.by(dx, 11), 9, way, 35, GREEN);
            }
        }
    }

    /// The top middle of the player.
    pub fn top_of_player(&self) -> Point {
        self.eater.at.point().by(0, -RADIUS)
    }

    /// Paints the player alone.
    pub fn paint_player(&self, _: &Scene, canvas: &mut Canvas) {
        let gape = if self.eater.gapes() { 45 } else { 10 };
        let skin = if self.boost.running() { ORANGE } else { GREEN };
        let at = self.eater.at.point();
        draw_eater(canvas, at, RADIUS, self.eater.facing, gape, skin);
    }

    fn theme(&self) -> Ramp {
        match self.race {
            Race::Classic => TEAL,
            Race::Countdown => ORANGE,
            Race::Maze => GREEN,
            Race::Blaster => VIOLET,
        }
    }

    fn draw_play(&self, scene: &Scene, canvas: &mut Canvas) {
        match (self.race, self.params.time_limit) {
            (Race::Maze, _) => places::draw_hedges(canvas, &self.board),
            (Race::Blaster, _) => places::draw_orbit(canvas, scene),
            (_, Some(limit)) => {
                places::draw_sundial(canvas, limit - self.clock.left(), limit)
            }
            (_, None) => canvas.tile(BOARD, 0, places::draw_table),
        }
        if let Some((hurry, _)) = scene.all(&HURRY).next_back() {
            let pen = Pen::new(ORANGE.base).centred().sized(10);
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

        if self.boost.running() {
            let left = hud::dial(self.boost.left(), BOOST_TICKS);
            canvas.arc(self.eater.at.point(), RADIUS + 4, 2, left, GOLD.dark);
        }
    }

    /// Paints the eater. Nothing here can harm it.
    pub fn paint_actors(&self, scene: &Scene, canvas: &mut Canvas) {
        let canvas = &mut canvas.clipped(BOARD);
        for bullet in &self.bullets {
            let tail = (bullet.at - bullet.velocity * 2).point();
            canvas.line(tail, bullet.at.point(), VIOLET.light);
            canvas.disc(bullet.at.point(), 2, WHITE);
        }
        self.paint_player(scene, canvas);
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

fn draw_stone(canvas: &mut Canvas, stone: &Stone, scene: &Scene) {
    let at = stone.at.point();
    let ramp = if stone.sort == Sort::Gold { GOLD } else { RED };
    if stone.sort == Sort::Gold {
        for ray in 0..4 {
            let way = Angle::turning(scene.tick, 120) + Angle(90 * ray);
            canvas.pie(at, 9, Sector::about(way, 14), ORANGE.base);
        }
    }
    canvas.dithered().disc(at.by(1, 1), STONE_RADIUS, GREY.base);
    canvas.disc(at, STONE_RADIUS, ramp.dark);
    canvas.disc(at, STONE_RADIUS - 1, ramp.base);
    canvas.dot(at.by(-1, -1), WHITE);
}
