//! Who comes in a stage, and how many have come.

use super::enemy::{Enemy, Flight, Formation, Slot};
use crate::make::Timer;
use crate::make::facts::facts;
use crate::make::geometry::{Fx, Vec2};

/// The slots of an `arcade` stage, in the order that they are flown in to.
pub const ORDER: [u8; 28] = [
    19, 20, 27, 28, 18, 21, 26, //
    2, 10, 3, 11, 4, 12, 5, //
    13, 9, 14, 8, 15, 29, 17, //
    22, 25, 30, 16, 23, 24, 31,
];

/// Enemies in a wave that flies one curve, nose to tail.
pub const WAVE: usize = 7;
/// For shooting all of them before any is home.
pub const WAVE_POINTS: u32 = 1_000;
/// For each enemy of a bonus wave, and for hitting them all.
pub const BONUS_POINTS: u32 = 100;
pub const PERFECT_POINTS: u32 = 3_000;
/// How many enemies a stage has.
pub const STAGE: u32 = ORDER.len() as u32;

/// How far the filling of the field has got.
#[derive(Clone, Copy, Debug)]
pub struct Waves {
    /// Enemies sent in on this stage.
    pub sent: u32,
    /// Enemies destroyed on it.
    pub hits: u32,
    /// Runs until more are sent.
    pub pause: Timer,
    /// Of each wave, those that were shot as they flew in, once any was.
    pub caught: Option<[u8; ORDER.len() / WAVE]>,
    /// The tick on which the last few were routed.
    pub rout: Option<u32>,
}

facts!(Waves { sent, hits, pause } added { caught, rout });

impl Waves {
    /// A stage that begins in so many ticks.
    pub fn after(ticks: u32) -> Self {
        Self {
            sent: 0,
            hits: 0,
            pause: Timer::of(ticks),
            caught: None,
            rout: None,
        }
    }

    /// Counts a kill in a wave that is flying in, and tells whether it was the
    /// last of the whole wave.
    pub fn catch(&mut self, wave: u8) -> bool {
        let caught =
            &mut self.caught.get_or_insert_default()[usize::from(wave)];
        *caught += 1;
        usize::from(*caught) == WAVE
    }

    /// Whether an enemy has been sent to this slot on this stage.
    pub fn has_filled(&self, slot: Slot) -> bool {
        ORDER[..self.sent as usize].contains(&slot.number)
    }
}

/// A whole `classic` formation, `lift` above its place.
pub fn formation(tick: u32, lift: Fx) -> Vec<Enemy> {
    let enemy = |slot: Slot| {
        let at = Formation::at(tick).place(slot) - Vec2::new(Fx::ZERO, lift);
        Enemy::new(slot.species(), at, Flight::Homing { slot })
    };
    Slot::all().map(enemy).collect()
}
