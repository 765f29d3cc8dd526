//! What a level's maker should know of it, under the newest rules.

use std::collections::HashSet;

use super::capsule::{Capsule, Power};
use super::editions::NEWEST;
use super::levels::{self, Ending, Entry};
use super::wall::{self, Brick, COLS, ROWS, Stuff, Wall};
use crate::make::geometry::{Cell, Direction};
use crate::make::levels::decode;

const ENERGY: Capsule = Capsule::Power(Power::Energy);

/// One level, looked over.
pub struct Review {
    /// Its number in play, unless it is passed over.
    pub number: Option<u32>,
    pub author: String,
    pub title: String,
    /// How many must be broken.
    pub bricks: u32,
    pub warnings: Vec<String>,
    pub(super) wall: Wall,
    /// The cells of the bricks that nothing can get to.
    pub(super) sealed: Vec<Cell>,
    /// The cells of the bonuses that can never drop.
    pub(super) stuck: Vec<Cell>,
}

/// Looks over every level of a set, and tells how its file ends.
pub fn review(set: &[u8]) -> (Vec<Review>, Ending) {
    let listing = levels::list(&decode(set), NEWEST);
    let mut numbers = listing.before + 1..;
    let reviews = listing.entries.into_iter().map(|entry| {
        Review::of(entry.is_playable().then(|| numbers.next()).flatten(), entry)
    });
    (reviews.collect(), listing.ending)
}

impl Review {
    fn of(number: Option<u32>, entry: Entry) -> Self {
        let (wall, [author, title]) = (entry.level.wall, entry.names);
        let reached = reach(&wall, &[ENERGY]);
        let targets = wall.targets().map(|it| it.0);
        let sealed = Vec::from_iter(targets.filter(|it| !reached.contains(it)));
        let (walled, bare) = stuck_bonuses(&wall);
        let mut warnings =
            Vec::from_iter(entry.warnings.iter().map(ToString::to_string));
        if number.is_none() {
            warnings.push("it has nothing to break, and is passed over".into());
        }
        let bonus = ["bonus can never drop", "bonuses can never drop"];
        for (cells, what, why) in [
            (
                &sealed,
                ["brick is sealed in", "bricks are sealed in"],
                "by walls",
            ),
            (&walled, bonus, "from a wall that nothing breaks"),
            (&bare, bonus, "from a cell that has no brick"),
        ] {
            if let Some(Cell { col, row }) = cells.first() {
                let (count, many) = (cells.len(), usize::from(cells.len() > 1));
                warnings.push(format!(
                    "{count} {} {why} ({}row {}, column {})",
                    what[many],
                    ["", "the first in "][many],
                    row + 1,
                    col + 1
                ));
            }
        }
        let (bricks, stuck) = (wall.left(), [walled, bare].concat());
        Self { number, author, title, bricks, warnings, wall, sealed, stuck }
    }
}

/// The bonuses in walls that stay, and those under cells where no brick grows.
/// One in a sealed brick is not among them, since lightning may take that.
fn stuck_bonuses(wall: &Wall) -> (Vec<Cell>, Vec<Cell>) {
    let reached = reach(wall, &[ENERGY, Capsule::Surprise]);
    let grows_in = |cell| {
        let is_grower =
            |it| wall.get(it).is_some_and(|it| it.stuff == Stuff::Grower);
        wall::around(cell).any(is_grower)
    };
    let stays = |cell: &Cell| match wall.get(*cell) {
        Some(brick) => brick.is_wall() && !reached.contains(cell),
        None => !grows_in(*cell),
    };
    let stuck = wall.bonuses().map(|it| it.0).filter(stays);
    stuck.partition(|&cell| wall.get(cell).is_some())
}

/// The cells that can be cleared from below. Once one of them drops one of `keys`,
/// the walls that an energy ball breaks are no bar.
fn reach(wall: &Wall, keys: &[Capsule]) -> HashSet<Cell> {
    let plain = flood(wall, |it| !it.is_wall());
    let is_key = |(cell, bonus)| plain.contains(&cell) && keys.contains(&bonus);
    let mut held = wall.bonuses().filter(|it| wall.get(it.0).is_some());
    match held.any(is_key) {
        true => flood(wall, |it| it.stuff != Stuff::Steel),
        false => plain,
    }
}

/// The cells that a ball gets to through all that `yields`, and those that
/// bombs then clear, across corners too.
fn flood(wall: &Wall, yields: fn(Brick) -> bool) -> HashSet<Cell> {
    let mut reached = HashSet::new();
    let mut to_visit =
        Vec::from_iter((0..COLS).map(|it| Cell::new(it, ROWS - 1)));
    while let Some(cell) = to_visit.pop() {
        if wall.get(cell).is_none_or(yields) && reached.insert(cell) {
            let beside = Direction::ALL.map(|way| cell.next(way));
            to_visit
                .extend(wall::around(cell).filter(|it| beside.contains(it)));
        }
    }
    let is_bomb =
        |cell: &Cell| wall.get(*cell).is_some_and(|it| it.stuff == Stuff::Bomb);
    let mut bombs = Vec::from_iter(reached.iter().copied().filter(is_bomb));
    while let Some(bomb) = bombs.pop() {
        for cell in wall::around(bomb) {
            let breaks = wall.get(cell).is_some_and(|it| !it.is_wall());
            if breaks && reached.insert(cell) && is_bomb(&cell) {
                bombs.push(cell);
            }
        }
    }
    reached
}
