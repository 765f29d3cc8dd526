//! `encore drive`.

mod driven;
mod order;

use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};
use serde_json::json;

use super::options::{self, Lean, Misuse, Record};
use super::runs;
use super::start::StartArgs;
use crate::engine::game::{ButtonNames, Detail, Registry};
use crate::engine::session::{Run, Trail, opening_line, trace_line};
use crate::engine::sim::Time;
use crate::hosts::system::{console, signals};
use driven::Driven;
use order::Order;

/// Let a program play: a line of input in, a line of JSON out
#[derive(clap::Args)]
#[command(after_help = "\
Each line is a tape's input line, `rewind T`, `restart [SEED]`, `save NAME` or
`load NAME`. The first reply also has the run's `start` and its `buttons`.

Examples:
  printf '1 up\\n30\\nrewind 1\\n' | encore drive --game halls --seed 7
  encore drive --replay a.replay --from 0:05 --record b.replay --lean")]
pub struct Args {
    #[command(flatten)]
    start: StartArgs,
    /// Go on from a replay, a tape or a code
    #[arg(long, value_name = "FILE", conflicts_with = "start")]
    #[arg(allow_hyphen_values = true, value_parser = options::path())]
    replay: Option<PathBuf>,
    /// Its tick to go on from, or a time such as 1:30 [default: 0]
    #[arg(long, value_name = "T", requires = "replay")]
    #[arg(conflicts_with = "start")]
    from: Option<Time>,
    #[command(flatten)]
    lean: Lean,
    #[command(flatten)]
    record: Record,
}

/// No sensible line is longer, and a longer one is not kept in memory.
const LONGEST_LINE: u64 = 64 << 10;

impl Args {
    pub fn run(self, games: Registry) -> Result<()> {
        let (first, trail) = self.opening(games)?;
        let orders = PathBuf::from("-");
        let inputs =
            self.replay.iter().chain(&self.start.levels).chain([&orders]);
        let driven =
            Driven::new(first, trail, self.record.destination(inputs)?)?;
        let driven = Arc::new(Mutex::new(driven));
        let signalled = driven.clone();
        signals::on_stop(move || {
            let mut driven = lock(&signalled);
            let failed = driven.finish().map_err(console::complain).is_err();
            std::process::exit(failed.into());
        })?;
        let served = serve(&driven, self.lean.detail());
        lock(&driven).finish().and(served)
    }

    /// Tick 0, and the inputs up to where the program takes over.
    fn opening(&self, games: Registry) -> Result<(Run, Trail)> {
        let mut trail = Trail::default();
        let Some(path) = &self.replay else {
            return Ok((self.start.run(games)?, trail));
        };
        ensure!(
            path != "-",
            Misuse("--replay cannot be -: the orders come from there".into())
        );
        let from = self.from.map_or(0, |it| it.0);
        let timeline = runs::run_at(games, path, from, from)?;
        trail.extend(timeline.inputs_since(0));
        Ok((timeline.first(), trail))
    }
}

fn lock(driven: &Mutex<Driven>) -> MutexGuard<'_, Driven> {
    driven.lock().unwrap_or_else(PoisonError::into_inner)
}

fn serve(driven: &Mutex<Driven>, detail: Detail) -> Result<()> {
    let mut input = io::stdin().lock();
    let names = lock(driven).run().button_names();
    let (mut order, mut told_seed) = (Some(Ok(Order::Show)), None);
    while let Some(read) = order {
        let mut driven = lock(driven);
        let reply = read.and_then(|order| driven.obey(order)).map(|events| {
            let (run, seed) = (driven.run(), Some(driven.run().start().seed));
            match std::mem::replace(&mut told_seed, seed) == seed {
                true => trace_line(run, &events, detail),
                false => opening_line(run, &events, detail),
            }
        });
        driven.save()?;
        drop(driven);
        match reply {
            Ok(line) => io::stdout().write_all(line.as_bytes())?,
            Err(problem) => console::say(json!({ "error": problem }))?,
        }
        order = next_order(&mut input, names)?;
    }
    Ok(())
}

/// What the next line asks for, or why it is no order. None is the end.
fn next_order(
    input: &mut impl BufRead,
    names: ButtonNames,
) -> io::Result<Option<Result<Order, String>>> {
    let mut line = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err("the line is too long".into())));
    }
    Ok((length > 0)
        .then(|| Order::read(&String::from_utf8_lossy(&line), names)))
}
