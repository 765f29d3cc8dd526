//! What "How to play" shows of each edition.

use super::events::{BONUS, BREAK, EXIT_OPENS, PADDLE, PRIZE, SMASH};
use crate::make::modes::Lesson;

pub static CLASSIC: [Lesson; 3] = [
    RETURN,
    Lesson::new(
        &BREAK,
        "A block has a dot for each hit that it takes. Break them all.",
    ),
    Lesson::new(&PADDLE, "A ball that gets past costs one of three lives.")
        .after(6),
];

pub static ARCADE_1: [Lesson; 3] = [
    RETURN,
    Lesson::new(&BREAK, "Break every brick to clear a level."),
    CAPSULES,
];

pub static ARCADE_2: [Lesson; 3] = [
    Lesson::new(
        &SMASH,
        "Fire as the ball meets the paddle, to smash it through bricks.",
    ),
    Lesson::new(&PRIZE, "Each brick in one flight counts more than the last."),
    THE_EXIT,
];

pub static ARCADE_3: [Lesson; 3] = [
    Lesson::new(
        &SMASH,
        "Press as the ball lands, to smash it. Smashes raise the chain; \
         a miss ends it.",
    )
    .after(1),
    CAPSULES,
    THE_EXIT,
];

const RETURN: Lesson = Lesson::new(
    &PADDLE,
    "Keep the ball up. The paddle's ends send it off at a slant.",
);

const CAPSULES: Lesson = Lesson::new(
    &BONUS,
    "Catch the light, round capsules. Dodge the dark, spiky ones.",
);

const THE_EXIT: Lesson = Lesson::new(
    &EXIT_OPENS,
    "With most bricks gone, the exit opens. The sooner you leave, \
         the more it pays.",
);
