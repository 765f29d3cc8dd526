//! What can happen in Infinite Halls, and how each thing sounds.

use crate::games::kit::jingles;
use crate::make::sound::{noise, square, triangle};
use crate::make::{EventKind, Mark};

/// Carlin hopped, from this place.
pub static HOP: EventKind = EventKind::new("hop", &[triangle(60, 3).to(72)]);
/// She froze the floor.
pub static FREEZE: EventKind = EventKind::new(
    "freeze",
    &[triangle(96, 3), triangle(103, 3), triangle(108, 8)],
);
/// The spider ran onto the ice.
pub static CHILL: EventKind =
    EventKind::new("chill", &[noise(110, 5), square(84, 22).to(48)]);
/// She went through the door.
pub static LEVEL_UP: EventKind = EventKind::new(
    "level_up",
    &[square(67, 4), square(74, 4), square(71, 4), square(79, 12)],
)
.marked(Mark::Level);
/// The spider caught her.
pub static CAUGHT: EventKind = EventKind::new(
    "caught",
    &[noise(70, 10), square(58, 12), square(55, 12), square(50, 36).to(38)],
)
.marked(Mark::Death);
/// She took a spark. The value is its points.
pub static SPARK: EventKind =
    EventKind::new("spark", &[square(84, 3), square(88, 3), square(91, 6)])
        .climbing();
/// She shattered a frozen spider. The value is its points.
pub static SHATTER: EventKind = EventKind::new(
    "shatter",
    &[noise(118, 6), triangle(100, 4), triangle(105, 4), triangle(112, 10)],
);
/// The third spark lit the hall. The value is the chain now.
pub static LIT: EventKind = EventKind::new(
    "lit",
    &[
        triangle(72, 4),
        triangle(76, 4),
        triangle(79, 4),
        triangle(84, 4),
        triangle(88, 16),
    ],
);
/// The chain was broken. The value is what it had been.
pub static CHAIN_LOST: EventKind = EventKind::new(
    "chain_lost",
    &[triangle(67, 6), triangle(63, 6), triangle(58, 16).to(52)],
);
/// One of the first doors gave back a heart.
pub static HEAL: EventKind = EventKind::new("extra_life", &[]);
/// She hopped into a web.
pub static WEBBED: EventKind =
    EventKind::new("webbed", &[triangle(50, 18).to(44)]);
/// A charger reared.
pub static REAR: EventKind = EventKind::new("rear", &[square(45, 30).to(64)]);
/// It ran into a wall.
pub static THUD: EventKind = EventKind::new("thud", &[noise(60, 9).to(40)]);
/// A company of spiders came for the first time. The value is its number.
pub static COMPANY: EventKind = EventKind::new("company", &[]);
/// She entered a hall of this plan.
pub static PLAN: EventKind = EventKind::new("plan", &[]);
/// She entered another realm. The value is its number.
pub static REALM: EventKind = EventKind::new("realm", &[]);
/// Her last heart is gone.
pub static LOST: EventKind = EventKind::new("lost", jingles::DEFEAT);
