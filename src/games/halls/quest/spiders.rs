//! What the spiders of the quest do.

use crate::games::halls::breed::Breed;
use crate::games::kit::{Cells, Prowler, Urge};
use crate::make::Timer;
use crate::make::facts::facts;
use crate::make::geometry::{Cell, Direction};

/// Long enough to get back to it from four cells away and more.
pub const FROZEN: u32 = 120;
/// Ticks from being shattered to coming back; for the last of them it shows.
pub const GONE: u32 = 180;
pub const HATCHING: u32 = 60;
/// A charger's warning, and its rest after it has hit the wall.
pub const REARING: u32 = 30;
pub const DAZED: u32 = 40;
/// Three times as fast as Carlin.
pub const CHARGE: i32 = Prowler::CELL / 4;
/// A weaver leaves a web on one cell in this many.
const WEAVE: u32 = 4;

/// What a spider is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    Prowling,
    Rearing {
        timer: Timer,
    },
    Charging,
    Dazed {
        timer: Timer,
    },
    Frozen {
        timer: Timer,
    },
    /// Shattered. It is in its lair, where it will hatch again.
    Gone {
        timer: Timer,
    },
}

impl Doing {
    /// Its name in a trace, and the ticks that it will last, if that is known.
    pub fn shown(self) -> (&'static str, Option<u32>) {
        match self {
            Self::Prowling => ("prowling", None),
            Self::Charging => ("charging", None),
            Self::Rearing { timer } => ("rearing", Some(timer.left())),
            Self::Dazed { timer } => ("dazed", Some(timer.left())),
            Self::Frozen { timer } => ("frozen", Some(timer.left())),
            Self::Gone { timer } => ("gone", Some(timer.left())),
        }
    }
}

/// What a spider's tick brought about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Wove(Cell),
    Reared,
    HitTheWall,
}

/// One spider.
#[derive(Clone, Copy, Debug)]
pub struct Spider {
    pub breed: Breed,
    pub lair: Cell,
    pub walk: Prowler,
    pub doing: Doing,
    /// Cells that it has walked.
    steps: u32,
}

facts!(enum Doing {
    0 => Prowling,
    1 => Rearing { timer },
    2 => Charging,
    3 => Dazed { timer },
    4 => Frozen { timer },
    5 => Gone { timer },
});
facts!(Spider { breed, lair, walk, doing, steps });

impl Spider {
    /// A spider in its lair.
    pub fn new(breed: Breed, lair: Cell, urge: &mut Urge) -> Self {
        let walk = Prowler::new(lair, Direction::Down, urge);
        Self { breed, lair, walk, doing: Doing::Prowling, steps: 0 }
    }

    /// Whether it catches Carlin if they share a cell.
    pub fn is_dangerous(&self) -> bool {
        !matches!(self.doing, Doing::Frozen { .. } | Doing::Gone { .. })
    }

    /// Stops in the middle of `cell`, with a new route for when it goes on.
    pub fn halt(&mut self, cell: Cell, doing: Doing, urge: &mut Urge) {
        (self.walk, self.doing) =
            (Prowler::new(cell, self.walk.ways[0], urge), doing);
    }

    /// The cells that it has shown that it will go through next.
    pub fn coming(&self, floor: Cells) -> Vec<Cell> {
        match self.doing {
            Doing::Rearing { .. } | Doing::Charging => {
                self.lane(floor).collect()
            }
            _ => self.walk.route()[1..].to_vec(),
        }
    }

    /// The cells ahead of a charger, up to the wall.
    pub fn lane(&self, floor: Cells) -> impl Iterator<Item = Cell> + use<> {
        lane(floor, self.walk.from, self.walk.ways[0])
    }

    /// Acts for a tick.
    pub fn act(
        &mut self,
        speed: i32,
        carlin: Cell,
        urge: &mut Urge,
    ) -> Option<Deed> {
        match &mut self.doing {
            Doing::Prowling => {
                let arrived = self.walk.advance(speed, urge);
                return arrived.then(|| self.arrive(carlin, *urge.floor))?;
            }
            Doing::Charging => return self.charge(urge),
            Doing::Rearing { timer } => {
                if timer.tick() {
                    self.doing = Doing::Charging;
                }
            }
            Doing::Dazed { timer }
            | Doing::Frozen { timer }
            | Doing::Gone { timer } => {
                if timer.tick() {
                    self.doing = Doing::Prowling;
                }
            }
        }
        None
    }

    /// What its breed does in the middle of a cell.
    fn arrive(&mut self, carlin: Cell, floor: Cells) -> Option<Deed> {
        let cell = self.walk.from;
        self.steps += 1;
        match self.breed {
            Breed::Hunter => None,
            Breed::Weaver => {
                self.steps.is_multiple_of(WEAVE).then_some(Deed::Wove(cell))
            }
            Breed::Charger => {
                let sees = |&way: &Direction| {
                    lane(floor, cell, way).any(|it| it == carlin)
                };
                let way = Direction::ALL.into_iter().find(sees)?;
                self.walk = Prowler { from: cell, along: 0, ways: [way; 3] };
                self.doing = Doing::Rearing { timer: Timer::of(REARING) };
                Some(Deed::Reared)
            }
        }
    }

    fn charge(&mut self, urge: &mut Urge) -> Option<Deed> {
        let way = self.lane(*urge.floor).next();
        let walk = &mut self.walk;
        walk.along += CHARGE;
        if let Some(next) = way.filter(|_| walk.along >= Prowler::CELL) {
            (walk.from, walk.along) = (next, 0);
        }
        self.lane(*urge.floor).next().is_none().then(|| {
            self.halt(
                self.walk.from,
                Doing::Dazed { timer: Timer::of(DAZED) },
                urge,
            );
            Deed::HitTheWall
        })
    }
}

fn lane(
    floor: Cells,
    from: Cell,
    way: Direction,
) -> impl Iterator<Item = Cell> {
    let line = std::iter::successors(Some(from.next(way)), move |it| {
        Some(it.next(way))
    });
    line.take_while(move |&cell| floor.has(cell))
}
