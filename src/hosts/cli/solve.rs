//! `encore solve`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::jobs::{self, Jobs};
use super::options::{self, Force, Misuse};
use super::runs;
use super::start::StartArgs;
use crate::engine::game::Registry;
use crate::engine::replay::{Source, notes_of};
use crate::engine::search::{Solver, Workers};
use crate::engine::session::{Draft, Run};
use crate::engine::sim::{Input, Time};
use crate::hosts::system::console;
use crate::hosts::system::files::shown;
use crate::hosts::system::signals::Interruption;

/// Search for a better run, from a start or from any tick of a run
#[derive(clap::Args)]
#[command(after_help = "\
Ctrl-C ends the search, and saves the best run so far.

Examples:
  encore solve --game eater --seed 7 --out best.replay
  encore solve --game swarm --mode arcade --ticks 1:00 --out minute.replay
  encore solve a.replay --from 0:05 --out better.replay")]
pub struct Args {
    /// A replay, a tape or a code to improve on
    #[arg(conflicts_with = "start")]
    file: Option<PathBuf>,
    /// Keep it as it is up to this tick, or a time such as 1:30 [default: 0]
    #[arg(long, value_name = "T", conflicts_with = "start", requires = "file")]
    from: Option<Time>,
    #[command(flatten)]
    start: StartArgs,
    /// The replay to write
    #[arg(long, value_name = "FILE")]
    #[arg(allow_hyphen_values = true, value_parser = options::path())]
    out: PathBuf,
    /// How hard to search, from 1 to 10000; the time grows in step
    #[arg(long, value_name = "N", default_value = "100")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000))]
    effort: u32,
    /// End the run at this tick, or time [default: where the bot's or the given
    /// run ends, and at least three minutes on]
    #[arg(long, value_name = "N")]
    ticks: Option<Time>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    force: Force,
}

/// All cores, a bar on the terminal, and Ctrl-C.
struct Cores {
    bar: ProgressBar,
    interruption: Interruption,
}

impl Workers for Cores {
    fn map<T: Sync, U: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> U + Send + Sync,
    ) -> Vec<U> {
        items.par_iter().map(work).collect()
    }

    fn report(&self, done: u64, whole: u64) {
        self.bar.set_length(whole);
        self.bar.set_position(done);
    }

    fn is_stopped(&self) -> bool {
        self.interruption.has_come()
    }
}

impl Args {
    pub fn run(self, games: Registry) -> Result<()> {
        let (from, last) =
            (self.from.map_or(0, |it| it.0), self.ticks.map(|it| it.0));
        if let Some(last) = last.filter(|&it| it <= from) {
            let said = format!(
                "--ticks {last} ends the run by tick {from}, where the search starts"
            );
            return Err(Misuse(said).into());
        }
        let out = self.force.destination(
            &self.out,
            self.file.iter().chain(&self.start.levels),
        )?;
        out.probe()?;
        let (mut draft, given) = self.opening(games, from, last)?;
        let search = Solver {
            first: draft.run().clone(),
            given,
            last,
            effort: self.effort,
        };
        self.jobs.start()?;
        let cores = Cores {
            interruption: Interruption::awaited()?,
            bar: jobs::progress_bar(1),
        };
        let found = search.run(&cores);
        cores.bar.finish_and_clear();
        if cores.is_stopped() {
            console::warn("interrupted; keeping the best run so far");
        }
        found.best.iter().for_each(|&input| draft.step(input));
        draft.finish();
        out.write_durably(draft.bytes())?;
        let result = |inputs| search.after(inputs).summary();
        if let Some(path) = &self.file {
            console::say(format!(
                "Given {}: {}",
                shown(path),
                result(&found.given)
            ))?;
        }
        console::say(format!(
            "The bot, from tick {from}: {}",
            result(&found.by_bot)
        ))?;
        let saved = draft.run().summary();
        Ok(console::say(format!("Saved {}: {saved}", self.out.display()))?)
    }

    /// The new run as far as it is kept, and how the given one went on.
    fn opening(
        &self,
        games: Registry,
        from: u32,
        last: Option<u32>,
    ) -> Result<(Draft, Vec<Input>)> {
        let draft =
            |first: Run| Draft::new(first, Source::Bot, notes_of("Solver"));
        let Some(path) = &self.file else {
            return Ok((draft(self.start.run(games)?), Vec::new()));
        };
        let timeline =
            runs::run_at(games, path, from, last.unwrap_or(u32::MAX))?;
        ensure!(
            !timeline.now().is_over(),
            "{}: the game is over at tick {from}; start earlier",
            shown(path)
        );
        let mut draft = draft(timeline.first());
        timeline.inputs_since(0).for_each(|input| draft.step(input));
        Ok((draft, timeline.history().inputs(from, u32::MAX).collect()))
    }
}
