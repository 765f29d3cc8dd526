//! The parameters of each released edition. They never change: a new edition
//! is a new static. A constant elsewhere in this folder holds for all editions,
//! and moves here when one needs another value.

use crate::sim::Fx;

/// What sets one edition apart from another.
pub struct Params {
    pub lives: u32,
    /// The balls' speed at first and at most, and its gain with each return.
    pub first_speed: Fx,
    pub top_speed: Fx,
    pub speed_gain: Fx,
    /// Whether a ball starts on the paddle, or else from the screen's centre.
    pub serves: bool,
    /// With so few bricks left, lightning takes them one by one.
    pub lightning_from: u32,
    /// How many of the table of capsules it knows. A draw over the table's own
    /// length would change with every capsule that is added.
    pub capsules: usize,
    /// Whether a second capsule of a power adds its time, or else starts again.
    pub powers_add_time: bool,
    /// With a chain, the nth brick since the paddle counts n times, up to this.
    pub longest_chain: Option<u32>,
}

pub static CLASSIC_1: Params = Params {
    lives: 3,
    first_speed: Fx::px(2),
    top_speed: Fx::px(4),
    // 1%, which is too little to notice at once.
    speed_gain: Fx(5),
    serves: false,
    lightning_from: 0,
    capsules: 29,
    powers_add_time: false,
    longest_chain: None,
};

pub static ARCADE_1: Params = Params {
    serves: true,
    // The end of a level then lasts 25 seconds at most.
    lightning_from: 5,
    ..CLASSIC_1
};
