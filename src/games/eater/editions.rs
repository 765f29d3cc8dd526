//! The parameters of each released edition. They never change: a new edition
//! is a new static. A constant elsewhere in this folder holds for all editions,
//! and moves here when one needs another value.

use crate::make::SECOND;
use crate::make::facts::facts;
use crate::make::geometry::Fx;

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

/// What makes the eater of `chase` faster.
#[derive(Clone, Copy)]
pub enum Haste {
    /// It gains so many 256ths of a pixel for each 100 in the square root of what
    /// it has scored since it was last touched.
    ByScore { gain: i32 },
    /// It gains evenly, and is at its fastest as the time runs out.
    ByClock,
}

/// What a chaser's points are multiplied by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gulps {
    /// The nth since the gold stone is worth n times as much.
    Rising,
    /// By the chain, which stays as it is while the gold lasts.
    Chained,
}

/// What sets one edition of `chase` apart from another.
pub struct ChaseParams {
    pub ticks: u32,
    pub lives: u32,
    /// The eater's speed at first and at most.
    pub first_speed: Fx,
    pub top_speed: Fx,
    pub haste: Haste,
    /// A roamer's speed, in percent of the eater's.
    pub roamer_speed: i32,
    /// The ticks into the game at which each roamer comes.
    pub roamers: &'static [u32],
    /// From this tick on, twice as many sleepers are laid.
    pub rush: u32,
    pub trail_length: usize,
    /// The sleepers that are laid with a trail.
    pub sleepers: usize,
    pub longest_train: usize,
    /// The chain is one longer for so many in the train.
    pub links_a_step: u32,
    pub longest_chain: u32,
    pub edible_ticks: u32,
    pub stone_points: u32,
    pub fruit_points: u32,
    pub chaser_points: u32,
    pub gulps: Gulps,
    /// Whether a gold stone gives back a life that was lost.
    pub gold_heals: bool,
}

pub static CHASE_1: ChaseParams = ChaseParams {
    ticks: 120 * SECOND,
    lives: 3,
    first_speed: Fx::cents(135),
    top_speed: Fx::cents(280),
    haste: Haste::ByScore { gain: 230 },
    roamer_speed: 72,
    roamers: &[3 * SECOND, 40 * SECOND],
    rush: 80 * SECOND,
    trail_length: 16,
    sleepers: 3,
    longest_train: 20,
    links_a_step: 3,
    longest_chain: 5,
    edible_ticks: 4 * SECOND,
    stone_points: 10,
    fruit_points: 100,
    chaser_points: 100,
    gulps: Gulps::Rising,
    gold_heals: false,
};

pub static CHASE_2: ChaseParams = ChaseParams {
    // By the clock, so that a touch does not slow the rest of the run.
    haste: Haste::ByClock,
    top_speed: Fx::cents(260),
    roamers: &[8 * SECOND, 40 * SECOND],
    links_a_step: 2,
    longest_chain: 9,
    gulps: Gulps::Chained,
    gold_heals: true,
    ..CHASE_1
};
