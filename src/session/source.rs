//! A recorded run that can be opened more than once.

use std::fmt;
use std::io::Cursor;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Checking, Playback};
use crate::game::Registry;
use crate::replay::{Fault, TickReader};

/// Where a replay or a tape is.
#[derive(Clone, Debug)]
pub enum ReplaySource {
    File(PathBuf),
    Memory(Arc<[u8]>),
}

impl ReplaySource {
    /// Opens it at tick 0.
    pub fn play(
        &self,
        games: Registry,
        checking: Checking,
    ) -> Result<Playback<'static>, Fault> {
        Ok(Playback::new(games, self.reader(games)?, checking)?)
    }

    /// How many ticks it holds, counting no further than `most`.
    pub fn length(&self, games: Registry, most: u32) -> Result<u32, Fault> {
        let mut reader = self.reader(games)?;
        Ok((0..most).take_while(|_| reader.next_tick().is_ok()).count() as u32)
    }

    fn reader(&self, games: Registry) -> Result<TickReader<'static>, Fault> {
        match self {
            Self::File(path) => TickReader::open(games, path),
            Self::Memory(bytes) => {
                TickReader::read(games, Cursor::new(bytes.clone()))
            }
        }
    }
}

impl fmt::Display for ReplaySource {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Memory(_) => write!(f, "the run"),
        }
    }
}
