//! Runs as files, and as arguments.

use std::fs::File;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::replay::{Fault, LARGEST_FILE, code};
use crate::session::{ReplaySource, Version};

/// The code that was given in place of a path, if one was.
pub fn code_in(path: &Path) -> Option<&str> {
    path.to_str().filter(|it| code::is_one(it) && !path.exists())
}

/// A path for a message. Of a code, that is only the start.
pub fn shown(path: &Path) -> String {
    match code_in(path) {
        Some(code) => String::from_iter(code.chars().take(24)) + "...",
        None => path.display().to_string(),
    }
}

/// The run in the file at `path`, or in the code or link that `path` is.
pub fn replay_file(path: impl Into<PathBuf>) -> ReplaySource {
    let path = path.into();
    if let Some(code) = code_in(&path) {
        return ReplaySource::memory(Vec::from(code)).named(shown(&path));
    }
    let watched = path.clone();
    let source = ReplaySource::new(path.display().to_string(), move || {
        let file = File::open(&path)?;
        if file.metadata()?.len() > LARGEST_FILE {
            return Err(Fault::too_large());
        }
        Ok(BufReader::new(file))
    });
    source.versioned(move || {
        let file = watched.metadata().ok()?;
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        Some(Version(hasher.hash_one((file.modified().ok()?, file.len()))))
    })
}

/// Whether a file's name ends in `.replay`.
pub fn is_named_replay(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("replay"))
}

/// The replays below a folder, or else the path itself. What cannot be
/// searched is listed too, so that it is reported as unreadable.
pub fn replays_in(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.into()];
    }
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    let found = entries.filter_map(|entry| match entry {
        Ok(entry) => Some(entry.into_path()).filter(|file| {
            is_named_replay(file) && (file.is_file() || !file.exists())
        }),
        Err(error) => Some(error.path().unwrap_or(path).into()),
    });
    found.collect()
}
