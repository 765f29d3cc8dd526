//! The bricks. Each kind has a pattern of its own as well as a colour.

use super::MOST_BRICKS;
use crate::games::breakout::capsule::Power;
use crate::games::breakout::events::{HIT, LEVEL_UP};
use crate::games::breakout::rules::Breakout;
use crate::games::breakout::wall::{self, Brick, Stuff};
use crate::make::art::palette::{BLACK, GOLD, GREEN, GREY, WHITE};
use crate::make::art::{Motion, Sector, effects, hud};
use crate::make::geometry::{Cell, Fx, Hitbox, Rect};
use crate::make::{Canvas, Color, Scene};

/// How far a ball lights up the bricks in the dark.
const GLOW: Fx = Fx::px(34);

impl Breakout {
    pub(super) fn in_the_dark(&self) -> bool {
        self.powers.has(Power::Dark)
    }

    pub(super) fn draw_bricks(&self, scene: &Scene, canvas: &mut Canvas) {
        // A new wall is laid row by row.
        let laid = scene.within(&LEVEL_UP, 18).unwrap_or(i32::MAX);
        let dark = self.in_the_dark();
        let seen = |(cell, brick): &(Cell, Brick)| {
            cell.row <= laid && !brick.is_hidden()
        };
        for (cell, brick) in self.wall.bricks().filter(seen) {
            let place = wall::place(cell);
            let centre = Hitbox::from(place).centre;
            if !dark
                || self.balls.iter().any(|it| (it.at - centre).length() < GLOW)
            {
                draw_brick(canvas, place, brick, scene);
            }
        }
        let flash = if scene.motion == Motion::Lively { 5 } else { 0 };
        let hits = effects::rationed(scene, &HIT, MOST_BRICKS);
        for (hit, _) in hits.filter(|(_, age)| *age < flash) {
            canvas.outline(Rect::around(hit.at, 20, 10), WHITE);
        }
    }
}

/// Paints one brick.
pub(super) fn draw_brick(
    canvas: &mut Canvas,
    place: Rect,
    brick: Brick,
    scene: &Scene,
) {
    let ramp = brick.ramp();
    // Walls join up, and bricks that break have mortar between them.
    let face = if brick.is_wall() { place } else { place.part(0, 0, 19, 9) };
    let middle = face.centre();
    hud::bevel(canvas, face, ramp);
    match brick.stuff {
        Stuff::Block { .. } => {
            canvas.outline(face, GREY.light);
            let plate =
                Rect::around(middle, 4 * i32::from(brick.health) + 1, 5);
            canvas.rect(plate, BLACK);
            draw_pips(canvas, face, brick.health, WHITE);
        }
        Stuff::Plain { .. } => canvas.rect(face.part(2, 2, 4, 1), ramp.light),
        Stuff::Tough { .. } => {
            canvas.rect(face.part(1, 6, 17, 2), ramp.dark);
            draw_pips(canvas, face, brick.health, ramp.deep);
        }
        Stuff::Healing => {
            for n in 0..i32::from(brick.health) {
                let at =
                    middle.by(5 * n - (5 * i32::from(brick.health) - 5) / 2, 0);
                effects::glint(canvas, at, 1, WHITE);
            }
        }
        Stuff::Bomb => {
            canvas.disc(middle.by(-1, 0), 3, BLACK);
            canvas.dot(middle.by(-2, -1), WHITE);
            canvas.line(middle.by(2, -1), middle.by(4, -2), GREY.light);
            let spark = [GOLD.light, GOLD.dark][scene.frame(2, 20)];
            canvas.rect(Rect::around(middle.by(6, -1), 2, 2), spark);
        }
        Stuff::Grower => {
            canvas.rect(Rect::around(middle.by(0, 1), 1, 5), GREEN.light);
            canvas.pie(middle.by(-3, -2), 3, Sector::new(0, 180), GREEN.base);
            canvas.pie(middle.by(3, 0), 3, Sector::new(180, 180), GREEN.base);
        }
        Stuff::Stone => {
            for (x, y, w, h) in [(1, 4, 18, 1), (6, 1, 1, 3), (13, 5, 1, 4)] {
                canvas.rect(face.part(x, y, w, h), ramp.dark);
            }
        }
        Stuff::Warp => {
            let turn = 90 * scene.frame(4, 10) as i32;
            for x in [-5_i32, 4] {
                let swirl = Sector::new(turn * x.signum(), 260);
                canvas.arc(middle.by(x, -1), 3, 1, swirl, WHITE);
            }
        }
        Stuff::Steel => {
            for (x, y) in [(2, 2), (17, 2), (2, 7), (17, 7)] {
                canvas.dot(face.corner().by(x, y), GREY.light);
            }
            canvas.line(middle.by(-2, 2), middle.by(2, -3), GREY.deep);
        }
    }
}

/// A dot for each hit that a brick can still take.
fn draw_pips(canvas: &mut Canvas, face: Rect, health: u8, ink: Color) {
    let health = i32::from(health);
    for n in 0..health {
        let at = face.centre().by(4 * n + 2 - 2 * health, 0);
        canvas.rect(Rect::around(at, 3, 3), ink);
    }
}
