//! The levels that a game goes through.

use std::sync::{Arc, LazyLock};

use super::editions::{ARCADE_1, ARCADE_2, OwnSet, Params};
use super::levels::{self, Level, LevelSet};
use super::wall::{Brick, Stuff, Wall};
use crate::make::geometry::Cell;
use crate::make::{Rng, Seed};

/// Where the levels come from.
#[derive(Clone)]
pub enum Course {
    Classic,
    Arcade(Arc<LevelSet>),
    Imported(Arc<LevelSet>),
}

/// The health of each `classic` block, from the third row down. The walls are
/// small, since there is no help with their last blocks.
const CLASSIC: [&[&str]; 5] = [
    &["..1111111111..", "..1111111111..", "..1111111111.."],
    &["......22......", "....112211....", "..1111111111..", "11111111111111"],
    &[
        ".222..22..222.",
        ".121..11..121.",
        ".111..11..111.",
        "..............",
        "...11111111...",
    ],
    &[
        "....222222....",
        "..11......11..",
        ".11..3333..11.",
        ".11..2222..11.",
        "..11......11..",
        "....111111....",
    ],
    &[
        "3..3..33..3..3",
        "22222222222222",
        ".111111111111.",
        "..1.2.33.2.1..",
        "..1111111111..",
        "....22..22....",
    ],
];

static LARGE: LazyLock<Arc<LevelSet>> =
    LazyLock::new(|| built_in(include_bytes!("arcade.levels"), &ARCADE_1));
static QUICK: LazyLock<Arc<LevelSet>> =
    LazyLock::new(|| built_in(include_bytes!("arcade-2.levels"), &ARCADE_2));

fn built_in(set: &[u8], params: &Params) -> Arc<LevelSet> {
    levels::parse(set, params)
        .expect("the built-in levels are well formed")
        .into()
}

impl Course {
    /// The built-in levels of an edition of `arcade`.
    pub fn arcade(params: &Params) -> Self {
        Self::Arcade(match params.own_set {
            OwnSet::Large => LARGE.clone(),
            OwnSet::Quick => QUICK.clone(),
        })
    }

    /// How many levels there are.
    pub fn length(&self) -> u32 {
        match self {
            Self::Classic => CLASSIC.len() as u32,
            Self::Arcade(set) | Self::Imported(set) => set.levels.len() as u32,
        }
    }

    /// The number that a level is shown with: the one that it has in its file.
    pub fn shown(&self, level: u32) -> u32 {
        match self {
            Self::Imported(set) => set.before + level,
            Self::Classic | Self::Arcade(_) => level,
        }
    }

    /// A level of a set, counted from 1.
    pub fn level(&self, level: u32) -> Option<&Level> {
        match self {
            Self::Classic => None,
            Self::Arcade(set) | Self::Imported(set) => {
                set.levels.get(level as usize - 1)
            }
        }
    }

    /// The bricks that a level starts with.
    pub fn wall(&self, seed: Seed, level: u32) -> Wall {
        if let Some(level) = self.level(level) {
            return level.wall.clone();
        }
        let (mut wall, mut rng) = (Wall::EMPTY, Rng::layout(seed, level, 0));
        for (row, line) in (2..).zip(CLASSIC[level as usize - 1]) {
            for (col, digit) in
                (0..).zip(line.bytes()).filter(|it| it.1 != b'.')
            {
                let stuff = Stuff::Block {
                    rgb: [(); 3].map(|()| rng.below(256) as u8),
                };
                let brick = Brick { stuff, health: digit - b'0', bonus: None };
                wall.set(Cell::new(col, row), Some(brick));
            }
        }
        wall
    }
}
