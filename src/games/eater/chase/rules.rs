//! The rules of the chase.

use serde::Serialize;

use super::halves::{Half, is_beside};
use super::train::{JOINING, Joiner, Train};
use crate::games::eater::board::{
    self, BOARD, Board, COLS, FIRST, START, TILE, within,
};
use crate::games::eater::editions::{CHASE_1, ChaseParams, Gulps, Haste};
use crate::games::eater::events::{
    BOOST, CAUGHT, CHAIN_LOST, CHAIN_UP, FRUIT, GOLD_LAID, GULP, HEAL, HURRY,
    LOST, NIBBLE, RIPE, ROAMER, RUSH, SCATTER, WAKE, WON,
};
use crate::games::eater::mover::{Mover, split};
use crate::games::kit::{Cells, Prowler, Urge};
use crate::make::bots::{Gauge, Object};
use crate::make::facts::facts;
use crate::make::geometry::{Cell, Direction, Fx, Point, root};
use crate::make::sound::{Mood, Tension};
use crate::make::{
    Canvas, Events, Game, Outcome, Pad, Rng, SECOND, Scene, Seed, Status, Timer,
};

/// How long a touch is held on screen.
pub const CATCH: u32 = 60;
/// Ticks that a roamer shows in its den before it can touch anyone; and ticks
/// that an eaten one stays away, those included.
pub const APPEARING: u32 = 90;
const AWAY: u32 = 4 * SECOND;
/// Chasers must overlap the eater well to touch it, but are eaten at a brush.
const TOUCH: i32 = 8;
const BITE: i32 = 12;
/// One of a roamer's choices in this many is random.
const WHIM: u32 = 5;
/// With more sleepers than this in a half, no more are laid there.
const MOST_SLEEPERS: i32 = 9;

/// A chaser that goes its own way.
#[derive(Clone, Copy)]
pub struct Roamer {
    pub walk: Prowler,
    /// Runs while it waits in its den, harmless.
    pub away: Timer,
}

/// A fruit, and the half that it will lay a trail in.
#[derive(Clone, Copy)]
pub struct Fruit {
    pub cell: Cell,
    pub fills: Half,
}

/// A game of the chase.
#[derive(Clone)]
pub struct Chase {
    pub params: &'static ChaseParams,
    seed: Seed,
    pub rng: Rng,
    pub board: Board,
    /// The board's open cells.
    pub floor: Cells,
    pub eater: Mover,
    pub score: u32,
    /// The score when the eater was last touched.
    pub touched_at: u32,
    /// One more than the fruit that was eaten.
    pub level: u32,
    pub lives: u32,
    pub clock: Timer,
    pub stones: Cells,
    pub sleepers: Cells,
    pub fruit: Vec<Fruit>,
    pub gold: Option<Cell>,
    pub train: Train,
    pub roamers: Vec<Roamer>,
    /// Runs while chasers can be eaten.
    pub edible: Timer,
    /// How many have been since the last gold stone.
    pub gulps: u32,
    /// Runs while a touch is held.
    pub caught: Timer,
    /// The chain that chasers pay, while they can be eaten.
    pub held_chain: Option<u32>,
}

facts!(Roamer { walk, away });
facts!(Fruit { cell, fills });
facts!(state Chase {
    seed, rng, board, eater, score, touched_at, level, lives, clock, stones,
    sleepers, fruit, gold, train, roamers, edible, gulps, caught,
} added { held_chain } except { params, floor });

impl Chase {
    /// The start of a game.
    pub fn new(params: &'static ChaseParams, seed: Seed) -> Self {
        let board = Board::arena(seed);
        let mut game = Self {
            params,
            seed,
            rng: Rng::new(seed),
            board,
            floor: board.floor(),
            eater: Mover::new(),
            score: 0,
            touched_at: 0,
            level: 1,
            lives: params.lives,
            clock: Timer::of(params.ticks),
            stones: Cells::default(),
            sleepers: Cells::default(),
            fruit: Vec::new(),
            gold: None,
            train: Train::none(START),
            roamers: Vec::new(),
            edible: Timer::DONE,
            gulps: 0,
            caught: Timer::DONE,
            held_chain: None,
        };
        Half::BOTH.into_iter().for_each(|half| game.fill(half));
        game
    }

    /// The ticks that the clock has run.
    pub fn elapsed(&self) -> u32 {
        self.params.ticks - self.clock.left()
    }

    /// What points are multiplied by.
    pub fn chain(&self) -> u32 {
        let steps = self.train.length() as u32 / self.params.links_a_step;
        self.params
            .longest_chain
            .min(1 + steps)
            .max(self.held_chain.unwrap_or(1))
    }

    /// How far the eater runs in a tick.
    pub fn speed(&self) -> Fx {
        let ChaseParams { first_speed, top_speed, ticks, .. } = *self.params;
        let gain = match self.params.haste {
            Haste::ByScore { gain } => {
                Fx(root((self.score - self.touched_at).into()) as i32 * gain
                    / 100)
            }
            Haste::ByClock => {
                (top_speed - first_speed) * self.elapsed() as i32 / ticks as i32
            }
        };
        top_speed.min(first_speed + gain)
    }

    /// How far a roamer walks in a tick. An edible one is slow.
    pub fn roamer_speed(&self) -> i32 {
        let percent = self.params.roamer_speed
            / if self.edible.running() { 2 } else { 1 };
        let speed =
            self.speed().0 * percent / 100 * Prowler::CELL / Fx::px(TILE).0;
        speed.min(Prowler::TOP_SPEED)
    }

    /// The cell that the eater is in.
    pub fn cell(&self) -> Cell {
        board::cell_at(self.eater.at)
    }

    /// Lays a trail in a half, and sleepers: one beside the trail, and the rest
    /// where they are a detour.
    fn fill(&mut self, half: Half) {
        let mut rng = Rng::layout(self.seed, self.level, half as u32);
        let trail = Cells::from_iter(half.trail(
            self.floor,
            self.params.trail_length,
            &mut rng,
        ));
        trail
            .iter()
            .filter(|&it| Some(it) != self.gold)
            .for_each(|it| self.stones.insert(it));
        let rush = if self.elapsed() >= self.params.rush { 2 } else { 1 };
        let room = (MOST_SLEEPERS - half.part(self.sleepers).count()).max(0);
        for n in 0..(rush * self.params.sleepers).min(room as usize) {
            let fits = |&bed: &Cell| {
                !self.sleepers.has(bed) && is_beside(&trail, bed) == (n == 0)
            };
            if let Some(bed) = rng.pick(half.beds(self.floor).filter(fits)) {
                self.sleepers.insert(bed);
            }
        }
    }

    /// An empty cell of a half, for the `n`th thing of this level.
    fn empty_cell(&self, half: Half, n: u32) -> Option<Cell> {
        let taken = |it: Cell| {
            self.stones.has(it)
                || self.gold == Some(it)
                || it == self.cell()
                || self.fruit.iter().any(|fruit| fruit.cell == it)
        };
        let cells = half.part(self.floor).iter().filter(|&it| !taken(it));
        Rng::layout(self.seed, self.level, n).pick(cells)
    }

    fn award(&mut self, points: u32) -> u32 {
        self.score = self.score.saturating_add(points);
        points
    }

    /// Eats and wakes whatever is in and beside the eater's cell.
    fn graze(&mut self, events: &mut Events) {
        let (cell, at) = (self.cell(), board::tile(self.cell()).centre());
        if self.stones.remove(cell) {
            events.emit_with(
                &NIBBLE,
                at,
                self.award(self.params.stone_points * self.chain()),
            );
            let cleared =
                Half::of(cell).filter(|it| it.part(self.stones).count() == 0);
            if let Some(fills) = cleared {
                let cell = self
                    .empty_cell(fills.other(), 2 + fills as u32)
                    .expect("a trail leaves room");
                self.fruit.push(Fruit { cell, fills });
                events.emit(&RIPE, board::tile(cell).centre());
            }
        }
        if let Some(n) = self.fruit.iter().position(|it| it.cell == cell) {
            let fills = self.fruit.remove(n).fills;
            events.emit_with(
                &FRUIT,
                at,
                self.award(self.params.fruit_points * self.chain()),
            );
            self.level += 1;
            self.fill(fills);
            if self.gold.is_none() {
                self.gold = self.empty_cell(fills, 4);
                self.gold.iter().for_each(|&it| {
                    events.emit(&GOLD_LAID, board::tile(it).centre())
                });
            }
        }
        if self.gold.take_if(|it| *it == cell).is_some() {
            self.take_gold(at, events);
        }
        let chain = self.chain();
        for bed in Direction::ALL.map(|way| cell.next(way)) {
            if self.train.length() < self.params.longest_train
                && self.sleepers.remove(bed)
            {
                self.train
                    .joiners
                    .push(Joiner { bed, timer: Timer::of(JOINING) });
                events.emit(&WAKE, board::tile(bed).centre());
            }
        }
        if self.chain() > chain {
            events.emit_with(&CHAIN_UP, at, self.chain());
        }
    }

    fn take_gold(&mut self, at: Point, events: &mut Events) {
        (self.edible, self.gulps) = (Timer::of(self.params.edible_ticks), 0);
        events.emit(&BOOST, at);
        self.held_chain =
            (self.params.gulps == Gulps::Chained).then(|| self.chain());
        if self.params.gold_heals && self.lives < self.params.lives {
            self.lives += 1;
            events.emit(&HEAL, at);
        }
    }

    /// What the `n`th chaser since a gold stone would pay.
    pub fn worth_of_gulp(&self, n: u32) -> u32 {
        self.params.chaser_points
            * match self.params.gulps {
                Gulps::Rising => n,
                Gulps::Chained => self.chain(),
            }
    }

    /// What draws the nth roamer: the first cuts the eater off, and the second
    /// goes straight for it.
    fn urge(&mut self, n: usize) -> Urge<'_> {
        let (ahead, mut goal) = (if n == 0 { 4 } else { 0 }, self.cell());
        (0..ahead).for_each(|_| goal = goal.next(self.eater.facing));
        Urge { floor: &self.floor, goal, whim: WHIM, rng: &mut self.rng }
    }

    /// The nth roamer, in its den for so many ticks.
    fn denned(&mut self, n: usize, ticks: u32) -> Roamer {
        let den = Cell::new([1, COLS - 2][n % 2], 1);
        Roamer {
            walk: Prowler::new(den, Direction::Up, &mut self.urge(n)),
            away: Timer::of(ticks),
        }
    }

    fn move_chasers(&mut self, events: &mut Events) {
        let n = self.roamers.len();
        if self.params.roamers.get(n) == Some(&self.elapsed()) {
            let roamer = self.denned(n, APPEARING);
            events.emit_with(&ROAMER, roamer.walk.centre(FIRST), n as u32);
            self.roamers.push(roamer);
        }
        let speed = self.roamer_speed();
        for n in 0..self.roamers.len() {
            let Roamer { mut walk, mut away } = self.roamers[n];
            if !away.running() {
                walk.advance(speed, &mut self.urge(n));
            }
            away.tick();
            self.roamers[n] = Roamer { walk, away };
        }
        let (ahead, _) = split(
            self.eater.at - board::middle(self.cell()),
            self.eater.facing,
        );
        self.train.note(self.cell());
        match self.edible.running() {
            true => self.train.flee(self.speed()),
            false => self.train.follow(ahead, self.speed()),
        }
        self.train.gather();
    }

    /// From how many pixels away it meets a chaser.
    pub fn reach(&self) -> i32 {
        if self.edible.running() { BITE } else { TOUCH }
    }

    /// Eats a chaser that it meets, or is caught by it.
    fn meet_chasers(&mut self, events: &mut Events) {
        let (at, reach) = (self.eater.at, self.reach());
        let link = self
            .train
            .links
            .iter()
            .position(|&it| within(reach, self.train.place(it), at));
        let meets = |it: &Roamer| {
            !it.away.running()
                && within(reach, it.walk.centre(FIRST).into(), at)
        };
        match (link, self.roamers.iter().position(meets)) {
            (None, None) => return,
            _ if !self.edible.running() => return self.lose_life(events),
            (Some(n), _) => _ = self.train.links.remove(n),
            (None, Some(n)) => self.roamers[n] = self.denned(n, AWAY),
        }
        self.gulps += 1;
        events.emit_with(
            &GULP,
            at.point(),
            self.award(self.worth_of_gulp(self.gulps)),
        );
    }

    fn lose_life(&mut self, events: &mut Events) {
        (self.lives, self.caught) = (self.lives - 1, Timer::of(CATCH));
        events.emit(&CAUGHT, self.eater.at.point());
        if self.chain() > 1 {
            events.emit_with(&CHAIN_LOST, self.eater.at.point(), self.chain());
        }
    }

    /// After a touch: the train runs off, and all start again, slowly.
    fn start_again(&mut self, events: &mut Events) {
        for &link in &self.train.links {
            events.emit(&SCATTER, self.train.place(link).point());
        }
        (self.eater, self.train, self.touched_at) =
            (Mover::new(), Train::none(START), self.score);
        for n in 0..self.roamers.len() {
            self.roamers[n] = self.denned(n, APPEARING);
        }
    }
}

impl Game for Chase {
    fn start(seed: Seed) -> Self {
        Self::new(&CHASE_1, seed)
    }

    fn tick(&mut self, pad: Pad, events: &mut Events) {
        if self.caught.running() {
            match (self.caught.tick(), self.lives) {
                (true, 0) => events.emit(&LOST, BOARD.centre()),
                (true, _) => self.start_again(events),
                (false, _) => {}
            }
            return;
        }
        if self.edible.tick() {
            self.held_chain = None;
        }
        self.eater.thread(pad, self.speed(), &self.board);
        self.graze(events);
        self.move_chasers(events);
        self.clock.tick();
        let left = self.clock.left();
        if self.elapsed() == self.params.rush {
            events.emit(&RUSH, BOARD.centre());
        } else if (1..=5 * SECOND).contains(&left)
            && left.is_multiple_of(SECOND)
        {
            events.emit_with(&HURRY, BOARD.centre(), left / SECOND);
        }
        match left {
            0 => events.emit(&WON, self.eater.at.point()),
            _ => self.meet_chasers(events),
        }
    }

    fn status(&self) -> Status {
        let outcome =
            match (self.clock.running(), self.lives, self.caught.running()) {
                (false, ..) => Outcome::Won,
                (_, 0, false) => Outcome::Lost,
                _ => Outcome::Playing,
            };
        Status { score: self.score, level: self.level, outcome }
    }

    fn forget(&mut self, guess: Seed) {
        (self.seed, self.rng) = (guess, Rng::new(guess));
    }

    fn mood(&self) -> Mood {
        let danger =
            Tension::falling(self.clock.left(), [40 * SECOND, 15 * SECOND]);
        let is_late = self.elapsed() >= self.params.rush;
        Mood { chain: Some(self.chain()), danger, alarm: None, is_late }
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
