//! The parameters of each released edition. They never change: a new edition
//! is a new static. A constant elsewhere in this folder holds for all editions,
//! and moves here when one needs another value.

use super::breed::Breed;
use super::spider::Gait;

/// What sets one edition apart from another.
pub struct Params {
    pub gait: Gait,
    /// How often Carlin can freeze the floor in a whole game.
    pub ice: u32,
    /// Whether `fire` on the frozen cell spends ice too.
    pub refreezing_costs: bool,
    /// The spider's speed in each hall, in percent of that in the last.
    pub speed_growth: i32,
    /// Ticks from hop to hop, with a held arrow repeating. Without a pace, each
    /// press is one hop.
    pub hop_ticks: Option<u32>,
    /// Ticks to take in a new hall, before anything moves.
    pub still_ticks: u32,
}

pub static CLASSIC_1: Params = Params {
    gait: Gait::Skitter,
    ice: 3,
    refreezing_costs: true,
    speed_growth: 110,
    hop_ticks: None,
    still_ticks: 0,
};

pub static HUNT_1: Params = Params {
    gait: Gait::Hunt,
    refreezing_costs: false,
    // She outruns the spider until level 3.
    hop_ticks: Some(12),
    still_ticks: 45,
    ..CLASSIC_1
};

/// What sets one edition of `quest` apart from another.
pub struct QuestParams {
    pub hearts: u32,
    pub hop_ticks: u32,
    /// Ticks to take in a hall, before anything moves.
    pub still_ticks: u32,
    /// What the first, second and third spark of a hall are worth.
    pub spark_points: [u32; 3],
    pub door_points: u32,
    pub shatter_points: u32,
    pub longest_chain: u32,
    pub most_ice: u32,
    /// How many of the table of floor plans it uses.
    pub plans: u32,
    /// The spiders of each hall, from the hall that each company starts in.
    pub companies: &'static [(u32, &'static [Breed])],
    /// The spiders' speed, where hers is 60: at first, and its gain for each
    /// hall, for each step of the chain and for each second in one hall, in
    /// hundredths.
    pub first_speed: i32,
    pub speed_a_hall: i32,
    pub speed_a_link: i32,
    pub speed_a_second: i32,
    /// What each spider beyond the second takes off, so that company is no wall.
    pub slower_a_spider: i32,
}

pub static QUEST_1: QuestParams = QuestParams {
    hearts: 3,
    hop_ticks: 12,
    still_ticks: 45,
    spark_points: [100, 200, 400],
    door_points: 50,
    shatter_points: 500,
    longest_chain: 5,
    most_ice: 3,
    plans: 10,
    companies: {
        use Breed::{Charger as C, Hunter as H, Weaver as W};
        &[
            (1, &[H]),
            (3, &[H, W]),
            (6, &[H, C]),
            (9, &[H, W, C]),
            (14, &[H, W, C, H]),
            (20, &[H, W, C, H, C]),
            (28, &[H, W, C, H, C, W]),
            (40, &[H, W, C, H, C, W, H]),
            (60, &[H, W, C, H, C, W, H, C]),
        ]
    },
    first_speed: 3_300,
    speed_a_hall: 60,
    // The light that she gathers stirs them, so a long chain is a risk.
    speed_a_link: 320,
    speed_a_second: 180,
    slower_a_spider: 500,
};
