//! `encore drive`.

use std::fs::File;
use std::io::{self, BufRead, Read};

use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::common::Record;
use super::start::{SeedArg, StartArgs};
use crate::console;
use crate::games::GAMES;
use crate::output::{Destination, Existing};
use crate::replay::{HeldInput, Notes, Source, Start, tape};
use crate::session::{History, Recorder, Run, trace_line};
use crate::signals;
use crate::sim::{Seed, Time};
use crate::text;

/// Let a program play: a line of input in, a line of JSON out
#[derive(clap::Args)]
#[command(after_help = "\
Each line is a tape's input line, `rewind T` or `restart [SEED]`.

Example:
  printf '1 up\\n30\\nrewind 1\\n' | encore drive --game halls --seed 7")]
pub struct Args {
    #[command(flatten)]
    start: StartArgs,
    #[command(flatten)]
    record: Record,
}

/// No sensible line is longer, and a longer one is not kept in memory.
const LONGEST_LINE: u64 = 64 << 10;

impl Args {
    pub fn run(self) -> Result<()> {
        let run = self.start.run()?;
        let to = self.record.destination(&self.start.levels)?;
        let history = History::new(run.clone());
        let mut drive = Drive { run, history, to, recorder: None };
        drive.branch()?;
        let drive = Arc::new(Mutex::new(drive));
        let signalled = drive.clone();
        signals::on_stop(move || {
            let mut drive = lock(&signalled);
            let failed = drive.finish().map_err(console::complain).is_err();
            std::process::exit(failed.into());
        })?;
        let served = serve(&drive);
        lock(&drive).finish().and(served)
    }
}

fn lock(drive: &Mutex<Drive>) -> std::sync::MutexGuard<'_, Drive> {
    drive.lock().unwrap_or_else(PoisonError::into_inner)
}

fn serve(drive: &Mutex<Drive>) -> Result<()> {
    let mut reply = trace_line(&lock(drive).run, &[]);
    let mut input = io::stdin().lock();
    loop {
        console::say(reply)?;
        let mut line = Vec::new();
        if (&mut input).take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let order =
            if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                Err("the line is too long".into())
            } else {
                Order::read(&String::from_utf8_lossy(&line))
            };
        reply = match order {
            Ok(order) => lock(drive).obey(order)?,
            Err(problem) => json!({ "error": problem }),
        };
    }
}

enum Order {
    Show,
    Play(HeldInput),
    Rewind(u32),
    Restart(Option<Seed>),
}

impl Order {
    fn read(line: &str) -> Result<Self, String> {
        let line = line.trim_start_matches('\u{feff}');
        let plain = line.split('#').next().unwrap_or_default().to_lowercase();
        match plain.split_whitespace().collect::<Vec<_>>()[..] {
            ["rewind", to] => Ok(Self::Rewind(to.parse::<Time>()?.0)),
            ["restart"] => Ok(Self::Restart(None)),
            ["restart", seed] => {
                Ok(Self::Restart(Some(seed.parse::<SeedArg>()?.0)))
            }
            ["rewind" | "restart", ..] => Err(format!(
                "{} should be `rewind T` or `restart [SEED]`",
                text::quoted(line.trim())
            )),
            _ => Ok(tape::input_line(line)?.map_or(Self::Show, Self::Play)),
        }
    }
}

struct Drive {
    run: Run,
    history: History,
    to: Option<Destination>,
    /// The same run again, with the file that its new bytes are appended to.
    recorder: Option<(Recorder<Vec<u8>>, File)>,
}

impl Drive {
    fn obey(&mut self, order: Order) -> Result<Value> {
        match order {
            Order::Play(hold) if hold.ticks > 0 && !self.run.is_over() => {
                return self.play(hold);
            }
            Order::Show | Order::Play(_) => {}
            Order::Rewind(tick) if tick > self.run.tick() => {
                let now = self.run.tick();
                let error = format!("cannot rewind to tick {tick} from {now}");
                return Ok(json!({ "error": error }));
            }
            Order::Rewind(tick) => {
                self.history.truncate(tick);
                self.branch()?;
            }
            Order::Restart(seed) => {
                let start = self.run.start().clone();
                let start = Start { seed: seed.unwrap_or(start.seed), ..start };
                self.history = History::new(Run::new(GAMES, start)?);
                self.branch()?;
            }
        }
        Ok(trace_line(&self.run, self.run.events().fresh()))
    }

    fn play(&mut self, hold: HeldInput) -> Result<Value> {
        let mut events = Vec::new();
        for _ in 0..hold.ticks {
            if self.run.is_over() {
                break;
            }
            self.run.step(hold.input);
            self.history.note(&self.run);
            events.extend(self.run.events().fresh());
            if let Some((recorder, _)) = &mut self.recorder {
                recorder.step(hold.input)?;
            }
        }
        self.save()?;
        Ok(trace_line(&self.run, &events))
    }

    /// Goes to the end of the history, and replaces the file with all of it.
    fn branch(&mut self) -> Result<()> {
        let ticks = self.history.ticks();
        self.run = self.history.at(ticks);
        let Some(to) = &mut self.to else { return Ok(()) };
        let first = self.history.at(0);
        let mut recorder =
            Recorder::new(first, Source::Bot, Notes::new(), Vec::new())?;
        self.history
            .inputs(0, ticks)
            .try_for_each(|input| recorder.step(input))?;
        let file = to.write(&std::mem::take(recorder.out()))?;
        // From now on the file that is in the way is our own.
        to.existing = Existing::Replace;
        self.recorder = Some((recorder, file));
        Ok(())
    }

    fn save(&mut self) -> Result<()> {
        let (Some((recorder, file)), Some(to)) = (&mut self.recorder, &self.to)
        else {
            return Ok(());
        };
        let bytes = std::mem::take(recorder.out());
        let saved =
            io::Write::write_all(file, &bytes).with_context(|| to.failure());
        // After a gap, more bytes would turn an unfinished file into a damaged
        // one.
        saved.inspect_err(|_| self.recorder = None)
    }

    fn finish(&mut self) -> Result<()> {
        if let Some((recorder, _)) = &mut self.recorder {
            recorder.finish()?;
        }
        self.save()
    }
}
