//! Swarm, the formation shooter.
//!
//! It is fair by construction: enemies fire only along the way that they are
//! seen to fly, only from high enough up to be dodged, and never arrive low.

mod attack;
mod body;
mod bot;
mod draw;
mod enemy;
mod events;
mod pressure;
mod refill;
mod routes;
mod rules;
mod ship;
#[cfg(test)]
mod tests;
mod waves;

use crate::game::{Control, Controls, GameInfo, Mode, Ranking, Setup, machine};
use crate::sim::{Button, Point, Rect};
use rules::{Style, Swarm};

pub static GAME: GameInfo = GameInfo {
    id: "swarm",
    title: "Swarm",
    badge: Point::new(160, 3),
    modes: &[
        Mode {
            id: "classic",
            blurb: "Shoot the formation before its rogues come for you.",
            ranking: Ranking::Score,
            controls: &CONTROLS,
            demo: include_bytes!("../../../replays/swarm/classic.replay"),
            rules: &[Setup::Seeded(|seed| {
                machine(Swarm::new(seed, Style::Classic))
            })],
        },
        Mode {
            id: "arcade",
            blurb: "Waves, escorts, a capture beam and a twin ship.",
            ranking: Ranking::Score,
            controls: &CONTROLS,
            demo: include_bytes!("../../../replays/swarm/arcade.replay"),
            rules: &[Setup::Seeded(|seed| {
                machine(Swarm::new(seed, Style::Arcade))
            })],
        },
    ],
};

static CONTROLS: Controls = Controls {
    hints: &[
        (Control::Sideways, "move"),
        (Control::Button(Button::Fire), "fire"),
    ],
    place: Rect::new(88, 136, 144, 64),
};
