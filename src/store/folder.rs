//! Where the user's folder is, and how files in it are named.

use std::env;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

/// The user's data folder. It is made when something is first saved.
#[derive(Clone, Debug)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    /// `ENCORE_HOME`, or else the system's place for a program's data.
    pub fn of_user() -> Self {
        let chosen = env::var_os("ENCORE_HOME").filter(|path| !path.is_empty());
        let usual =
            || Some(ProjectDirs::from("", "", "Encore")?.data_dir().into());
        Self(
            chosen
                .map(PathBuf::from)
                .or_else(usual)
                .unwrap_or(".encore".into()),
        )
    }

    /// The data folder at `path`.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// Where live runs go.
    pub fn runs(&self) -> PathBuf {
        self.0.join("runs")
    }

    /// The settings file.
    pub fn settings(&self) -> PathBuf {
        self.0.join("settings.toml")
    }

    /// Where screenshots go.
    pub fn screenshots(&self) -> PathBuf {
        self.0.join("screenshots")
    }

    /// Creates a file like `wish`, numbering its name if that is taken. Two
    /// programs that try at once get different files.
    pub fn claim(wish: &Path) -> io::Result<(PathBuf, File)> {
        fs::create_dir_all(crate::output::folder_of(wish))?;
        let mut path = wish.to_owned();
        let mut number = 1;
        loop {
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                created => return Ok((path, created?)),
            }
            number += 1;
            let mut name = wish.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number}."));
            name.push(wish.extension().unwrap_or_default());
            path.set_file_name(name);
        }
    }
}
