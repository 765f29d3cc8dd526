//! A bot that reads the floor as a player does. From the arrows and lanes it
//! works out how risky each cell will be on each of its next hops, and takes the
//! way to its goal that is the best bargain.

use super::rules::Quest;
use super::spiders::{CHARGE, DAZED, Doing, Spider};
use crate::games::kit::{CellMap, Cells, Prowler};
use crate::make::bots::{Bot, Input, Skill, foresight};
use crate::make::geometry::Cell;
use crate::make::{Button, Timer};

/// How many hops ahead it thinks.
const FORESIGHT: [i32; 4] = [2, 3, 6, 7];
/// Ticks that it holds a key, and that it waits before it thinks again.
const TAP: u32 = 4;
/// Costs, in hundredths of a step away from the goal: of meeting a spider, of a
/// near miss, of where one may be, and of a web with one near or with none.
const CAUGHT: i32 = 100_000;
const CLOSE: i32 = 3_000;
const MAYBE: i32 = 2_400;
const TRAP: i32 = 1_200;
const WEB: i32 = 150;
/// A miss by this many ticks is near.
const MARGIN: i32 = 5;

/// The bot of the quest.
#[derive(Clone)]
pub struct Seeker {
    foresight: i32,
    held: (Input, Timer),
}

impl Bot for Seeker {
    type Game = Quest;

    fn new(skill: Option<Skill>) -> Self {
        let held = Default::default();
        Self { foresight: foresight(skill, FORESIGHT), held }
    }

    fn play(&mut self, game: &Quest) -> Input {
        self.held.1.tick();
        if !self.held.1.running() {
            let waits = game.still.running()
                || game.caught.running()
                || game.hops.landing.left() > 1;
            self.held = match waits {
                true => Default::default(),
                false => (self.choose(game), Timer::of(TAP)),
            };
        }
        self.held.0
    }
}

impl Seeker {
    fn choose(&self, game: &Quest) -> Input {
        let (target, mut floor) = (self.target(game), game.floor);
        let leaving = target == game.door;
        if !leaving {
            floor.remove(game.door);
        }
        let (distance, hop) =
            (floor.distances([target]), game.params.hop_ticks as i32);
        let spiders = Vec::from_iter(
            game.spiders
                .iter()
                .map(|it| Forecast::of(it, game, hop * self.foresight)),
        );
        // From the last hop back: the least that all still to come can cost.
        let mut later = CellMap::filled(0);
        for n in (0..self.foresight).rev() {
            let mut cost = CellMap::filled(0);
            spiders
                .iter()
                .for_each(|it| it.add_risk(hop * n, hop * (n + 1), &mut cost));
            for cell in
                game.floor.iter().filter(|it| it.steps_to(game.carlin) <= n + 1)
            {
                let next =
                    game.floor.exits(cell).map(|way| later[cell.next(way)]);
                let near = |it: &Spider| {
                    it.is_dangerous() && it.walk.cell().steps_to(cell) <= 4
                };
                let web = match game.webs.contains(&cell) {
                    false => 0,
                    true if game.spiders.iter().any(near) => TRAP,
                    true => WEB,
                };
                cost[cell] += match cell == game.door {
                    true if leaving => 0,
                    // It flees by the door, if nothing else is left.
                    true => CAUGHT / 4,
                    false => {
                        100 * distance[cell]
                            + web
                            + next.fold(later[cell], i32::min)
                    }
                };
            }
            later = cost;
        }
        let ways = game.floor.exits(game.carlin).map(Some).chain([None]);
        let way = ways.min_by_key(|way| {
            later[way.map_or(game.carlin, |it| game.carlin.next(it))]
        });
        let Some(way) = way.flatten() else { return Input::IDLE };
        let comes = |it: &Spider| {
            it.is_dangerous() && it.coming(game.floor).contains(&game.carlin)
        };
        let lays_ice = game.ice.is_none() && game.spiders.iter().any(comes);
        let hop = Input::from(Button::toward(way));
        if lays_ice { hop.with(Button::Fire) } else { hop }
    }

    /// A frozen spider that it can reach in time, the nearest spark, or the door.
    fn target(&self, game: &Quest) -> Cell {
        let mut floor = game.floor;
        floor.remove(game.door);
        let distance = floor.distances([game.carlin]);
        let in_reach = |it: &&Spider| match it.doing {
            Doing::Frozen { timer } => {
                (distance[it.walk.cell()] as u32 + 2) * game.params.hop_ticks
                    < timer.left()
            }
            _ => false,
        };
        let frozen =
            game.spiders.iter().find(in_reach).map(|it| it.walk.cell());
        // Those near the door are on the way out, so they come last.
        let spark = game
            .sparks
            .iter()
            .min_by_key(|&&it| 2 * distance[it] - it.steps_to(game.door));
        frozen.or(spark.copied()).unwrap_or(game.door)
    }
}

/// Where a spider can be, and when.
struct Forecast {
    /// The cells that it may be in after each step.
    steps: Vec<Cells>,
    /// The tick at which it starts to matter, and that at which it moves.
    wakes: i32,
    moves: i32,
    along: i32,
    speed: i32,
}

impl Forecast {
    fn of(spider: &Spider, game: &Quest, ticks: i32) -> Self {
        let moves = spider.doing.shown().1.unwrap_or(0) as i32;
        let wakes = if spider.is_dangerous() { 0 } else { moves };
        let (steps, speed) = match spider.doing {
            Doing::Rearing { .. } | Doing::Charging => {
                let mut lane = vec![spider.walk.from];
                lane.extend(spider.lane(game.floor));
                let rest = (DAZED as i32 * CHARGE / Prowler::CELL) as usize;
                lane.resize(lane.len() + rest, lane[lane.len() - 1]);
                (
                    lane.into_iter().map(|it| Cells::from_iter([it])).collect(),
                    CHARGE,
                )
            }
            _ => {
                let reach = ticks * game.speed() / Prowler::CELL + 3;
                (
                    spider
                        .walk
                        .whereabouts(game.floor)
                        .take(reach as usize)
                        .collect(),
                    game.speed(),
                )
            }
        };
        Self { steps, wakes, moves, along: spider.walk.along, speed }
    }

    /// Adds what it costs to be in each cell from one tick to another.
    fn add_risk(&self, from: i32, to: i32, cost: &mut CellMap) {
        let step = |tick: i32| {
            let gone = self.along + self.speed * (tick - self.moves).max(0);
            ((gone + Prowler::CELL / 2) / Prowler::CELL) as usize
        };
        let steps =
            self.steps.iter().enumerate().filter(|_| to + MARGIN > self.wakes);
        for (n, cells) in
            steps.take(step(to + MARGIN) + 1).skip(step(from - MARGIN))
        {
            let risk = match cells.count() {
                1 if (step(from)..=step(to)).contains(&n) => CAUGHT,
                1 => CLOSE,
                many => MAYBE / many,
            };
            cells.iter().for_each(|cell| cost[cell] += risk);
        }
    }
}
