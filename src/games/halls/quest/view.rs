//! The game as a program sees it: the state that `trace` promises, and its
//! objects.

use serde::Serialize;

use super::Quest;
use super::spiders::{CHARGE, Doing, Spider};
use crate::games::halls::breed::Breed;
use crate::games::halls::hall::{self, FIRST, SIDE, TILE};
use crate::games::halls::spider::Gait;
use crate::games::halls::things;
use crate::games::kit::Prowler;
use crate::make::SECOND;
use crate::make::bots::{Gauge, Object, Role};
use crate::make::geometry::Rect;
use crate::make::geometry::{Cell, Direction};

#[derive(Serialize)]
struct State<'a> {
    carlin: Cell,
    spider_cell: Cell,
    /// In the unit of `hunt`.
    speed: i32,
    ice: Option<Cell>,
    ice_left: u32,
    door_x: i32,
    door: Cell,
    obstacles: Vec<Cell>,
    still: u32,
    hop_in: u32,
    chain: u32,
    hearts: u32,
    sparks: &'a [Cell],
    webs: &'a [Cell],
    spiders: Vec<SpiderState>,
}

#[derive(Serialize)]
struct SpiderState {
    cell: Cell,
    kind: Breed,
    frozen: bool,
    doing: &'static str,
    ticks: Option<u32>,
    heading: Direction,
    route: Vec<Cell>,
}

impl Quest {
    /// All that a player can see. `docs/reference/state.md` lists the fields.
    pub fn visible_state(&self) -> impl Serialize {
        let spider = |it: &Spider| {
            let (doing, ticks) = it.doing.shown();
            SpiderState {
                cell: it.walk.cell(),
                kind: it.breed,
                frozen: matches!(it.doing, Doing::Frozen { .. }),
                doing,
                ticks,
                heading: it.walk.ways[0],
                route: it.coming(self.floor),
            }
        };
        let obstacles =
            Cell::grid(SIDE, SIDE).filter(|&it| !self.floor.has(it));
        State {
            carlin: self.carlin,
            spider_cell: self.spiders[0].walk.cell(),
            speed: self.speed() * Gait::Hunt.cell() / Prowler::CELL,
            ice: self.ice,
            ice_left: self.ice_left,
            door_x: self.door.col * TILE,
            door: self.door,
            obstacles: obstacles.collect(),
            still: self.still.left().max(self.caught.left()),
            hop_in: self.hops.landing.left(),
            chain: self.chain,
            hearts: self.hearts,
            sparks: &self.sparks,
            webs: &self.webs,
            spiders: self.spiders.iter().map(spider).collect(),
        }
    }

    /// Adds every thing in play to `objects`.
    pub fn list_objects(&self, objects: &mut Vec<Object>) {
        let on = |role, kind, cell| {
            Object::new(role, hall::tile(cell)).of_kind(kind)
        };
        for &cell in &self.sparks {
            objects.push(on(Role::Prize, things::SPARK, cell));
        }
        objects.push(on(Role::Prize, things::DOOR, self.door));
        for &cell in &self.webs {
            objects.push(on(Role::Threat, things::WEB, cell));
        }
        for spider in &self.spiders {
            let (cell, ticks) =
                (spider.walk.cell(), spider.doing.shown().1.unwrap_or(0));
            let breed = things::SPIDER + spider.breed as u8;
            let (role, kind) = match spider.doing {
                Doing::Prowling | Doing::Dazed { .. } => (Role::Threat, breed),
                Doing::Rearing { .. } => (Role::Threat, things::REARING),
                Doing::Charging => (Role::Threat, things::CHARGING),
                Doing::Frozen { .. } => (Role::Prize, breed),
                Doing::Gone { .. } => (Role::Sign, things::EGG),
            };
            let object = on(role, kind, cell).lasting(ticks);
            if !spider.is_dangerous() {
                objects.push(object);
                continue;
            }
            let speed = match spider.doing {
                Doing::Prowling => self.speed(),
                Doing::Charging => CHARGE,
                _ => 0,
            };
            let velocity = spider.walk.velocity(speed, FIRST);
            objects.push(object.moving(velocity));
            let body = Rect::around(spider.walk.centre(FIRST), TILE, TILE);
            objects.push(
                Object::new(Role::Sign, body)
                    .of_kind(things::BODY)
                    .moving(velocity),
            );
            for cell in spider.coming(self.floor) {
                objects.push(on(Role::Sign, things::STEP, cell));
            }
        }
        objects.push(on(Role::Own, things::CARLIN, self.carlin));
        if let Some(cell) = self.ice {
            objects.push(on(Role::Sign, things::ICE, cell));
        }
        for cell in Cell::grid(SIDE, SIDE).filter(|&cell| !self.floor.has(cell))
        {
            objects.push(on(Role::Wall, things::WALL, cell));
        }
    }

    /// The numbers that a player keeps an eye on.
    pub fn all_gauges(&self) -> impl Iterator<Item = Gauge> {
        [
            Gauge::new("ice_left", self.ice_left, 3),
            Gauge::new(
                "still",
                self.still.left().max(self.caught.left()),
                SECOND,
            ),
            Gauge::new("hop_in", self.hops.landing.left(), 12),
            Gauge::new("lives", self.hearts, 3),
            Gauge::new("chain", self.chain, 5),
        ]
        .into_iter()
    }
}
