//! `encore compare`.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use serde_json::json;

use super::options::Misuse;
use super::{runs, table};
use crate::engine::game::{Outcome, Registry};
use crate::engine::session::{
    Checking, Making, Milestone, OtherStart, ReplaySource, Run, Splits,
};
use crate::engine::sim::Time;
use crate::hosts::system::console;

/// Show the splits of runs from one start, side by side
#[derive(clap::Args)]
#[command(after_help = "Example:\n  encore compare a.replay b.replay")]
pub struct Args {
    /// Replays, tapes or texts with codes. The other runs are measured against
    /// the first
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a JSON object for each split
    #[arg(long)]
    json: bool,
}

/// A split's name, and when each run passed it.
type Row = (String, Vec<Option<Milestone>>);

/// A run that has been played through.
struct Column {
    file: String,
    player: Option<String>,
    marks: Making,
    splits: Splits,
    end: Run,
}

impl Args {
    pub fn run(self, games: Registry) -> Result<()> {
        let mut columns: Vec<Column> = Vec::new();
        for source in runs::sources_in(&self.files) {
            columns.push(play(
                games,
                &source,
                columns.first().map(|it| &it.end),
            )?);
        }
        if columns.len() < 2 {
            bail!(Misuse("give at least two runs to compare".into()));
        }
        let runs = Vec::from_iter(columns.iter().map(|it| &it.splits));
        let passed = runs.iter().map(|it| it.passed()).max().unwrap_or(0);
        let row = |n| {
            (runs[0].name(n), Vec::from_iter(runs.iter().map(|it| it.at(n))))
        };
        let mut rows = Vec::from_iter((1..=passed).map(row));
        let finishes = Vec::from_iter(runs.iter().map(|it| it.finish()));
        if finishes.iter().any(Option::is_some) {
            rows.push(("finish".into(), finishes));
        }
        if self.json {
            return rows.iter().try_for_each(|row| print_json(row, &columns));
        }
        let by_points = runs.iter().any(|it| runs[0].compares_points(it));
        print(&rows, by_points, &columns)
    }
}

fn print(rows: &[Row], by_points: bool, columns: &[Column]) -> Result<()> {
    let line = |title: &str, cell: fn(&Column) -> String| {
        let cells = columns.iter().map(cell);
        Vec::from_iter([title.into()].into_iter().chain(cells))
    };
    let mut lines = vec![line("split", |it| it.file.clone())];
    lines.push(line("player", |it| {
        let player = it.player.as_deref().unwrap_or("-");
        it.marks.after(&String::from_iter(player.chars().take(24)))
    }));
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
    lines.push(line("result", |it| {
        let result = it.end.summary();
        let ending = match result.outcome {
            Outcome::Playing => "stops",
            _ => result.ending(),
        };
        format!("{ending} at {}, score {}", Time(result.ticks), result.score)
    }));
    Ok(table::print(&lines)?)
}

/// Plays a run through. It must start as `like` did.
fn play(
    games: Registry,
    source: &ReplaySource,
    like: Option<&Run>,
) -> Result<Column> {
    let file = source.to_string();
    let mut playback =
        source.play(games, Checking::On).context(file.clone())?;
    like.map_or(Ok(()), |it| OtherStart::check(it, playback.run()))
        .map_err(|it| anyhow!("{file}: it is from another start: {}", it.0))?;
    let mut splits = Splits::new(playback.run());
    while let Some(run) = playback.advance() {
        splits.note(run);
    }
    runs::insist_on_sync(&file, &playback)?;
    Ok(Column {
        file,
        player: playback.header().player().map(String::from),
        marks: playback.making(),
        splits,
        end: playback.run().clone(),
    })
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

fn print_json((name, moments): &Row, columns: &[Column]) -> Result<()> {
    let each = |of: fn(Milestone) -> u32| {
        Vec::from_iter(moments.iter().map(|it| it.map(of)))
    };
    Ok(console::say(json!({
        "split": name,
        "ticks": each(|it| it.tick),
        "scores": each(|it| it.score),
        "players": Vec::from_iter(columns.iter().map(|it| &it.player)),
        "marks": Vec::from_iter(columns.iter().map(|it| it.marks.words())),
    }))?)
}
