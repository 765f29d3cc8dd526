//! What can happen in Breakout, and how each thing sounds.

use crate::games::kit::jingles;
use crate::make::sound::{noise, square, triangle};
use crate::make::{EventKind, Mark};

/// The ball left its rest.
pub static SERVE: EventKind =
    EventKind::new("serve", &[triangle(67, 5).to(79)]);
/// It bounced off the paddle.
pub static PADDLE: EventKind = EventKind::new("paddle", &[square(55, 5)]);
/// It was smashed.
pub static SMASH: EventKind =
    EventKind::new("smash", &[noise(100, 3), square(60, 10).to(91)]);
/// It bounced off something that it did not harm.
pub static BOUNCE: EventKind = EventKind::new("bounce", &[triangle(62, 3)]);
/// A brick was hit and held.
pub static HIT: EventKind = EventKind::new("hit", &[square(71, 3)]);
/// A brick broke. The value is its colour.
pub static BREAK: EventKind =
    EventKind::new("break", &[square(72, 2), square(79, 4)]).climbing();
/// A brick counted more than once. The value is its points.
pub static PRIZE: EventKind = EventKind::new("prize", &[]);
/// A ball's chain ended at the paddle. The value is its length.
pub static CHAIN_ENDS: EventKind = EventKind::new("chain_lost", &[]);
/// Smashes raised the chain. The value is its length.
pub static CHAIN: EventKind = EventKind::new(
    "chain",
    &[triangle(79, 4), triangle(84, 4), triangle(91, 10)],
);
/// That chain ended. The value is what it had been.
pub static CHAIN_BREAKS: EventKind = EventKind::new(
    "chain_lost",
    &[triangle(67, 6), triangle(62, 6), triangle(55, 14)],
);
/// A swing met no ball.
pub static WHIFF: EventKind = EventKind::new("whiff", &[noise(96, 12).to(64)]);
/// A brick regained health, or grew from nothing.
pub static GROW: EventKind = EventKind::new("grow", &[triangle(52, 6).to(64)]);
/// A bomb went off.
pub static BLAST: EventKind = EventKind::new("blast", &[noise(84, 20).to(50)]);
/// Lightning took one of the last bricks.
pub static STRIKE: EventKind =
    EventKind::new("strike", &[noise(115, 14).to(70)]);
/// The armed paddle fired.
pub static SHOT: EventKind = EventKind::new("shot", &[square(96, 5).to(76)]);
/// A capsule that does no harm was caught. The value is its letter.
pub static BONUS: EventKind = EventKind::new(
    "bonus",
    &[triangle(76, 3), triangle(83, 3), triangle(88, 7)],
);
/// A harmful one was caught. The value is its letter.
pub static MALUS: EventKind =
    EventKind::new("malus", &[square(54, 6), square(48, 12).to(44)]);
/// The last ball left the field.
pub static MISS: EventKind =
    EventKind::new("life_lost", &[square(62, 30).to(36)]).marked(Mark::Death);
/// The exit opened.
pub static EXIT_OPENS: EventKind = EventKind::new(
    "exit_opens",
    &[triangle(72, 5), triangle(79, 5), triangle(84, 5), triangle(91, 16)],
);
/// A level with an exit was left. The value is what that paid.
pub static EXIT: EventKind = EventKind::new("exit", &[]);
/// The next level began. The value is 1 if the last was given up.
pub static LEVEL_UP: EventKind = EventKind::new(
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
/// A new wall stands. The value is its level.
pub static WALL: EventKind = EventKind::new("wall", &[]);
/// The last level was cleared, or with a value of 1 given up.
pub static WON: EventKind = EventKind::new("won", jingles::VICTORY);
/// The last life was lost.
pub static LOST: EventKind = EventKind::new("lost", jingles::DEFEAT);
/// A cheat was used.
pub static CHEAT: EventKind =
    EventKind::new("cheat", &[triangle(84, 3), triangle(78, 6)])
        .marked(Mark::Cheat);
