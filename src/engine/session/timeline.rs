//! A recorded run that can be shown at any tick.

use super::{
    Checking, History, Making, Playback, ReplaySource, Run, Splits, Stop,
    Version,
};
use crate::engine::game::Registry;
use crate::engine::replay::{Fault, Form, Header};
use crate::engine::sim::{Input, Mark, Time};

/// The ticks in one slice of long work. They take under a millisecond.
pub const SLICE_TICKS: u32 = 500;

/// A playback, and the history that it leaves behind as it is indexed. Opening
/// one reads only the header, so a run of any length shows at once.
pub struct Timeline {
    games: Registry,
    source: ReplaySource,
    checking: Checking,
    playback: Playback<'static>,
    /// Of the source, when it was opened.
    version: Option<Version>,
    history: History,
    /// The ticks that have a mark, for each kind of mark.
    marks: [Vec<u32>; Mark::ALL.len()],
    now: Run,
}

impl Timeline {
    /// Opens a run at tick 0.
    pub fn open(
        games: Registry,
        source: ReplaySource,
        checking: Checking,
    ) -> Result<Self, Fault> {
        let version = source.version();
        let playback = source.play(games, checking)?;
        let now = playback.run().clone();
        let (history, marks) = (History::new(now.clone()), Default::default());
        Ok(Self {
            games,
            source,
            checking,
            playback,
            version,
            history,
            marks,
            now,
        })
    }

    /// The same file as it is now, at tick 0.
    pub fn reopened(&self) -> Result<Self, Fault> {
        Self::open(self.games, self.source.clone(), self.checking)
    }

    /// Where it was read from.
    pub fn source(&self) -> &ReplaySource {
        &self.source
    }

    /// The version that was read, if it is a tape that can be edited.
    pub fn tape_version(&self) -> Option<Version> {
        self.version.filter(|_| self.playback.form() == Form::Tape)
    }

    /// What the file says before its first tick.
    pub fn header(&self) -> &Header {
        self.playback.header()
    }

    /// How the run was made. A cheat is known once it has been indexed.
    pub fn making(&self) -> Making {
        self.playback.making()
    }

    /// The run at the present tick.
    pub fn now(&self) -> &Run {
        &self.now
    }

    /// The last tick that has been indexed.
    pub fn ticks(&self) -> u32 {
        self.history.ticks()
    }

    /// The ticks that have been indexed.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Its splits, as far as it has been indexed.
    pub fn splits(&self) -> &Splits {
        self.history.splits()
    }

    /// How the file ends, once all of it has been indexed.
    pub fn stop(&self) -> Option<&Stop> {
        self.playback.stop()
    }

    /// How the file ends, if the present tick is its last.
    pub fn stop_here(&self) -> Option<&Stop> {
        self.stop().filter(|_| self.is_at_end())
    }

    /// What has come of checking it, so far.
    pub fn verdict(&self) -> String {
        let result = self.playback.run().summary();
        match (self.stop(), self.trouble()) {
            (None, _) => "Verifying...".into(),
            (_, Some(trouble)) => format!("Not verified: {trouble}."),
            _ if self.playback.form() == Form::Tape => {
                format!("A tape: {result}.")
            }
            _ => format!("Verified: {result}."),
        }
    }

    /// What is wrong with the file, once that is known.
    pub fn trouble(&self) -> Option<String> {
        let last = self.ticks();
        match self.stop()? {
            Stop::Finished => None,
            Stop::Broken(fault) => {
                Some(format!("after tick {last} ({}), {fault}", Time(last)))
            }
            stop => Some(stop.to_string()),
        }
    }

    /// Indexes up to `tick`, or to the end.
    pub fn index_to(&mut self, tick: u32) {
        while self.ticks() < tick {
            let Some(run) = self.playback.advance() else { return };
            self.history.note(run);
            for mark in
                run.events().fresh().iter().filter_map(|it| it.kind.mark)
            {
                self.marks[mark as usize].push(run.tick());
            }
        }
    }

    /// Indexes a slice towards `tick`, and tells whether a seek there would now
    /// be quick.
    pub fn approach(&mut self, tick: u32) -> bool {
        self.index_to(tick.min(self.ticks() + SLICE_TICKS));
        self.ticks() >= tick || self.stop().is_some()
    }

    /// Goes to `tick`, or to the last one if the run is shorter.
    pub fn seek(&mut self, tick: u32) {
        self.index_to(tick);
        self.playback.is_at_end();
        self.history.bring(&mut self.now, tick);
    }

    /// Whether the present tick is the last.
    pub fn is_at_end(&self) -> bool {
        self.stop().is_some() && self.now.tick() == self.ticks()
    }

    /// The indexed ticks that have this mark, in order.
    pub fn marks(&self, mark: Mark) -> &[u32] {
        &self.marks[mark as usize]
    }

    /// The last mark before `tick`.
    pub fn mark_before(&self, tick: u32) -> Option<u32> {
        let before = |ticks: &Vec<u32>| {
            ticks[..ticks.partition_point(|&it| it < tick)].last().copied()
        };
        self.marks.iter().filter_map(before).max()
    }

    /// The first indexed mark after `tick`.
    pub fn mark_after(&self, tick: u32) -> Option<u32> {
        let after = |ticks: &Vec<u32>| {
            ticks.get(ticks.partition_point(|&it| it <= tick)).copied()
        };
        self.marks.iter().filter_map(after).min()
    }

    /// The inputs that lead from tick `from` to the present one.
    pub fn inputs_since(&self, from: u32) -> impl Iterator<Item = Input> {
        self.history.inputs(from, self.now.tick())
    }

    /// The run at tick 0.
    pub fn first(&self) -> Run {
        self.history.at(0)
    }
}
