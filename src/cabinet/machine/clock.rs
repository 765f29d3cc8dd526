//! Turns the time between frames into ticks: 60 a second, on any display.

use std::time::Duration;

use crate::engine::sim::SECOND;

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
    /// The time that has not been played. It stays within a tick of nothing.
    owed: i64,
    /// The time since the last frame that had a tick.
    idle: i64,
    /// The time between the last two frames.
    gap: Option<i64>,
}

impl Clock {
    /// What has come due since the last call.
    pub fn due(&mut self, now: Duration) -> Due {
        let Some(last) = self.last.replace(now) else { return Due::Ticks(0) };
        let gap = now.saturating_sub(last);
        if gap >= STALL {
            (self.owed, self.idle) = (0, 0);
            return Due::Stall;
        }
        let gap = gap.as_nanos() as i64 * i64::from(SECOND);
        self.owed += gap;
        self.idle += gap;
        // Rounding what is owed would turn jitter into uneven ticks. So a tick
        // goes to the frame that is nearest to a tick after the last one. Of
        // two gaps the longer is trusted, since a late frame shortens the next.
        let frame = self.gap.replace(gap).unwrap_or(TICK).max(gap).min(TICK);
        let even = (self.idle + frame / 2) / TICK;
        // That rhythm is kept until it is a whole tick ahead or behind.
        let (fewest, most) = (self.owed / TICK, (self.owed + TICK - 1) / TICK);
        let ticks = even.clamp(fewest, most);
        self.owed -= ticks * TICK;
        if ticks > 0 {
            self.idle = 0;
        }
        Due::Ticks(ticks.min(MOST_AT_ONCE) as u32)
    }

    /// When the next tick comes due, if the clock is running.
    pub fn next(&self) -> Option<Duration> {
        let left = (TICK - self.owed.max(self.idle)).max(0) as u64;
        let wait = left.div_ceil(SECOND.into());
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
    use crate::engine::sim::{Rng, Seed};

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
        let mut rng = Rng::new(Seed(1));
        let jittery =
            |frame: u64| frame * 1_000_000 / 60 + u64::from(rng.below(8000));
        assert_eq!(ticks((0..=6000).map(jittery)), [1; 6000]);
    }

    /// How many frames lie between ticks, in a minute of a display whose frames
    /// are up to a millisecond late. The first second is left out.
    fn spacings(millihertz: u64) -> Vec<usize> {
        let mut rng = Rng::new(Seed(1));
        let frames = (0..=60 * millihertz / 1000).map(|frame| {
            frame * 1_000_000_000 / millihertz + u64::from(rng.below(1000))
        });
        let ticks = ticks(frames);
        assert!(ticks.iter().all(|&it| it <= 1), "two ticks in one frame");
        let apart = ticks.split(|&it| it == 1).map(|idle| idle.len() + 1);
        apart.skip(60).take(3500).collect()
    }

    #[test]
    fn ticks_are_evenly_spaced_at_any_multiple_of_60_hz() {
        for frames in 2..=4 {
            let spacings = spacings(60_000 * frames as u64);
            let uneven = spacings.iter().filter(|&&it| it != frames).count();
            assert_eq!(uneven, 0, "at {} Hz", 60 * frames);
        }
    }

    #[test]
    fn a_display_that_is_slightly_slow_skips_only_the_frames_that_it_must() {
        for frames in 2..=4 {
            // One frame in a thousand is missing.
            let spacings = spacings(59_940 * frames as u64);
            let uneven = spacings.iter().filter(|&&it| it != frames).count();
            assert!(uneven <= 4 * frames, "{uneven} at {} Hz", 60 * frames);
        }
    }

    #[test]
    fn at_other_rates_the_spacing_differs_by_one_frame_at_most() {
        for hertz in [75, 90, 100, 144, 165] {
            let fewest = hertz as usize / 60;
            let is_near = |it: &usize| (fewest..=fewest + 1).contains(it);
            assert!(spacings(1000 * hertz).iter().all(is_near), "{hertz} Hz");
        }
    }

    #[test]
    fn a_host_that_wakes_when_it_is_told_to_gets_one_tick_each_time() {
        let (mut clock, mut now) = (Clock::default(), Duration::ZERO);
        let mut rng = Rng::new(Seed(1));
        clock.due(now);
        for _ in 0..600 {
            let late = Duration::from_micros(rng.below(2000).into());
            now = clock.next().unwrap() + late;
            assert_eq!(clock.due(now), Due::Ticks(1));
        }
        assert!((10_000..=10_002).contains(&now.as_millis()), "{now:?}");
    }

    #[test]
    fn a_hiccup_is_not_made_up_for_in_full() {
        assert_eq!(ticks([0, 400_000, 416_667].into_iter()), [8, 1]);
    }
}
