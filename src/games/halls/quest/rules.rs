//! The rules of the quest.

use serde::Serialize;

use super::plans::{self, Layout};
use super::spiders::{Deed, Doing, FROZEN, GONE, Spider};
use crate::games::halls::breed::Breed;
use crate::games::halls::dread::mood_near;
use crate::games::halls::editions::{QUEST_1, QuestParams};
use crate::games::halls::events::{
    CAUGHT, CHAIN_LOST, CHILL, COMPANY, FREEZE, HEAL, HOP, LEVEL_UP, LIT, LOST,
    PLAN, REALM, REAR, SHATTER, SPARK, THUD, WEBBED,
};
use crate::games::halls::hall::{self, HALL};
use crate::games::halls::hops::Hops;
use crate::games::kit::{Cells, Prowler, Urge};
use crate::make::bots::{Gauge, Object};
use crate::make::facts::facts;
use crate::make::geometry::{Cell, Direction, Point};
use crate::make::sound::Mood;
use crate::make::{
    Button, Canvas, Events, Game, Outcome, Pad, Rng, SECOND, Scene, Seed,
    Status, Timer,
};

/// How long a catch stops the game.
pub const CATCH: u32 = 40;
/// How long a web holds her, beyond her landing.
const WEB_HOLD: u32 = 24;
/// With more webs than this, the oldest falls apart.
const MOST_WEBS: usize = 6;
/// A weaver guards for this long, and then is away as long, so that it cannot
/// wall a spark in for good.
const WATCH: u32 = 4 * SECOND;
/// One of a spider's choices in this many is random.
const WHIM: u32 = 8;
/// Halls in each realm, and how many realms there are before they come again.
const REALM_HALLS: u32 = 3;
pub const REALMS: u32 = 9;

/// A game of the quest.
#[derive(Clone)]
pub struct Quest {
    pub params: &'static QuestParams,
    seed: Seed,
    pub rng: Rng,
    pub level: u32,
    pub score: u32,
    pub hearts: u32,
    /// What points are multiplied by.
    pub chain: u32,
    pub floor: Cells,
    pub entrance: Cell,
    /// The cell under the door.
    pub door: Cell,
    pub carlin: Cell,
    /// Only the picture cares.
    pub facing: Direction,
    pub hops: Hops,
    pub sparks: Vec<Cell>,
    /// Oldest first.
    pub webs: Vec<Cell>,
    pub spiders: Vec<Spider>,
    pub ice: Option<Cell>,
    pub ice_left: u32,
    /// Ticks that she has spent in this hall, since any catch.
    pub lingered: u32,
    /// Runs while a hall stands still.
    pub still: Timer,
    /// Runs while a spider has her.
    pub caught: Timer,
}

facts!(state Quest {
    seed, rng, level, score, hearts, chain, floor, entrance, door, carlin, hops,
    sparks, webs, spiders, ice, ice_left, lingered, still, caught,
} except { params, facing });

impl Quest {
    /// The start of a game.
    pub fn new(params: &'static QuestParams, seed: Seed) -> Self {
        let nowhere = Cell::new(0, 0);
        let mut game = Self {
            params,
            seed,
            rng: Rng::new(seed),
            level: 0,
            score: 0,
            hearts: params.hearts,
            chain: 1,
            floor: Cells::default(),
            entrance: nowhere,
            door: nowhere,
            carlin: nowhere,
            facing: Direction::Down,
            hops: Hops::default(),
            sparks: Vec::new(),
            webs: Vec::new(),
            spiders: Vec::new(),
            ice: None,
            ice_left: 0,
            lingered: 0,
            still: Timer::DONE,
            caught: Timer::DONE,
        };
        game.enter(1);
        game
    }

    /// Begins a hall, with one more ice in hand.
    pub fn enter(&mut self, level: u32) {
        self.level = level;
        let (_, breeds) = self.params.companies[self.company()];
        let layout =
            Layout::of(self.seed, level, self.params.plans, breeds.len());
        (self.floor, self.sparks) = (layout.floor, layout.sparks);
        (self.entrance, self.door) = (layout.entrance, layout.door);
        if level >= self.params.ice_from {
            self.ice_left = self.params.most_ice.min(self.ice_left + 1);
        }
        self.take_places(breeds.iter().copied().zip(layout.lairs).collect());
    }

    /// Puts Carlin at the entrance, and each spider in its lair.
    fn take_places(&mut self, spiders: Vec<(Breed, Cell)>) {
        (self.carlin, self.facing) = (self.entrance, Direction::Down);
        (self.hops, self.webs, self.ice, self.lingered) = Default::default();
        self.still = Timer::of(self.params.still_ticks);
        let hatch =
            |(breed, lair)| Spider::new(breed, lair, &mut self.urge(breed));
        self.spiders = spiders.into_iter().map(hatch).collect();
        if let Some(ticks) =
            self.params.first_hatching.filter(|_| self.level == 1)
        {
            for spider in &mut self.spiders {
                spider.doing = Doing::Gone { timer: Timer::of(ticks) };
            }
        }
    }

    /// The number of this hall's company of spiders.
    pub fn company(&self) -> usize {
        self.params
            .companies
            .iter()
            .rposition(|it| it.0 <= self.level)
            .unwrap_or(0)
    }

    /// The number of this hall's realm.
    pub fn realm(&self) -> u32 {
        (self.level - 1) / REALM_HALLS % REALMS
    }

    /// How far a spider walks in a tick.
    pub fn speed(&self) -> i32 {
        let QuestParams {
            first_speed,
            speed_a_hall,
            speed_a_link,
            speed_a_second,
            slower_a_spider,
            ..
        } = *self.params;
        let level = self.level.min(1_000);
        let steep = level.min(self.params.steep_halls);
        let halls = speed_a_hall * steep as i32
            + speed_a_hall / 4 * (level - steep) as i32;
        let links = speed_a_link * (self.chain as i32 - 1);
        let seconds = speed_a_second * (self.lingered / SECOND).min(100) as i32;
        let crowd =
            slower_a_spider * self.spiders.len().saturating_sub(2) as i32;
        Prowler::TOP_SPEED
            .min((first_speed + halls + links + seconds - crowd) / 100)
    }

    /// What draws a spider of this breed.
    fn urge(&mut self, breed: Breed) -> Urge<'_> {
        let prize =
            self.sparks.iter().min_by_key(|it| it.steps_to(self.carlin));
        let goal = match breed {
            Breed::Weaver if self.lingered / WATCH % 2 == 1 => self.entrance,
            Breed::Weaver => prize.copied().unwrap_or(self.door),
            Breed::Hunter | Breed::Charger => self.carlin,
        };
        Urge { floor: &self.floor, goal, whim: WHIM, rng: &mut self.rng }
    }

    /// How many times their usual points the things in this hall are worth.
    pub fn riches(&self) -> u32 {
        let depth = self
            .params
            .rich_from
            .and_then(|first| self.level.checked_sub(first));
        depth.map_or(1, |halls| 2 + halls / REALM_HALLS)
    }

    /// Scores, times the chain, and gives what that came to.
    fn award(&mut self, points: u32) -> u32 {
        let points = (points * self.chain).saturating_mul(self.riches());
        self.score = self.score.saturating_add(points);
        points
    }

    fn break_chain(&mut self, events: &mut Events) {
        if self.chain > 1 {
            events.emit_with(
                &CHAIN_LOST,
                hall::tile(self.carlin).centre(),
                self.chain,
            );
        }
        self.chain = 1;
    }

    fn freeze(&mut self, events: &mut Events) {
        if self.ice_left > 0 && self.ice != Some(self.carlin) {
            (self.ice, self.ice_left) = (Some(self.carlin), self.ice_left - 1);
            events.emit(&FREEZE, hall::tile(self.carlin).centre());
        }
    }

    /// Hops, and meets whatever is there.
    fn hop(&mut self, way: Direction, events: &mut Events) {
        events.emit(&HOP, hall::tile(self.carlin).centre());
        (self.carlin, self.facing) = (self.carlin.next(way), way);
        let (cell, at) = (self.carlin, hall::tile(self.carlin).centre());
        if let Some(n) = self.sparks.iter().position(|&it| it == cell) {
            let points =
                self.award(self.params.spark_points[3 - self.sparks.len()]);
            self.sparks.remove(n);
            events.emit_with(&SPARK, at, points);
            if self.sparks.is_empty() {
                self.chain = self.params.longest_chain.min(self.chain + 1);
                events.emit_with(&LIT, at, self.chain);
            }
        }
        if let Some(n) = self.webs.iter().position(|&it| it == cell) {
            self.webs.remove(n);
            self.hops.landing = Timer::of(self.params.hop_ticks + WEB_HOLD);
            events.emit(&WEBBED, at);
        }
        for n in 0..self.spiders.len() {
            let mut spider = self.spiders[n];
            if matches!(spider.doing, Doing::Frozen { .. })
                && spider.walk.cell() == cell
            {
                let gone = Doing::Gone { timer: Timer::of(GONE) };
                spider.halt(spider.lair, gone, &mut self.urge(spider.breed));
                self.spiders[n] = spider;
                events.emit_with(
                    &SHATTER,
                    at,
                    self.award(self.params.shatter_points),
                );
            }
        }
    }

    fn move_spiders(&mut self, events: &mut Events) {
        let (speed, carlin) = (self.speed(), self.carlin);
        for n in 0..self.spiders.len() {
            let mut spider = self.spiders[n];
            let deed = spider.act(speed, carlin, &mut self.urge(spider.breed));
            let (cell, at) =
                (spider.walk.cell(), hall::tile(spider.walk.cell()).centre());
            match deed {
                Some(Deed::Wove(web)) => self.weave(web),
                Some(Deed::Reared) => events.emit(&REAR, at),
                Some(Deed::HitTheWall) => events.emit(&THUD, at),
                None => {}
            }
            // Ice is no shield: she must be off it when the spider comes.
            if self.ice == Some(cell) && cell != carlin && spider.is_dangerous()
            {
                let frozen = Doing::Frozen { timer: Timer::of(FROZEN) };
                spider.halt(cell, frozen, &mut self.urge(spider.breed));
                self.ice = None;
                events.emit(&CHILL, at);
            }
            self.spiders[n] = spider;
        }
    }

    fn weave(&mut self, cell: Cell) {
        if cell != self.door
            && !self.sparks.contains(&cell)
            && !self.webs.contains(&cell)
        {
            self.webs.drain(..(self.webs.len() + 1).saturating_sub(MOST_WEBS));
            self.webs.push(cell);
        }
    }

    /// The spider that shares her cell.
    pub fn captor(&self) -> Option<&Spider> {
        self.spiders
            .iter()
            .find(|it| it.is_dangerous() && it.walk.cell() == self.carlin)
    }

    fn leave(&mut self, events: &mut Events) {
        if !self.sparks.is_empty() {
            self.break_chain(events);
        }
        self.award(self.params.door_points);
        let (company, realm) = (self.company(), self.realm());
        self.enter(self.level + 1);
        let at = hall::tile(self.carlin).centre();
        events.emit(&LEVEL_UP, at);
        if self.level <= self.params.healing_halls + 1
            && self.hearts < self.params.hearts
        {
            self.hearts += 1;
            events.emit(&HEAL, at);
        }
        let plan = plans::number(self.seed, self.level, self.params.plans);
        events.emit_with(&PLAN, at, plan);
        if self.company() != company {
            events.emit_with(&COMPANY, at, self.company() as u32);
        }
        if self.realm() != realm {
            events.emit_with(&REALM, at, self.realm());
        }
    }

    fn is_lost(&self) -> bool {
        self.hearts == 0 && !self.caught.running()
    }

    /// Whether she can get to a frozen spider before it thaws, and before any
    /// other could get there.
    pub fn is_safe_to_smash(&self, spider: &Spider) -> bool {
        let Doing::Frozen { timer } = spider.doing else { return false };
        let cell = spider.walk.cell();
        let steps = self.floor.distances([cell]);
        // She may be in the middle of a hop.
        let ticks = (steps[self.carlin] as u32 + 1) * self.params.hop_ticks;
        let reach = ticks as i32 * self.speed() / Prowler::CELL + 2;
        let threatens = |other: &Spider| {
            let wakes = other.doing.shown().1.is_some_and(|left| left <= ticks);
            let is_near = steps[other.walk.cell()] <= reach
                || other.coming(self.floor).contains(&cell);
            (other.is_dangerous() || wakes) && is_near
        };
        !self.spiders.iter().any(threatens) && ticks < timer.left()
    }
}

impl Game for Quest {
    fn start(seed: Seed) -> Self {
        Self::new(&QUEST_1, seed)
    }

    fn tick(&mut self, pad: Pad, events: &mut Events) {
        if self.caught.running() {
            match (self.caught.tick(), self.hearts) {
                (true, 0) => events.emit(&LOST, HALL.centre()),
                (true, _) => self.take_places(
                    self.spiders.iter().map(|it| (it.breed, it.lair)).collect(),
                ),
                (false, _) => {}
            }
            return;
        }
        if pad.pressed.has(Button::Fire) {
            self.freeze(events);
        }
        let open = |way| self.floor.has(self.carlin.next(way));
        if let Some(way) =
            self.hops.next(pad, self.params.hop_ticks, open, self.still)
        {
            self.hop(way, events);
        }
        // A spider that shares her cell does not move, so they cannot swap.
        if self.still.running() {
            self.still.tick();
        } else if self.captor().is_none() {
            self.lingered += 1;
            self.move_spiders(events);
        }
        if self.captor().is_some() {
            (self.hearts, self.caught) = (self.hearts - 1, Timer::of(CATCH));
            events.emit(&CAUGHT, hall::tile(self.carlin).centre());
            self.break_chain(events);
        } else if self.carlin == self.door {
            self.leave(events);
        }
    }

    fn status(&self) -> Status {
        let outcome =
            if self.is_lost() { Outcome::Lost } else { Outcome::Playing };
        Status { score: self.score, level: self.level, outcome }
    }

    fn forget(&mut self, guess: Seed) {
        (self.seed, self.rng) = (guess, Rng::new(guess));
    }

    fn mood(&self) -> Mood {
        let spiders = self.spiders.iter().filter(|it| it.is_dangerous());
        let mood = mood_near(
            self.level,
            self.carlin,
            spiders.map(|it| it.walk.cell()),
        );
        Mood { chain: Some(self.chain), ..mood }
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
