//! The two halves of the maze, and what is laid in them.

use crate::games::eater::board::{COLS, ROWS, START};
use crate::games::kit::Cells;
use crate::make::Rng;
use crate::make::facts::facts;
use crate::make::geometry::{Cell, Direction};

/// One side of the middle column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Left,
    Right,
}

facts!(enum Half { 0 => Left, 1 => Right });

impl Half {
    /// Both.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The half that a cell is in, unless it is in the middle column.
    pub fn of(cell: Cell) -> Option<Self> {
        (cell.col != START.col)
            .then(|| Self::BOTH[usize::from(cell.col > START.col)])
    }

    /// The other one.
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// Those of `cells` that are in it.
    pub fn part(self, cells: Cells) -> Cells {
        cells.iter().filter(|&it| Self::of(it) == Some(self)).collect()
    }

    /// A trail of at most `length` cells that can be run without turning back.
    /// It is the longest of a few random walks in from the middle.
    pub fn trail(
        self,
        floor: Cells,
        length: usize,
        rng: &mut Rng,
    ) -> Vec<Cell> {
        let room = self.part(floor);
        let mut walk = || {
            let doors =
                room.iter().filter(|it| (it.col - START.col).abs() == 1);
            let (mut free, mut trail) = (room, Vec::from_iter(rng.pick(doors)));
            while let Some(&last) =
                trail.last().filter(|_| trail.len() < length)
            {
                free.remove(last);
                let Some(way) = rng.pick(free.exits(last)) else { break };
                trail.push(last.next(way));
            }
            trail
        };
        (0..12).map(|_| walk()).max_by_key(Vec::len).unwrap_or_default()
    }

    /// The walls of it that a sleeper can lie on.
    pub fn beds(self, floor: Cells) -> impl Iterator<Item = Cell> + Clone {
        let is_bed = move |&it: &Cell| {
            !floor.has(it)
                && Self::of(it) == Some(self)
                && floor.exits(it).next().is_some()
        };
        Vec::from_iter(Cell::grid(COLS, ROWS).filter(is_bed)).into_iter()
    }
}

/// Whether one of `cells` is beside `cell`.
pub fn is_beside(cells: &Cells, cell: Cell) -> bool {
    Direction::ALL.into_iter().any(|way| cells.has(cell.next(way)))
}
