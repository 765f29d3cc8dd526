//! The game as a program sees it: the state that `trace` promises, and its
//! objects.

use serde::Serialize;

use super::Quest;
use super::spiders::{Doing, Spider};
use crate::games::halls::breed::Breed;
use crate::games::halls::hall::{self, FIRST, SIDE, TILE};
use crate::games::halls::spider::Gait;
use crate::games::kit::Prowler;
use crate::make::bots::{Object, Role};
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
    /// All that a player can see. `docs/state.md` lists the fields.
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

    /// Shows `each` every thing in play.
    pub fn each_object(&self, each: &mut dyn FnMut(Object)) {
        let on = |role, cell| Object::new(role, hall::tile(cell));
        for &cell in self.sparks.iter().chain([&self.door]) {
            each(on(Role::Prize, cell));
        }
        self.webs.iter().for_each(|&cell| each(on(Role::Threat, cell)));
        for spider in &self.spiders {
            if spider.is_dangerous() {
                let velocity = spider.walk.velocity(self.speed(), FIRST);
                each(on(Role::Threat, spider.walk.cell()).moving(velocity));
            } else if matches!(spider.doing, Doing::Frozen { .. }) {
                each(on(Role::Prize, spider.walk.cell()));
            }
        }
        each(on(Role::Own, self.carlin));
        for cell in Cell::grid(SIDE, SIDE).filter(|&cell| !self.floor.has(cell))
        {
            each(on(Role::Wall, cell));
        }
    }
}
