//! How the nearest spider is heard.

use crate::make::EventKind;
use crate::make::geometry::Cell;
use crate::make::sound::{Mood, Tension, noise, triangle};

/// Its feet, three cells off, and then closer.
static CREEP: EventKind =
    EventKind::new("creep", &[noise(106, 2), triangle(45, 4)]);
static SKITTER: EventKind = EventKind::new(
    "skitter",
    &[
        noise(112, 2),
        triangle(52, 4),
        noise(108, 2),
        triangle(53, 4),
        noise(112, 2),
        triangle(52, 4),
    ],
);

/// The first hall with the second tune.
const DEEP: u32 = 13;

/// The mood of a hall, by how near its spiders are to Carlin.
pub fn mood_near(
    level: u32,
    carlin: Cell,
    spiders: impl IntoIterator<Item = Cell>,
) -> Mood {
    let nearest =
        spiders.into_iter().map(|it| it.steps_to(carlin) as u32).min();
    let alarm = match nearest {
        Some(..=2) => Some(&SKITTER),
        Some(3) => Some(&CREEP),
        _ => None,
    };
    let danger = Tension::falling(nearest.unwrap_or(u32::MAX), [5, 2]);
    Mood { chain: None, danger, alarm, is_late: level >= DEEP }
}
