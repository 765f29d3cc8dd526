//! What every screen can reach: the games, the user's folder, and the ways to
//! tell the player something.

use std::hash::{BuildHasher, RandomState};

use jiff::Timestamp;

use super::mixer::Mixer;
use super::{Request, RunIndex, Settings};
use crate::game::Registry;
use crate::output::Destination;
use crate::session::{Checking, Ghost, ReplaySource, Run, Timeline};
use crate::sim::{Point, SECOND, Seed, Timer};
use crate::store::DataFolder;

/// What the cabinet needs from the world outside. Tests bring their own.
pub struct Host {
    pub games: Registry,
    pub home: DataFolder,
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
pub struct Context {
    pub host: Host,
    pub settings: Settings,
    /// Why the settings file is not in use, if it is not.
    pub settings_trouble: Option<String>,
    pub index: RunIndex,
    pub mixer: Mixer,
    /// Where the first run goes, if the user said.
    pub record: Option<Destination>,
    /// The seed that was last played, or before that the daily one.
    pub seed: Seed,
    pub mouse: Point,
    pub fullscreen: bool,
    pub requests: Vec<Request>,
    /// A line that shows for a moment over any screen.
    pub toast: Option<(String, Timer)>,
}

impl Context {
    /// Reads the settings, and starts reading the runs.
    pub fn new(host: Host, record: Option<Destination>) -> Self {
        let mut cx = Self {
            settings: Settings::default(),
            settings_trouble: None,
            index: RunIndex::open(host.games, host.home.runs()),
            mixer: Mixer::default(),
            record,
            seed: daily_seed((host.now)()),
            mouse: Point::new(-1, -1),
            fullscreen: false,
            requests: Vec::new(),
            toast: None,
            host,
        };
        let path = cx.host.home.settings();
        match Settings::load(&path) {
            Ok(settings) => cx.settings = settings,
            Err(error) => {
                let said =
                    format!("{}: {error}; using the defaults", path.display());
                cx.requests.push(Request::Warn(said));
                cx.toast(format!("Using the defaults: settings.toml, {error}"));
                cx.settings_trouble = Some(format!("settings.toml, {error}"));
            }
        }
        cx.set_fullscreen(cx.settings.fullscreen);
        cx
    }

    /// Changes the settings at once, and in the file if it can be written.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        let saved = self.settings.save(&before, &self.host.home.settings());
        self.settings_trouble =
            saved.err().map(|it| format!("settings.toml, {}", it.root_cause()));
    }

    /// Asks for the whole display, or for a window.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        if std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen {
            self.requests.push(Request::Fullscreen(fullscreen));
        }
    }

    /// Shows a line for long enough to read it.
    pub fn toast(&mut self, text: impl Into<String>) {
        let text = text.into();
        let ticks = SECOND + 3 * text.len().min(140) as u32;
        self.toast = Some((text, Timer::of(ticks)));
    }

    /// Opens a run, or says why it cannot.
    pub fn timeline(&mut self, source: ReplaySource) -> Option<Timeline> {
        let timeline = Timeline::open(self.host.games, source, Checking::On);
        timeline
            .map_err(|fault| {
                self.toast(format!("Cannot open that run: {fault}"))
            })
            .ok()
    }

    /// Opens a ghost for `run`, or says why it cannot.
    pub fn ghost(&mut self, run: &Run, source: ReplaySource) -> Option<Ghost> {
        let ghost = Ghost::of(run, self.timeline(source)?);
        ghost.map_err(|error| self.toast(format!("No race: {error}"))).ok()
    }

    /// The present moment, for the start of a file's name.
    pub fn stamp(&self) -> String {
        (self.host.now)().strftime("%Y-%m-%d-%H%M%S").to_string()
    }
}
