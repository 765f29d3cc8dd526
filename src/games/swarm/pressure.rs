//! How the fight gets harder from level to level.

use super::editions::Params;
use crate::make::geometry::Fx;

/// From this row a bullet takes a third of a second to arrive, which can be dodged.
const LOWEST_SHOT: i32 = 170;

/// How hard a level is. Each value goes a tenth of the rest of the way to its
/// limit with each step, so it always rises and never runs away.
#[derive(Clone, Copy)]
pub struct Pressure {
    /// What is left of the way, in 65,536ths.
    slack: u32,
}

impl Pressure {
    /// The pressure of a level.
    pub fn of(params: &Params, level: u32) -> Self {
        let (first, rise) = params.pressure;
        let steps = first + rise * (level.min(100) - 1);
        let slack =
            (1..steps.min(100)).fold(1 << 16, |slack, _| slack * 9 / 10);
        Self { slack }
    }

    /// A value on its way from `first` to `limit`, times 256.
    fn between(self, first: i32, limit: i32) -> i32 {
        limit * 256 + (first - limit) * self.slack as i32 / 256
    }

    /// The mean ticks between dives, times 256.
    pub fn dive_gap(self) -> u32 {
        self.between(120, 20) as u32
    }

    /// The mean ticks between the shots of a rogue that may fire, times 256.
    pub fn fire_gap(self) -> u32 {
        self.between(70, 14) as u32
    }

    /// Of 256 drones that arrive in `arcade`, how many come straight at the
    /// ship.
    pub fn raiders(self) -> u32 {
        self.between(0, 240) as u32 / 256
    }

    /// No enemy fires from below this.
    pub fn firing_line(self, params: &Params) -> Fx {
        Fx(self.between(params.first_firing_line, LOWEST_SHOT))
    }

    /// The ticks that the queen flies between two fans.
    pub fn fan_gap(self) -> u32 {
        self.between(120, 40) as u32 / 256
    }

    /// How fast a rogue flies.
    pub fn speed(self) -> Fx {
        Fx(self.between(150, 300) / 100)
    }
}
