//! The game as a program sees it: the state that `trace` promises, and its
//! objects.

use serde::Serialize;

use super::Chase;
use super::rules::Roamer;
use crate::games::eater::board::{self, FIRST, middle};
use crate::games::eater::things;
use crate::make::SECOND;
use crate::make::bots::{Gauge, HitShape, Object, Role};
use crate::make::geometry::{Cell, Direction, Fx, Vec2};

#[derive(Serialize)]
struct State {
    eater: Vec2,
    stones: Vec<Vec2>,
    facing: Direction,
    walls: Vec<Cell>,
    time_left: u32,
    chain: u32,
    lives: u32,
    speed: Fx,
    fruit: Vec<Vec2>,
    gold: Option<Vec2>,
    edible: u32,
    still: u32,
    chasers: Vec<ChaserState>,
}

#[derive(Serialize)]
struct ChaserState {
    x: Fx,
    y: Fx,
    asleep: bool,
    edible: bool,
    kind: Kind,
    harmless: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<[Cell; 3]>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Sleeper,
    Waking,
    Train,
    Roamer,
}

impl Chase {
    fn chasers(&self) -> Vec<ChaserState> {
        let chaser = |kind, Vec2 { x, y }, harmless: bool| ChaserState {
            x,
            y,
            asleep: kind == Kind::Sleeper,
            edible: self.edible.running() && !harmless,
            kind,
            harmless,
            route: None,
        };
        let roamer = |Roamer { walk, away }: &Roamer| {
            let [_, route @ ..] = walk.route();
            let at = walk.centre(FIRST).into();
            ChaserState {
                route: Some(route),
                ..chaser(Kind::Roamer, at, away.running())
            }
        };
        let train = &self.train;
        let asleep = self
            .sleepers
            .iter()
            .map(|it| chaser(Kind::Sleeper, middle(it), true));
        let waking = train
            .joiners
            .iter()
            .map(|it| chaser(Kind::Waking, middle(it.bed), true));
        let links = train
            .links
            .iter()
            .map(|&it| chaser(Kind::Train, train.place(it), false));
        let roamers = self.roamers.iter().map(roamer);
        asleep.chain(waking).chain(links).chain(roamers).collect()
    }

    /// All that a player can see. `docs/reference/state.md` lists the fields.
    pub fn visible_state(&self) -> impl Serialize {
        State {
            eater: self.eater.at,
            stones: self.stones.iter().map(middle).collect(),
            facing: self.eater.facing,
            walls: self.board.walls().collect(),
            time_left: self.clock.left(),
            chain: self.chain(),
            lives: self.lives,
            speed: self.speed(),
            fruit: self.fruit.iter().map(|it| middle(it.cell)).collect(),
            gold: self.gold.map(middle),
            edible: self.edible.left(),
            still: self.caught.left(),
            chasers: self.chasers(),
        }
    }

    /// Adds every thing in play to `objects`.
    pub fn list_objects(&self, objects: &mut Vec<Object>) {
        // The rules go by the eater's centre. It is given this radius, and all
        // else is smaller by as much.
        const OWN: i32 = 4;
        let on = |role, kind, cell| {
            Object::new(role, board::tile(cell).inset(OWN)).of_kind(kind)
        };
        for cell in self.stones.iter() {
            objects.push(on(Role::Prize, things::STONE, cell));
        }
        for fruit in &self.fruit {
            objects.push(on(Role::Prize, things::FRUIT, fruit.cell));
        }
        if let Some(cell) = self.gold {
            objects.push(on(Role::Prize, things::GOLD, cell));
        }
        for cell in self.sleepers.iter() {
            objects.push(on(Role::Sign, things::SLEEPER, cell));
        }
        for joiner in &self.train.joiners {
            objects.push(
                on(Role::Sign, things::WAKING, joiner.bed)
                    .lasting(joiner.timer.left()),
            );
        }
        let role =
            if self.edible.running() { Role::Prize } else { Role::Threat };
        let chaser = |role, kind, at| {
            Object::new(role, HitShape::Disc(at, self.reach() - OWN))
                .of_kind(kind)
        };
        // The train keeps the eater's pace, or backs away at a fifth of it.
        let pace = if self.edible.running() {
            -self.speed() / 5
        } else {
            self.speed()
        };
        for &link in &self.train.links {
            let at = self.train.place(link);
            objects.push(
                chaser(role, things::LINK, at)
                    .moving(self.train.place(link + pace) - at),
            );
        }
        for Roamer { walk, away } in &self.roamers {
            let at = walk.centre(FIRST).into();
            if away.running() {
                objects.push(
                    chaser(Role::Sign, things::ROAMER, at).lasting(away.left()),
                );
                continue;
            }
            objects.push(
                chaser(role, things::ROAMER, at)
                    .moving(walk.velocity(self.roamer_speed(), FIRST)),
            );
            for &cell in &walk.route()[1..] {
                objects.push(on(Role::Sign, things::STEP, cell));
            }
        }
        let eater = Object::new(Role::Own, HitShape::Disc(self.eater.at, OWN));
        objects.push(
            eater
                .of_kind(things::EATER)
                .moving(self.eater.velocity(self.speed())),
        );
        self.board.list_walls(objects);
    }

    /// The numbers that a player keeps an eye on.
    pub fn all_gauges(&self) -> impl Iterator<Item = Gauge> {
        [
            Gauge::new("time_left", self.clock.left(), 120 * SECOND),
            Gauge::new("lives", self.lives, 3),
            Gauge::new("chain", self.chain(), 9),
            Gauge::new("edible", self.edible.left(), 4 * SECOND),
            Gauge::new("still", self.caught.left(), SECOND),
        ]
        .into_iter()
    }
}
