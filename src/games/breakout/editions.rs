//! The parameters of each released edition. They never change: a new edition
//! is a new static. A constant elsewhere in this folder holds for all editions,
//! and moves here when one needs another value.

use crate::make::geometry::Fx;

/// One of the built-in level sets.
#[derive(Clone, Copy)]
pub enum OwnSet {
    Large,
    /// The same pictures, smaller, and with a way round each.
    Quick,
}

/// What the bonuses of a level set mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bonuses {
    /// A second capsule of a power starts its time again. The joker takes the
    /// good capsules in the wall too. A bonus under an empty cell is lost.
    Simple,
    /// A second capsule adds its time. The joker takes the good capsules that
    /// are falling, twice, and destroys the others. A bonus under an empty cell
    /// waits for a brick to grow there.
    AsInLBreakoutHd,
}

/// What multiplies points.
#[derive(Clone, Copy)]
pub enum Chain {
    Without,
    /// The nth brick since the paddle counts n times, up to this.
    OfBricks {
        longest: u32,
    },
    /// Smashes raise it, up to this. A missed swing or a lost ball ends it.
    OfSmashes {
        longest: u32,
    },
}

/// How the paddle moves.
#[derive(Clone, Copy)]
pub struct Handling {
    pub width: i32,
    /// Its speed on the first tick of a key, and at most, and the gain a tick.
    pub first_speed: Fx,
    pub top_speed: Fx,
    pub acceleration: Fx,
    /// Whether the pointer is held to that top speed too.
    pub limits_pointer: bool,
    /// By how many thousandths it is narrower under the pointer, which is surer than keys.
    pub pointer_trim: Option<i32>,
}

/// What sets one edition apart from another.
pub struct Params {
    pub lives: u32,
    pub own_set: OwnSet,
    /// The balls' speed at first and at most, and its gain with each return.
    pub first_speed: Fx,
    pub top_speed: Fx,
    pub speed_gain: Fx,
    /// What each of the first levels adds to the first speed.
    pub speed_a_level: Fx,
    pub paddle: Handling,
    /// Whether a ball starts on the paddle, or else from the screen's centre.
    pub serves: bool,
    /// With so few bricks left, lightning takes them one by one.
    pub lightning_from: u32,
    /// How many of the table of capsules it knows. A draw over the table's own
    /// length would change with every capsule that is added.
    pub capsules: usize,
    pub bonuses: Bonuses,
    pub chain: Chain,
    /// With a smash, how many bricks it sends a ball through.
    pub smash: Option<u8>,
    /// By how many ticks its press may be early or late.
    pub leeway: u32,
    /// Whether guns fire by themselves, so that `fire` is free for the smash.
    pub guns_fire_alone: bool,
    /// Whether a level can be left before its last bricks.
    pub has_exit: bool,
}

pub static CLASSIC_1: Params = Params {
    lives: 3,
    own_set: OwnSet::Large,
    first_speed: Fx::px(2),
    top_speed: Fx::px(4),
    // 1%, which is too little to notice at once.
    speed_gain: Fx(5),
    speed_a_level: Fx(15),
    // A tap moves it a little, and a held key reaches full speed in ten ticks.
    paddle: Handling {
        width: 40,
        first_speed: Fx::cents(250),
        top_speed: Fx::px(5),
        acceleration: Fx::cents(25),
        limits_pointer: false,
        pointer_trim: None,
    },
    serves: false,
    lightning_from: 0,
    capsules: 29,
    bonuses: Bonuses::Simple,
    chain: Chain::Without,
    smash: None,
    leeway: 6,
    guns_fire_alone: false,
    has_exit: false,
};

pub static ARCADE_1: Params = Params {
    serves: true,
    // The end of a level then lasts 25 seconds at most.
    lightning_from: 5,
    ..CLASSIC_1
};

pub static ARCADE_2: Params = Params {
    own_set: OwnSet::Quick,
    first_speed: Fx::cents(275),
    top_speed: Fx::cents(450),
    speed_gain: Fx(10),
    speed_a_level: Fx(30),
    bonuses: Bonuses::AsInLBreakoutHd,
    chain: Chain::OfBricks { longest: 8 },
    smash: Some(3),
    has_exit: true,
    ..ARCADE_1
};

pub static ARCADE_3: Params = Params {
    // Slow enough for a newcomer at first, and by level 9 nearly at its top.
    first_speed: Fx::cents(170),
    top_speed: Fx::cents(440),
    speed_a_level: Fx(80),
    // Keys and the pointer are as fast as each other. Keys are less sure, so they
    // have half as much paddle again.
    paddle: Handling {
        width: 56,
        first_speed: Fx::cents(250),
        top_speed: Fx::px(5),
        acceleration: Fx::cents(30),
        limits_pointer: true,
        pointer_trim: Some(330),
    },
    chain: Chain::OfSmashes { longest: 8 },
    leeway: 3,
    guns_fire_alone: true,
    ..ARCADE_2
};

/// The rules that a file of levels is looked over with.
pub static NEWEST: &Params = &ARCADE_3;
