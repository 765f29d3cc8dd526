//! The picture of a hall.

use super::events::{CHILL, LEVEL_UP};
use super::figures::Beast;
use super::hall::{self, HALL, SIDE};
use super::moments::{self, CATCH};
use super::rules::Halls;
use super::scenery::{
    self, draw_flagstone, draw_ice, draw_obstacle, draw_snowflake, draw_web,
};
use super::spider::{Gait, START_SPEED};
use crate::make::art::effects::{self, Scatter};
use crate::make::art::palette::{
    self, BLUE, GOLD, GREEN, GREY, RED, TEAL, VIOLET, WHITE,
};
use crate::make::art::{Pen, Ramp, hud};
use crate::make::geometry::{Angle, Cell, Point, Rect};
use crate::make::{Canvas, Scene};

const FROST: Ramp = palette::ICE;
/// The hall's banners change with the level, so that each feels like a place.
const BANNERS: [Ramp; 5] = [RED, BLUE, GREEN, VIOLET, TEAL];

impl Halls {
    /// Paints the whole screen.
    pub fn paint(&self, scene: &Scene, canvas: &mut Canvas) {
        // The tick of the catch is the last, so it is shown after the run's end.
        let catch = scene.since_end.filter(|&age| age < CATCH && self.caught());
        if self.caught() && catch.is_none() {
            let level = format!("Level: {}", self.level);
            let line = match scene.headline {
                Some(_) => &level,
                None => "The spider caught Carlin.",
            };
            return scenery::draw_the_end(canvas, scene, &level, line);
        }
        self.draw_walls(scene, canvas);
        self.draw_hall(scene, &mut canvas.clipped(HALL));
        self.draw_bands(scene, canvas);
        scenery::draw_door(canvas, self.door_x, scene);
        if let Some(age) = catch {
            return moments::draw_catch(
                canvas,
                self.carlin,
                self.spider.centre(),
                VIOLET,
                age,
            );
        }
        moments::draw_effects(scene, canvas, "SLOWED!");
        self.paint_actors(scene, canvas);
    }

    /// Paints Carlin and the spider.
    pub fn paint_actors(&self, scene: &Scene, canvas: &mut Canvas) {
        let canvas = &mut canvas.shifted(effects::shake(scene, &[(&CHILL, 3)]));
        self.paint_player(scene, canvas);
        self.draw_spider(scene, canvas);
    }

    /// The top middle of the player.
    pub fn top_of_player(&self) -> Point {
        hall::tile(self.carlin).centre().by(0, -11)
    }

    /// Paints the player alone.
    pub fn paint_player(&self, scene: &Scene, canvas: &mut Canvas) {
        moments::draw_hopping(canvas, scene, self.carlin, self.facing);
    }

    fn draw_hall(&self, scene: &Scene, canvas: &mut Canvas) {
        let (paths, obstacles): (Vec<_>, Vec<_>) =
            Cell::grid(SIDE, SIDE).partition(|&cell| hall::is_path(cell));
        for cell in paths {
            let mut scatter =
                Scatter::new(self.level, cell.row * SIDE + cell.col);
            draw_flagstone(canvas, hall::tile(cell), &mut scatter, GREY);
        }
        canvas.rect(Rect { h: 2, ..HALL }, GREY.deep);
        canvas.rect(Rect { w: 2, ..HALL }, GREY.deep);
        scenery::draw_light(canvas, self.door_x, scene);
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
        let [left, right] = scenery::draw_walls(canvas, scene, cloth, 82);
        let pen = Pen::new(GOLD.light).centred();
        canvas.text("HALL", left, pen);
        let size = if self.level < 100 { 2 } else { 1 };
        hud::edged(
            canvas,
            &self.level.to_string(),
            left.by(0, 20),
            pen.sized(size),
        );
        effects::glint(canvas, left.by(0, 54), 6, GOLD.base);
        canvas.disc(left.by(0, 54), 2, GOLD.light);
        canvas.text("ICE", right, pen);
        for n in 0..self.params.ice {
            draw_snowflake(
                canvas,
                right.by(0, 20 + 19 * n as i32),
                n < self.ice_left,
            );
        }
    }

    fn draw_bands(&self, scene: &Scene, canvas: &mut Canvas) {
        scenery::draw_bands(canvas);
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
}
