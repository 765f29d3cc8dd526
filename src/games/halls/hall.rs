//! The hall, and the one floor plan that `classic` and `hunt` have.

use crate::make::geometry::{Cell, Direction, Rect};

/// Cells along each side.
pub const SIDE: i32 = 9;
/// Pixels along a cell's side: nine of them and two bands fill the screen.
pub const TILE: i32 = 24;
/// The hall's place on the screen.
pub const HALL: Rect = Rect::new(52, 12, SIDE * TILE, SIDE * TILE);
/// The place of its top left cell.
pub const FIRST: Rect = HALL.part(0, 0, TILE, TILE);

/// Whether a cell is in the hall and not an obstacle.
pub fn is_path(Cell { col, row }: Cell) -> bool {
    let inside = (0..SIDE).contains(&col) && (0..SIDE).contains(&row);
    inside && (col % 2 == 0 || row % 2 == 0)
}

/// The ways out of a cell.
pub fn exits(cell: Cell) -> impl Iterator<Item = Direction> + Clone {
    Direction::ALL.into_iter().filter(move |&way| is_path(cell.next(way)))
}

/// The length of the shortest way between two path cells.
pub fn distance(a: Cell, b: Cell) -> i32 {
    // Only cells in one line of obstacles must leave it and come back.
    let in_line = (a.row == b.row && a.row % 2 == 1)
        || (a.col == b.col && a.col % 2 == 1);
    a.steps_to(b) + if in_line && a != b { 2 } else { 0 }
}

/// A cell's place on the screen.
pub const fn tile(cell: Cell) -> Rect {
    cell.on(FIRST)
}
