//! What can happen in Infinite Halls, and how each thing sounds.

use crate::sim::sound::{noise, square, triangle};
use crate::sim::{EventKind, Mark};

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
