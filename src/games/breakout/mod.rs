//! Breakout. `classic` is five walls of blocks; `arcade` adds kinds of brick,
//! capsules, and LBreakout's level sets. Both run on the same physics.

mod ball;
mod bonus;
mod bot;
mod capsule;
mod course;
mod draw;
mod levels;
mod paddle;
mod rules;
mod smash;
#[cfg(test)]
mod tests;
mod wall;

use crate::game::{Control, Controls, GameInfo, Mode, Ranking, Setup, machine};
use crate::kit::jingles;
use crate::sim::sound::{noise, square, triangle};
use crate::sim::{Button, EventKind, Mark, Point, Rect};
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

/// The ball left its rest.
static SERVE: EventKind = EventKind::new("serve", &[triangle(67, 5).to(79)]);
/// It bounced off the paddle.
static PADDLE: EventKind = EventKind::new("paddle", &[square(55, 5)]);
/// It bounced off something that it did not harm.
static BOUNCE: EventKind = EventKind::new("bounce", &[triangle(62, 3)]);
/// A brick was hit and held.
static HIT: EventKind = EventKind::new("hit", &[square(71, 3)]);
/// A brick broke. The value is its colour.
static BREAK: EventKind =
    EventKind::new("break", &[square(79, 2), square(86, 4)]);
/// A brick regained health, or grew from nothing.
static GROW: EventKind = EventKind::new("grow", &[triangle(52, 6).to(64)]);
/// A bomb went off.
static BLAST: EventKind = EventKind::new("blast", &[noise(84, 20).to(50)]);
/// Lightning took one of the last bricks.
static STRIKE: EventKind = EventKind::new("strike", &[noise(115, 14).to(70)]);
/// The armed paddle fired.
static SHOT: EventKind = EventKind::new("shot", &[square(96, 5).to(76)]);
/// A capsule that does no harm was caught. The value is its letter.
static BONUS: EventKind = EventKind::new(
    "bonus",
    &[triangle(76, 3), triangle(83, 3), triangle(88, 7)],
);
/// A harmful one was caught. The value is its letter.
static MALUS: EventKind =
    EventKind::new("malus", &[square(54, 6), square(48, 12).to(44)]);
/// The last ball left the field.
static MISS: EventKind =
    EventKind::new("life_lost", &[square(62, 30).to(36)]).marked(Mark::Death);
/// The next level began.
static LEVEL_UP: EventKind = EventKind::new(
    "level_up",
    &[
        square(72, 5),
        square(76, 5),
        square(81, 5),
        square(79, 5),
        square(84, 14),
    ],
)
.marked(Mark::Level);
/// The last level was cleared.
static WON: EventKind = EventKind::new("won", jingles::VICTORY);
/// The last life was lost.
static LOST: EventKind = EventKind::new("lost", jingles::DEFEAT);
/// A cheat was used.
static CHEAT: EventKind =
    EventKind::new("cheat", &[triangle(84, 3), triangle(78, 6)])
        .marked(Mark::Cheat);
