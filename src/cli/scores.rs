//! `encore scores`.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use rayon::prelude::*;
use serde_json::json;

use super::jobs::{self, Jobs};
use super::options::Misuse;
use super::start::{SeedArg, game_ids};
use super::table;
use crate::console;
use crate::files::{code_in, replay_file, replays_in, shown};
use crate::game::{Medal, ModeRef, Ranking, RulesNumber};
use crate::games::GAMES;
use crate::replay::{DATE, Start, Summary};
use crate::session::{
    Checking, Merit, Playback, Rivals, Run, Stop, Targets, Unfair,
};
use crate::sim::{Fingerprint, Seed};
use crate::store::DataFolder;

/// Verify replays and rank them, so that a shared folder is a league
#[derive(clap::Args)]
#[command(after_help = "Examples:
  encore scores
  encore scores league/ --game eater --mode maze --seed daily")]
pub struct Args {
    /// Replays, or folders to search for *.replay [default: the data folder's runs]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Only this game
    #[arg(long, value_name = "G", ignore_case = true, value_parser = game_ids())]
    game: Option<String>,
    /// Only this mode
    #[arg(long, value_name = "M")]
    mode: Option<String>,
    /// Only this seed: a number, or `daily` for today's UTC date
    #[arg(long, value_name = "N|daily")]
    seed: Option<SeedArg>,
    /// Print a JSON object for each run
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

/// A game, a mode and its rules, in the order that their tables are printed.
type TableName = (&'static str, &'static str, Reverse<RulesNumber>);

/// A run that ranks.
struct Ranked<'a> {
    path: &'a Path,
    table: TableName,
    ranking: Ranking,
    seed: Seed,
    player: Option<String>,
    date: Option<Timestamp>,
    result: Summary,
    merit: Merit,
    /// Of all its ticks, which tells a copy from another run.
    chain: Fingerprint,
}

impl Args {
    pub fn run(self) -> Result<()> {
        self.check_mode()?;
        let files = self.files()?;
        self.jobs.start()?;
        let bar = jobs::progress_bar(files.len() as u64);
        let judged = files.par_iter().map(|path| self.judge(path));
        let judged: Vec<_> = judged.inspect(|_| bar.inc(1)).collect();
        bar.finish_and_clear();
        let (mut runs, mut seen) = (Vec::new(), HashMap::new());
        for (path, judged) in files.iter().zip(judged) {
            match judged.and_then(|it| {
                it.map(|it| unless_copied(it, &mut seen)).transpose()
            }) {
                Ok(run) => runs.extend(run),
                Err(why) => {
                    console::warn(format!("{}: left out: {why}", shown(path)))
                }
            }
        }
        if runs.is_empty() {
            console::warn("no run ranks");
        }
        // Of two alike, the older is the record.
        runs.sort_by_key(|it| {
            (it.table, Reverse(it.merit), it.date.unwrap_or(Timestamp::MAX))
        });
        let targets = targets_of(&runs);
        let medal =
            |it: &Ranked| targets[&(it.table, it.seed)]?.worth(it.result);
        for table in runs.chunk_by(|a, b| a.table == b.table) {
            let rows = (1..).zip(table).map(|(rank, it)| (rank, it, medal(it)));
            match self.json {
                true => rows.into_iter().try_for_each(print_json)?,
                false => print_table(table[0].table, rows)?,
            }
        }
        Ok(())
    }

    /// Refuses a mode that would match nothing, since it must be misspelt.
    fn check_mode(&self) -> Result<(), Misuse> {
        let Some(mode) = self.mode.as_deref().map(str::to_lowercase) else {
            return Ok(());
        };
        match &self.game {
            Some(game) => ModeRef::find(GAMES, &game.to_lowercase(), &mode)
                .map(drop)
                .map_err(|it| Misuse(it.to_string())),
            None if GAMES.modes().any(|it| it.mode.id == mode) => Ok(()),
            None => Err(Misuse(format!(
                "no game has a mode {mode:?}; `encore games` lists them"
            ))),
        }
    }

    /// The replays, each once, however many paths lead to it.
    fn files(&self) -> Result<Vec<PathBuf>> {
        for path in self.paths.iter().filter(|it| code_in(it).is_none()) {
            fs::metadata(path).with_context(|| path.display().to_string())?;
        }
        let own = Some(DataFolder::of_user().runs_folder())
            .filter(|it| self.paths.is_empty() && it.exists());
        let mut files = Vec::from_iter(
            self.paths.iter().chain(&own).flat_map(|it| replays_in(it)),
        );
        let mut seen = HashSet::new();
        files.retain(|it| {
            seen.insert(fs::canonicalize(it).unwrap_or(it.clone()))
        });
        Ok(files)
    }

    fn wants(&self, start: &Start) -> bool {
        let is = |wanted: &Option<String>, id: &str| {
            wanted.as_ref().is_none_or(|it| it.eq_ignore_ascii_case(id))
        };
        is(&self.game, &start.game)
            && is(&self.mode, &start.mode)
            && self.seed.is_none_or(|it| it.0 == start.seed)
    }

    /// Plays a replay through, if it is wanted. The error is why it is left out.
    fn judge<'a>(&self, path: &'a Path) -> Result<Option<Ranked<'a>>> {
        let reader = replay_file(path).read_replay()?;
        if !self.wants(&reader.header().start) {
            return Ok(None);
        }
        let mut playback = Playback::new(GAMES, reader, Checking::On)?;
        if let Some(unfair) =
            Unfair::of(playback.header(), playback.run().summary())
        {
            return Err(unfair.into());
        }
        let stop = playback.finish();
        ensure!(stop == Stop::Finished, "{stop}");
        let (header, run) = (playback.header(), playback.run());
        let (result, ranking) = (run.summary(), run.edition().ranking);
        ensure!(!result.cheated, Unfair::Cheated);
        let merit = Merit::of(ranking, result, run.scored_at());
        let ModeRef { game, mode } = run.mode_ref();
        Ok(Some(Ranked {
            path,
            table: (game.id, mode.id, Reverse(header.start.rules)),
            ranking,
            seed: header.start.seed,
            player: header.player().map(String::from),
            date: header.notes.get(DATE).and_then(|it| it.parse().ok()),
            result,
            chain: playback.chain(),
            merit: merit.context(match ranking {
                Ranking::Time => "the race was not finished",
                _ => "it scored nothing",
            })?,
        }))
    }
}

/// What makes two files one run. The date does not, since a code drops it.
type Identity = (TableName, Seed, Option<String>, u64);

/// Refuses a run that has been `seen` under another path.
fn unless_copied<'a>(
    run: Ranked<'a>,
    seen: &mut HashMap<Identity, &'a Path>,
) -> Result<Ranked<'a>> {
    let identity = (run.table, run.seed, run.player.clone(), run.chain.0);
    let first = *seen.entry(identity).or_insert(run.path);
    ensure!(first == run.path, "it is a copy of {}", shown(first));
    Ok(run)
}

/// What the medals take from each start that the runs have.
fn targets_of(runs: &[Ranked]) -> HashMap<(TableName, Seed), Option<Targets>> {
    let starts: HashSet<_> =
        runs.iter().map(|it| (it.table, it.seed)).collect();
    let targets = |((game, mode, Reverse(rules)), seed): (TableName, Seed)| {
        let (game, mode) = (game.into(), mode.into());
        let start = Start { game, mode, rules, seed, levels: None };
        Rivals::targets_of(&Run::new(GAMES, start).ok()?)
    };
    let bar = jobs::progress_bar(starts.len() as u64);
    let found = starts.into_par_iter().map(|it| (it, targets(it)));
    let found = found.inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();
    found
}

type Row<'a> = (u32, &'a Ranked<'a>, Option<Medal>);

fn print_json((rank, run, medal): Row) -> Result<()> {
    let (game, mode, Reverse(rules)) = run.table;
    Ok(console::say(json!({
        "rank": rank,
        "path": run.path.to_string_lossy(),
        "player": run.player,
        "game": game,
        "mode": mode,
        "rules": rules.0,
        "seed": run.seed.0,
        "score": run.result.score,
        "ticks": run.result.ticks,
        "medal": medal.map(Medal::name),
    }))?)
}

fn print_table<'a>(
    (game, mode, Reverse(rules)): TableName,
    rows: impl Iterator<Item = Row<'a>>,
) -> Result<()> {
    let cells = |(rank, run, medal): Row| {
        let player = run.player.as_deref().unwrap_or("-");
        vec![
            format!("{rank:>4}"),
            player.chars().take(24).collect(),
            run.result.achievement(run.ranking),
            medal.map_or("-", Medal::name).into(),
            format!("seed {}", run.seed),
            shown(run.path),
        ]
    };
    console::say(format!("{game} {mode}, rules {rules}"))?;
    Ok(table::print(&Vec::from_iter(rows.map(cells)))?)
}
