//! Eater, the race for the stones. The clock is the count of ticks, so two
//! times on one seed compare exactly.

mod board;
mod bot;
mod draw;
mod mover;
mod rules;
#[cfg(test)]
mod tests;

use crate::game::{Control, Controls, GameInfo, Mode, Ranking, Setup, machine};
use crate::kit::jingles;
use crate::sim::sound::{noise, square, triangle};
use crate::sim::{Button, EventKind, Mark, Point, Rect};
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

/// The strip under the board. A card on the board would hide stones, and the
/// wait before the start is when a route is planned.
const FOOTER: Rect = Rect::new(0, 224, 320, 16);
static MOVING: Controls =
    Controls { hints: &[(Control::Arrows, "move to start")], place: FOOTER };

/// A stone was eaten or shot.
static EAT: EventKind =
    EventKind::new("eat", &[square(72, 2), square(79, 4).to(84)]);
/// It was a gold one.
static BOOST: EventKind = EventKind::new("boost", &[triangle(72, 18).to(96)]);
/// A stone came back.
static RETURN: EventKind = EventKind::new("return", &[]);
/// The eater fired.
static SHOT: EventKind = EventKind::new("shot", &[noise(108, 5).to(90)]);
/// One of the countdown's last five seconds began.
static HURRY: EventKind = EventKind::new("hurry", &[triangle(88, 8)]);
/// The score reached a multiple of ten.
static SPLIT: EventKind = EventKind::new("split", &[]).marked(Mark::Level);
/// The race is over.
static WON: EventKind = EventKind::new("won", jingles::VICTORY);
