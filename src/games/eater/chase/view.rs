//! The game as a program sees it: the state that `trace` promises, and its
//! objects.

use serde::Serialize;

use super::Chase;
use super::rules::Roamer;
use crate::games::eater::board::{self, FIRST, middle};
use crate::make::bots::{HitShape, Object, Role};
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

    /// All that a player can see. `docs/state.md` lists the fields.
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

    /// Shows `each` every thing in play.
    pub fn each_object(&self, each: &mut dyn FnMut(Object)) {
        // The rules go by the eater's centre. It is given this radius, and all
        // else is smaller by as much.
        const OWN: i32 = 4;
        let fruit = self.fruit.iter().map(|fruit| fruit.cell);
        for cell in self.stones.iter().chain(fruit).chain(self.gold) {
            each(Object::new(Role::Prize, board::tile(cell).inset(OWN)));
        }
        let role =
            if self.edible.running() { Role::Prize } else { Role::Threat };
        let chaser =
            |at| Object::new(role, HitShape::Disc(at, self.reach() - OWN));
        for &link in &self.train.links {
            each(chaser(self.train.place(link)));
        }
        for Roamer { walk, .. } in
            self.roamers.iter().filter(|it| !it.away.running())
        {
            let velocity = walk.velocity(self.roamer_speed(), FIRST);
            each(chaser(walk.centre(FIRST).into()).moving(velocity));
        }
        let velocity = Vec2::polar(self.eater.facing.angle(), self.speed());
        each(
            Object::new(Role::Own, HitShape::Disc(self.eater.at, OWN))
                .moving(velocity),
        );
        for cell in self.board.walls() {
            each(Object::new(Role::Wall, board::tile(cell)));
        }
    }
}
