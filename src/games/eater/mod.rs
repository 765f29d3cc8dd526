//! Eater, the race for the stones. The clock is the count of ticks, so two
//! times on one seed compare exactly.

mod board;
mod bot;
mod chase;
mod draw;
mod editions;
mod events;
mod figure;
mod lessons;
mod mover;
mod places;
mod route;
mod rules;
#[cfg(test)]
mod tests;
mod things;
mod tune;
mod view;

use crate::make::GameInfo;
use crate::make::bots::DynBot;
use crate::make::geometry::Point;
use crate::make::modes::{
    Controls, Edition, Keys, Medals, Mode, Ranking, SplitBy,
};
use board::FOOTER;
use bot::Glutton;
use chase::{Chase, Piper};
use rules::Eater;

pub static GAME: GameInfo = GameInfo {
    id: "eater",
    title: "Eater",
    badge: Point::new(160, 4),
    speed_tag: Point::new(222, 4),
    tune: Some(&tune::TUNE),
    late_tune: Some(&tune::LATE_TUNE),
    loudness: 100,
    draws_its_end: true,
    fills_the_screen: true,
    deepest: Some("chase"),
    extra_buttons: &[],
    level_format: None,
    modes: &[
        Mode {
            id: "classic",
            blurb: "Forty stones. Find the fastest way through them all.",
            bot: Some(DynBot::of::<Glutton>),
            splits: BY_TEN,
            editions: &[Edition {
                ranking: Ranking::Time,
                medals: Medals::BySeed,
                controls: &ROAMING,
                demo: Some(include_bytes!(
                    "../../../replays/eater/classic.code"
                )),
                lessons: &lessons::CLASSIC,
                ..Edition::of::<Eater>()
            }],
        },
        Mode {
            id: "countdown",
            blurb: "Eat all you can in a minute. Gold stones make you fast.",
            bot: Some(DynBot::of::<Glutton>),
            splits: SplitBy::score(50, |n| format!("{n} stones")),
            editions: &[Edition {
                start: |seed| {
                    Box::new(Eater::new(&editions::COUNTDOWN_1, seed))
                },
                start_on_levels: None,
                ranking: Ranking::Score,
                medals: Medals::Scores([160, 220, 310]),
                controls: &ROAMING,
                demo: Some(include_bytes!(
                    "../../../replays/eater/countdown.code"
                )),
                lessons: &lessons::COUNTDOWN,
            }],
        },
        Mode {
            id: "maze",
            blurb: "The race for the stones, in a new maze on every seed.",
            bot: Some(DynBot::of::<Glutton>),
            splits: BY_TEN,
            editions: &[Edition {
                start: |seed| Box::new(Eater::new(&editions::MAZE_1, seed)),
                start_on_levels: None,
                ranking: Ranking::Time,
                medals: Medals::BySeed,
                controls: &MOVING,
                demo: Some(include_bytes!("../../../replays/eater/maze.code")),
                lessons: &lessons::MAZE,
            }],
        },
        Mode {
            id: "blaster",
            blurb: "The stones drift. Eat the near ones and shoot the far.",
            bot: Some(DynBot::of::<Glutton>),
            splits: BY_TEN,
            editions: &[Edition {
                start: |seed| Box::new(Eater::new(&editions::BLASTER_1, seed)),
                start_on_levels: None,
                ranking: Ranking::Time,
                medals: Medals::BySeed,
                controls: &Controls {
                    hints: &[(Keys::AnyWay, "move"), (Keys::Gun, "shoot")],
                    place: FOOTER,
                },
                demo: Some(include_bytes!(
                    "../../../replays/eater/blaster.code"
                )),
                lessons: &lessons::BLASTER,
            }],
        },
        Mode {
            id: "chase",
            blurb: "Wake a train of sleepers. Then take the gold, and eat them.",
            bot: Some(DynBot::of::<Piper>),
            splits: SplitBy::levels(3, |n| format!("{n} fruit")),
            editions: &[
                Edition {
                    medals: Medals::Scores([4_200, 18_000, 46_000]),
                    controls: &MOVING,
                    demo: Some(include_bytes!(
                        "../../../replays/eater/chase.code"
                    )),
                    lessons: &lessons::CHASE_1,
                    ..Edition::of::<Chase>()
                },
                Edition {
                    start: |seed| {
                        Box::new(Chase::new(&editions::CHASE_2, seed))
                    },
                    start_on_levels: None,
                    ranking: Ranking::Score,
                    medals: Medals::Scores([5_600, 26_000, 50_000]),
                    controls: &MOVING,
                    demo: Some(include_bytes!(
                        "../../../replays/eater/chase-2.code"
                    )),
                    lessons: &lessons::CHASE_2,
                },
            ],
        },
    ],
};

static ROAMING: Controls =
    Controls { hints: &[(Keys::AnyWay, "move to start")], ..MOVING };

static MOVING: Controls =
    Controls { hints: &[(Keys::Turns, "move to start")], place: FOOTER };

const BY_TEN: SplitBy = SplitBy::score(10, |n| format!("{n} stones"));
