//! Breakout. `classic` is five walls of blocks; `arcade` adds kinds of brick,
//! capsules, and LBreakout's level sets. Both run on the same physics.

mod ball;
mod bonus;
mod bot;
mod capsule;
mod course;
mod draw;
mod events;
mod levels;
mod paddle;
mod rules;
mod smash;
#[cfg(test)]
mod tests;
mod wall;

use crate::game::{Control, Controls, GameInfo, Mode, Ranking, Setup, machine};
use crate::sim::{Button, Point, Rect};
use course::Course;
use rules::Breakout;

pub static GAME: GameInfo = GameInfo {
    id: "breakout",
    title: "Breakout",
    badge: Point::new(160, 231),
    modes: &[
        Mode {
            id: "classic",
            blurb: "Five walls, three lives. The paddle's ends aim the ball.",
            ranking: Ranking::Score,
            controls: &Controls {
                hints: &[
                    (Control::Mouse, "move"),
                    (Control::Button(Button::Lives), "cheat: more lives"),
                    (Control::Button(Button::Reset), "cheat: reset"),
                ],
                place: Rect::new(72, 140, 176, 78),
            },
            demo: include_bytes!("../../../replays/breakout/classic.replay"),
            rules: &[Setup::Seeded(|seed| {
                machine(Breakout::new(seed, Course::Classic))
            })],
        },
        Mode {
            id: "arcade",
            blurb: "Twelve pictures to smash, with bombs, lasers and capsules.",
            ranking: Ranking::Score,
            controls: &Controls {
                hints: &[
                    (Control::Mouse, "move"),
                    (Control::Button(Button::Fire), "serve, shoot"),
                    (Control::Button(Button::Lives), "cheat: more lives"),
                    (Control::Button(Button::Reset), "cheat: reset"),
                    (Control::Button(Button::Skip), "skip an imported level"),
                ],
                place: Rect::new(64, 96, 192, 92),
            },
            demo: include_bytes!("../../../replays/breakout/arcade.replay"),
            rules: &[Setup::WithLevels(|seed, set| {
                Ok(machine(Breakout::new(seed, Course::arcade(set)?)))
            })],
        },
    ],
};
