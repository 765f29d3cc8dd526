//! A recorded run that can be opened more than once.

use std::fmt;
use std::io::{Cursor, Read};
use std::sync::Arc;

use super::{Checking, Playback};
use crate::engine::game::Registry;
use crate::engine::replay::{Document, Fault, TickReader};

type Open = dyn Fn() -> Result<Box<dyn Read + Send>, Fault> + Send + Sync;
type Stamp = dyn Fn() -> Option<Version> + Send + Sync;

/// Something that differs each time that a file is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version(pub u64);

/// Where a replay or a tape is. It shows as its name.
#[derive(Clone)]
pub struct ReplaySource {
    name: Arc<str>,
    open: Arc<Open>,
    version: Arc<Stamp>,
}

impl ReplaySource {
    /// The bytes that `open` gives, afresh each time.
    pub fn new<R: Read + Send + 'static>(
        name: impl fmt::Display,
        open: impl Fn() -> Result<R, Fault> + Send + Sync + 'static,
    ) -> Self {
        let open = Arc::new(move || Ok(Box::new(open()?) as _));
        Self { name: name.to_string().into(), open, version: Arc::new(|| None) }
    }

    /// Bytes in memory, which all its readers share.
    pub fn memory(bytes: impl Into<Arc<Vec<u8>>>) -> Self {
        struct Shared(Arc<Vec<u8>>);
        impl AsRef<[u8]> for Shared {
            fn as_ref(&self) -> &[u8] {
                &self.0
            }
        }
        let bytes = bytes.into();
        Self::new("the run", move || Ok(Cursor::new(Shared(bytes.clone()))))
    }

    /// The same, under another name.
    pub fn named(self, name: impl fmt::Display) -> Self {
        Self { name: name.to_string().into(), ..self }
    }

    /// The same, as a file that can change, with the means to tell when it has.
    pub fn versioned(
        self,
        version: impl Fn() -> Option<Version> + Send + Sync + 'static,
    ) -> Self {
        Self { version: Arc::new(version), ..self }
    }

    /// Whether both are clones of one source.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.open, &other.open)
    }

    /// Its version now, if it has versions and is there.
    pub fn version(&self) -> Option<Version> {
        (self.version)()
    }

    /// Its bytes, as they are.
    pub fn bytes(&self) -> Result<Vec<u8>, Fault> {
        let mut bytes = Vec::new();
        (self.open)()?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// At most so many of its first bytes.
    pub fn start(&self, most: u64) -> Result<Vec<u8>, Fault> {
        let mut bytes = Vec::new();
        (self.open)()?.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Reads enough to tell what kind of file it is.
    pub fn document(&self) -> Result<Document, Fault> {
        Document::read(&mut (self.open)()?)
    }

    /// Opens it, whichever form it has.
    pub fn read(&self, games: Registry) -> Result<TickReader<'static>, Fault> {
        TickReader::read(games, (self.open)()?)
    }

    /// Opens it, if it is a replay or a code.
    pub fn read_replay(&self) -> Result<TickReader<'static>, Fault> {
        TickReader::read_replay((self.open)()?)
    }

    /// Opens it at tick 0.
    pub fn play(
        &self,
        games: Registry,
        checking: Checking,
    ) -> Result<Playback<'static>, Fault> {
        Ok(Playback::new(games, self.read(games)?, checking)?)
    }
}

impl fmt::Display for ReplaySource {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name.fmt(f)
    }
}
