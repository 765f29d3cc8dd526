//! `encore record`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::common::{self, Force};
use super::start::StartArgs;
use crate::console;
use crate::game::{Player, Skill};
use crate::replay::{Notes, Source};
use crate::session::{Checking, Recorder};
use crate::sim::{LONGEST_RUN, Time};

/// Make a replay from a tape, or let a game's bot play one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  encore record --out a.replay --tape a.tape
  encore record --out b.replay --bot --game halls --mode hunt --seed 7
  encore record --out c.replay --bot --game eater --skill novice")]
pub struct Args {
    /// The replay to write
    #[arg(long, value_name = "FILE")]
    #[arg(allow_hyphen_values = true, value_parser = common::path())]
    out: PathBuf,
    /// The tape to play; - is standard input
    #[arg(long, value_name = "FILE", required_unless_present = "bot")]
    #[arg(allow_hyphen_values = true, value_parser = common::path())]
    #[arg(conflicts_with_all = ["bot", "start", "ticks"])]
    tape: Option<PathBuf>,
    /// Let the bot play
    #[arg(long, requires = "game")]
    bot: bool,
    /// Give the bot a person's reflexes [default: flawless]
    #[arg(long, conflicts_with = "tape", ignore_case = true, value_parser = skills())]
    skill: Option<Skill>,
    #[command(flatten)]
    start: StartArgs,
    /// Stop the bot after this many ticks [default: at the game's end]
    #[arg(long, value_name = "N")]
    ticks: Option<Time>,
    #[command(flatten)]
    force: Force,
}

fn skills() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(Skill::ALL.map(Skill::name)).try_map(|name| {
        let named = |it: &Skill| it.name().eq_ignore_ascii_case(&name);
        Skill::ALL.into_iter().find(named).ok_or("no such skill")
    })
}

impl Args {
    pub fn run(self) -> Result<()> {
        let inputs = self.tape.iter().chain(&self.start.levels);
        let out = self.force.destination(&self.out, inputs)?;
        out.probe()?;
        let mut recorder = match &self.tape {
            Some(tape) => from_tape(tape)?,
            None => self.by_bot()?,
        };
        recorder.finish()?;
        out.write_durably(recorder.out())?;
        let summary = recorder.run().summary();
        Ok(console::say(format!("Saved {}: {summary}", self.out.display()))?)
    }

    fn by_bot(&self) -> Result<Recorder<Vec<u8>>> {
        let run = self.start.run()?;
        let name = |it: Skill| ("player".into(), format!("{} bot", it.name()));
        let notes = Notes::from_iter(self.skill.map(name));
        let mut recorder = Recorder::new(run, Source::Bot, notes, Vec::new())?;
        let player = Player { skill: self.skill, ..Player::default() };
        recorder.let_bot_play(
            player,
            self.ticks.map_or(LONGEST_RUN, |ticks| ticks.0),
        )?;
        Ok(recorder)
    }
}

fn from_tape(path: &Path) -> Result<Recorder<Vec<u8>>> {
    let mut playback = common::play(path, Checking::Off)?;
    let (run, notes) =
        (playback.run().clone(), playback.header().notes.clone());
    let mut recorder = Recorder::new(run, Source::Tape, notes, Vec::new())?;
    while let Some(played) = playback.advance() {
        recorder.step(played.input())?;
    }
    common::conclude(path, &playback)?;
    Ok(recorder)
}
