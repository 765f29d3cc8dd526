//! A level as its maker needs to see it, with nothing hidden.

use super::bricks::draw_brick;
use crate::games::breakout::review::Review;
use crate::games::breakout::wall::{self, COLS, FIELD, ROWS};
use crate::make::art::palette::{BLACK, GOLD, GREY, NIGHT, RED, WHITE};
use crate::make::art::{Motion, Pen, hud};
use crate::make::geometry::{Cell, Point, Rect};
use crate::make::{Canvas, Scene};

/// Lines of warnings that there is room for.
const LINES: usize = 3;

impl Review {
    /// Paints the whole screen: the bricks, each bonus as its letter, and what is
    /// wrong.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(BLACK);
        self.draw_wall(&mut canvas.shifted(Point::new(0, 6)));
        let number = self.number.map_or("-".into(), |it| it.to_string());
        let heading = hud::fit(&format!("{number}  {}", self.title), 210);
        let (at, pen) = (Point::new(FIELD.x, 5), Pen::new(GOLD.light));
        canvas.text(&heading, at, pen);
        let (count, quiet) =
            (format!("{} to break", self.bricks), pen.inked(GREY.base));
        canvas.text(&count, at.by(FIELD.w, 0), quiet.right());
        let mut at = at.by(0, 195);
        if !self.author.is_empty() {
            canvas.text(
                &hud::fit(&format!("by {}", self.author), FIELD.w),
                at,
                quiet,
            );
        }
        // The last are the level's own, after those of its letters.
        for warning in
            &self.warnings[self.warnings.len().saturating_sub(LINES)..]
        {
            let words = warning.split(" (").next().unwrap_or_default();
            at = at.by(0, 10);
            canvas.text(
                &hud::fit(words, FIELD.w + 16),
                at,
                pen.inked(RED.light),
            );
        }
    }

    fn draw_wall(&self, canvas: &mut Canvas) {
        let grid =
            Rect { h: wall::place(Cell::new(0, ROWS)).y - FIELD.y, ..FIELD };
        canvas.rect(grid, NIGHT.deep);
        canvas.outline(grid.inset(-1), NIGHT.light);
        for cell in Cell::grid(COLS, ROWS) {
            canvas.dot(wall::place(cell).centre(), NIGHT.light);
        }

        let scene = &Scene::new(0, &[], Motion::Calm);
        for (cell, brick) in self.wall.bricks() {
            let place = wall::place(cell);
            if brick.is_hidden() {
                draw_brick(&mut canvas.dithered(), place, brick, scene);
            } else {
                draw_brick(canvas, place, brick, scene);
            }
        }
        for place in self.sealed.iter().map(|&it| wall::place(it)) {
            let (from, across) =
                (place.corner(), place.corner().by(place.w - 2, 0));
            for (dy, ink) in [(1, BLACK), (0, WHITE)] {
                canvas.line(from.by(0, dy), across.by(0, 8 + dy), ink);
                canvas.line(across.by(0, dy), from.by(0, 8 + dy), ink);
            }
        }
        for (cell, bonus) in self.wall.bonuses() {
            let at = wall::place(cell).centre();
            let is_stuck = self.stuck.contains(&cell);
            let (width, plate, ink) = if is_stuck {
                (11, WHITE, RED.dark)
            } else {
                (7, BLACK, WHITE)
            };
            canvas.rect(Rect::around(at.by(0, -1), width, 9), plate);
            let letter = bonus.letter().to_string();
            canvas.text(&letter, at.by(0, -4), Pen::new(ink).centred());
        }
    }
}
