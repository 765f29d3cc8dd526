//! How the spider moves. A move is swept a cell at a time, so that at any
//! speed it meets whatever lies in its way.

use super::hall::{self, HALL, TILE};
use crate::make::Rng;
use crate::make::facts::facts;
use crate::make::geometry::{Cell, Direction, Point};

/// The speed in the first hall, and the least in any: 10, in hundredths.
pub const START_SPEED: i32 = 1_000;
/// The speed stops growing at 1,000.
pub const TOP_SPEED: i32 = 100_000;
/// At a junction, one choice in this many is random, so that a hunter can be
/// read but never quite trusted.
const WHIM: u32 = 8;

/// The way that the spider gets about, which is what sets the modes apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// A random direction on every tick.
    Skitter,
    /// Along the corridors, towards Carlin.
    Hunt,
}

impl Gait {
    /// A cell's side, in the hundredths of a unit that speed is kept in.
    pub const fn cell(self) -> i32 {
        match self {
            Self::Skitter => 6_000,
            // At speed 10 a cell takes 14.4 ticks, against Carlin's 12.
            Self::Hunt => 14_400,
        }
    }
}

/// What the spider can run into.
#[derive(Clone, Copy)]
pub struct Floor {
    pub carlin: Cell,
    pub ice: Option<Cell>,
}

/// The spider.
#[derive(Clone, Copy, Debug)]
pub struct Spider {
    gait: Gait,
    /// Its centre, in hundredths of a unit from the hall's top left.
    x: i32,
    y: i32,
    pub heading: Direction,
    /// Hundredths of a unit a tick.
    pub speed: i32,
}

facts!(enum Gait { 0 => Skitter, 1 => Hunt });
facts!(Spider { gait, x, y, heading, speed });

impl Spider {
    /// A spider in the middle of `cell` that faces the way to Carlin.
    pub fn new(gait: Gait, cell: Cell, carlin: Cell, speed: i32) -> Self {
        let [x, y] =
            [cell.col, cell.row].map(|n| n * gait.cell() + gait.cell() / 2);
        let heading = nearest(hall::exits(cell), cell, carlin);
        Self { gait, x, y, heading, speed }
    }

    /// How it gets about.
    pub fn gait(&self) -> Gait {
        self.gait
    }

    /// The cell that its centre is in.
    pub fn cell(&self) -> Cell {
        Cell::new(self.x / self.gait.cell(), self.y / self.gait.cell())
    }

    /// Its centre on the screen.
    pub fn centre(&self) -> Point {
        let pixels = |units| units * TILE / self.gait.cell();
        HALL.corner().by(pixels(self.x), pixels(self.y))
    }

    /// Moves for one tick. It stops on Carlin, and uses up ice that it meets.
    pub fn scuttle(&mut self, floor: &mut Floor, rng: &mut Rng) {
        if self.gait == Gait::Skitter {
            self.heading = rng.choose(Direction::ALL);
        }
        self.run(self.speed, floor, Some(rng));
    }

    /// Runs `distance`. Without a generator a hunter has no whims, which is
    /// how the bot imagines it.
    pub fn run(
        &mut self,
        mut distance: i32,
        floor: &mut Floor,
        mut rng: Option<&mut Rng>,
    ) {
        let size = self.gait.cell();
        while distance > 0 && self.cell() != floor.carlin {
            let from = self.cell();
            let mut room = self.distance_to_edge();
            if !hall::is_path(from.next(self.heading)) {
                room -= 1;
            }
            if let Some(middle) = self.distance_to_turn() {
                room = middle;
            }
            if room == 0 {
                return;
            }
            let stride = room.min(distance);
            self.x += self.heading.step().x * stride;
            self.y += self.heading.step().y * stride;
            distance -= stride;
            if self.cell() != from && floor.ice == Some(self.cell()) {
                floor.ice = None;
                self.speed /= 4;
                distance /= 4;
            }
            let centred =
                self.x % size == size / 2 && self.y % size == size / 2;
            if self.gait == Gait::Hunt && centred {
                self.turn(floor.carlin, rng.as_deref_mut());
            }
        }
    }

    /// How far it is into its cell, along the axis that it runs on.
    fn offset(&self) -> i32 {
        let along = if self.heading.step().x == 0 { self.y } else { self.x };
        along % self.gait.cell()
    }

    /// How far it must run to be in the next cell.
    fn distance_to_edge(&self) -> i32 {
        match self.heading {
            Direction::Up | Direction::Left => self.offset() + 1,
            _ => self.gait.cell() - self.offset(),
        }
    }

    /// How far ahead the middle of its cell is, where a hunter picks its way.
    fn distance_to_turn(&self) -> Option<i32> {
        let step = self.heading.step();
        let ahead = (self.gait.cell() / 2 - self.offset()) * (step.x + step.y);
        (self.gait == Gait::Hunt && ahead > 0).then_some(ahead)
    }

    fn turn(&mut self, carlin: Cell, rng: Option<&mut Rng>) {
        let (cell, back) = (self.cell(), self.heading.opposite());
        let ways = hall::exits(cell).filter(move |&way| way != back);
        let junction = ways.clone().count() > 1;
        let whim = rng.filter(|_| junction).and_then(|rng| {
            if rng.one_in(WHIM) { rng.pick(ways.clone()) } else { None }
        });
        self.heading = whim.unwrap_or_else(|| nearest(ways, cell, carlin));
    }
}

/// The one of `ways` out of `cell` that is shortest to `goal`.
fn nearest(
    ways: impl Iterator<Item = Direction>,
    cell: Cell,
    goal: Cell,
) -> Direction {
    ways.min_by_key(|&way| hall::distance(cell.next(way), goal))
        .expect("the hall has no dead ends")
}
