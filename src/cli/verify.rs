//! `encore verify`.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use rayon::prelude::*;
use serde_json::json;
use walkdir::WalkDir;

use super::common::Reported;
use super::jobs::{self, Jobs};
use crate::console;
use crate::files::{is_named_replay, replay_file};
use crate::games::GAMES;
use crate::session::{Health, Verdict, verify};

/// Play replays through and check every tick
#[derive(clap::Args)]
#[command(after_help = "Example:\n  encore verify a.replay replays/")]
pub struct Args {
    /// Replays, or folders to search for *.replay
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print a JSON object for each file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let files: Vec<_> =
            self.paths.iter().flat_map(|p| replays_in(p)).collect();
        if files.is_empty() {
            bail!("{}: it holds no *.replay file", self.paths[0].display());
        }
        self.jobs.start()?;
        let (bar, mut all_ok) = (jobs::progress_bar(files.len() as u64), true);
        let check = |path: &PathBuf| {
            let verdict = verify(GAMES, replay_file(path).read_replay());
            bar.inc(1);
            verdict
        };
        // In batches, so that verdicts come out as they go, and in order.
        for batch in files.chunks(64 * rayon::current_num_threads()) {
            let verdicts: Vec<_> =
                batch.par_iter().with_max_len(1).map(check).collect();
            all_ok &= verdicts.iter().all(|it| it.status == Health::Ok);
            let mut lines = batch.iter().zip(&verdicts);
            match bar.suspend(|| {
                lines.try_for_each(|(path, it)| self.print(path, it))
            }) {
                // The exit status must hold even if nobody reads on.
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
                printed => printed?,
            }
        }
        bar.finish_and_clear();
        if all_ok { Ok(()) } else { Err(Reported.into()) }
    }

    fn print(&self, path: &Path, verdict: &Verdict) -> io::Result<()> {
        let Verdict { status, ticks, first_bad_tick, message } = verdict;
        if !self.json {
            return console::say(format!(
                "{status:<11} {}: {message}",
                path.display()
            ));
        }
        console::say(json!({
            "path": path.to_string_lossy(),
            "status": status.to_string(),
            "ticks": ticks,
            "first_bad_tick": first_bad_tick,
            "message": message,
        }))
    }
}

/// The replays below a folder, or else the path itself. What cannot be
/// searched is listed too, so that it is reported as unreadable.
fn replays_in(path: &Path) -> Vec<PathBuf> {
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
