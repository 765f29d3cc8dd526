//! The game as a program sees it: the state that `trace` promises, and its
//! objects.

use serde::Serialize;

use super::hall::{self, SIDE, TILE};
use super::rules::Halls;
use crate::make::bots::{Object, Role};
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
    /// All that a player can see. `docs/state.md` lists the fields.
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

    /// Shows `each` every thing in play.
    pub fn each_object(&self, each: &mut dyn FnMut(Object)) {
        each(Object::new(Role::Prize, hall::tile(self.doorstep())));
        let spider = Object::new(Role::Threat, hall::tile(self.spider.cell()));
        let pace =
            Fx(self.spider.speed * Fx::px(TILE).0 / self.spider.gait().cell());
        each(spider.moving(Vec2::polar(self.spider.heading.angle(), pace)));
        each(Object::new(Role::Own, hall::tile(self.carlin)));
        for cell in Cell::grid(SIDE, SIDE).filter(|&cell| !hall::is_path(cell))
        {
            each(Object::new(Role::Wall, hall::tile(cell)));
        }
    }
}
