//! The runs folder, read and ranked.
//!
//! Scores are kept nowhere but in the replays, so there is no file to falsify
//! or to lose. Reading what a replay claims is quick; only those whose claim
//! would put them in a table are played through to see whether it is true.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use super::{Entry, Table};
use crate::game::Registry;
use crate::replay::{TickReader, is_named_replay};
use crate::session::{Health, verify};

/// What is known of one file.
struct Known {
    /// Its length and time when it was read. If they change it is read again.
    stamp: (u64, SystemTime),
    entry: Arc<Entry>,
    verifies: Option<bool>,
}

/// The runs in a folder.
pub struct Shelf {
    games: Registry,
    folder: PathBuf,
    known: HashMap<PathBuf, Known>,
}

impl Shelf {
    /// A shelf that has not been read yet.
    pub fn new(games: Registry, folder: PathBuf) -> Self {
        Self { games, folder, known: HashMap::new() }
    }

    /// Reads the files that are new or changed, and lists all, newest first.
    pub fn scan(&mut self) -> Vec<Arc<Entry>> {
        let mut before = std::mem::take(&mut self.known);
        let paths = fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|it| it.path());
        for path in paths.filter(|it| is_named_replay(it)) {
            let Some(file) = fs::metadata(&path).ok().filter(|it| it.is_file())
            else {
                continue;
            };
            let stamp =
                (file.len(), file.modified().unwrap_or(SystemTime::UNIX_EPOCH));
            let known = before
                .remove(&path)
                .filter(|it| it.stamp == stamp)
                .unwrap_or_else(|| Known {
                    stamp,
                    entry: Entry::read(&path, stamp.1).into(),
                    verifies: None,
                });
            self.known.insert(path, known);
        }
        let mut known = Vec::from_iter(self.known.values());
        known.sort_by_key(|&it| {
            Reverse((it.entry.date, it.stamp.1, &it.entry.path))
        });
        known.into_iter().map(|it| it.entry.clone()).collect()
    }

    /// The best runs of a table, each verified. Of two alike the older is
    /// first.
    pub fn rank(&mut self, table: &Table) -> Vec<Arc<Entry>> {
        let Some(ranking) = table.ranking(self.games) else {
            return Vec::new();
        };
        let mut claims =
            Vec::from_iter(self.known.values_mut().filter_map(|it| {
                let merit = it.entry.claim(table, ranking)?;
                Some(((Reverse(merit), it.entry.date, it.stamp.1), it))
            }));
        claims.sort_by(|a, b| {
            (a.0, &a.1.entry.path).cmp(&(b.0, &b.1.entry.path))
        });
        let verified = claims.into_iter().filter_map(|(_, known)| {
            let check = || {
                verify(self.games, TickReader::open_replay(&known.entry.path))
                    .status
            };
            let verifies =
                known.verifies.get_or_insert_with(|| check() == Health::Ok);
            verifies.then(|| known.entry.clone())
        });
        verified.take(Table::ROWS).collect()
    }
}
