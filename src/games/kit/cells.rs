//! Sets of cells on a small grid, and the ways through them.
//!
//! Decides released runs: the order of cells, and of a cell's exits.

use crate::make::facts::facts;
use crate::make::geometry::{Cell, Direction};

/// No game's grid is larger.
const COLS: i32 = 20;
const ROWS: usize = 13;

/// Some cells, as a bit for each cell of each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells {
    rows: [u32; ROWS],
}

facts!(Cells { rows });

/// A number for each cell of the grid.
#[derive(Clone, Copy)]
pub struct CellMap([[i32; COLS as usize]; ROWS]);

impl CellMap {
    /// The same number everywhere.
    pub fn filled(number: i32) -> Self {
        Self([[number; COLS as usize]; ROWS])
    }
}

impl std::ops::Index<Cell> for CellMap {
    type Output = i32;
    fn index(&self, cell: Cell) -> &i32 {
        &self.0[cell.row as usize][cell.col as usize]
    }
}

impl std::ops::IndexMut<Cell> for CellMap {
    fn index_mut(&mut self, cell: Cell) -> &mut i32 {
        &mut self.0[cell.row as usize][cell.col as usize]
    }
}

impl Cells {
    /// The distance to a cell that cannot be reached.
    pub const FAR: i32 = 99;

    /// Whether `cell` is one of them.
    pub fn has(&self, Cell { col, row }: Cell) -> bool {
        let bits = self.rows.get(row as usize).copied().unwrap_or(0);
        (0..COLS).contains(&col) && bits >> col & 1 == 1
    }

    /// Adds a cell of the grid.
    pub fn insert(&mut self, cell: Cell) {
        self.rows[cell.row as usize] |= 1 << cell.col;
    }

    /// Takes a cell out, and tells whether it was there.
    pub fn remove(&mut self, cell: Cell) -> bool {
        let had = self.has(cell);
        if had {
            self.rows[cell.row as usize] ^= 1 << cell.col;
        }
        had
    }

    /// How many there are.
    pub fn count(&self) -> i32 {
        self.rows.iter().map(|row| row.count_ones() as i32).sum()
    }

    /// Each of them, in reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        (0..).zip(self.rows).flat_map(|(row, bits)| {
            let rests = std::iter::successors(Some(bits), |it| {
                Some(it & it.wrapping_sub(1))
            });
            let rests = rests.take_while(|&it| it != 0);
            rests.map(move |it| Cell::new(it.trailing_zeros() as i32, row))
        })
    }

    /// The ways from `cell` to one of them.
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |&way| self.has(cell.next(way)))
    }

    /// Those that a walk from `from` first gets to with each step, never
    /// entering `behind`. The first ring is `from` itself.
    pub fn rings(
        mut self,
        from: Self,
        behind: Option<Cell>,
    ) -> impl Iterator<Item = Self> {
        if let Some(behind) = behind {
            self.remove(behind);
        }
        let further = move |ring: &Self| {
            let row = |n: usize| ring.rows.get(n).copied().unwrap_or(0);
            let rows = std::array::from_fn(|n| {
                self.rows[n] &= !row(n);
                self.rows[n]
                    & (row(n) << 1
                        | row(n) >> 1
                        | row(n + 1)
                        | row(n.wrapping_sub(1)))
            });
            Some(Self { rows })
        };
        std::iter::successors(Some(from), further)
            .take_while(|ring| ring.count() > 0)
    }

    /// The steps through them from each cell to the nearest of `goals`.
    pub fn distances(self, goals: impl IntoIterator<Item = Cell>) -> CellMap {
        let mut map = CellMap::filled(Self::FAR);
        for (steps, ring) in
            (0..).zip(self.rings(goals.into_iter().collect(), None))
        {
            ring.iter().for_each(|cell| map[cell] = steps);
        }
        map
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
