//! The rules of `classic` and `hunt`.

use serde::Serialize;

use super::dread::mood_near;
use super::editions::{CLASSIC_1, Params};
use super::events::{CAUGHT, CHILL, FREEZE, HOP, LEVEL_UP};
use super::hall::{self, SIDE, TILE};
use super::hops::Hops;
use super::spider::{Floor, START_SPEED, Spider, TOP_SPEED};
use crate::make::bots::{Gauge, Object};
use crate::make::facts::facts;
use crate::make::geometry::{Cell, Direction, Point};
use crate::make::sound::Mood;
use crate::make::{
    Button, Canvas, Events, Game, Outcome, Pad, Rng, Scene, Seed, Status, Timer,
};

/// A game of Infinite Halls.
#[derive(Clone)]
pub struct Halls {
    pub params: &'static Params,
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
    /// Runs while a new hall stands still.
    pub still: Timer,
    pub hops: Hops,
}

facts!(state Halls {
    seed,
    rng,
    level,
    carlin,
    spider,
    door_x,
    ice,
    ice_left,
    still,
    hops,
} except { params, facing });

impl Halls {
    /// The start of a game.
    pub fn new(params: &'static Params, seed: Seed) -> Self {
        Self::hall(params, seed, 1, START_SPEED)
    }

    /// The start of a level, with all ice in hand.
    pub fn hall(
        params: &'static Params,
        seed: Seed,
        level: u32,
        speed: i32,
    ) -> Self {
        let mut layout = Rng::layout(seed, level, 0);
        let carlin = Cell::new(layout.within(0..=SIDE - 1), SIDE - 1);
        let lair = Cell::new(layout.within(0..=SIDE - 1), 0);
        Self {
            params,
            seed,
            rng: Rng::new(seed),
            level,
            carlin,
            facing: Direction::Down,
            spider: Spider::new(params.gait, lair, carlin, speed),
            door_x: layout.within(0..=(SIDE - 1) * TILE),
            ice: None,
            ice_left: params.ice,
            still: Timer::of(params.still_ticks),
            hops: Hops::default(),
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

    fn freeze(&mut self, events: &mut Events) {
        let needless =
            !self.params.refreezing_costs && self.ice == Some(self.carlin);
        if self.ice_left > 0 && !needless {
            self.ice_left -= 1;
            self.ice = Some(self.carlin);
            events.emit(&FREEZE, hall::tile(self.carlin).centre());
        }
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
        let speed = self.spider.speed * self.params.speed_growth / 100;
        let speed = speed.clamp(START_SPEED, TOP_SPEED);
        *self = Self {
            rng: self.rng.clone(),
            ice_left: self.ice_left,
            ..Self::hall(self.params, self.seed, self.level + 1, speed)
        };
        events.emit(&LEVEL_UP, hall::tile(self.carlin).centre());
    }
}

impl Game for Halls {
    fn start(seed: Seed) -> Self {
        Self::new(&CLASSIC_1, seed)
    }

    fn tick(&mut self, pad: Pad, events: &mut Events) {
        if pad.pressed.has(Button::Fire) {
            self.freeze(events);
        }
        let way = match self.params.hop_ticks {
            None => pad.pressed.direction(),
            Some(ticks) => {
                let open = |way| hall::is_path(self.carlin.next(way));
                self.hops.next(pad, ticks, open, self.still)
            }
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

    fn forget(&mut self, guess: Seed) {
        (self.seed, self.rng) = (guess, Rng::new(guess));
    }

    fn mood(&self) -> Mood {
        mood_near(self.level, self.carlin, [self.spider.cell()])
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas) {
        self.paint(scene, canvas);
    }

    fn draw_actors(&self, scene: &Scene, canvas: &mut Canvas) {
        self.paint_actors(scene, canvas);
    }

    fn draw_ghost(&self, scene: &Scene, canvas: &mut Canvas) {
        self.paint_player(scene, canvas);
    }

    fn head(&self) -> Option<Point> {
        Some(self.top_of_player())
    }

    fn observe(&self, objects: &mut Vec<Object>) {
        self.list_objects(objects);
    }

    fn gauges(&self, gauges: &mut Vec<Gauge>) {
        gauges.extend(self.all_gauges());
    }

    fn view(&self) -> impl Serialize {
        self.visible_state()
    }
}
