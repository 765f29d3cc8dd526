//! The game as a program sees it: the state that `trace` promises, and its
//! objects.

use serde::Serialize;

use super::mover::RADIUS;
use super::rules::{BULLET_REACH, Bullet, Eater, STONE_RADIUS, Sort, Stone};
use super::things;
use crate::make::SECOND;
use crate::make::bots::{Gauge, HitShape, Moving, Object, Role};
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
    /// All that a player can see. `docs/reference/state.md` lists the fields.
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

    /// Adds every thing in play to `objects`.
    pub fn list_objects(&self, objects: &mut Vec<Object>) {
        for &Stone { at, sort } in &self.stones {
            let stone =
                Object::new(Role::Prize, HitShape::Disc(at, STONE_RADIUS));
            objects.push(match sort {
                Sort::Plain => stone.of_kind(things::STONE),
                Sort::Gold => stone.of_kind(things::GOLD),
                Sort::Drifting { velocity } => {
                    stone.of_kind(things::STONE).moving(velocity)
                }
            });
        }
        for bullet in &self.bullets {
            // A bullet hits within its reach of a stone's centre.
            let shape = HitShape::Disc(bullet.at, BULLET_REACH - STONE_RADIUS);
            objects.push(
                Object::new(Role::Own, shape)
                    .of_kind(things::SHOT)
                    .moving(bullet.velocity),
            );
        }
        let eater =
            Object::new(Role::Own, HitShape::Disc(self.eater.at, RADIUS));
        objects.push(
            eater
                .of_kind(things::EATER)
                .moving(self.eater.velocity(self.speed())),
        );
        self.board.list_walls(objects);
    }

    /// The numbers that a player keeps an eye on.
    pub fn all_gauges(&self) -> impl Iterator<Item = Gauge> {
        let facing =
            |name, way| Gauge::new(name, (self.eater.facing == way).into(), 1);
        [
            Gauge::new("time_left", self.clock.left(), 60 * SECOND),
            Gauge::new("boost", self.boost.left(), 4 * SECOND),
            facing("facing_up", Direction::Up),
            facing("facing_down", Direction::Down),
            facing("facing_left", Direction::Left),
            facing("facing_right", Direction::Right),
        ]
        .into_iter()
    }
}
