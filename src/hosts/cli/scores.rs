//! `encore scores`.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::json;

use super::filter::Filter;
use super::jobs::Jobs;
use super::judging::{judge_all, leave_out, targets_of};
use super::runs::{self, Given};
use super::start::SeedArg;
use super::table;
use crate::engine::game::{Medal, Registry};
use crate::engine::replay::Start;
use crate::engine::session::{Contest, Duplicate, Proven, rank};
use crate::hosts::store::DataFolder;
use crate::hosts::system::console;
use crate::hosts::system::files::code_in;

/// Verify replays and rank them, so that a shared folder is a league
#[derive(clap::Args)]
#[command(after_help = "Examples:
  encore scores
  encore scores league/ --game eater --mode maze --seed daily")]
pub struct Args {
    /// Replays, codes, texts with codes, or folders to search for them
    /// [default: the data folder's runs]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    filter: Filter,
    /// Only this seed: a number, `daily` for today's UTC date, `yesterday`, or a date
    #[arg(long, value_name = "N|daily")]
    seed: Option<SeedArg>,
    /// Print a JSON object for each run
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

/// A run in a table.
struct Row<'a> {
    rank: u32,
    given: &'a Given,
    run: &'a Proven,
    medal: Option<Medal>,
}

impl Args {
    pub fn run(self, games: Registry) -> Result<()> {
        self.filter.check(games)?;
        let all = runs::all_in(&self.files(games)?);
        self.jobs.start()?;
        let wants = |start: &Start| {
            self.filter.admits(start)
                && self.seed.is_none_or(|it| it.0 == start.seed)
        };
        let sources = Vec::from_iter(all.iter().map(|it| it.source.clone()));
        let judged = judge_all(games, &sources, wants);
        let givens =
            Vec::from_iter(judged.iter().map(|(place, _)| &all[*place]));
        let proven = Vec::from_iter(judged.iter().map(|(_, run)| run));
        let standings = rank(&proven);
        for Duplicate { run, original } in standings.copies {
            let is_cut = proven[run].result != proven[original].result;
            let copy = if is_cut { "cut-off copy" } else { "copy" };
            let original = &givens[original].source;
            leave_out(
                &givens[run].source,
                format!("it is a {copy} of {original}"),
            );
        }
        if standings.tables.is_empty() {
            console::warn("no run ranks");
        }
        let targets = targets_of(games, &proven);
        for table in standings.tables {
            let row = |(rank, n): (u32, usize)| {
                let (given, run) = (givens[n], proven[n]);
                let targets = targets[&(run.contest, run.start.seed)];
                let medal = targets.and_then(|it| it.worth(run.result));
                Row { rank, given, run, medal }
            };
            let rows = Vec::from_iter((1..).zip(table).map(row));
            match self.json {
                true => rows.iter().try_for_each(print_json)?,
                false => print_table(&rows)?,
            }
        }
        Ok(())
    }

    /// The files, each once, however many paths lead to it.
    fn files(&self, games: Registry) -> Result<Vec<PathBuf>> {
        for path in
            self.paths.iter().filter(|it| code_in(it).is_none() && *it != "-")
        {
            fs::metadata(path).with_context(|| path.display().to_string())?;
        }
        let own = Some(DataFolder::of_user(games).runs_folder())
            .filter(|it| self.paths.is_empty() && it.exists());
        let mut files = Vec::from_iter(
            self.paths.iter().chain(&own).flat_map(|it| runs::files_at(it)),
        );
        let mut seen = HashSet::new();
        files.retain(|it| {
            seen.insert(fs::canonicalize(it).unwrap_or(it.clone()))
        });
        Ok(files)
    }
}

fn print_json(Row { rank, given, run, medal }: &Row) -> Result<()> {
    Ok(console::say(given.locate(json!({
        "rank": rank,
        "path": null,
        "player": run.player,
        "game": run.start.game,
        "mode": run.start.mode,
        "rules": run.start.rules.0,
        "seed": run.start.seed.0,
        "score": run.result.score,
        "ticks": run.result.ticks,
        "speed": run.speed,
        "medal": medal.map(Medal::name),
    })))?)
}

fn print_table(rows: &[Row]) -> Result<()> {
    let cells = |Row { rank, given, run, medal }: &Row| {
        let player = run.player.as_deref().unwrap_or("-");
        vec![
            format!("{rank:>4}"),
            player.chars().take(24).collect(),
            run.achievement(),
            medal.map_or("-", Medal::name).into(),
            format!("seed {}", run.start.seed),
            given.source.to_string(),
        ]
    };
    let Contest { game, mode, rules: Reverse(rules), seed } =
        rows[0].run.contest;
    let seed = seed.map_or(String::new(), |seed| format!(", seed {seed}"));
    console::say(format!("{game} {mode}, rules {rules}{seed}"))?;
    Ok(table::print(&Vec::from_iter(rows.iter().map(cells)))?)
}
