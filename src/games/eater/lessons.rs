//! What "How to play" shows of each edition.

use super::events::{BOOST, EAT, FRUIT, GULP, HURRY, WAKE};
use crate::make::modes::Lesson;

pub static CLASSIC: [Lesson; 3] = [
    FORTY,
    PLAN,
    Lesson::new(
        &EAT,
        "Hold two arrows to go at a slant. The last stone stops the \
         clock.",
    )
    .after(36),
];

pub static COUNTDOWN: [Lesson; 3] = [
    Lesson::new(&EAT, "Run into stones to eat them. More keep coming.")
        .after(4),
    Lesson::new(&BOOST, "A gold stone makes you fast for a while."),
    Lesson::new(&HURRY, "You have one minute."),
];

pub static MAZE: [Lesson; 3] = [
    FORTY,
    PLAN,
    Lesson::new(
        &EAT,
        "You run on by yourself. Press a way early, and you take the \
         next turning.",
    )
    .after(30),
];

pub static BLASTER: [Lesson; 3] = [
    FORTY,
    Lesson::new(
        &EAT,
        "Fire shoots the way that you face. A stone that is hit counts \
         too.",
    )
    .after(10),
    Lesson::new(&EAT, "The stones drift, so aim where they will be.").after(24),
];

pub static CHASE_1: [Lesson; 3] = [
    TRAIN,
    TRAILS,
    Lesson::new(
        &GULP,
        "Take the gold, turn, and eat the train. Each pays more than \
         the last.",
    )
    .after(2),
];

pub static CHASE_2: [Lesson; 3] = [
    TRAIN,
    TRAILS,
    Lesson::new(
        &GULP,
        "Take the gold, turn, and eat the train. Each pays 100 times \
         the chain.",
    )
    .after(2),
];

const FORTY: Lesson =
    Lesson::new(&EAT, "Eat all forty stones, as fast as you can.").after(3);

const PLAN: Lesson = Lesson::new(
    &EAT,
    "The clock starts with your first move, so plan a way first.",
)
.after(16);

const TRAIN: Lesson = Lesson::new(
    &WAKE,
    "Sleepers that you pass follow you, and raise the chain. Do not \
         touch them.",
)
.after(5);

const TRAILS: Lesson = Lesson::new(
    &FRUIT,
    "Finish a trail for a fruit. Fruit brings a new trail, and a \
         gold stone.",
);
