//! What "How to play" shows of each edition.

use super::events::{BEAM, CHAIN, ENEMY_SHOT, FAN, KILL, WRECK};
use crate::make::modes::Lesson;

pub static CLASSIC: [Lesson; 3] = [
    SHOOT,
    DODGE,
    Lesson::new(&WRECK, "A bullet or a ram costs one of three ships."),
];

pub static ARCADE_1: [Lesson; 3] = [
    SHOOT,
    DODGE,
    Lesson::new(
        &BEAM,
        "A beam takes your ship. Shoot its captor in a dive, and fly \
         two.",
    ),
];

pub static ARCADE_2: [Lesson; 3] = [
    Lesson::new(&CHAIN, "Six hits in a row raise the chain. A miss lowers it."),
    DODGE,
    QUEEN,
];

pub static ARCADE_3: [Lesson; 3] = [
    Lesson::new(
        &CHAIN,
        "Six hits in a row raise the chain. A miss or a long wait \
         lowers it.",
    ),
    DODGE,
    QUEEN,
];

const SHOOT: Lesson = Lesson::new(
    &KILL,
    "Get under an enemy, and shoot. Two shots can be in the air.",
)
.after(2);

const DODGE: Lesson = Lesson::new(
    &ENEMY_SHOT,
    "Divers fire only the way that they fly. Step out of it.",
)
.after(1);

const QUEEN: Lesson = Lesson::new(
    &FAN,
    "The queen shows each fan first. Shoot her guns, and then her.",
);
