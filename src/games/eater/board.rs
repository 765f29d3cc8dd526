//! The board: open, or a maze.

use std::collections::VecDeque;

use super::things;
use crate::games::kit::Cells;
use crate::make::bots::{Object, Role};
use crate::make::facts::facts;
use crate::make::geometry::{Cell, Direction, Fx, Rect, Vec2};
use crate::make::{Rng, Seed};

/// Odd numbers, so that a maze has a wall all round.
pub const COLS: i32 = 19;
pub const ROWS: i32 = 13;
pub const TILE: i32 = 16;
/// The board's place on the screen.
pub const BOARD: Rect = Rect::new(8, 16, COLS * TILE, ROWS * TILE);
/// The place of its top left cell.
pub const FIRST: Rect = BOARD.part(0, 0, TILE, TILE);
/// The strip under the board. A card on the board would hide stones, and the
/// wait before the start is when a route is planned.
pub const FOOTER: Rect = Rect::new(0, 224, 320, 16);
/// Where the eater starts. In a maze, cells with odd numbers are always open.
pub const START: Cell = Cell::new(9, 7);

/// Which cells are walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// A bit for each cell of each row.
    walls: [u32; ROWS as usize],
}

facts!(Board { walls });

impl Board {
    pub const OPEN: Self = Self { walls: [0; ROWS as usize] };

    /// A maze in which every cell can be reached, with loops and no dead end.
    pub fn maze(seed: Seed) -> Self {
        let mut board = Self { walls: [(1 << COLS) - 1; ROWS as usize] };
        let mut rng = Rng::layout(seed, 0, 0);
        // A random walk that digs through to new rooms, and backs up when
        // stuck.
        let mut trail = vec![START];
        board.dig(START);
        while let Some(&room) = trail.last() {
            let new =
                |&way: &Direction| !board.is_open(room.next(way).next(way));
            match rng.pick(doors(room).filter(new)) {
                Some(way) => {
                    board.dig(room.next(way));
                    board.dig(room.next(way).next(way));
                    trail.push(room.next(way).next(way));
                }
                None => _ = trail.pop(),
            }
        }
        // Opening each dead end makes loops, and so a choice of routes.
        for room in Cell::grid(COLS, ROWS).filter(|it| it.col * it.row % 2 == 1)
        {
            if board.exits(room).count() == 1 {
                let shut =
                    doors(room).filter(|&way| !board.is_open(room.next(way)));
                rng.pick(shut)
                    .into_iter()
                    .for_each(|way| board.dig(room.next(way)));
            }
        }
        board
    }

    /// A maze whose halves mirror each other about an open middle column, with
    /// more loops, so that a long train can be got round.
    pub fn arena(seed: Seed) -> Self {
        let (mut board, mut rng) = (Self::maze(seed), Rng::layout(seed, 0, 1));
        (1..ROWS - 1).for_each(|row| board.dig(Cell::new(START.col, row)));
        for row in [1, START.row, ROWS - 2] {
            board.dig(Cell::new(START.col - 1, row));
        }
        for _ in 0..4 {
            let doors = Cell::grid(START.col, ROWS - 1)
                .filter(|it| it.col * it.row > 0 && (it.col + it.row) % 2 == 1);
            if let Some(door) =
                rng.pick(Vec::from_iter(doors.filter(|&it| !board.is_open(it))))
            {
                board.dig(door);
            }
        }
        for row in &mut board.walls {
            let left = *row & ((1 << START.col) - 1);
            *row = left
                | *row & 1 << START.col
                | left.reverse_bits() >> (32 - COLS);
        }
        board
    }

    /// The cells that are no walls.
    pub fn floor(&self) -> Cells {
        Cell::grid(COLS, ROWS).filter(|&it| self.is_open(it)).collect()
    }

    /// The cells that are walls, in reading order.
    pub fn walls(&self) -> impl Iterator<Item = Cell> {
        Cell::grid(COLS, ROWS).filter(|&it| !self.is_open(it))
    }

    /// Adds an object for every straight stretch of wall. Two stretches share the
    /// cell where they meet.
    pub fn list_walls(&self, objects: &mut Vec<Object>) {
        let mut add = |stretch: Rect| {
            let wall = Object::new(Role::Wall, stretch);
            objects.push(wall.of_kind(things::WALL));
        };
        let walls_in = |row: i32| self.walls_in(row);
        for row in 0..ROWS {
            let (above, here, below) =
                (walls_in(row - 1), walls_in(row), walls_in(row + 1));
            let beside = here << 1 | here >> 1;
            // A wall that stands alone counts as a stretch across.
            let across = here & (beside | !(above | below));
            for col in set_bits(across & !(across << 1)) {
                let length = (across >> col).trailing_ones() as i32;
                add(Rect { w: TILE * length, ..tile(Cell::new(col, row)) });
            }
            for col in set_bits(here & below & !above) {
                let down =
                    (row..).take_while(|&row| walls_in(row) >> col & 1 == 1);
                add(Rect {
                    h: TILE * down.count() as i32,
                    ..tile(Cell::new(col, row))
                });
            }
        }
    }

    /// A bit for each wall of a row. A row that is off the board has none.
    fn walls_in(&self, row: i32) -> u32 {
        self.walls.get(row as usize).map_or(0, |bits| bits & ((1 << COLS) - 1))
    }

    /// A bit for each wall among a cell and the eight around it. The cell may be
    /// just off the board.
    pub fn walls_around(&self, Cell { col, row }: Cell) -> u32 {
        let three = |row| self.walls_in(row) << 2 >> (col + 1) & 0b111;
        three(row - 1) << 6 | three(row) << 3 | three(row + 1)
    }

    /// Whether a cell is on the board and no wall.
    pub fn is_open(&self, Cell { col, row }: Cell) -> bool {
        let inside = (0..COLS).contains(&col) && (0..ROWS).contains(&row);
        inside && self.walls[row as usize] >> col & 1 == 0
    }

    /// The ways out of a cell.
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = Direction> {
        Direction::ALL
            .into_iter()
            .filter(move |&way| self.is_open(cell.next(way)))
    }

    /// Every cell that can be reached from `from`, nearest first, each with the
    /// first step of the way there.
    ///
    /// Decides released medals, through the bot: which of equals comes first.
    pub fn explore(
        mut self,
        from: Cell,
    ) -> impl Iterator<Item = (Cell, Direction)> {
        let mut queue = VecDeque::from([(from, None)]);
        self.walls[from.row as usize] |= 1 << from.col;
        let visits = std::iter::from_fn(move || {
            let (cell, first) = queue.pop_front()?;
            for way in self.clone().exits(cell) {
                let next = cell.next(way);
                self.walls[next.row as usize] |= 1 << next.col;
                queue.push_back((next, first.or(Some(way))));
            }
            Some((cell, first))
        });
        visits.filter_map(|(cell, first)| Some((cell, first?)))
    }

    fn dig(&mut self, cell: Cell) {
        self.walls[cell.row as usize] &= !(1 << cell.col);
    }
}

/// The ways from a room of the maze that lead to another.
fn doors(room: Cell) -> impl Iterator<Item = Direction> + Clone {
    let inside =
        move |&way: &Direction| Board::OPEN.is_open(room.next(way).next(way));
    Direction::ALL.into_iter().filter(inside)
}

/// A cell's place on the screen.
pub const fn tile(cell: Cell) -> Rect {
    cell.on(FIRST)
}

/// The middle of a cell.
pub fn middle(cell: Cell) -> Vec2 {
    tile(cell).centre().into()
}

/// The cell that a place on the board is in.
pub fn cell_at(at: Vec2) -> Cell {
    let off = at.point() - BOARD.corner();
    Cell::new(off.x / TILE, off.y / TILE)
}

/// The nearest place to `at` where a disc of this radius is all on the board.
pub fn confined(at: Vec2, radius: i32) -> Vec2 {
    let room = BOARD.inset(radius);
    let (least, most) = (
        Vec2::from(room.corner()),
        Vec2::px(room.right() - 1, room.bottom() - 1),
    );
    Vec2::new(at.x.clamp(least.x, most.x), at.y.clamp(least.y, most.y))
}

/// Whether two places are at most so many pixels apart.
pub fn within(pixels: i32, a: Vec2, b: Vec2) -> bool {
    let (gap, reach) = (a - b, Fx::px(pixels));
    gap.x.abs() <= reach && gap.y.abs() <= reach && gap.length() <= reach
}

/// The places of the bits that are set, from the lowest.
fn set_bits(mut bits: u32) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros())?;
        bits ^= 1 << lowest;
        Some(lowest as i32)
    })
}
