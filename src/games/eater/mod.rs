//! Eater, the race for the stones. The clock is the count of ticks, so two
//! times on one seed compare exactly.

mod board;
mod bot;
mod draw;
mod events;
mod mover;
mod rules;
#[cfg(test)]
mod tests;

use crate::game::{Control, Controls, GameInfo, Mode, Ranking, Setup, machine};
use crate::sim::{Button, Point};
use board::FOOTER;
use rules::{Eater, Race};

pub static GAME: GameInfo = GameInfo {
    id: "eater",
    title: "Eater",
    badge: Point::new(160, 4),
    modes: &[
        Mode {
            id: "classic",
            blurb: "Forty stones. Find the fastest way through them all.",
            ranking: Ranking::Time,
            controls: &MOVING,
            demo: include_bytes!("../../../replays/eater/classic.replay"),
            rules: &[Setup::Seeded(|seed| {
                machine(Eater::new(seed, Race::Classic))
            })],
        },
        Mode {
            id: "countdown",
            blurb: "Eat all you can in a minute. Gold stones make you fast.",
            ranking: Ranking::Score,
            controls: &MOVING,
            demo: include_bytes!("../../../replays/eater/countdown.replay"),
            rules: &[Setup::Seeded(|seed| {
                machine(Eater::new(seed, Race::Countdown))
            })],
        },
        Mode {
            id: "maze",
            blurb: "The race for the stones, in a new maze on every seed.",
            ranking: Ranking::Time,
            controls: &MOVING,
            demo: include_bytes!("../../../replays/eater/maze.replay"),
            rules: &[Setup::Seeded(|seed| {
                machine(Eater::new(seed, Race::Maze))
            })],
        },
        Mode {
            id: "blaster",
            blurb: "The stones drift. Eat the near ones and shoot the far.",
            ranking: Ranking::Time,
            controls: &Controls {
                hints: &[
                    (Control::Arrows, "move"),
                    (Control::Button(Button::Fire), "fire"),
                ],
                place: FOOTER,
            },
            demo: include_bytes!("../../../replays/eater/blaster.replay"),
            rules: &[Setup::Seeded(|seed| {
                machine(Eater::new(seed, Race::Blaster))
            })],
        },
    ],
};

static MOVING: Controls =
    Controls { hints: &[(Control::Arrows, "move to start")], place: FOOTER };
