//! The file that a live run grows in.

use std::fmt;
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use crate::cabinet::{RunId, RunWriter};
use crate::output::{Destination, Existing, claim};

/// How the file comes by its name.
enum Naming {
    /// The user gave it.
    Chosen(Existing),
    /// Among the runs, where it is numbered if the name is taken.
    Numbered,
}

/// A replay file that is made when it is first saved, and then appended to.
pub struct RunFile {
    path: PathBuf,
    naming: Naming,
    file: Option<File>,
    /// How many bytes it has.
    saved: usize,
}

impl RunFile {
    /// The file that the user asked for.
    pub fn chosen(Destination { path, existing }: Destination) -> Self {
        Self { path, naming: Naming::Chosen(existing), file: None, saved: 0 }
    }

    /// A file of the runs folder, named like `wish`.
    pub(super) fn among_runs(wish: PathBuf) -> Self {
        Self { path: wish, naming: Naming::Numbered, file: None, saved: 0 }
    }

    fn create(&mut self) -> io::Result<File> {
        match self.naming {
            Naming::Chosen(Existing::Keep) => File::create_new(&self.path),
            Naming::Chosen(Existing::Replace) => File::create(&self.path),
            Naming::Numbered => {
                let file;
                (self.path, file) = claim(&self.path)?;
                Ok(file)
            }
        }
    }
}

impl RunWriter for RunFile {
    fn save(&mut self, replay: &[u8]) -> io::Result<()> {
        let file = self.file.take().map_or_else(|| self.create(), Ok)?;
        let file = self.file.insert(file);
        while self.saved < replay.len() {
            match file.write(&replay[self.saved..])? {
                0 => return Err(io::ErrorKind::WriteZero.into()),
                written => self.saved += written,
            }
        }
        Ok(())
    }

    fn id(&self) -> Option<RunId> {
        let listed = matches!(self.naming, Naming::Numbered);
        self.path.file_name().filter(|_| listed).map(|it| RunId(it.into()))
    }
}

impl fmt::Display for RunFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.path.display().fmt(f)
    }
}
