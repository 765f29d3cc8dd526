//! An enemy that walks a grid, and makes up its mind two turns ahead. What it
//! will do can therefore be shown, and it never takes anyone by surprise.
//!
//! Decides released runs: each choice, and the draws that it takes.

use super::Cells;
use crate::make::art::Sector;
use crate::make::facts::facts;
use crate::make::geometry::{Angle, Cell, Direction, Fx, Point, Rect, Vec2};
use crate::make::{Canvas, Color, Rng};

/// What it goes by when it chooses a way.
pub struct Urge<'a> {
    pub floor: &'a Cells,
    /// It takes the way that ends nearest to this, as the crow flies,
    pub goal: Cell,
    /// but for one choice in this many.
    pub whim: u32,
    pub rng: &'a mut Rng,
}

impl Urge<'_> {
    /// The way on from `cell`. It turns back only in a dead end.
    fn way_on(&mut self, cell: Cell, came: Direction) -> Direction {
        let ways = self.floor.exits(cell).filter(|&it| it != came.opposite());
        let gap = |&way: &Direction| {
            let to = cell.next(way);
            (to.col - self.goal.col).pow(2) + (to.row - self.goal.row).pow(2)
        };
        let whim = ways.clone().count() > 1 && self.rng.one_in(self.whim);
        let way = if whim { self.rng.pick(ways) } else { ways.min_by_key(gap) };
        way.unwrap_or(came.opposite())
    }
}

/// Where it is, and where it is going.
#[derive(Clone, Copy, Debug)]
pub struct Prowler {
    /// The cell whose middle it last passed, and how far it has gone since.
    pub from: Cell,
    pub along: i32,
    /// The way that it is going, and its next two.
    pub ways: [Direction; 3],
}

facts!(Prowler { from, along, ways });

impl Prowler {
    /// A cell's side in the units of its speed. Many paces divide it.
    pub const CELL: i32 = 720;
    /// The most that it may go in a tick for a turn to show 18 ticks ahead.
    pub const TOP_SPEED: i32 = 2 * Self::CELL / 18 - 4;

    /// One in the middle of `cell`, which got there going `came`.
    pub fn new(cell: Cell, mut came: Direction, urge: &mut Urge) -> Self {
        let mut at = cell;
        let ways = [(); 3].map(|()| {
            came = urge.way_on(at, came);
            at = at.next(came);
            came
        });
        Self { from: cell, along: 0, ways }
    }

    /// Goes on for a tick, and tells whether it passed the middle of a cell.
    pub fn advance(&mut self, speed: i32, urge: &mut Urge) -> bool {
        self.along += speed;
        let passed = self.along >= Self::CELL;
        if passed {
            let [_, next, .., end] = self.route();
            let [_, second, third] = self.ways;
            self.ways = [second, third, urge.way_on(end, third)];
            (self.from, self.along) = (next, self.along - Self::CELL);
        }
        passed
    }

    /// The cell that it is in.
    pub fn cell(&self) -> Cell {
        if 2 * self.along < Self::CELL {
            self.from
        } else {
            self.from.next(self.ways[0])
        }
    }

    /// The cell that it comes from, and the three that it will go through.
    pub fn route(&self) -> [Cell; 4] {
        let mut route = [self.from; 4];
        for (n, way) in self.ways.into_iter().enumerate() {
            route[n + 1] = route[n].next(way);
        }
        route
    }

    /// Where it can be after each step: its route, and then anywhere onward.
    pub fn whereabouts(
        &self,
        floor: Cells,
    ) -> impl Iterator<Item = Cells> + use<> {
        let [known @ .., end] = self.route().map(|it| Cells::from_iter([it]));
        known.into_iter().chain(floor.rings(end, Some(self.route()[2])))
    }

    /// Its centre, on a grid whose cell (0, 0) is `first`.
    pub fn centre(&self, first: Rect) -> Point {
        let way = self.ways[0].angle();
        self.from
            .on(first)
            .centre()
            .toward(way, self.along * first.w / Self::CELL)
    }

    /// How far it goes in a tick at this `speed`, on the same grid.
    pub fn velocity(&self, speed: i32, first: Rect) -> Vec2 {
        let pace = Fx(speed * Fx::px(first.w).0 / Self::CELL);
        Vec2::polar(self.ways[0].angle(), pace)
    }

    /// Draws an arrow for each turn that it has decided on, where it will be.
    pub fn draw_route(&self, canvas: &mut Canvas, first: Rect, ink: Color) {
        let (route, size) = (self.route(), first.w / 4);
        for (cell, way) in route.iter().zip(self.ways).skip(1) {
            let way = way.angle();
            let tip = cell.on(first).centre().toward(way, size * 2 / 3);
            canvas.pie(tip, size + 1, Sector::about(way + Angle(180), 38), ink);
        }
    }
}
