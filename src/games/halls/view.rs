//! The game as a program sees it: the state that `trace` promises, and its
//! objects.

use serde::Serialize;

use super::hall::{self, SIDE, TILE};
use super::rules::Halls;
use super::things;
use crate::make::SECOND;
use crate::make::bots::{Gauge, Object, Role};
use crate::make::geometry::Rect;
use crate::make::geometry::{Cell, Direction, Fx, Vec2};

#[derive(Serialize)]
struct State {
    carlin: Cell,
    spider_cell: Cell,
    speed: i32,
    ice: Option<Cell>,
    ice_left: u32,
    door_x: i32,
    door: Cell,
    obstacles: Vec<Cell>,
    spider: Vec2,
    spider_heading: Direction,
    still: u32,
    hop_in: u32,
    chain: u32,
}

impl Halls {
    /// All that a player can see. `docs/reference/state.md` lists the fields.
    pub fn visible_state(&self) -> impl Serialize {
        let obstacles = Cell::grid(SIDE, SIDE).filter(|&it| !hall::is_path(it));
        State {
            carlin: self.carlin,
            spider_cell: self.spider.cell(),
            speed: self.spider.speed,
            ice: self.ice,
            ice_left: self.ice_left,
            door_x: self.door_x,
            door: self.doorstep(),
            obstacles: obstacles.collect(),
            spider: self.spider.centre().into(),
            spider_heading: self.spider.heading,
            still: self.still.left(),
            hop_in: self.hops.landing.left(),
            chain: 1,
        }
    }

    /// Adds every thing in play to `objects`.
    pub fn list_objects(&self, objects: &mut Vec<Object>) {
        let on = |role, kind, cell| {
            Object::new(role, hall::tile(cell)).of_kind(kind)
        };
        objects.push(on(Role::Prize, things::DOOR, self.doorstep()));
        let pace =
            Fx(self.spider.speed * Fx::px(TILE).0 / self.spider.gait().cell());
        let velocity = Vec2::polar(self.spider.heading.angle(), pace);
        objects.push(
            on(Role::Threat, things::SPIDER, self.spider.cell())
                .moving(velocity),
        );
        let body = Rect::around(self.spider.centre(), TILE, TILE);
        objects.push(
            Object::new(Role::Sign, body)
                .of_kind(things::BODY)
                .moving(velocity),
        );
        objects.push(on(Role::Own, things::CARLIN, self.carlin));
        if let Some(cell) = self.ice {
            objects.push(on(Role::Sign, things::ICE, cell));
        }
        for cell in Cell::grid(SIDE, SIDE).filter(|&cell| !hall::is_path(cell))
        {
            objects.push(on(Role::Wall, things::WALL, cell));
        }
    }

    /// The numbers that a player keeps an eye on.
    pub fn all_gauges(&self) -> impl Iterator<Item = Gauge> {
        [
            Gauge::new("ice_left", self.ice_left, 3),
            Gauge::new("still", self.still.left(), SECOND),
            Gauge::new("hop_in", self.hops.landing.left(), 12),
        ]
        .into_iter()
    }
}
