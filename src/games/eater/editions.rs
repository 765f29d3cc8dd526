//! The parameters of each released edition. They never change: a new edition
//! is a new static. A constant elsewhere in this folder holds for all editions,
//! and moves here when one needs another value.

use crate::sim::{Fx, SECOND, facts};

/// Which mode is played. It is in the fingerprint, and decides the look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Race {
    Classic,
    Countdown,
    Maze,
    Blaster,
}

facts!(enum Race { 0 => Classic, 1 => Countdown, 2 => Maze, 3 => Blaster });

/// What sets one edition apart from another.
pub struct Params {
    pub race: Race,
    pub stones: u32,
    pub speed: Fx,
    /// Whether the board is a maze, along which the eater runs by itself.
    pub maze: bool,
    /// Ticks until the game ends. With a limit, stones come back.
    pub time_limit: Option<u32>,
    /// One stone in this many that comes back is gold.
    pub gold_odds: u32,
    pub stones_drift: bool,
    /// Ticks from shot to shot, if the eater can shoot.
    pub reload: Option<u32>,
}

pub static CLASSIC_1: Params = Params {
    race: Race::Classic,
    stones: 40,
    speed: Fx::px(2),
    maze: false,
    time_limit: None,
    // A few in a minute, each worth a detour.
    gold_odds: 30,
    stones_drift: false,
    reload: None,
};

pub static COUNTDOWN_1: Params = Params {
    race: Race::Countdown,
    time_limit: Some(60 * SECOND),
    ..CLASSIC_1
};

pub static MAZE_1: Params =
    Params { race: Race::Maze, maze: true, ..CLASSIC_1 };

pub static BLASTER_1: Params = Params {
    race: Race::Blaster,
    stones_drift: true,
    reload: Some(20),
    ..CLASSIC_1
};
