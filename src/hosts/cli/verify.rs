//! `encore verify`.

use std::path::PathBuf;
use std::{fmt, io};

use anyhow::{Result, bail};
use rayon::prelude::*;
use serde_json::json;

use super::jobs::{self, Jobs};
use super::options::Reported;
use super::runs::{self, Given};
use crate::engine::game::Registry;
use crate::engine::replay::{Header, Source, Start};
use crate::engine::session::{Health, Verdict, verify};
use crate::engine::sim::Seed;
use crate::engine::text::quoted;
use crate::hosts::check::AFTER_A_CHANGE;
use crate::hosts::system::console;

/// Play replays through and check every tick
#[derive(clap::Args)]
#[command(after_help = "Example:\n  encore verify a.replay replays/")]
pub struct Args {
    /// Replays, codes, texts with codes, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print a JSON object for each run
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

/// What a replay's header says of it.
struct About {
    game: String,
    mode: String,
    seed: Seed,
    player: Option<String>,
    source: Source,
    imported: bool,
}

impl About {
    fn of(header: &Header) -> Self {
        let Start { game, mode, seed, .. } = header.start.clone();
        let player = header.player().map(String::from);
        let imported = header.start.levels.is_some();
        Self { game, mode, seed, player, source: header.source, imported }
    }
}

impl fmt::Display for About {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "seed {}, {}", self.seed, self.source.name())?;
        if self.imported {
            write!(f, ", imported levels")?;
        }
        self.player.iter().try_for_each(|it| write!(f, ", by {}", quoted(it)))
    }
}

impl Args {
    pub fn run(self, games: Registry) -> Result<()> {
        let files: Vec<_> =
            self.paths.iter().flat_map(|it| runs::files_at(it)).collect();
        if files.is_empty() {
            bail!(
                "{}: it holds no *.replay file, and no code",
                self.paths[0].display()
            );
        }
        let runs = runs::all_in(&files);
        self.jobs.start()?;
        let (bar, mut all_ok) = (jobs::progress_bar(runs.len() as u64), true);
        let mut has_desync = false;
        let check = |run: &Given| {
            let reader = run.source.read_replay();
            let about = reader.as_ref().ok().map(|it| About::of(it.header()));
            let verdict = verify(games, reader);
            bar.inc(1);
            (verdict, about)
        };
        // In batches, so that verdicts come out as they go, and in order.
        for batch in runs.chunks(64 * rayon::current_num_threads()) {
            let verdicts: Vec<_> =
                batch.par_iter().with_max_len(1).map(check).collect();
            has_desync |= verdicts.iter().any(|it| it.0.suggests_other_rules());
            all_ok &= verdicts.iter().all(|it| it.0.status == Health::Ok);
            let mut lines = batch.iter().zip(&verdicts);
            match bar
                .suspend(|| lines.try_for_each(|(run, it)| self.print(run, it)))
            {
                // The exit status must hold even if nobody reads on.
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
                printed => printed?,
            }
        }
        bar.finish_and_clear();
        if has_desync && !games.is_encore() {
            console::warn(AFTER_A_CHANGE);
        }
        if all_ok { Ok(()) } else { Err(Reported.into()) }
    }

    fn print(
        &self,
        run: &Given,
        (verdict, about): &(Verdict, Option<About>),
    ) -> io::Result<()> {
        let Verdict { status, ticks, first_bad_tick, message, .. } = verdict;
        if !self.json {
            let about =
                about.as_ref().map_or(String::new(), |it| format!(" ({it})"));
            return console::say(format!(
                "{status:<11} {}: {message}{about}",
                run.source
            ));
        }
        let about = about.as_ref();
        console::say(run.locate(json!({
            "path": null,
            "status": status.to_string(),
            "ticks": ticks,
            "first_bad_tick": first_bad_tick,
            "message": message,
            "game": about.map(|it| &it.game),
            "mode": about.map(|it| &it.mode),
            "seed": about.map(|it| it.seed.0),
            "player": about.and_then(|it| it.player.as_ref()),
            "source": about.map(|it| it.source.name()),
        })))
    }
}
