//! Infinite Halls. Carlin, a little champion, crosses endless halls in search
//! of the light of truth. In each waits a giant spider. She can freeze the
//! floor, three times.

mod bot;
mod draw;
mod events;
mod figures;
mod hall;
mod rules;
mod spider;
#[cfg(test)]
mod tests;

use crate::game::{Control, Controls, GameInfo, Mode, Ranking, Setup, machine};
use crate::sim::{Button, Point, Rect};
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
