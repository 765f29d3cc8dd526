//! What a game's picture is made from, besides its state.

use super::KeyCaps;
use crate::engine::raster::Ramp;
use crate::engine::sim::{Event, EventKind};

/// Whether pictures may shake and flash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    /// They may.
    #[default]
    Lively,
    /// The player has asked for a calm picture.
    Calm,
}

/// Points that were scored in quick succession.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    /// Their sum.
    pub points: u32,
    /// On how many ticks they came.
    pub times: u32,
}

impl Gain {
    /// After so many ticks with no points, the next begin another.
    pub const PAUSE: u32 = 50;
}

/// The large words on an end screen.
#[derive(Clone, Copy)]
pub struct Headline<'a> {
    /// What they say.
    pub words: &'a str,
    /// Their colour.
    pub ramp: Ramp,
}

/// What a picture is made from, besides the state: the tick, and what has
/// happened lately.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Scene<'a> {
    /// How many ticks have been played. Animate by this.
    pub tick: u32,
    /// The last three seconds of events, oldest first.
    pub recent: &'a [Event],
    /// Whether the picture may shake and flash.
    pub motion: Motion,
    /// The names of the player's keys.
    pub caps: &'a KeyCaps,
    /// The ticks since a live run ended, for a game that animates its own ending.
    /// It has forty before the menu appears. In a replay or an export it is `None`.
    pub since_end: Option<u32>,
    /// The last points that were scored.
    pub gain: Gain,
    /// What the end screen says in place of the game's own verdict, such as who
    /// won a race.
    pub headline: Option<Headline<'a>>,
}

impl<'a> Scene<'a> {
    /// The scene of a tick, with the usual keys and nothing else to tell.
    #[doc(hidden)]
    pub fn new(tick: u32, recent: &'a [Event], motion: Motion) -> Self {
        Self {
            tick,
            recent,
            motion,
            caps: KeyCaps::USUAL,
            since_end: None,
            gain: Gain::default(),
            headline: None,
        }
    }

    /// The recent events, each with its age in ticks.
    pub fn aged(&self) -> impl DoubleEndedIterator<Item = (&'a Event, i32)> {
        self.recent.iter().map(|event| (event, (self.tick - event.tick) as i32))
    }

    /// The recent events of a kind, each with its age in ticks.
    pub fn all(
        &self,
        kind: &'static EventKind,
    ) -> impl DoubleEndedIterator<Item = (&'a Event, i32)> {
        self.aged().filter(move |(event, _)| event.is(kind))
    }

    /// The age of the last event of a kind, if it is younger than `ticks`.
    pub fn within(&self, kind: &'static EventKind, ticks: i32) -> Option<i32> {
        self.all(kind).next_back().map(|(_, age)| age).filter(|&a| a < ticks)
    }

    /// Which of `count` frames an animation shows, at `ticks` for each.
    pub fn frame(&self, count: u32, ticks: u32) -> usize {
        (self.tick / ticks % count) as usize
    }
}
