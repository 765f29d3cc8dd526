//! Infinite Halls. Carlin, a little champion, crosses endless halls in search
//! of the light of truth. In each waits a giant spider. She can freeze the
//! floor, three times.

mod bot;
mod breed;
mod draw;
mod dread;
mod editions;
mod events;
mod figures;
mod hall;
mod hops;
mod lessons;
mod moments;
mod quest;
mod rules;
mod scenery;
mod spider;
#[cfg(test)]
mod tests;
mod things;
mod tune;
mod view;

use crate::make::GameInfo;
use crate::make::bots::DynBot;
use crate::make::geometry::{Point, Rect};
use crate::make::modes::{
    Controls, Edition, Keys, Medals, Mode, Ranking, SplitBy,
};
use bot::Champion;
use quest::{Quest, Seeker};
use rules::Halls;

pub static GAME: GameInfo = GameInfo {
    id: "halls",
    title: "Infinite Halls",
    badge: Point::new(288, 2),
    speed_tag: Point::new(306, 231),
    tune: Some(&tune::TUNE),
    late_tune: Some(&tune::LATE_TUNE),
    loudness: 85,
    draws_its_end: true,
    fills_the_screen: true,
    deepest: Some("quest"),
    extra_buttons: &[],
    level_format: None,
    modes: &[
        Mode {
            id: "classic",
            blurb: "Reach the door. The spider skitters faster in every hall.",
            bot: Some(DynBot::of::<Champion>),
            splits: BY_HALL,
            editions: &[Edition {
                ranking: Ranking::Level,
                medals: Medals::Without,
                controls: &CONTROLS,
                demo: Some(include_bytes!(
                    "../../../replays/halls/classic.code"
                )),
                lessons: &lessons::CLASSIC,
                ..Edition::of::<Halls>()
            }],
        },
        Mode {
            id: "hunt",
            blurb: "The spider hunts you. Lure it over ice to slow it down.",
            bot: Some(DynBot::of::<Champion>),
            splits: BY_HALL,
            editions: &[Edition {
                start: |seed| Box::new(Halls::new(&editions::HUNT_1, seed)),
                start_on_levels: None,
                ranking: Ranking::Level,
                medals: Medals::Scores([5, 10, 19]),
                controls: &CONTROLS,
                demo: Some(include_bytes!("../../../replays/halls/hunt.code")),
                lessons: &lessons::HUNT,
            }],
        },
        Mode {
            id: "quest",
            blurb: "Gather the sparks for a chain. Freeze spiders, and smash them.",
            bot: Some(DynBot::of::<Seeker>),
            splits: BY_HALL,
            editions: &[
                Edition {
                    medals: Medals::Scores([16_000, 37_000, 55_000]),
                    controls: &QUESTING,
                    demo: Some(include_bytes!(
                        "../../../replays/halls/quest.code"
                    )),
                    lessons: &lessons::QUEST,
                    ..Edition::of::<Quest>()
                },
                Edition {
                    start: |seed| {
                        Box::new(Quest::new(&editions::QUEST_2, seed))
                    },
                    start_on_levels: None,
                    ranking: Ranking::Score,
                    medals: Medals::Scores([30_500, 52_000, 120_000]),
                    controls: &QUESTING,
                    demo: Some(include_bytes!(
                        "../../../replays/halls/quest-2.code"
                    )),
                    lessons: &lessons::QUEST,
                },
            ],
        },
    ],
};

static QUESTING: Controls = Controls {
    hints: &[(Keys::Arrows, "hop"), (Keys::Fire, "lay ice")],
    // A card would hide the sparks, and the way to them.
    place: Rect::new(0, 228, 320, 13),
};

static CONTROLS: Controls = Controls {
    hints: &[
        (Keys::Arrows, "hop to the door"),
        (Keys::Fire, "freeze the floor"),
    ],
    // Carlin starts in the bottom row, and the spider in the top one.
    place: Rect::new(76, 84, 168, 72),
};

const BY_HALL: SplitBy = SplitBy::levels(1, |n| format!("hall {n}"));
