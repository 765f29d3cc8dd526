//! `encore record`.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;

use super::options::{self, Force, Misuse};
use super::runs;
use super::start::StartArgs;
use crate::engine::game::{Registry, Skill};
use crate::engine::replay::{Source, Summary, notes_of};
use crate::engine::search::LEAST_TICKS;
use crate::engine::session::{Checking, Recorder};
use crate::engine::sim::{LONGEST_RUN, Time};
use crate::engine::text::quoted;
use crate::hosts::system::console;
use crate::hosts::system::files::{code_in, shown};

/// Make a replay from a tape or a code, or let a game's bot play one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  encore record --out a.replay --tape a.tape
  encore record --out a.replay --code code.txt
  encore record --out b.replay --bot --game halls --mode hunt --seed 7
  encore record --out c.replay --bot --game eater --skill novice")]
pub struct Args {
    /// The replay to write
    #[arg(long, value_name = "FILE", required_unless_present = "start")]
    #[arg(allow_hyphen_values = true, value_parser = options::path())]
    out: Option<PathBuf>,
    /// The tape to play; - is standard input
    #[arg(long, value_name = "FILE", required_unless_present_any = ["bot", "code", "start", "skill", "ticks"])]
    #[arg(allow_hyphen_values = true, value_parser = options::path())]
    #[arg(conflicts_with_all = ["bot", "start", "ticks"])]
    tape: Option<PathBuf>,
    /// The code to unpack, a link that ends in one, or a file that has one
    #[arg(long, value_name = "CODE")]
    #[arg(allow_hyphen_values = true, value_parser = options::path())]
    #[arg(conflicts_with_all = ["tape", "bot", "skill", "start", "ticks"])]
    code: Option<PathBuf>,
    /// Let the bot play
    #[arg(long)]
    bot: bool,
    /// Give the bot a person's reflexes [default: flawless]
    #[arg(long, conflicts_with = "tape", ignore_case = true, value_parser = skills())]
    skill: Option<String>,
    #[command(flatten)]
    start: StartArgs,
    /// Stop the bot at this tick, or time [default: at the game's end]
    #[arg(long, value_name = "N")]
    ticks: Option<Time>,
    #[command(flatten)]
    force: Force,
}

/// What `--skill` takes. To be flawless is to have no skill.
fn skills() -> PossibleValuesParser {
    let names = Skill::ALL.map(Skill::name).into_iter().chain(["flawless"]);
    PossibleValuesParser::new(names)
}

impl Args {
    pub fn run(self, games: Registry) -> Result<()> {
        ensure!(
            self.bot || self.tape.is_some() || self.code.is_some(),
            Misuse(format!(
                "add --bot to let a bot play. To play yourself and keep the \
                 run, use `{} play` with --record FILE",
                games.id
            ))
        );
        let path = self
            .out
            .as_ref()
            .ok_or_else(|| Misuse("name the replay with --out".into()))?;
        let inputs =
            self.tape.iter().chain(&self.code).chain(&self.start.levels);
        let out = self.force.destination(path, inputs)?;
        out.probe()?;
        let (replay, summary) = match (&self.tape, &self.code) {
            (Some(tape), _) => from_tape(games, tape)?,
            (_, Some(code)) => from_code(games, code)?,
            _ => self.by_bot(games)?,
        };
        out.write_durably(&replay)?;
        Ok(console::say(format!("Saved {}: {summary}", path.display()))?)
    }

    fn by_bot(&self, games: Registry) -> Result<(Vec<u8>, Summary)> {
        let run = self.start.run(games)?;
        let asked = self.skill.as_deref().unwrap_or_default();
        let is_asked = |skill: &Skill| skill.name().eq_ignore_ascii_case(asked);
        let skill = Skill::ALL.into_iter().find(is_asked);
        let name = skill.map(|it| format!("{} bot", it.name()));
        let notes = notes_of(&name.unwrap_or_default());
        // The bot of a mode that has none may never lose, and thinks long.
        let usual =
            run.mode_ref().mode.bot.map_or(LEAST_TICKS, |_| LONGEST_RUN);
        let (last, seed) =
            (self.ticks.map_or(usual, |ticks| ticks.0), run.start().seed);
        let mut recorder = Recorder::new(run, Source::Bot, notes, Vec::new())?;
        // A bot may meet a panic while it looks ahead, which no tape would repeat.
        let play = || recorder.let_bot_play(skill, last);
        catch_unwind(AssertUnwindSafe(play)).unwrap_or_else(|panic| {
            console::complain(format!(
                "the game panicked while the bot played. To see it happen \
                 again, give the same command with --seed {seed}"
            ));
            resume_unwind(panic)
        })?;
        recorder.finish()?;
        Ok((std::mem::take(recorder.out()), recorder.run().summary()))
    }
}

fn from_tape(games: Registry, path: &Path) -> Result<(Vec<u8>, Summary)> {
    let mut playback = runs::play(games, path, Checking::Off)?;
    let replay = playback.as_replay(Source::Tape);
    runs::conclude(path, &playback)?;
    Ok((replay, playback.run().summary()))
}

/// A code is checked, so its run keeps its source. A cut-off replay that is
/// given in its place stays unfinished.
fn from_code(games: Registry, path: &Path) -> Result<(Vec<u8>, Summary)> {
    let is_given = code_in(path).is_some() || path.exists() || path == "-";
    ensure!(
        is_given,
        "{}: it is no code, nor a file that has one",
        quoted(&shown(path))
    );
    let mut playback = runs::play(games, path, Checking::On)?;
    let replay = playback.as_replay(playback.header().source);
    runs::insist_on_sync(shown(path), &playback)?;
    Ok((replay, playback.run().summary()))
}
