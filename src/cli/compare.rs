//! `encore compare`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use serde_json::json;

use super::{runs, table};
use crate::console;
use crate::files::shown;
use crate::game::Outcome;
use crate::session::{Checking, Milestone, OtherStart, Run, Splits};
use crate::sim::Time;

/// Show the splits of runs from one start, side by side
#[derive(clap::Args)]
#[command(after_help = "Example:\n  encore compare a.replay b.replay")]
pub struct Args {
    /// Replays, tapes or codes. The others are measured against the first
    #[arg(required = true, num_args = 2.., value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a JSON object for each split
    #[arg(long)]
    json: bool,
}

/// A split's name, and when each run passed it.
type Row = (String, Vec<Option<Milestone>>);

impl Args {
    pub fn run(self) -> Result<()> {
        let (mut runs, mut ends) = (Vec::new(), Vec::new());
        for path in &self.files {
            let (splits, end) = play(path, ends.first())?;
            runs.push(splits);
            ends.push(end);
        }
        let passed = runs.iter().map(Splits::passed).max().unwrap_or(0);
        let row = |n| {
            (runs[0].name(n), Vec::from_iter(runs.iter().map(|it| it.at(n))))
        };
        let mut rows = Vec::from_iter((1..=passed).map(row));
        let finishes = Vec::from_iter(runs.iter().map(Splits::finish));
        if finishes.iter().any(Option::is_some) {
            rows.push(("finish".into(), finishes));
        }
        if self.json {
            return rows.iter().try_for_each(print_json);
        }
        let by_points = runs.iter().any(|it| runs[0].compares_points(it));
        self.print(&rows, by_points, &ends)
    }

    fn print(&self, rows: &[Row], by_points: bool, ends: &[Run]) -> Result<()> {
        let names = self.files.iter().map(|it| shown(it));
        let mut lines =
            vec![Vec::from_iter(["split".into()].into_iter().chain(names))];
        for (name, moments) in rows {
            let mut line = vec![name.clone()];
            for (n, moment) in moments.iter().enumerate() {
                let first = moments[0].filter(|_| n > 0);
                line.push(
                    moment.map_or("-".into(), |it| cell(it, first, by_points)),
                );
            }
            lines.push(line);
        }
        let results = ends.iter().map(Run::summary).map(|it| {
            let ending = if it.outcome == Outcome::Playing {
                "stops"
            } else {
                it.ending()
            };
            format!("{ending} at {}, score {}", Time(it.ticks), it.score)
        });
        lines.push(["result".into()].into_iter().chain(results).collect());
        Ok(table::print(&lines)?)
    }
}

/// A run's splits and its last tick. It must start as `like` did.
fn play(path: &Path, like: Option<&Run>) -> Result<(Splits, Run)> {
    let mut playback = runs::play(path, Checking::On)?;
    like.map_or(Ok(()), |it| OtherStart::check(it, playback.run()))
        .map_err(|it| anyhow!("it is from another start: {}", it.0))
        .with_context(|| shown(path))?;
    let mut splits = Splits::new(playback.run());
    while let Some(run) = playback.advance() {
        splits.note(run);
    }
    runs::insist_on_sync(path, &playback)?;
    Ok((splits, playback.run().clone()))
}

/// A moment, and how it differs from the `first` run's.
fn cell(
    moment: Milestone,
    first: Option<Milestone>,
    by_points: bool,
) -> String {
    let (time, score) = (Time(moment.tick), moment.score);
    match first {
        None if by_points => format!("{score} at {time}"),
        None => time.to_string(),
        Some(first) if by_points => {
            let more = i64::from(score) - i64::from(first.score);
            format!("{score} at {time} ({more:+})")
        }
        Some(first) => {
            let sign = if moment.tick < first.tick { '-' } else { '+' };
            let gap = Time(moment.tick.abs_diff(first.tick)).seconds();
            format!("{time} ({sign}{gap} s)")
        }
    }
}

fn print_json((name, moments): &Row) -> Result<()> {
    let each = |of: fn(Milestone) -> u32| {
        Vec::from_iter(moments.iter().map(|it| it.map(of)))
    };
    Ok(console::say(json!({
        "split": name,
        "ticks": each(|it| it.tick),
        "scores": each(|it| it.score),
    }))?)
}
