//! A bot that tries each way through the next few cells in its mind, counting
//! what it would eat and wake, and what it might run into.

use super::halves::is_beside;
use super::rules::Chase;
use super::train::{GAP, SPACING, STEP};
use crate::games::eater::board;
use crate::games::eater::editions::ChaseParams;
use crate::games::eater::mover::{LEEWAY, split};
use crate::games::kit::{CellMap, Cells, Prowler};
use crate::make::bots::{Bot, Input, Skill, foresight};
use crate::make::geometry::{Cell, Direction, Fx};
use crate::make::{Button, SECOND, Timer};

/// How many cells ahead it thinks.
const FORESIGHT: [usize; 4] = [3, 5, 13, 13];
/// Ticks between two thoughts, unless it gets to another cell sooner.
const THOUGHT: u32 = 4;

/// After so long with no points it takes the gold, since its train is in its way.
const PATIENCE: u32 = 10 * SECOND;
/// What things are worth to it, against a step towards the nearest of them.
const STEP_WORTH: i32 = 12;
const STONE: i32 = 40;
const PRIZE: i32 = 150;
const SLEEPER: i32 = 70;
const CAUGHT: i32 = -20_000;
const MAYBE: i32 = -700;
/// Turning round takes nerve, or it would dither.
const ABOUT_TURN: i32 = -60;

/// The bot of the chase.
#[derive(Clone)]
pub struct Piper {
    foresight: usize,
    /// The cell that it last chose a way from, that way, and how long it holds.
    plan: Option<(Cell, Direction, Timer)>,
    /// The best score that it has seen, and the ticks since then.
    score: u32,
    hungry: u32,
}

impl Bot for Piper {
    type Game = Chase;

    fn new(skill: Option<Skill>) -> Self {
        Self {
            foresight: foresight(skill, FORESIGHT),
            plan: None,
            score: 0,
            hungry: 0,
        }
    }

    fn play(&mut self, game: &Chase) -> Input {
        if game.caught.running() {
            return Input::IDLE;
        }
        self.hungry = if game.score > self.score { 0 } else { self.hungry + 1 };
        self.score = self.score.max(game.score);
        let (cell, facing) = (game.cell(), game.eater.facing);
        let (ahead, _) = split(game.eater.at - board::middle(cell), facing);
        // A turn can be taken only until a little past the middle of a cell.
        let passed =
            ahead > LEEWAY - game.speed() && game.floor.has(cell.next(facing));
        let (next, gap) = if passed {
            (cell.next(facing), STEP - ahead)
        } else {
            (cell, -ahead)
        };
        self.plan.take_if(|(at, _, timer)| timer.tick() || *at != next);
        let way = match self.plan {
            // A new key would still turn it in the cell that it is leaving.
            _ if passed && ahead <= LEEWAY => facing,
            Some((_, way, _)) => way,
            None => {
                let way = Thought::new(self, game).best_way(next, gap);
                self.plan.insert((next, way, Timer::of(THOUGHT))).1
            }
        };
        Button::toward(way).into()
    }
}

/// What it knows while it tries the ways.
struct Thought<'a> {
    game: &'a Chase,
    foresight: usize,
    /// What each cell is worth, the first time.
    worth: CellMap,
    /// The steps from each to the nearest that is worth anything.
    distance: CellMap,
    /// Where each roamer can be after each of its steps.
    roamers: Vec<Vec<Cells>>,
    /// The eater's path, with the way that is being tried.
    path: Vec<Cell>,
}

impl<'a> Thought<'a> {
    fn new(bot: &Piper, game: &'a Chase) -> Self {
        let (mut worth, length) = (CellMap::filled(0), game.train.length());
        game.stones.iter().for_each(|it| worth[it] += STONE);
        game.fruit.iter().for_each(|it| worth[it.cell] += PRIZE);
        if length < game.params.longest_train {
            let wakes = |&cell: &Cell| is_beside(&game.sleepers, cell);
            game.floor.iter().filter(wakes).for_each(|it| worth[it] += SLEEPER);
        }
        // It goes for the gold once the train gives the longest chain.
        let ChaseParams { longest_chain, links_a_step, .. } = *game.params;
        let ripe = ((longest_chain - 1) * links_a_step) as usize;
        let cannot_wait =
            game.clock.left() < 9 * SECOND || bot.hungry > PATIENCE;
        let cashes_in = length >= if cannot_wait { 1 } else { ripe };
        game.gold.iter().for_each(|&it| {
            worth[it] += if cashes_in { 4 * PRIZE } else { -PRIZE }
        });
        let mut prey = Vec::new();
        if game.edible.running() {
            prey.extend(
                game.train
                    .links
                    .iter()
                    .map(|&it| board::cell_at(game.train.place(it))),
            );
            prey.iter().for_each(|&it| worth[it] += 3 * PRIZE);
        }
        let goals = match game.gold.filter(|_| cashes_in) {
            _ if !prey.is_empty() => prey,
            Some(gold) => vec![gold],
            None => game.floor.iter().filter(|&it| worth[it] > 0).collect(),
        };
        let roamers = game.roamers.iter().map(|it| {
            it.walk.whereabouts(game.floor).take(bot.foresight + 3).collect()
        });
        Self {
            game,
            foresight: bot.foresight,
            worth,
            distance: game.floor.distances(goals),
            roamers: roamers.collect(),
            path: game.train.path.clone(),
        }
    }

    /// The way to hold, when the middle of `next` is `gap` ahead.
    fn best_way(&mut self, next: Cell, gap: Fx) -> Direction {
        let (game, back) = (self.game, self.game.eater.facing.opposite());
        let known = self.path.len();
        self.path.extend((next != game.cell()).then_some(next));
        let here = self.risk(next, gap.max(Fx::ZERO)) + self.worth[next];
        let mut values = Vec::new();
        for way in game.floor.exits(next).filter(|&it| it != back) {
            values.push((
                here + self.value(next.next(way), way, gap + STEP, 1),
                way,
            ));
        }
        self.path.truncate(known);
        if game.floor.has(next.next(back)) {
            let value = self.value(next.next(back), back, STEP - gap, 0);
            values.push((value + ABOUT_TURN, back));
        }
        values.into_iter().max_by_key(|it| it.0).map_or(back, |it| it.1)
    }

    /// The most that can come of getting to `cell` after running `run`.
    fn value(
        &mut self,
        cell: Cell,
        way: Direction,
        run: Fx,
        depth: usize,
    ) -> i32 {
        let known = self.path.len();
        self.path.extend((self.path[known - 1] != cell).then_some(cell));
        let (risk, worth) =
            (self.risk(cell, run), std::mem::take(&mut self.worth[cell]));
        let floor = self.game.floor;
        let onward = floor.exits(cell).filter(|&it| it != way.opposite());
        let later = match depth < self.foresight && risk > CAUGHT {
            true => onward
                .map(|it| self.value(cell.next(it), it, run + STEP, depth + 1))
                .max(),
            false => None,
        };
        self.worth[cell] = worth;
        self.path.truncate(known);
        // What comes sooner counts for more.
        risk + worth - STEP_WORTH * self.distance[cell] / 4
            + later.unwrap_or(-STEP_WORTH * self.distance[cell]) * 7 / 8
    }

    /// What it may cost to be in `cell`, the last of the path, after `run`.
    fn risk(&self, cell: Cell, run: Fx) -> i32 {
        let (game, speed) = (self.game, self.game.speed());
        let (ticks, passing) = (run.0 / speed.0, STEP.0 / speed.0);
        let edible = game.edible.left() as i32;
        if ticks + passing < edible {
            return 0;
        }
        let mut risk = 0;
        for (roamer, steps) in game.roamers.iter().zip(&self.roamers) {
            let away = roamer.away.left() as i32;
            let step = |tick: i32| {
                let gone = roamer.walk.along
                    + game.roamer_speed() * (tick - away).max(0);
                ((gone + Prowler::CELL / 2) / Prowler::CELL) as usize
            };
            let near = steps
                .iter()
                .take(step(ticks + passing) + 1)
                .skip(step(ticks - passing));
            for cells in
                near.filter(|it| it.has(cell) && ticks + passing > away)
            {
                risk += if cells.count() == 1 {
                    CAUGHT
                } else {
                    MAYBE / cells.count()
                };
            }
        }
        let Some(length) = game.train.length().checked_sub(1) else {
            return risk;
        };
        let moved = run - speed * edible.min(ticks);
        let first =
            game.train.links.first().map_or(game.train.end() - GAP, |&it| it)
                + moved;
        let train = first - SPACING * length as i32 - STEP..=first + STEP;
        let behind = &self.path[..self.path.len() - 1];
        let hits = (0..)
            .zip(behind)
            .any(|(n, &it)| it == cell && train.contains(&(STEP * n)));
        if hits { risk + CAUGHT } else { risk }
    }
}
