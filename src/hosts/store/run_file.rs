//! The file that a live run grows in.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::task::Poll;
use std::thread::{self, JoinHandle};

use crate::engine::session::{RunId, RunWriter};
use crate::hosts::system::output::{
    Destination, Existing, claim, replace, sync,
};

/// How the file comes by its name.
enum Naming {
    /// The user gave it.
    Chosen(Existing),
    /// It grows beside an older file, whose place it takes once it is whole.
    Replacing(PathBuf),
    /// Among the runs, where it is numbered if the name is taken.
    Numbered,
    /// Among the runs, in place of the interrupted one that it goes on from.
    Reopened,
}

/// A replay file that is made when it is first saved, and then appended to.
pub struct RunFile {
    path: PathBuf,
    naming: Naming,
    file: Option<File>,
    /// How many bytes it has.
    saved: usize,
    /// Syncing can take seconds on a busy disk, so it has a thread.
    syncing: Option<JoinHandle<io::Result<()>>>,
}

impl RunFile {
    /// The file that the user asked for.
    pub fn chosen(Destination { path, existing }: Destination) -> Self {
        match fs::canonicalize(&path) {
            Ok(old) if old.is_file() && existing == Existing::Replace => {
                Self::new(
                    old.with_added_extension("part"),
                    Naming::Replacing(path),
                )
            }
            _ => Self::new(path, Naming::Chosen(existing)),
        }
    }

    /// A file of the runs folder, named like `wish`.
    pub(super) fn among_runs(wish: PathBuf) -> Self {
        Self::new(wish, Naming::Numbered)
    }

    /// The file of a run that goes on after an interruption.
    pub(super) fn reopened(path: PathBuf) -> Self {
        Self::new(path, Naming::Reopened)
    }

    /// Replaces the interrupted run's file in one step, to be appended to.
    fn take_up(&mut self, replay: &[u8]) -> io::Result<()> {
        replace(self.path.clone(), replay)?;
        let mut file = File::options().write(true).open(&self.path)?;
        file.seek(SeekFrom::End(0))?;
        (self.file, self.saved) = (Some(file), replay.len());
        self.naming = Naming::Numbered;
        Ok(())
    }

    fn new(path: PathBuf, naming: Naming) -> Self {
        Self { path, naming, file: None, saved: 0, syncing: None }
    }

    /// Whether the file at the path still has what was written to it.
    fn is_there(&self) -> bool {
        fs::metadata(&self.path).is_ok_and(|it| it.len() == self.saved as u64)
    }

    /// Gives a whole file the place of the one that it replaces, if any.
    fn take_place(&mut self) -> io::Result<()> {
        let Naming::Replacing(old) = &self.naming else { return Ok(()) };
        // Windows may refuse to rename a file that is open.
        self.file = None;
        // A link keeps pointing where it did.
        fs::rename(&self.path, fs::canonicalize(old).unwrap_or(old.clone()))?;
        self.path = old.clone();
        self.naming = Naming::Chosen(Existing::Replace);
        self.file = File::options().append(true).open(&self.path).ok();
        Ok(())
    }

    fn create(&mut self) -> io::Result<File> {
        match self.naming {
            Naming::Chosen(Existing::Keep) => File::create_new(&self.path),
            Naming::Chosen(Existing::Replace) => File::create(&self.path),
            Naming::Numbered | Naming::Reopened | Naming::Replacing(_) => {
                let file;
                (self.path, file) = claim(&self.path)?;
                Ok(file)
            }
        }
    }
}

impl RunWriter for RunFile {
    fn save(&mut self, replay: &[u8]) -> io::Result<()> {
        if matches!(self.naming, Naming::Reopened) {
            return self.take_up(replay);
        }
        if let Some(file) = self.file.take().filter(|_| self.is_there()) {
            let file = self.file.insert(file);
            while self.saved < replay.len() {
                match file.write(&replay[self.saved..])? {
                    0 => return Err(io::ErrorKind::WriteZero.into()),
                    written => self.saved += written,
                }
            }
            return Ok(());
        }
        let mut file = self.create()?;
        let written = file.write_all(replay);
        if written.is_ok() {
            (self.file, self.saved) = (Some(file), replay.len());
        } else if fs::symlink_metadata(&self.path).is_ok_and(|it| it.is_file())
        {
            // Without its header it would be no replay.
            drop(file);
            let _ = fs::remove_file(&self.path);
        }
        written
    }

    fn cut_back(&mut self, length: usize) {
        self.saved = self.saved.min(length);
        let end = self.saved as u64;
        // One that cannot be cut is left as it is, and the next save starts anew.
        self.file.take_if(|it| {
            it.set_len(end).and(it.seek(SeekFrom::Start(end))).is_err()
        });
    }

    fn finish(&mut self, replay: &[u8]) -> Poll<io::Result<()>> {
        if let Some(done) = self.syncing.take_if(|it| it.is_finished()) {
            let synced = done.join().expect("syncing does not panic");
            if self.is_there() {
                return Poll::Ready(synced.and_then(|()| self.take_place()));
            }
        }
        if self.syncing.is_none() {
            self.save(replay)?;
            let path = self.path.clone();
            self.syncing = Some(thread::spawn(move || sync(&path)));
        }
        Poll::Pending
    }

    fn wait(&mut self) {
        while self.syncing.as_ref().is_some_and(|it| !it.is_finished()) {
            thread::sleep(std::time::Duration::from_millis(1));
        }
    }

    fn id(&self) -> Option<RunId> {
        let listed = matches!(self.naming, Naming::Numbered | Naming::Reopened);
        self.path.file_name().filter(|_| listed).map(|it| RunId(it.into()))
    }
}

impl fmt::Display for RunFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.naming {
            Naming::Replacing(old) => old.display().fmt(f),
            Naming::Chosen(_) | Naming::Numbered | Naming::Reopened => {
                self.path.display().fmt(f)
            }
        }
    }
}
