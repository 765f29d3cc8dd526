//! Time, which in a game is a count of ticks.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

/// Ticks in a second.
pub const SECOND: u32 = 60;
/// The most ticks that a run can have: 24 hours.
pub const LONGEST_RUN: u32 = 24 * 60 * 60 * SECOND;

/// A tick, read and shown as a clock time such as `1:30.25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub u32);

impl Time {
    /// The time in seconds, to the nearest hundredth: `90.25`.
    pub fn seconds(self) -> String {
        format!("{}.{:02}", self.0 / SECOND, self.hundredths())
    }

    fn hundredths(self) -> u32 {
        (self.0 % SECOND * 100 + SECOND / 2) / SECOND
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (minutes, seconds) = (self.0 / SECOND / 60, self.0 / SECOND % 60);
        match minutes / 60 {
            0 => write!(f, "{minutes}")?,
            hours => write!(f, "{hours}:{:02}", minutes % 60)?,
        }
        write!(f, ":{seconds:02}.{:02}", self.hundredths())
    }
}

impl FromStr for Time {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let ticks = if text.contains(':') { clock(text) } else { digits(text) };
        let ticks = ticks
            .ok_or("give a tick such as 5400, or a time such as 1:30.25")?;
        match u32::try_from(ticks) {
            Ok(ticks @ ..=LONGEST_RUN) => Ok(Self(ticks)),
            _ => Err("no run is longer than 24 hours (5184000 ticks)"),
        }
    }
}

/// Reads plain digits. Too many give a number that is past every limit.
fn digits(text: &str) -> Option<u64> {
    let plain = !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    plain.then(|| text.parse().unwrap_or(u32::MAX).into())
}

/// Reads `[H:]M:S[.fraction]` as the nearest tick.
fn clock(text: &str) -> Option<u64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let parts: Vec<u64> =
        whole.split(':').map(digits).collect::<Option<_>>()?;
    let seconds = match parts[..] {
        [m, s @ ..60] => m * 60 + s,
        [h, m @ ..60, s @ ..60] => (h * 60 + m) * 60 + s,
        _ => return None,
    };
    digits(fraction)?;
    let micros = digits(&format!("{fraction:0<6.6}"))?;
    let second = u64::from(SECOND);
    Some(seconds * second + (micros * second + 500_000) / 1_000_000)
}

/// Counts ticks down to zero.
// Decides released runs: the tick on which it runs out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Timer(u32);

impl Timer {
    /// A timer that has run out.
    pub const DONE: Self = Self(0);

    /// A timer that runs out on the `ticks`th call of [`tick`](Self::tick).
    pub const fn of(ticks: u32) -> Self {
        Self(ticks)
    }

    /// The ticks that are left.
    pub const fn left(self) -> u32 {
        self.0
    }

    /// Whether any ticks are left.
    pub const fn running(self) -> bool {
        self.0 > 0
    }

    /// Lets a tick pass, and tells whether that ran the timer out.
    pub const fn tick(&mut self) -> bool {
        let last = self.0 == 1;
        self.0 = self.0.saturating_sub(1);
        last
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_and_clock_times_are_read() {
        for (text, ticks) in [
            ("0", 0),
            ("90", 90),
            ("1:30", 5400),
            ("1:30.25", 5415),
            ("0:00.5", 30),
            ("90:00", 324_000),
            ("24:00:00", LONGEST_RUN),
        ] {
            assert_eq!(text.parse(), Ok(Time(ticks)), "{text}");
        }
    }

    #[test]
    fn anything_else_is_refused() {
        let huge = "9".repeat(30);
        for text in ["", "1.5", "-1", "1:60", "1:", "0:1.x", "5184001", &huge] {
            assert!(text.parse::<Time>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_shown_time_reads_back_as_the_same_tick() {
        for tick in (0..200).chain(215_900..216_100) {
            assert_eq!(Time(tick).to_string().parse(), Ok(Time(tick)));
        }
    }
}
