//! The verdict on a replay.

use std::fmt;

use super::{Checking, Desync, Playback, SetupError, Stop};
use crate::engine::game::Registry;
use crate::engine::replay::{Fault, TickReader};

/// The state that a replay is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Health {
    /// Whole, and every tick and the stated result match.
    Ok,
    /// It stops early, as after a crash. What is there matches.
    Unfinished,
    /// A checksum or a length is wrong, or bytes follow the end.
    Damaged,
    /// The bytes are whole, but the game plays out differently.
    Desync,
    /// A newer format, or a game, mode or rules number unknown here.
    Unsupported,
    /// Missing, not a replay, cut within its header, or past a limit.
    Unreadable,
}

impl fmt::Display for Health {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Ok => "ok",
            Self::Unfinished => "unfinished",
            Self::Damaged => "damaged",
            Self::Desync => "desync",
            Self::Unsupported => "unsupported",
            Self::Unreadable => "unreadable",
        })
    }
}

/// What came of playing a replay through.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The state that it is in.
    pub status: Health,
    /// How many ticks were verified.
    pub ticks: u32,
    /// Where a desync was found.
    pub first_bad_tick: Option<u32>,
    /// The result or the trouble, in a sentence.
    pub message: String,
    /// Whether the desync is a panic of the game's.
    pub(crate) has_panicked: bool,
}

/// Plays a replay through, if it opened, and checks every tick.
pub fn verify(games: Registry, reader: Result<TickReader, Fault>) -> Verdict {
    match reader.map(|reader| Playback::new(games, reader, Checking::On)) {
        Ok(Ok(playback)) => Verdict::after(&mut playback.muted()),
        Ok(Err(error)) => Verdict::of_fault(&error.into(), 0),
        Err(fault) => Verdict::of_fault(&fault, 0),
    }
}

impl Verdict {
    /// The verdict once all that is left of `playback` has been played.
    pub(crate) fn after(playback: &mut Playback) -> Self {
        let stop = playback.finish();
        let played = playback.run().summary();
        match stop {
            Stop::Finished | Stop::LeftOver(_) => Self {
                status: Health::Ok,
                ticks: played.ticks,
                first_bad_tick: None,
                message: played.to_string(),
                has_panicked: false,
            },
            Stop::Broken(fault) => Self::of_fault(&fault, played.ticks),
            Stop::Desync(desync) => Self {
                status: Health::Desync,
                ticks: match desync {
                    Desync::Somewhere(_) => 0,
                    Desync::State(_) => played.ticks - 1,
                    _ => played.ticks,
                },
                first_bad_tick: Some(desync.tick()),
                message: desync.to_string(),
                has_panicked: matches!(desync, Desync::Panic(_)),
            },
        }
    }

    /// Whether the game did not panic, but played otherwise than it once did.
    pub(crate) fn suggests_other_rules(&self) -> bool {
        self.status == Health::Desync && !self.has_panicked
    }

    /// The verdict on a file that gave out after `ticks` good ones.
    pub(crate) fn of_fault(fault: &Fault, ticks: u32) -> Self {
        let status = match fault {
            Fault::Unfinished => Health::Unfinished,
            Fault::Damaged { .. } | Fault::BadCode(_) => Health::Damaged,
            Fault::Unsupported(_) => Health::Unsupported,
            Fault::Unreadable(_) => Health::Unreadable,
        };
        let message = match ticks {
            0 => fault.to_string(),
            _ => format!("{fault}; the first {ticks} ticks are good"),
        };
        Self {
            status,
            ticks,
            first_bad_tick: None,
            message,
            has_panicked: false,
        }
    }
}

impl From<SetupError> for Fault {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Levels(_) | SetupError::LevelsTooLarge => {
                Self::Unreadable(error.to_string())
            }
            _ => Self::Unsupported(error.to_string()),
        }
    }
}
