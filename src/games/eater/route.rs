//! The way that the eater has gone, for the end screen. It decides nothing.

use std::sync::Arc;

use super::board::{BOARD, Board, tile};
use crate::make::Canvas;
use crate::make::art::palette::{
    BLUE, GOLD, GREEN, ICE, NIGHT, ORANGE, PINK, RED, TEAL, VIOLET, WHITE,
};
use crate::make::geometry::{Point, Rect};

/// A race has a tenth as many corners. Any beyond these are not kept.
const MOST: usize = 1_500;

/// Where it changed its course. Clones share it until then.
#[derive(Clone, Default)]
pub struct Footprints {
    corners: Arc<Vec<Point>>,
    course: Point,
}

impl Footprints {
    /// Notes a move.
    pub fn note(&mut self, from: Point, to: Point) {
        let course =
            Point::new((to.x - from.x).signum(), (to.y - from.y).signum());
        if from != to
            && std::mem::replace(&mut self.course, course) != course
            && self.corners.len() < MOST
        {
            Arc::make_mut(&mut self.corners).push(from);
        }
    }

    /// Draws it at half size around `middle`, from cool colours to warm.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        middle: Point,
        board: &Board,
        end: Point,
    ) {
        let map = Rect::around(middle, BOARD.w / 2, BOARD.h / 2);
        let place = |at: Point| {
            map.corner().by((at.x - BOARD.x) / 2, (at.y - BOARD.y) / 2)
        };
        canvas.outline(map.inset(-1), NIGHT.light);
        canvas.rect(map, NIGHT.dark);
        for wall in board.walls() {
            canvas.rect(
                Rect::around(place(tile(wall).centre()), 8, 8),
                NIGHT.light,
            );
        }
        let inks = [VIOLET, BLUE, ICE, TEAL, GREEN, GOLD, ORANGE, RED, PINK];
        let ends = self.corners.iter().skip(1).chain([&end]);
        for (n, (&from, &to)) in self.corners.iter().zip(ends).enumerate() {
            canvas.line(
                place(from),
                place(to),
                inks[n * inks.len() / self.corners.len()].base,
            );
        }
        canvas.ring(place(*self.corners.first().unwrap_or(&end)), 3, 1, WHITE);
        canvas.disc(place(end), 2, WHITE);
    }
}
