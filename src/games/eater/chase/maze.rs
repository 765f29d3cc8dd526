//! The picture of the maze: raised walls with a glowing rim, on a tiled floor.

use crate::games::eater::board::{self, BOARD, Board, COLS, ROWS, START};
use crate::make::art::Ramp;
use crate::make::art::palette::{BLACK, NIGHT};
use crate::make::geometry::{Cell, Direction, Point, Rect};
use crate::make::{Canvas, Color};

/// Paints the whole board. Each cell's picture follows from the cells around it,
/// so every maze is made of the same few tiles.
pub fn draw(canvas: &mut Canvas, board: &Board, neon: Ramp) {
    // A jolt brings the cells outside into view.
    for row in -1..=ROWS {
        for col in -1..=COLS {
            let cell = Cell::new(col, row);
            let place = [
                Board::OPEN.is_open(cell),
                (col + row) % 2 == 0,
                col == START.col,
            ];
            let key = u64::from(neon.base.number()) << 9
                | u64::from(board.walls_around(cell));
            let key = place
                .into_iter()
                .fold(key, |key, bit| key << 1 | u64::from(bit));
            canvas.tile(board::tile(cell), key, |canvas| {
                draw_cell(canvas, board, cell, neon)
            });
        }
    }
}

/// Paints a cell, with all that reaches into it from its neighbours.
fn draw_cell(canvas: &mut Canvas, board: &Board, cell: Cell, neon: Ramp) {
    canvas.rect(BOARD, NIGHT.deep);
    if board.is_open(cell) {
        draw_floor(canvas, cell, neon);
    }
    let is_near = |it: &Cell| {
        (it.col - cell.col).abs() <= 1 && (it.row - cell.row).abs() <= 1
    };
    let walls = Vec::from_iter(board.walls().filter(is_near));
    // From the bottom up: the shadow, the side, the rim and the top.
    for (inset, lift, ink) in [
        (1, -3, BLACK),
        (1, -1, neon.dark),
        (1, 2, neon.light),
        (1, 1, neon.base),
        (3, 1, neon.deep),
    ] {
        let layer = &mut canvas.shifted(Point::new(0, -lift));
        for &cell in &walls {
            draw_block(layer, board, cell, inset, ink);
        }
    }
    for &cell in &walls {
        draw_inlay(canvas, board, cell, neon);
    }
}

/// The tiles make a chessboard, and a line runs between the two halves.
fn draw_floor(canvas: &mut Canvas, cell: Cell, neon: Ramp) {
    let tile = board::tile(cell);
    if (cell.col + cell.row) % 2 == 0 {
        canvas.rect(tile, NIGHT.dark);
    }
    if cell.col == START.col {
        canvas.rect(Rect::around(tile.centre(), 2, 8), neon.deep);
    }
}

/// Whether a cell's neighbour on the board is a wall too.
fn joins(board: &Board, cell: Cell, way: Direction) -> bool {
    Board::OPEN.is_open(cell.next(way)) && !board.is_open(cell.next(way))
}

/// A cell's part of one layer of the walls, with round corners.
fn draw_block(
    canvas: &mut Canvas,
    board: &Board,
    cell: Cell,
    inset: i32,
    ink: Color,
) {
    let core = board::tile(cell).inset(inset);
    canvas.rect(core.part(1, 0, core.w - 2, core.h), ink);
    canvas.rect(core.part(0, 1, core.w, core.h - 2), ink);
    if joins(board, cell, Direction::Right) {
        canvas.rect(core.part(core.w - 1, 0, 2 * inset + 2, core.h), ink);
    }
    if joins(board, cell, Direction::Down) {
        canvas.rect(core.part(0, core.h - 1, core.w, 2 * inset + 2), ink);
    }
}

/// A wire along the top of the walls, with a stud where it ends or bends.
fn draw_inlay(canvas: &mut Canvas, board: &Board, cell: Cell, neon: Ramp) {
    let middle = board::tile(cell).centre().by(0, -1);
    let [up, down, left, right] =
        [Direction::Up, Direction::Down, Direction::Left, Direction::Right]
            .map(|way| joins(board, cell, way));
    if right {
        canvas
            .dithered()
            .rect(Rect::new(middle.x, middle.y - 1, 16, 2), neon.dark);
    }
    if down {
        canvas
            .dithered()
            .rect(Rect::new(middle.x - 1, middle.y, 2, 16), neon.dark);
    }
    let is_straight = up == down && left == right && up != left;
    if !is_straight {
        canvas.rect(Rect::around(middle, 4, 4), neon.dark);
    }
}
