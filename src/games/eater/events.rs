//! What can happen in Eater, and how each thing sounds.

use crate::games::kit::jingles;
use crate::make::sound::{noise, square, triangle};
use crate::make::{EventKind, Mark};

/// A stone was eaten or shot.
pub static EAT: EventKind =
    EventKind::new("eat", &[square(72, 2), square(79, 4).to(84)]).climbing();
/// It was a gold one.
pub static BOOST: EventKind =
    EventKind::new("boost", &[triangle(72, 18).to(96)]);
/// A stone came back.
pub static RETURN: EventKind = EventKind::new("return", &[]);
/// The eater fired.
pub static SHOT: EventKind = EventKind::new("shot", &[noise(108, 5).to(90)]);
/// One of the clock's last five seconds began.
pub static HURRY: EventKind = EventKind::new("hurry", &[triangle(88, 8)]);
/// The score reached a multiple of ten.
pub static SPLIT: EventKind = EventKind::new("split", &[]).marked(Mark::Level);
/// The race is over.
pub static WON: EventKind = EventKind::new("won", jingles::VICTORY);
/// A stone of a trail was eaten. The value is its points, as for the next two.
pub static NIBBLE: EventKind =
    EventKind::new("nibble", &[triangle(67, 2), triangle(74, 3)]).climbing();
/// A fruit was eaten, and laid a new trail.
pub static FRUIT: EventKind = EventKind::new(
    "fruit",
    &[square(72, 4), square(76, 4), square(79, 4), square(84, 8)],
)
.marked(Mark::Level);
/// A chaser was eaten.
pub static GULP: EventKind = EventKind::new("gulp", &[square(60, 5).to(91)]);
/// A half was cleared, and a fruit came in the other.
pub static RIPE: EventKind =
    EventKind::new("ripe", &[triangle(88, 4), triangle(93, 8)]);
/// A sleeper woke.
pub static WAKE: EventKind =
    EventKind::new("wake", &[square(81, 2), square(69, 4).to(76)]);
/// The train made the chain longer. The value is the chain now.
pub static CHAIN_UP: EventKind = EventKind::new(
    "chain_up",
    &[triangle(76, 4), triangle(83, 4), triangle(88, 10)],
);
/// The chain was broken. The value is what it had been.
pub static CHAIN_LOST: EventKind = EventKind::new("chain_lost", &[]);
/// A gold stone was laid.
pub static GOLD_LAID: EventKind = EventKind::new("gold", &[]);
/// A gold stone gave back a life.
pub static HEAL: EventKind = EventKind::new(
    "extra_life",
    &[triangle(84, 6), triangle(88, 6), triangle(91, 14)],
);
/// A roamer is on its way. The value is its number.
pub static ROAMER: EventKind = EventKind::new(
    "roamer",
    &[square(50, 10), square(49, 10), square(50, 10), square(49, 14)],
);
/// The last stretch began, with twice the sleepers.
pub static RUSH: EventKind = EventKind::new(
    "rush",
    &[square(69, 6), square(69, 6), square(76, 6), square(81, 18)],
);
/// A chaser touched the eater.
pub static CAUGHT: EventKind =
    EventKind::new("caught", &[noise(80, 8), square(72, 40).to(40)])
        .marked(Mark::Death);
/// One of the train ran off after that.
pub static SCATTER: EventKind = EventKind::new("scatter", &[]);
/// The last life is gone.
pub static LOST: EventKind = EventKind::new("lost", jingles::DEFEAT);
