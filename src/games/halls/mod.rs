//! Infinite Halls. Carlin, a little champion, crosses endless halls in search
//! of the light of truth. In each waits a giant spider. She can freeze the
//! floor, three times.

mod bot;
mod draw;
mod figures;
mod hall;
mod rules;
mod spider;
#[cfg(test)]
mod tests;

use crate::game::{Control, Controls, GameInfo, Mode, Ranking, Setup, machine};
use crate::sim::sound::{noise, square, triangle};
use crate::sim::{Button, EventKind, Mark, Point, Rect};
use rules::Halls;
use spider::Gait;

pub static GAME: GameInfo = GameInfo {
    id: "halls",
    title: "Infinite Halls",
    badge: Point::new(288, 2),
    modes: &[
        Mode {
            id: "classic",
            blurb: "Reach the door. The spider skitters faster in every hall.",
            ranking: Ranking::Level,
            controls: &CONTROLS,
            demo: include_bytes!("../../../replays/halls/classic.replay"),
            rules: &[Setup::Seeded(|seed| {
                machine(Halls::new(seed, Gait::Skitter))
            })],
        },
        Mode {
            id: "hunt",
            blurb: "The spider hunts you. Lure it over ice to slow it down.",
            ranking: Ranking::Level,
            controls: &CONTROLS,
            demo: include_bytes!("../../../replays/halls/hunt.replay"),
            rules: &[Setup::Seeded(|seed| {
                machine(Halls::new(seed, Gait::Hunt))
            })],
        },
    ],
};

static CONTROLS: Controls = Controls {
    hints: &[
        (Control::Arrows, "hop to the door"),
        (Control::Button(Button::Fire), "freeze the floor"),
    ],
    // Carlin starts in the bottom row, and the spider in the top one.
    place: Rect::new(76, 84, 168, 72),
};

/// Carlin hopped, from this place.
static HOP: EventKind = EventKind::new("hop", &[triangle(60, 3).to(72)]);
/// She froze the floor.
static FREEZE: EventKind = EventKind::new(
    "freeze",
    &[triangle(96, 3), triangle(103, 3), triangle(108, 8)],
);
/// The spider ran onto the ice.
static CHILL: EventKind =
    EventKind::new("chill", &[noise(110, 5), square(84, 22).to(48)]);
/// She went through the door.
static LEVEL_UP: EventKind = EventKind::new(
    "level_up",
    &[square(67, 4), square(74, 4), square(71, 4), square(79, 12)],
)
.marked(Mark::Level);
/// The spider caught her.
static CAUGHT: EventKind = EventKind::new(
    "caught",
    &[noise(70, 10), square(58, 12), square(55, 12), square(50, 36).to(38)],
)
.marked(Mark::Death);
