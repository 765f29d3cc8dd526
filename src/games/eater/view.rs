//! The game as a program sees it: the state that `trace` promises, and its
//! objects.

use serde::Serialize;

use super::board;
use super::mover::RADIUS;
use super::rules::{BULLET_REACH, Bullet, Eater, STONE_RADIUS, Sort, Stone};
use crate::make::bots::{HitShape, Moving, Object, Role};
use crate::make::geometry::{Cell, Direction, Vec2};

#[derive(Serialize)]
struct State {
    eater: Vec2,
    stones: Vec<StoneState>,
    facing: Direction,
    walls: Vec<Cell>,
    shots: Vec<Moving>,
    boost: u32,
    time_left: Option<u32>,
    chain: u32,
}

#[derive(Serialize)]
#[serde(untagged)]
enum StoneState {
    Lying(Vec2),
    Drifting(Moving),
    /// In a mode with a time limit, eaten stones come back, some as gold.
    Returning {
        #[serde(flatten)]
        at: Vec2,
        gold: bool,
    },
}

impl Eater {
    /// All that a player can see. `docs/state.md` lists the fields.
    pub fn visible_state(&self) -> impl Serialize {
        let limit = self.params.time_limit;
        let stone = |&Stone { at, sort }: &Stone| match (sort, limit) {
            (Sort::Drifting { velocity }, _) => {
                StoneState::Drifting(Moving::new(at, velocity))
            }
            (_, Some(_)) => {
                StoneState::Returning { at, gold: sort == Sort::Gold }
            }
            (_, None) => StoneState::Lying(at),
        };
        let shot = |it: &Bullet| Moving::new(it.at, it.velocity);
        State {
            eater: self.eater.at,
            stones: self.stones.iter().map(stone).collect(),
            facing: self.eater.facing,
            walls: self.board.walls().collect(),
            shots: self.bullets.iter().map(shot).collect(),
            boost: self.boost.left(),
            time_left: limit.map(|_| self.clock.left()),
            // Only `chase` has a multiplier.
            chain: 1,
        }
    }

    /// Shows `each` every thing in play.
    pub fn each_object(&self, each: &mut dyn FnMut(Object)) {
        for &Stone { at, sort } in &self.stones {
            let stone =
                Object::new(Role::Prize, HitShape::Disc(at, STONE_RADIUS));
            each(match sort {
                Sort::Drifting { velocity } => stone.moving(velocity),
                _ => stone,
            });
        }
        for bullet in &self.bullets {
            // A bullet hits within its reach of a stone's centre.
            let shape = HitShape::Disc(bullet.at, BULLET_REACH - STONE_RADIUS);
            each(Object::new(Role::Own, shape).moving(bullet.velocity));
        }
        let velocity = self.eater.velocity(self.speed());
        let eater =
            Object::new(Role::Own, HitShape::Disc(self.eater.at, RADIUS));
        each(eater.moving(velocity));
        for cell in self.board.walls() {
            each(Object::new(Role::Wall, board::tile(cell)));
        }
    }
}
