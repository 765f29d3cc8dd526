//! Breakout. `classic` is five walls of blocks; `arcade` adds kinds of brick,
//! capsules, and LBreakout's level sets. Both run on the same physics.

mod ball;
mod bonus;
mod bot;
mod buttons;
mod capsule;
mod course;
mod damage;
mod draw;
mod editions;
mod events;
mod excerpt;
mod exit;
mod flight;
mod lessons;
mod level_file;
mod levels;
mod paddle;
mod rally;
mod review;
mod rules;
mod smash;

#[cfg(test)]
mod tests;
mod things;
mod tune;
mod view;
mod wall;

use crate::make::GameInfo;
use crate::make::bots::DynBot;
use crate::make::geometry::{Point, Rect};
use crate::make::modes::{
    Controls, Edition, Keys, Medals, Mode, Ranking, SplitBy,
};
use bot::Returner;
pub use buttons::EXTRA_BUTTONS;
use course::Course;
use editions::{ARCADE_1, ARCADE_2, ARCADE_3};
use rules::Breakout;

/// The game.
pub static GAME: GameInfo = GameInfo {
    id: "breakout",
    title: "Breakout",
    badge: Point::new(160, 231),
    speed_tag: Point::new(310, 1),
    tune: Some(&tune::TUNE),
    late_tune: Some(&tune::LATE_TUNE),
    loudness: 90,
    draws_its_end: true,
    fills_the_screen: true,
    deepest: Some("arcade"),
    extra_buttons: &EXTRA_BUTTONS,
    level_format: Some(&level_file::FORMAT),
    modes: &[
        Mode {
            id: "classic",
            blurb: "Five walls, three lives. The paddle's ends aim the ball.",
            bot: Some(DynBot::of::<Returner>),
            splits: BY_LEVEL,
            editions: &[Edition {
                // The average bot wins too, so silver is what it gets 9 times in 10.
                medals: Medals::Scores([45, 150, 182]),
                controls: &Controls {
                    hints: &[(Keys::Sideways, "move")],
                    place: Rect::new(72, 133, 176, 78),
                },
                demo: Some(include_bytes!(
                    "../../../replays/breakout/classic-opening.code"
                )),
                lessons: &lessons::CLASSIC,
                ..Edition::of::<Breakout>()
            }],
        },
        Mode {
            id: "arcade",
            blurb: "Smash the ball for a chain, and race to each exit.",
            bot: Some(DynBot::of::<Returner>),
            splits: BY_LEVEL,
            editions: &[
                Edition {
                    start: |seed| {
                        Box::new(Breakout::new(
                            &ARCADE_1,
                            seed,
                            Course::arcade(&ARCADE_1),
                        ))
                    },
                    start_on_levels: Some(|seed, file| {
                        level_file::start(&ARCADE_1, seed, file)
                    }),
                    ranking: Ranking::Score,
                    medals: Medals::Scores([6_600, 120_000, 140_000]),
                    controls: &Controls {
                        hints: &[
                            (Keys::Sideways, "move"),
                            (Keys::Fire, "serve, shoot"),
                        ],
                        // With all five hints, the card ends above the level's title.
                        place: Rect::new(64, 84, 192, 104),
                    },
                    demo: Some(include_bytes!(
                        "../../../replays/breakout/arcade-opening.code"
                    )),
                    lessons: &lessons::ARCADE_1,
                },
                Edition {
                    start: |seed| {
                        Box::new(Breakout::new(
                            &ARCADE_2,
                            seed,
                            Course::arcade(&ARCADE_2),
                        ))
                    },
                    start_on_levels: Some(|seed, file| {
                        level_file::start(&ARCADE_2, seed, file)
                    }),
                    ranking: Ranking::Score,
                    medals: Medals::Scores([41_000, 150_000, 260_000]),
                    controls: &SMASHING,
                    demo: Some(include_bytes!(
                        "../../../replays/breakout/arcade-2.code"
                    )),
                    lessons: &lessons::ARCADE_2,
                },
                Edition {
                    start: |seed| {
                        Box::new(Breakout::new(
                            &ARCADE_3,
                            seed,
                            Course::arcade(&ARCADE_3),
                        ))
                    },
                    start_on_levels: Some(|seed, file| {
                        level_file::start(&ARCADE_3, seed, file)
                    }),
                    ranking: Ranking::Score,
                    medals: Medals::Scores([15_000, 530_000, 780_000]),
                    controls: &SMASHING,
                    demo: Some(include_bytes!(
                        "../../../replays/breakout/arcade-3.code"
                    )),
                    lessons: &lessons::ARCADE_3,
                },
            ],
        },
    ],
};

static SMASHING: Controls = Controls {
    hints: &[(Keys::Sideways, "move"), (Keys::Fire, "serve, smash a return")],
    place: Rect::new(56, 84, 208, 104),
};

const BY_LEVEL: SplitBy = SplitBy::levels(1, |n| format!("level {n}"));
