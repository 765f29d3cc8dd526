//! What every screen can reach: the games, the user's folder, and the ways to
//! tell the player something.

use std::hash::{BuildHasher, RandomState};

use jiff::Timestamp;

use super::Request;
use crate::game::{Motion, Registry};
use crate::output::Destination;
use crate::session::{Checking, Footage, Ghost, Run, Timeline};
use crate::sim::{SECOND, Seed, Timer};
use crate::store::{Home, Keymap};

/// What the cabinet needs from the world outside. Tests bring their own.
pub struct World {
    pub games: Registry,
    pub home: Home,
    pub now: fn() -> Timestamp,
    pub fresh_seed: fn() -> Seed,
}

/// A seed of at most nine digits, which can be read off the screen.
pub fn fresh_seed() -> Seed {
    Seed(RandomState::new().hash_one(()) % 1_000_000_000)
}

/// The UTC date as a seed, such as 20261225.
pub fn daily_seed(now: Timestamp) -> Seed {
    let date = now.to_zoned(jiff::tz::TimeZone::UTC).date();
    let [month, day] = [date.month(), date.day()].map(|n| n as u64);
    Seed(u64::from(date.year().unsigned_abs()) * 10_000 + month * 100 + day)
}

/// The state that screens share.
pub struct Desk {
    pub world: World,
    pub keymap: Keymap,
    /// Where the first run goes, if the user said.
    pub record: Option<Destination>,
    pub requests: Vec<Request>,
    /// A line that shows for a moment over any screen.
    pub toast: Option<(String, Timer)>,
}

impl Desk {
    /// Shows a line for a few seconds.
    pub fn toast(&mut self, text: impl Into<String>) {
        self.toast = Some((text.into(), Timer::of(3 * SECOND)));
    }

    /// Whether pictures may shake.
    pub fn motion(&self) -> Motion {
        Motion::Lively
    }

    /// Opens a ghost for `run`, or says why it cannot.
    pub fn ghost(&mut self, run: &Run, footage: Footage) -> Option<Ghost> {
        let timeline = Timeline::open(self.world.games, footage, Checking::On);
        let ghost = timeline
            .map_err(anyhow::Error::from)
            .and_then(|it| Ok(Ghost::of(run, it)?));
        ghost.map_err(|error| self.toast(format!("No ghost: {error}"))).ok()
    }

    /// The present moment, for the start of a file's name.
    pub fn stamp(&self) -> String {
        (self.world.now)().strftime("%Y-%m-%d-%H%M%S").to_string()
    }
}
