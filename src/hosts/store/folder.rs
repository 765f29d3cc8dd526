//! Where the user's folder is, and what is kept where in it.

use std::env;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use directories::ProjectDirs;

use super::RunFile;
use crate::cabinet::host::{LiveMark, Storage, StoredRun};
use crate::engine::game::Registry;
use crate::engine::raster::{Frame, Scale};
use crate::engine::session::message::NamedFile;
use crate::engine::session::{ReplaySource, RunId, RunWriter, Shown};
use crate::hosts::export::{page_of, png_of};
use crate::hosts::system::files::{replay_file, unsorted_run_files_below};
use crate::hosts::system::output::{replace, save_new};

/// The user's data folder. It is made when something is first saved.
#[derive(Clone, Debug)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    /// The system's place for a program's data, unless `ENCORE_HOME` is set. That
    /// is Encore's folder, and any other program's is inside it.
    pub fn of_user(games: Registry) -> Self {
        let name = games.storage_name();
        let chosen = env::var_os("ENCORE_HOME").filter(|path| !path.is_empty());
        Self(match chosen.map(PathBuf::from) {
            Some(home) if games.is_encore() => home,
            Some(home) => home.join(name),
            None => {
                let program =
                    if games.is_encore() { games.title } else { &name };
                ProjectDirs::from("", "", program)
                    .map_or(format!(".{name}").into(), |it| {
                        it.data_dir().into()
                    })
            }
        })
    }

    /// The data folder at `path`.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// Saves a picture of the screen under a name like `name`.
    pub fn save_screenshot(
        &self,
        name: &str,
        picture: &Frame,
    ) -> io::Result<PathBuf> {
        save_new(
            &self.0.join("screenshots").join(format!("{name}.png")),
            &png_of(picture, Scale::SCREEN),
        )
    }

    /// Saves a page of some runs under a name like `name`.
    pub fn save_page(
        &self,
        name: &str,
        games: Registry,
        shown: &Shown,
    ) -> io::Result<PathBuf> {
        let page = self.page_of(games, shown).map_err(io::Error::other)?;
        save_new(
            &self.0.join("shared").join(format!("{name}.html")),
            page.as_bytes(),
        )
    }

    /// The page that opens on some runs.
    pub fn page_of(
        &self,
        games: Registry,
        shown: &Shown,
    ) -> anyhow::Result<String> {
        page_of(games, shown, &self.page_file())
    }

    /// Where a program other than Encore keeps the page that it last built.
    pub fn page_file(&self) -> PathBuf {
        self.0.join("page.html")
    }

    /// Saves the tape of a run in which the game panicked.
    pub fn save_panic(&self, name: &str, tape: &str) -> io::Result<PathBuf> {
        save_new(
            &self.0.join("panics").join(format!("{name}.tape")),
            tape.as_bytes(),
        )
    }

    /// Saves a run that is too long for a chat.
    pub fn save_shared(&self, file: &NamedFile) -> io::Result<PathBuf> {
        save_new(&self.0.join("shared").join(&file.name), &file.bytes)
    }

    /// Saves a backup.
    pub fn save_backup(&self, file: &NamedFile) -> io::Result<PathBuf> {
        save_new(&self.0.join("backups").join(&file.name), &file.bytes)
    }

    /// Where the marks of runs that have not ended are, each under its run's name.
    fn marks_folder(&self) -> PathBuf {
        self.0.join("unfinished")
    }

    /// Where the runs are.
    pub fn runs_folder(&self) -> PathBuf {
        self.0.join("runs")
    }

    fn settings_file(&self) -> PathBuf {
        self.0.join("settings.toml")
    }
}

impl Storage for DataFolder {
    fn runs(&self) -> Box<dyn Iterator<Item = StoredRun>> {
        let folder = self.runs_folder();
        Box::new(unsorted_run_files_below(&folder).filter_map(move |path| {
            let file = fs::metadata(&path).ok().filter(|it| it.is_file())?;
            let modified =
                file.modified().ok().and_then(|it| it.try_into().ok());
            Some(StoredRun {
                modified: modified.unwrap_or_default(),
                id: RunId(path.strip_prefix(&folder).ok()?.as_os_str().into()),
                length: file.len(),
            })
        }))
    }

    fn source(&self, id: &RunId) -> ReplaySource {
        replay_file(self.runs_folder().join(&*id.0))
    }

    fn new_run(&self, name: &str) -> Box<dyn RunWriter> {
        let wish = self.runs_folder().join(format!("{name}.replay"));
        Box::new(RunFile::among_runs(wish))
    }

    fn reopen(&self, id: &RunId) -> Box<dyn RunWriter> {
        Box::new(RunFile::reopened(self.runs_folder().join(&*id.0)))
    }

    /// The mark's file is locked for as long as this process holds it.
    fn mark(&self, id: &RunId, note: &str) -> io::Result<LiveMark> {
        fs::create_dir_all(self.marks_folder())?;
        let mut file = File::create(self.marks_folder().join(&*id.0))?;
        // Where files cannot be locked, another window may offer the run too.
        let _ = file.try_lock();
        file.write_all(note.as_bytes())?;
        Ok(Box::new(file))
    }

    fn unmark(&self, id: &RunId) {
        // If it stays, the run is offered once more, and can be given up.
        let _ = fs::remove_file(self.marks_folder().join(&*id.0));
    }

    fn interrupted(&self) -> Vec<(RunId, String)> {
        let read = |mark: fs::DirEntry| {
            let file = File::open(mark.path()).ok()?;
            if let Err(TryLockError::WouldBlock) = file.try_lock_shared() {
                return None;
            }
            let note = io::read_to_string(file).unwrap_or_default();
            Some((RunId(mark.file_name().as_os_str().into()), note))
        };
        let marks = fs::read_dir(self.marks_folder()).into_iter().flatten();
        marks.flatten().filter_map(read).collect()
    }

    fn replace(&self, id: &RunId, replay: &[u8]) -> io::Result<()> {
        replace(self.runs_folder().join(&*id.0), replay)
    }

    fn delete(&self, id: &RunId) -> io::Result<()> {
        fs::remove_file(self.runs_folder().join(&*id.0))
    }

    fn settings(&self, most: u64) -> io::Result<Vec<u8>> {
        let (path, mut bytes) = (self.settings_file(), Vec::new());
        match File::open(&path) {
            Ok(file) => file.take(most).read_to_end(&mut bytes).map(|_| bytes),
            Err(_) if !path.exists() => Ok(bytes),
            Err(error) => Err(error),
        }
    }

    fn save_settings(&self, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        replace(self.settings_file(), text.as_bytes())
    }

    fn settings_place(&self) -> String {
        self.settings_file().display().to_string()
    }
}
