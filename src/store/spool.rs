//! The bytes of a live run on their way to disk.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::DataFolder;
use crate::output::{Destination, Existing};

/// A writer that never fails. It keeps every byte, and on each flush saves
/// those that the disk does not have yet, so a disk that fails cannot stop a
/// game, and one that recovers loses nothing.
#[derive(Default)]
pub struct Spool {
    bytes: Vec<u8>,
    saved: usize,
    /// The file that the user asked for, if any.
    chosen: Option<Destination>,
    /// Its name among the runs otherwise. Until it has one, nothing is saved.
    usual: Option<PathBuf>,
    file: Option<(PathBuf, File)>,
    trouble: Option<io::Error>,
}

impl Spool {
    /// Starts saving: to `chosen`, or else under a name like `usual`.
    pub fn save_to(&mut self, chosen: Option<Destination>, usual: PathBuf) {
        (self.chosen, self.usual) = (chosen, Some(usual));
        self.trouble = self.save().err();
    }

    /// Whether it has been told where to save.
    pub fn is_saving(&self) -> bool {
        self.usual.is_some()
    }

    /// All that has been written.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Why the disk is behind, if it is.
    pub fn trouble(&self) -> Option<&io::Error> {
        self.trouble.as_ref()
    }

    /// The file that is, or was to be, written.
    pub fn path(&self) -> Option<&Path> {
        let opened = self.file.as_ref().map(|(path, _)| path);
        let chosen = self.chosen.as_ref().map(|chosen| &chosen.path);
        opened.or(chosen).or(self.usual.as_ref()).map(PathBuf::as_path)
    }

    /// If the chosen file has failed, tries the usual place instead.
    pub fn rescue(&mut self) {
        if self.trouble.is_some() && self.chosen.take().is_some() {
            (self.file, self.saved) = (None, 0);
            self.trouble = self.save().err();
        }
    }

    fn save(&mut self) -> io::Result<()> {
        let Some(usual) = &self.usual else { return Ok(()) };
        let (_, file) = match (&mut self.file, &self.chosen) {
            (Some(open), _) => open,
            (file, None) => file.insert(DataFolder::claim(usual)?),
            (file, Some(Destination { path, existing })) => {
                let opened = match existing {
                    Existing::Keep => File::create_new(path)?,
                    Existing::Replace => File::create(path)?,
                };
                file.insert((path.clone(), opened))
            }
        };
        while self.saved < self.bytes.len() {
            match file.write(&self.bytes[self.saved..])? {
                0 => return Err(io::ErrorKind::WriteZero.into()),
                written => self.saved += written,
            }
        }
        Ok(())
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.trouble = self.save().err();
        Ok(())
    }
}
