//! Plays a replay or a tape from start to end, checking it on the way.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{Making, Run, SetupError};
use crate::engine::game::Registry;
use crate::engine::replay::{Fault, Form, Header, Summary, TickReader};
use crate::engine::sim::{Fingerprint, Time};

/// Whether a playback compares the game with the file's checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checking {
    /// It does, and stops where they differ.
    On,
    /// It plays the inputs, whatever comes of them.
    Off,
}

/// Why a playback has no next tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// All was played, and all is well.
    Finished,
    /// The game ended with this many unchecked ticks still to play.
    LeftOver(u32),
    /// The file gave out. All before that was good.
    Broken(Fault),
    /// The game has gone another way.
    Desync(Desync),
}

/// How a game played out differently from its recording.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Desync {
    /// The state after this tick is not the recorded one.
    State(u32),
    /// The game was over before this tick.
    Overrun(u32),
    /// Somewhere up to this tick, a code's run went another way.
    Somewhere(u32),
    /// The game panicked on this tick.
    Panic(u32),
    /// Every tick matched, but the stated result does not.
    Result { stated: Summary, played: Summary },
}

impl Desync {
    /// The first tick that is known to be wrong.
    pub fn tick(&self) -> u32 {
        match *self {
            Self::State(tick)
            | Self::Overrun(tick)
            | Self::Somewhere(tick)
            | Self::Panic(tick) => tick,
            Self::Result { played, .. } => played.ticks,
        }
    }
}

impl fmt::Display for Desync {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (tick, time) = (self.tick(), Time(self.tick()));
        if !matches!(self, Self::Panic(_)) {
            write!(f, "out of sync at tick {tick} ({time}): ")?;
        }
        match self {
            Self::State(_) => write!(
                f,
                "the game plays out differently, as if its rules had changed"
            ),
            Self::Panic(_) => {
                write!(f, "the game panicked at tick {tick} ({time})")
            }
            Self::Somewhere(_) => {
                write!(f, "the game played out differently, here or earlier")
            }
            Self::Overrun(_) => write!(f, "inputs go on after the game's end"),
            Self::Result { stated, played } => {
                write!(f, "it says \"{stated}\", but plays as \"{played}\"")
            }
        }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Finished => write!(f, "every tick and the result match"),
            Self::LeftOver(ticks) => {
                write!(f, "the game ends with {ticks} ticks left over")
            }
            Self::Broken(fault) => fault.fmt(f),
            Self::Desync(desync) => desync.fmt(f),
        }
    }
}

/// A run that takes its inputs from a file.
pub struct Playback<'a> {
    reader: TickReader<'a>,
    run: Run,
    checking: Checking,
    digest: Fingerprint,
    stop: Option<Stop>,
}

impl<'a> Playback<'a> {
    /// Tick 0 of the run on `reader`.
    pub fn new(
        games: Registry,
        reader: TickReader<'a>,
        checking: Checking,
    ) -> Result<Self, SetupError> {
        let run = Run::new(games, reader.header().start.clone())?;
        Ok(Self {
            digest: run.fingerprint(),
            reader,
            run,
            checking,
            stop: None,
        })
    }

    /// The same playback, of a run that nobody will hear.
    pub fn muted(mut self) -> Self {
        self.run.mute();
        self
    }

    /// What the file says before its first tick.
    pub fn header(&self) -> &Header {
        self.reader.header()
    }

    /// How the run was made. A cheat is known once it has been played.
    pub fn making(&self) -> Making {
        Making::of(self.header(), self.run.summary().cheated)
    }

    /// How the run is written down.
    pub fn form(&self) -> Form {
        self.reader.form()
    }

    /// The run as it stands.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Why it has stopped, if it has.
    pub fn stop(&self) -> Option<&Stop> {
        self.stop.as_ref()
    }

    /// Plays the next tick, if there is one. A tick that is out of sync is
    /// played, so that it can be seen, and is the last.
    pub fn advance(&mut self) -> Option<&Run> {
        let before = self.run.tick();
        if self.stop.is_none() {
            self.stop = self.step().err();
        }
        (self.run.tick() > before).then_some(&self.run)
    }

    /// Whether the present tick is the last. If so, it has stopped now.
    pub fn is_at_end(&mut self) -> bool {
        if self.run.is_over() || self.reader.has_tick() != Ok(true) {
            self.advance();
        }
        self.stop.is_some()
    }

    /// Plays on until `tick`, and tells whether it got there.
    pub fn advance_to(&mut self, tick: u32) -> bool {
        while self.run.tick() < tick && self.advance().is_some() {}
        self.run.tick() >= tick
    }

    /// Plays all that is left.
    pub fn finish(&mut self) -> Stop {
        if let Some(stop) = &self.stop {
            return stop.clone();
        }
        loop {
            if let Err(stop) = self.step() {
                return self.stop.insert(stop).clone();
            }
        }
    }

    /// The digest of tick 0 and of the ticks that it has checked.
    pub fn digest(&self) -> Fingerprint {
        self.digest
    }

    #[inline(always)]
    fn step(&mut self) -> Result<(), Stop> {
        let tick = self.reader.next_tick().map_err(Stop::Broken)?;
        let tick = tick.ok_or_else(|| self.judge_end())?;
        let checks =
            self.checking == Checking::On && self.reader.form() != Form::Tape;
        if self.run.is_over() {
            return Err(match checks {
                true => Stop::Desync(Desync::Overrun(self.run.tick() + 1)),
                false => Stop::LeftOver(1 + self.reader.skip(u32::MAX)),
            });
        }
        // A stored run must not be able to crash a game that only lists it.
        catch_unwind(AssertUnwindSafe(|| self.run.step(tick.input)))
            .map_err(|_| Stop::Desync(Desync::Panic(self.run.tick() + 1)))?;
        if !checks {
            return Ok(());
        }
        let fingerprint = self.run.fingerprint();
        self.digest = self.digest.then(fingerprint);
        let agrees = tick.digest.is_none_or(|digest| digest == self.digest);
        if tick.check.is_none_or(|it| it == fingerprint.short()) && agrees {
            Ok(())
        } else {
            Err(Stop::Desync(Desync::State(self.run.tick())))
        }
    }

    /// Checks what the file states of the whole run, after its last tick.
    fn judge_end(&self) -> Stop {
        let played = self.run.summary();
        let is_other_run =
            self.reader.whole_digest().is_some_and(|it| it != self.digest);
        match self.reader.stated_result() {
            _ if self.checking == Checking::Off => Stop::Finished,
            _ if is_other_run => Stop::Desync(Desync::Somewhere(played.ticks)),
            Some(stated) if stated != played => {
                Stop::Desync(Desync::Result { stated, played })
            }
            _ => Stop::Finished,
        }
    }
}
