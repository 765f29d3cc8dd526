//! What can happen in Eater, and how each thing sounds.

use crate::kit::jingles;
use crate::sim::sound::{noise, square, triangle};
use crate::sim::{EventKind, Mark};

/// A stone was eaten or shot.
pub static EAT: EventKind =
    EventKind::new("eat", &[square(72, 2), square(79, 4).to(84)]);
/// It was a gold one.
pub static BOOST: EventKind =
    EventKind::new("boost", &[triangle(72, 18).to(96)]);
/// A stone came back.
pub static RETURN: EventKind = EventKind::new("return", &[]);
/// The eater fired.
pub static SHOT: EventKind = EventKind::new("shot", &[noise(108, 5).to(90)]);
/// One of the countdown's last five seconds began.
pub static HURRY: EventKind = EventKind::new("hurry", &[triangle(88, 8)]);
/// The score reached a multiple of ten.
pub static SPLIT: EventKind = EventKind::new("split", &[]).marked(Mark::Level);
/// The race is over.
pub static WON: EventKind = EventKind::new("won", jingles::VICTORY);
