//! The rules of both modes.

use serde_json::{Value, json};

use super::events::{CAUGHT, CHILL, FREEZE, HOP, LEVEL_UP};
use super::hall::{self, SIDE, TILE};
use super::spider::{Floor, Gait, START_SPEED, Spider, TOP_SPEED};
use crate::game::{Outcome, Rules, Status};
use crate::kit::EarlyPress;
use crate::sim::{
    Button, Cell, Direction, Events, Pad, Rng, Seed, Timer, facts,
};

/// How often Carlin can freeze the floor in a whole game.
pub const ICE: u32 = 3;
/// Ticks from hop to hop in `hunt`: she outruns the spider until level 3.
pub const HOP_TICKS: u32 = 12;
/// Ticks to take in a new hall in `hunt`, before anything moves.
pub const STILL_TICKS: u32 = 45;

/// A game of Infinite Halls.
#[derive(Clone)]
pub struct Halls {
    seed: Seed,
    pub rng: Rng,
    pub level: u32,
    pub carlin: Cell,
    /// Only the picture cares.
    pub facing: Direction,
    pub spider: Spider,
    /// The door's left edge, in pixels from the hall's.
    pub door_x: i32,
    pub ice: Option<Cell>,
    pub ice_left: u32,
    /// Runs while a `hunt` hall stands still.
    pub still: Timer,
    /// Runs until she can hop again, in `hunt`.
    pub landing: Timer,
    early: EarlyPress,
}

facts!(Halls {
    seed,
    rng,
    level,
    carlin,
    spider,
    door_x,
    ice,
    ice_left,
    still,
    landing,
    early,
} except { facing });

impl Halls {
    /// The start of a game.
    pub fn new(seed: Seed, gait: Gait) -> Self {
        Self::hall(seed, 1, gait, START_SPEED)
    }

    /// The start of a level, with all ice in hand.
    pub fn hall(seed: Seed, level: u32, gait: Gait, speed: i32) -> Self {
        let mut layout = Rng::layout(seed, level, 0);
        let carlin = Cell::new(layout.within(0..=SIDE - 1), SIDE - 1);
        let lair = Cell::new(layout.within(0..=SIDE - 1), 0);
        Self {
            seed,
            rng: Rng::behaviour(seed),
            level,
            carlin,
            facing: Direction::Down,
            spider: Spider::new(gait, lair, carlin, speed),
            door_x: layout.within(0..=(SIDE - 1) * TILE),
            ice: None,
            ice_left: ICE,
            still: Timer::of(if gait == Gait::Hunt { STILL_TICKS } else { 0 }),
            landing: Timer::DONE,
            early: EarlyPress::default(),
        }
    }

    /// The one cell whose centre is under the door.
    pub fn doorstep(&self) -> Cell {
        Cell::new((self.door_x + TILE / 2 - 1) / TILE, 0)
    }

    /// Whether the spider has her.
    pub fn caught(&self) -> bool {
        self.spider.cell() == self.carlin
    }

    fn hunted(&self) -> bool {
        self.spider.gait() == Gait::Hunt
    }

    fn freeze(&mut self, events: &mut Events) {
        let needless = self.hunted() && self.ice == Some(self.carlin);
        if self.ice_left > 0 && !needless {
            self.ice_left -= 1;
            self.ice = Some(self.carlin);
            events.emit(&FREEZE, hall::tile(self.carlin).centre());
        }
    }

    /// The way that she hops on this tick of `hunt`, if she may and wants to.
    fn paced_hop(&mut self, pad: Pad) -> Option<Direction> {
        self.landing.tick();
        self.early.listen(pad, HOP_TICKS);
        if self.landing.running() || self.still.running() {
            return None;
        }
        // Of two held arrows the open one counts, so she rounds corners.
        let open = |way: &Direction| hall::is_path(self.carlin.next(*way));
        let way =
            self.early.take().into_iter().chain(pad.held.ways()).find(open)?;
        self.landing = Timer::of(HOP_TICKS);
        Some(way)
    }

    fn hop(&mut self, way: Direction, events: &mut Events) {
        self.facing = way;
        if hall::is_path(self.carlin.next(way)) {
            events.emit(&HOP, hall::tile(self.carlin).centre());
            self.carlin = self.carlin.next(way);
        }
    }

    fn move_spider(&mut self, events: &mut Events) {
        let mut floor = Floor { carlin: self.carlin, ice: self.ice };
        self.spider.scuttle(&mut floor, &mut self.rng);
        if let Some(ice) = self.ice.take_if(|_| floor.ice.is_none()) {
            events.emit(&CHILL, hall::tile(ice).centre());
        }
    }

    fn level_up(&mut self, events: &mut Events) {
        let speed = (self.spider.speed * 11 / 10).clamp(START_SPEED, TOP_SPEED);
        *self = Self {
            rng: self.rng.clone(),
            ice_left: self.ice_left,
            ..Self::hall(self.seed, self.level + 1, self.spider.gait(), speed)
        };
        events.emit(&LEVEL_UP, hall::tile(self.carlin).centre());
    }
}

impl Rules for Halls {
    fn tick(&mut self, pad: Pad, events: &mut Events) {
        if pad.pressed.has(Button::Fire) {
            self.freeze(events);
        }
        let way = match self.spider.gait() {
            Gait::Skitter => pad.pressed.direction(),
            Gait::Hunt => self.paced_hop(pad),
        };
        if let Some(way) = way {
            self.hop(way, events);
        }
        // A spider that shares her cell does not move, so they cannot swap.
        if self.still.running() {
            self.still.tick();
        } else {
            self.move_spider(events);
        }
        if self.caught() {
            events.emit(&CAUGHT, hall::tile(self.carlin).centre());
        } else if self.carlin == self.doorstep() {
            self.level_up(events);
        }
    }

    fn status(&self) -> Status {
        let outcome =
            if self.caught() { Outcome::Lost } else { Outcome::Playing };
        Status { score: self.level, level: self.level, outcome }
    }

    fn view(&self) -> Value {
        let pair = |cell: Cell| [cell.col, cell.row];
        json!({
            "carlin": pair(self.carlin),
            "spider_cell": pair(self.spider.cell()),
            "speed": self.spider.speed,
            "ice": self.ice.map(pair),
            "ice_left": self.ice_left,
            "door_x": self.door_x,
        })
    }
}
