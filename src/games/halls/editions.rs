//! The parameters of each released edition. They never change: a new edition
//! is a new static. A constant elsewhere in this folder holds for all editions,
//! and moves here when one needs another value.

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
