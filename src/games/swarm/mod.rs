//! Swarm, the formation shooter.
//!
//! It is fair by construction. A diver fires along the way that it is seen to fly,
//! or in a volley to both sides of that, and the queen shows each fan first. Enemies
//! fire only from high enough up to be dodged, and never arrive low.

mod accuracy;
mod aim;
mod attack;
mod body;
mod bot;
mod court;
mod draw;
mod editions;
mod enemy;
mod events;
mod heights;
mod hits;
mod lessons;
mod pressure;
mod queen;
mod refill;
mod routes;
mod rules;
mod ship;
#[cfg(test)]
mod tests;
mod things;
mod tune;
mod view;
mod waves;

use crate::make::GameInfo;
use crate::make::bots::DynBot;
use crate::make::geometry::{Point, Rect};
use crate::make::modes::{
    Controls, Edition, Keys, Medals, Mode, Ranking, SplitBy,
};
use bot::Pilot;
use rules::Swarm;

pub static GAME: GameInfo = GameInfo {
    id: "swarm",
    title: "Swarm",
    badge: Point::new(160, 3),
    speed_tag: Point::new(296, 230),
    tune: Some(&tune::TUNE),
    late_tune: Some(&tune::LATE_TUNE),
    loudness: 68,
    draws_its_end: true,
    fills_the_screen: true,
    deepest: Some("arcade"),
    extra_buttons: &[],
    level_format: None,
    modes: &[
        Mode {
            id: "classic",
            blurb: "Shoot the formation before its rogues come for you.",
            bot: Some(DynBot::of::<Pilot>),
            splits: SplitBy::score(50, |n| format!("{n} kills")),
            editions: &[Edition {
                medals: Medals::Scores([190, 340, 660]),
                controls: &CONTROLS,
                demo: Some(include_bytes!(
                    "../../../replays/swarm/classic.code"
                )),
                lessons: &lessons::CLASSIC,
                ..Edition::of::<Swarm>()
            }],
        },
        Mode {
            id: "arcade",
            blurb: "Hits in a row raise the chain. The queen is waiting.",
            bot: Some(DynBot::of::<Pilot>),
            splits: SplitBy::levels(1, |n| format!("stage {n}")),
            editions: &[
                Edition {
                    start: |seed| {
                        Box::new(Swarm::new(&editions::ARCADE_1, seed))
                    },
                    start_on_levels: None,
                    ranking: Ranking::Score,
                    medals: Medals::Scores([23_000, 46_000, 100_000]),
                    controls: &CONTROLS,
                    demo: Some(include_bytes!(
                        "../../../replays/swarm/arcade-opening.code"
                    )),
                    lessons: &lessons::ARCADE_1,
                },
                Edition {
                    start: |seed| {
                        Box::new(Swarm::new(&editions::ARCADE_2, seed))
                    },
                    start_on_levels: None,
                    ranking: Ranking::Score,
                    medals: Medals::Scores([15_000, 53_000, 190_000]),
                    controls: &AIMING,
                    demo: Some(include_bytes!(
                        "../../../replays/swarm/arcade-2.code"
                    )),
                    lessons: &lessons::ARCADE_2,
                },
                Edition {
                    start: |seed| {
                        Box::new(Swarm::new(&editions::ARCADE_3, seed))
                    },
                    start_on_levels: None,
                    ranking: Ranking::Score,
                    medals: Medals::Scores([26_000, 64_000, 140_000]),
                    controls: &AIMING,
                    demo: Some(include_bytes!(
                        "../../../replays/swarm/arcade-3.code"
                    )),
                    lessons: &lessons::ARCADE_3,
                },
            ],
        },
    ],
};

static AIMING: Controls = Controls {
    hints: &[(Keys::Sideways, "move"), (Keys::Gun, "shoot: do not miss")],
    place: Rect::new(72, 136, 176, 64),
};

static CONTROLS: Controls = Controls {
    hints: &[(Keys::Sideways, "move"), (Keys::Gun, "shoot")],
    place: Rect::new(88, 136, 144, 64),
};
