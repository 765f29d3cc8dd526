//! The rules of every mode but `chase`.

use serde::Serialize;

use super::board::{self, BOARD, Board, COLS, ROWS, within};
use super::editions::{CLASSIC_1, Params, Race};
use super::events::{BOOST, EAT, HURRY, RETURN, SHOT, SPLIT, WON};
use super::mover::{Mover, RADIUS};
use super::route::Footprints;
use crate::make::bots::{Gauge, Object};
use crate::make::facts::facts;
use crate::make::geometry::{Angle, Cell, Fx, Point, Vec2};
use crate::make::sound::{Mood, Tension};
use crate::make::{
    Button, Canvas, Events, Game, Outcome, Pad, Rng, SECOND, Scene, Seed,
    Status, Timer,
};

pub const STONE_RADIUS: i32 = 3;
const BOOST_SPEED: Fx = Fx::px(3);
pub const BOOST_TICKS: u32 = 4 * SECOND;
/// No stone appears this near the eater, so that none is had for nothing.
const CLEARANCE: i32 = 20;
const BULLET_SPEED: Fx = Fx::px(5);
/// More than a bullet's step, so that it cannot pass through a stone.
pub const BULLET_REACH: i32 = 6;

/// What a stone does besides lying there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Plain,
    Gold,
    Drifting { velocity: Vec2 },
}

/// A stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone {
    pub at: Vec2,
    pub sort: Sort,
}

/// A shot in `blaster`.
#[derive(Clone, Copy, Debug)]
pub struct Bullet {
    pub at: Vec2,
    pub velocity: Vec2,
}

/// A game of Eater.
#[derive(Clone)]
pub struct Eater {
    pub params: &'static Params,
    seed: Seed,
    pub race: Race,
    pub board: Board,
    pub eater: Mover,
    pub stones: Vec<Stone>,
    pub score: u32,
    /// Runs down in `countdown`.
    pub clock: Timer,
    pub boost: Timer,
    pub bullets: Vec<Bullet>,
    reload: Timer,
    /// Only the picture cares.
    pub route: Footprints,
}

facts!(enum Sort { 0 => Plain, 1 => Gold, 2 => Drifting { velocity } });
facts!(Stone { at, sort });
facts!(Bullet { at, velocity });
facts!(state Eater {
    seed, race, board, eater, stones, score, clock, boost, bullets, reload,
} except { params, route });

impl Eater {
    /// How far the eater goes in a tick.
    pub fn speed(&self) -> Fx {
        if self.boost.running() { BOOST_SPEED } else { self.params.speed }
    }
    /// The start of a game.
    pub fn new(params: &'static Params, seed: Seed) -> Self {
        let mut game = Self {
            params,
            seed,
            race: params.race,
            board: if params.maze { Board::maze(seed) } else { Board::OPEN },
            eater: Mover::new(),
            stones: Vec::new(),
            score: 0,
            clock: Timer::of(params.time_limit.unwrap_or(0)),
            boost: Timer::DONE,
            bullets: Vec::new(),
            reload: Timer::DONE,
            route: Footprints::default(),
        };
        (0..params.stones).for_each(|n| _ = game.lay_stone(n));
        game
    }

    /// Lays the `n`th stone of the game in the first free one of its places.
    fn lay_stone(&mut self, n: u32) -> Vec2 {
        let mut layout = Rng::layout(self.seed, 1, n);
        let Params { stones, gold_odds, stones_drift, maze, .. } = *self.params;
        let sort = if n >= stones && layout.one_in(gold_odds) {
            Sort::Gold
        } else if stones_drift {
            let way = Angle(layout.within(0..=359));
            let speed = Fx::cents(layout.within(30..=70));
            Sort::Drifting { velocity: Vec2::polar(way, speed) }
        } else {
            Sort::Plain
        };
        // Off the cells' middles, an open board does not look like a grid.
        let scatter = if maze { 0 } else { 4 };
        loop {
            let cell = Cell::new(
                layout.within(0..=COLS - 1),
                layout.within(0..=ROWS - 1),
            );
            let [dx, dy] = [(); 2].map(|()| layout.within(-scatter..=scatter));
            let at = board::middle(cell) + Vec2::px(dx, dy);
            let taken =
                self.stones.iter().any(|it| board::cell_at(it.at) == cell);
            if self.board.is_open(cell)
                && !taken
                && !within(CLEARANCE, at, self.eater.at)
            {
                self.stones.push(Stone { at, sort });
                return at;
            }
        }
    }

    fn eat(&mut self, n: usize, events: &mut Events) {
        let stone = self.stones.remove(n);
        self.score += 1;
        events.emit(&EAT, stone.at.point());
        if self.score.is_multiple_of(10) {
            events.emit_with(&SPLIT, stone.at.point(), self.score);
        }
        if stone.sort == Sort::Gold {
            self.boost = Timer::of(BOOST_TICKS);
            events.emit(&BOOST, stone.at.point());
        }
        if self.params.time_limit.is_some() {
            let at = self.lay_stone(self.params.stones + self.score - 1);
            events.emit(&RETURN, at.point());
        }
    }

    fn stone_within(&self, reach: i32, of: Vec2) -> Option<usize> {
        self.stones.iter().position(|stone| within(reach, stone.at, of))
    }

    fn drift(&mut self) {
        for Stone { at, sort } in &mut self.stones {
            let Sort::Drifting { velocity } = sort else { continue };
            let free = *at + *velocity;
            *at = board::confined(free, STONE_RADIUS);
            velocity.x = if at.x == free.x { velocity.x } else { -velocity.x };
            velocity.y = if at.y == free.y { velocity.y } else { -velocity.y };
        }
    }

    fn shoot(&mut self, pad: Pad, reload: u32, events: &mut Events) {
        self.reload.tick();
        if pad.held.has(Button::Fire) && !self.reload.running() {
            let velocity = Vec2::polar(self.eater.facing.angle(), BULLET_SPEED);
            self.bullets.push(Bullet { at: self.eater.at, velocity });
            self.reload = Timer::of(reload);
            events.emit(&SHOT, self.eater.at.point());
        }
        let mut bullets = std::mem::take(&mut self.bullets);
        bullets.retain_mut(|bullet| {
            bullet.at += bullet.velocity;
            let struck = self.stone_within(BULLET_REACH, bullet.at);
            struck.inspect(|&n| self.eat(n, events));
            struck.is_none() && BOARD.contains(bullet.at.point())
        });
        self.bullets = bullets;
    }

    /// Whether the race is over.
    pub fn is_won(&self) -> bool {
        self.stones.is_empty()
            || (self.params.time_limit.is_some() && !self.clock.running())
    }
}

impl Game for Eater {
    fn start(seed: Seed) -> Self {
        Self::new(&CLASSIC_1, seed)
    }

    fn tick(&mut self, pad: Pad, events: &mut Events) {
        let speed = self.speed();
        self.boost.tick();
        let from = self.eater.at.point();
        if self.params.maze {
            self.eater.thread(pad, speed, &self.board);
        } else {
            self.eater.roam(pad, speed);
        }
        self.route.note(from, self.eater.at.point());
        if self.params.stones_drift {
            self.drift();
        }
        if let Some(reload) = self.params.reload {
            self.shoot(pad, reload, events);
        }
        while let Some(n) =
            self.stone_within(RADIUS + STONE_RADIUS, self.eater.at)
        {
            self.eat(n, events);
        }
        self.clock.tick();
        let left = self.clock.left();
        if (1..=5 * SECOND).contains(&left) && left.is_multiple_of(SECOND) {
            events.emit_with(&HURRY, BOARD.centre(), left / SECOND);
        }
        if self.is_won() {
            events.emit(&WON, self.eater.at.point());
        }
    }

    fn status(&self) -> Status {
        let outcome =
            if self.is_won() { Outcome::Won } else { Outcome::Playing };
        Status { score: self.score, level: 1, outcome }
    }

    fn forget(&mut self, guess: Seed) {
        self.seed = guess;
    }

    fn mood(&self) -> Mood {
        let danger = match self.params.time_limit {
            Some(_) => {
                Tension::falling(self.clock.left(), [30 * SECOND, 10 * SECOND])
            }
            None => Tension::falling(self.stones.len() as u32, [20, 8]),
        };
        Mood { danger, ..Mood::default() }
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
