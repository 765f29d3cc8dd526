//! What "How to play" shows of each edition.

use super::events::{CHILL, FREEZE, HOP, LIT, SHATTER, SPARK};
use crate::make::modes::Lesson;

pub static CLASSIC: [Lesson; 3] = [
    TO_THE_DOOR.after(38),
    Lesson::new(
        &HOP,
        "The spider skitters anywhere, and faster in every hall.",
    )
    .after(60),
    Lesson::new(
        &FREEZE,
        "Fire freezes the floor, three times. Ice slows the spider.",
    ),
];

pub static HUNT: [Lesson; 3] = [
    TO_THE_DOOR.after(16),
    Lesson::new(
        &FREEZE,
        "The spider hunts you. Fire freezes the floor, three times.",
    ),
    Lesson::new(&CHILL, "Lure it over the ice, and it slows down."),
];

pub static QUEST: [Lesson; 3] = [
    Lesson::new(
        &SPARK,
        "Gather the sparks, and then hop to the door. Keep clear of \
         spiders.",
    ),
    Lesson::new(
        &LIT,
        "All three raise the chain. It ends if you leave one, or are \
         caught.",
    )
    .after(1),
    Lesson::new(
        &SHATTER,
        "Lay ice in a spider's way. When it freezes, hop on to smash \
         it.",
    ),
];

const TO_THE_DOOR: Lesson = Lesson::new(
    &HOP,
    "Hop to the door at the top, and do not meet the spider.",
);
