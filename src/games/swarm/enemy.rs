//! An enemy, the formation, and the ways between them.

use std::array::from_fn;
use std::sync::LazyLock;

use super::body::{Body, FIELD, Shape, Species};
use super::routes::FlightPath;
use crate::make::Timer;
use crate::make::facts::facts;
use crate::make::geometry::{Angle, Fx, Vec2};

/// Faster than any slot moves, so that a returning enemy always catches up.
const GLIDE: Fx = Fx::cents(175);
/// Waves come in briskly, but slowly enough to be picked off.
const WAVE_SPEED: Fx = Fx::cents(225);
/// Just out of sight.
pub const ABOVE: Fx = Fx::px(-8);
/// The height from which a commander opens its beam.
const HOVER: Fx = Fx::px(150);
/// How long a beam lasts. It reaches the ship only after it has opened.
pub const BEAM_TICKS: u32 = 170;
pub const BEAM_OPENING: u32 = 50;
/// Half the width of the beam where it meets the ship.
pub const BEAM_REACH: i32 = 18;

/// A place in the formation of 8 by 4, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub number: u8,
}

impl Slot {
    pub const COUNT: usize = 32;

    /// Every slot.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(|number| Self { number })
    }

    /// Its column, from the left.
    pub fn col(self) -> i32 {
        i32::from(self.number % 8)
    }

    /// Its row, from the top.
    pub fn row(self) -> i32 {
        i32::from(self.number / 8)
    }

    /// Who belongs in it.
    pub fn species(self) -> Species {
        match self.row() {
            0 => Species::Commander,
            1 => Species::Moth,
            _ => Species::Drone,
        }
    }
}

/// Where the formation is on one tick. It sways, bobs and breathes.
pub struct Formation {
    cols: [Fx; 8],
    rows: [Fx; 4],
}

impl Formation {
    /// The formation on this tick.
    pub fn at(tick: u32) -> &'static Self {
        /// All three of its motions come round together in this many ticks.
        const CYCLE: u32 = 1080;
        static ALL: LazyLock<Vec<Formation>> =
            LazyLock::new(|| (0..CYCLE).map(Formation::new).collect());
        &ALL[(tick % CYCLE) as usize]
    }

    fn new(tick: u32) -> Self {
        let wave = |period, size| Fx(Angle::turning(tick, period).swing(size));
        let sway = Vec2::new(wave(360, 24 * 256), wave(270, 5 * 256));
        let breath = wave(180, 256);
        let top = Vec2::px(FIELD.centre().x, 34) + sway;
        let spacing = Vec2::px(19, 16) + Vec2::new(breath, breath / 2);
        Self {
            cols: from_fn(|col| top.x + spacing.x * (2 * col as i32 - 7) / 2),
            rows: from_fn(|row| top.y + spacing.y * row as i32),
        }
    }

    /// Where a slot is.
    pub fn place(&self, slot: Slot) -> Vec2 {
        Vec2::new(
            self.cols[slot.col() as usize],
            self.rows[slot.row() as usize],
        )
    }
}

/// What an enemy is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// With a tag of its own, it is quicker to tell apart.
#[repr(u8)]
pub enum Flight {
    Home {
        slot: Slot,
    },
    /// Waiting in its slot, about to dive.
    Roused {
        slot: Slot,
        timer: Timer,
    },
    /// Gliding into a slot.
    Homing {
        slot: Slot,
    },
    /// Flying in with its wave.
    Arriving {
        route: FlightPath,
        slot: Slot,
    },
    Diving {
        route: FlightPath,
    },
    /// Flying by in a bonus wave.
    Passing {
        route: FlightPath,
    },
    /// On its way to open a beam over `x`.
    Stalking {
        x: Fx,
    },
    Beaming {
        timer: Timer,
    },
    /// The queen or a gun of hers, `offset` from her middle.
    Enthroned {
        offset: Vec2,
    },
    /// Straight down and out.
    Dropping,
    /// Out of sight, with nowhere to go yet.
    Gone,
}

/// What a commander brings along, which makes it worth more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    Alone,
    Escorts { count: u8 },
    Captive,
}

/// An enemy.
#[derive(Clone, Copy, Debug)]
pub struct Enemy {
    pub body: Body,
    pub flight: Flight,
    pub health: u8,
    pub company: Company,
    /// The wave that it is flying in with, while that can pay its bonus.
    pub wave: Option<u8>,
}

facts!(Slot { number });
facts!(enum Flight {
    0 => Home { slot },
    1 => Homing { slot },
    2 => Arriving { route, slot },
    3 => Diving { route },
    4 => Passing { route },
    5 => Stalking { x },
    6 => Beaming { timer },
    7 => Dropping,
    8 => Gone,
    9 => Roused { slot, timer },
    10 => Enthroned { offset },
});
facts!(enum Company { 0 => Alone, 1 => Escorts { count }, 2 => Captive });
facts!(Enemy { body, flight, health, company } added { wave });

impl Enemy {
    /// An enemy that one hit destroys.
    pub fn new(species: Species, at: Vec2, flight: Flight) -> Self {
        let body = Body::new(Shape::Enemy { species }, at);
        Self { body, flight, health: 1, company: Company::Alone, wave: None }
    }

    /// What it is.
    pub fn species(&self) -> Species {
        match self.body.shape {
            Shape::Enemy { species } => species,
            _ => unreachable!("an enemy has an enemy's shape"),
        }
    }

    /// The slot that it holds or has claimed. A rogue has given up its own.
    pub fn slot(&self) -> Option<Slot> {
        match self.flight {
            Flight::Home { slot }
            | Flight::Roused { slot, .. }
            | Flight::Homing { slot }
            | Flight::Arriving { slot, .. } => Some(slot),
            _ => None,
        }
    }

    /// Whether it has left the formation to attack.
    pub fn is_rogue(&self) -> bool {
        self.slot().is_none() && !matches!(self.flight, Flight::Passing { .. })
    }

    /// Whether it flies a route.
    pub fn is_on_a_curve(&self) -> bool {
        use Flight::{Arriving, Diving, Passing};
        matches!(self.flight, Arriving { .. } | Diving { .. } | Passing { .. })
    }

    /// Whether it is the queen, or a gun of hers.
    pub fn is_enthroned(&self) -> bool {
        matches!(self.flight, Flight::Enthroned { .. })
    }

    /// Whether it is after the ship with a beam, and has not got it yet.
    pub fn is_hunting(&self) -> bool {
        matches!(self.flight, Flight::Stalking { .. } | Flight::Beaming { .. })
            && self.company != Company::Captive
    }

    /// Whether its beam holds whatever is at `x` in the ship's row.
    pub fn beam_covers(&self, x: Fx) -> bool {
        let Flight::Beaming { timer } = self.flight else { return false };
        timer.left() <= BEAM_TICKS - BEAM_OPENING
            && self.company != Company::Captive
            && (x - self.body.at.x).abs() < Fx::px(BEAM_REACH)
    }

    /// Moves with its slot, which is now `at`.
    pub fn stay_in(&mut self, at: Vec2) {
        self.body.move_to(at);
        self.wave = None;
    }

    /// Moves for one tick. A rogue flies at `speed`.
    #[inline(always)]
    pub fn fly(&mut self, formation: &Formation, speed: Fx) {
        let at = self.body.at;
        let (to, next) = match &mut self.flight {
            &mut Flight::Home { slot } => {
                return self.stay_in(formation.place(slot));
            }
            Flight::Roused { slot, timer } => {
                timer.tick();
                (formation.place(*slot), None)
            }
            &mut Flight::Homing { slot } => {
                let to = at + at.step_to(formation.place(slot), GLIDE);
                let there = to == formation.place(slot);
                (to, there.then_some(Flight::Home { slot }))
            }
            Flight::Arriving { route, slot } => self.body.follow(
                route,
                WAVE_SPEED,
                Flight::Homing { slot: *slot },
            ),
            Flight::Diving { route } => {
                self.body.follow(route, speed, Flight::Dropping)
            }
            Flight::Passing { route } => {
                self.body.follow(route, WAVE_SPEED, Flight::Gone)
            }
            Flight::Stalking { x } => {
                let post = Vec2::new(*x, HOVER);
                let to = at + at.step_to(post, speed);
                let beam = Flight::Beaming { timer: Timer::of(BEAM_TICKS) };
                (to, (to == post).then_some(beam))
            }
            Flight::Beaming { timer } => {
                (at, timer.tick().then_some(Flight::Dropping))
            }
            Flight::Dropping => (at + Vec2::new(Fx::ZERO, speed), None),
            Flight::Enthroned { .. } | Flight::Gone => (at, None),
        };
        self.body.move_to(to);
        if to.y > Fx::px(FIELD.bottom() + 8) {
            self.flight = Flight::Gone;
        } else if let Some(next) = next {
            self.flight = next;
        }
        if matches!(self.flight, Flight::Home { .. } | Flight::Gone) {
            self.wave = None;
        }
    }
}

impl Body {
    /// The next place on `route`; or at its end, straight on and `then`.
    #[inline(always)]
    fn follow(
        &self,
        route: &mut FlightPath,
        speed: Fx,
        then: Flight,
    ) -> (Vec2, Option<Flight>) {
        match route.fly(speed) {
            Some(to) => (to, None),
            None => (self.at + self.velocity, Some(then)),
        }
    }
}
