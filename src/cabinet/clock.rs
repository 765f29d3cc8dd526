//! Turns the time between frames into ticks: 60 a second, on any display.

use std::time::Duration;

use crate::sim::SECOND;

/// A tick, in the unit that time is owed in: a sixtieth of a nanosecond.
const TICK: i64 = 1_000_000_000;
/// After a gap this long the player is no longer ready, so the game pauses.
const STALL: Duration = Duration::from_millis(500);
/// After a shorter one it catches up this much at most, which is less than
/// anyone could have reacted in.
const MOST_AT_ONCE: i64 = 8;

/// What a frame should do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Ticks(u32),
    Stall,
}

/// Keeps the ticks in step with a clock that it is shown.
#[derive(Default)]
pub struct Clock {
    last: Option<Duration>,
    owed: i64,
}

impl Clock {
    /// What has come due since the last call.
    pub fn due(&mut self, now: Duration) -> Due {
        let Some(last) = self.last.replace(now) else { return Due::Ticks(0) };
        let gap = now.saturating_sub(last);
        if gap >= STALL {
            self.owed = 0;
            return Due::Stall;
        }
        let gap = gap.as_nanos() as i64 * i64::from(SECOND);
        self.owed += gap;
        // Near 60 Hz, plain rounding would turn jitter into frames of no tick
        // and of two. So such frames get one until a whole tick is out.
        let steady = (gap - TICK).abs() < TICK / 2;
        let ticks = if steady && (self.owed - TICK).abs() < TICK {
            1
        } else {
            (self.owed + TICK / 2).max(0) / TICK
        };
        self.owed -= ticks * TICK;
        Due::Ticks(ticks.min(MOST_AT_ONCE) as u32)
    }

    /// When the next tick comes due, if the clock is running.
    pub fn next(&self) -> Option<Duration> {
        let wait = (TICK - self.owed).max(0) as u64 / u64::from(SECOND);
        Some(self.last? + Duration::from_nanos(wait))
    }

    /// Stops counting until the next call of [`due`](Self::due).
    pub fn rest(&mut self) {
        *self = Self::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{Rng, Seed};

    fn ticks(micros: impl Iterator<Item = u64>) -> Vec<u32> {
        let mut clock = Clock::default();
        let due =
            micros.map(|now| match clock.due(Duration::from_micros(now)) {
                Due::Ticks(ticks) => ticks,
                Due::Stall => panic!("a stall at {now}"),
            });
        due.skip(1).collect()
    }

    #[test]
    fn ten_seconds_are_600_ticks_at_any_refresh_rate() {
        for hertz in 30..=240 {
            let frames =
                (0..=10 * hertz).map(|frame| frame * 1_000_000 / hertz);
            let total: u32 = ticks(frames).iter().sum();
            assert!((599..=601).contains(&total), "{total} at {hertz} Hz");
        }
    }

    #[test]
    fn a_jittery_60_hz_display_gets_one_tick_a_frame() {
        let mut rng = Rng::behaviour(Seed(1));
        let jittery =
            |frame: u64| frame * 1_000_000 / 60 + u64::from(rng.below(8000));
        assert_eq!(ticks((0..=6000).map(jittery)), [1; 6000]);
    }

    #[test]
    fn a_hiccup_is_not_made_up_for_in_full() {
        assert_eq!(ticks([0, 400_000, 416_667].into_iter()), [8, 1]);
    }
}
