//! A bot with a person's reflexes: it sees the spider as it was a quarter of a
//! second ago, and has to imagine where it is now.

use std::collections::VecDeque;

use super::hall;
use super::rules::Halls;
use super::spider::{Floor, Gait, Spider};
use crate::make::bots::{Bot, Input, Skill, foresight};
use crate::make::geometry::{Cell, Direction};
use crate::make::{Button, Timer};

/// How many ticks old its sight of the spider is.
const REACTION: usize = 15;
/// How many hops ahead it thinks.
const FORESIGHT: [u32; 4] = [3, 4, 5, 6];
/// Ticks between its key presses in `classic`, where nothing else limits them.
const TAP_TICKS: u32 = 10;

/// What a future is worth, in steps towards the door.
const ESCAPE: i32 = 1_000;
const DOOM: i32 = -1_000;
/// Just over the worth of chilling the spider, so ice is for emergencies.
const ICE_COST: i32 = 22;
const CHILL_WORTH: i32 = 20;

/// The bot of `classic` and `hunt`.
#[derive(Clone, Default)]
pub struct Champion {
    reaction: usize,
    foresight: u32,
    level: u32,
    /// The spider and the floor on the last few ticks, oldest first.
    seen: VecDeque<(Spider, Floor)>,
    pause: Timer,
}

impl Bot for Champion {
    type Game = Halls;

    fn new(skill: Option<Skill>) -> Self {
        // A skill brings a lateness of its own.
        let reaction = if skill.is_some() { 0 } else { REACTION };
        Self {
            reaction,
            foresight: foresight(skill, FORESIGHT),
            ..Self::default()
        }
    }

    fn play(&mut self, game: &Halls) -> Input {
        if std::mem::replace(&mut self.level, game.level) != game.level {
            self.seen.clear();
        }
        if game.still.running() {
            return Input::IDLE;
        }
        let floor = Floor { carlin: game.carlin, ice: game.ice };
        self.seen.push_back((game.spider, floor));
        if self.seen.len() > self.reaction + 1 {
            self.seen.pop_front();
        }
        self.pause.tick();
        if self.pause.running() {
            return Input::IDLE;
        }
        let (way, freeze) = match game.spider.gait() {
            Gait::Skitter => self.sneak(game),
            Gait::Hunt => self.flee(game),
        };
        let hop = way.map_or(Input::IDLE, |way| Button::toward(way).into());
        if freeze { hop.with(Button::Fire) } else { hop }
    }
}

impl Champion {
    /// Makes for the door, giving a skittering spider a wide berth.
    fn sneak(&mut self, game: &Halls) -> (Option<Direction>, bool) {
        self.pause = Timer::of(TAP_TICKS);
        let danger = |cell| 3 - hall::distance(cell, self.seen[0].0.cell());
        let way = hall::exits(game.carlin).min_by_key(|&way| {
            let cell = game.carlin.next(way);
            hall::distance(cell, game.doorstep()) + 3 * danger(cell).max(0)
        });
        (way, danger(game.carlin) > 0 && game.ice.is_none())
    }

    /// Picks the move with the best future against a hunting spider.
    fn flee(&mut self, game: &Halls) -> (Option<Direction>, bool) {
        let mut spider = self.seen[0].0;
        let mut ice = self.seen[0].1.ice;
        for (&(_, before), &(_, after)) in
            self.seen.iter().zip(self.seen.iter().skip(1))
        {
            if after.ice != before.ice && after.ice.is_some() {
                ice = after.ice;
            }
            let mut floor = Floor { ice, ..after };
            spider.run(spider.speed, &mut floor, None);
            ice = floor.ice;
        }
        let hop_ticks = game.params.hop_ticks.unwrap_or(TAP_TICKS);
        let now = Future {
            hop_ticks,
            spider,
            floor: Floor { carlin: game.carlin, ice },
            door: game.doorstep(),
            ice_left: game.ice_left,
        };
        let (_, (way, freeze)) = now.best(self.foresight);
        self.pause = Timer::of(if way.is_some() { hop_ticks } else { 3 });
        (way, freeze)
    }
}

/// A position that the bot imagines.
#[derive(Clone, Copy)]
struct Future {
    hop_ticks: u32,
    spider: Spider,
    floor: Floor,
    door: Cell,
    ice_left: u32,
}

impl Future {
    /// The worth of the best move, and that move: a hop, and whether on ice.
    fn best(self, depth: u32) -> (i32, (Option<Direction>, bool)) {
        let near = hall::distance(self.spider.cell(), self.floor.carlin) <= 2;
        let may_freeze = near && self.ice_left > 0 && self.floor.ice.is_none();
        let ways = hall::exits(self.floor.carlin).map(Some).chain([None]);
        ways.flat_map(|way| [(way, false), (way, true)])
            .filter(|&(way, freeze)| !freeze || (may_freeze && way.is_some()))
            .map(|(way, freeze)| {
                (self.worth(way, freeze, depth), (way, freeze))
            })
            .reduce(|best, next| if next.0 > best.0 { next } else { best })
            .unwrap_or((DOOM, (None, false)))
    }

    fn worth(
        mut self,
        way: Option<Direction>,
        freeze: bool,
        depth: u32,
    ) -> i32 {
        let mut worth = 0;
        if freeze {
            self.floor.ice = Some(self.floor.carlin);
            self.ice_left -= 1;
            worth -= ICE_COST;
        }
        let carlin =
            way.map_or(self.floor.carlin, |w| self.floor.carlin.next(w));
        self.floor.carlin = carlin;
        let speed = self.spider.speed;
        self.spider.run(speed, &mut self.floor, None);
        if carlin == self.door && self.spider.cell() != carlin {
            return worth + ESCAPE;
        }
        let rest = self.spider.speed * (self.hop_ticks as i32 - 1);
        self.spider.run(rest, &mut self.floor, None);
        if self.spider.speed < speed {
            worth += CHILL_WORTH;
        }
        let gap = hall::distance(self.spider.cell(), carlin);
        // A near miss is a risk, since the real spider has whims.
        worth -= 1 + [0, 6, 2].get(gap as usize).unwrap_or(&0);
        match (gap, depth) {
            (0, _) => DOOM - depth as i32,
            (_, 1) => worth - 3 * hall::distance(carlin, self.door),
            _ => worth + self.best(depth - 1).0,
        }
    }
}
