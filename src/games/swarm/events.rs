//! What can happen in Swarm, and how each thing sounds.

use crate::games::kit::jingles;
use crate::make::sound::{noise, square, triangle};
use crate::make::{EventKind, Mark};

/// The ship fired.
pub static SHOT: EventKind = EventKind::new("shot", &[square(93, 6).to(70)]);
/// An enemy went rogue.
pub static DIVE: EventKind = EventKind::new("dive", &[triangle(88, 40).to(58)]);
/// The last of a stage set out on their last dive.
pub static ROUT: EventKind = EventKind::new(
    "rout",
    &[
        square(76, 5),
        square(71, 5),
        square(76, 5),
        square(71, 5),
        square(64, 12),
    ],
);
/// A rogue fired.
pub static ENEMY_SHOT: EventKind =
    EventKind::new("enemy_shot", &[square(62, 5).to(52)]);
/// An enemy was hit, and held.
pub static WOUND: EventKind =
    EventKind::new("wound", &[square(74, 3), square(81, 3)]).climbing();
/// A shot glanced off armour.
pub static CLINK: EventKind =
    EventKind::new("clink", &[square(100, 2), square(105, 3)]);
/// A splitter burst into mites.
pub static SPLIT: EventKind =
    EventKind::new("split", &[square(69, 3), square(76, 3), square(83, 5)]);
/// One of a later stage's species flew in. The value is the species.
pub static RECRUIT: EventKind = EventKind::new("recruit", &[]);
/// An enemy was destroyed. The value is its species.
pub static KILL: EventKind =
    EventKind::new("kill", &[square(76, 4), noise(102, 10).to(72)]).climbing();
/// A kill was worth more than usual. The value is the points.
pub static PRIZE: EventKind = EventKind::new("prize", &[]);
/// The chain grew. The value is its length.
pub static CHAIN: EventKind = EventKind::new(
    "chain",
    &[triangle(76, 4), triangle(81, 4), triangle(88, 10)],
);
/// A shot was wasted. The value is the chain that there was.
pub static MISS: EventKind = EventKind::new("miss", &[triangle(52, 8).to(45)]);
/// The chain fell a step for want of a hit. The value is what it had been.
pub static COOL: EventKind =
    EventKind::new("cool", &[triangle(64, 5), triangle(57, 9)]);
/// The chain went with the ship. The value is its length.
pub static CHAIN_LOST: EventKind = EventKind::new("chain_lost", &[]);
/// A whole wave was shot as it flew in. The value is the points.
pub static WHOLE_WAVE: EventKind = EventKind::new(
    "whole_wave",
    &[square(81, 4), square(84, 4), square(88, 4), square(93, 12)],
);
/// The swarm learnt a trick. The value is the stage.
pub static TRICK: EventKind = EventKind::new("trick", &[]);
/// The ship was destroyed.
pub static WRECK: EventKind =
    EventKind::new("life_lost", &[noise(88, 60).to(40)]).marked(Mark::Death);
/// A twin, or a captive, was destroyed.
pub static TWIN_LOST: EventKind =
    EventKind::new("twin_lost", &[noise(88, 30).to(50)]);
/// A commander opened its beam.
pub static BEAM: EventKind = EventKind::new(
    "beam",
    &[
        triangle(60, 20).to(72),
        triangle(62, 20).to(74),
        triangle(64, 20).to(76),
        triangle(66, 20).to(78),
    ],
);
/// The queen came.
pub static QUEEN: EventKind = EventKind::new(
    "queen",
    &[square(45, 14), square(48, 14), square(47, 14), square(40, 36)],
);
/// She announced a fan.
pub static AIM: EventKind = EventKind::new("aim", &[triangle(57, 60).to(81)]);
/// She fired it.
pub static FAN: EventKind = EventKind::new("fan", &[square(64, 12).to(45)]);

/// The beam took the ship.
pub static CAPTURE: EventKind = EventKind::new(
    "capture",
    &[square(76, 16), square(70, 16), square(64, 30).to(58)],
)
.marked(Mark::Death);
/// A freed ship docked.
pub static TWIN: EventKind = EventKind::new(
    "twin",
    &[square(72, 5), square(79, 5), square(72, 5), square(84, 14)],
);
/// The score earned a life.
pub static EXTRA_LIFE: EventKind = EventKind::new(
    "extra_life",
    &[triangle(84, 6), triangle(91, 6), triangle(88, 6), triangle(96, 16)],
);
/// A bonus wave began.
pub static FLYPAST: EventKind = EventKind::new("bonus_wave", &[]);
/// A bonus wave ended. The value is how many were hit.
pub static TALLY: EventKind = EventKind::new(
    "tally",
    &[triangle(72, 8), triangle(76, 8), triangle(79, 16)],
);
/// The next level began.
pub static LEVEL_UP: EventKind = EventKind::new(
    "level_up",
    &[square(69, 6), square(76, 6), square(74, 6), square(81, 14)],
)
.marked(Mark::Level);
/// The last stage ended. The value is what the ships that are left paid.
pub static WON: EventKind = EventKind::new("won", jingles::VICTORY);
/// The last ship is gone.
pub static LOST: EventKind = EventKind::new("lost", jingles::DEFEAT);
