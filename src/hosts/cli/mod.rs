//! The command line: a file for each subcommand.

mod backup;
mod compare;
mod completions;
mod drive;
mod export;
mod filter;
mod games;
mod help;
mod import;
mod info;
mod jobs;
mod judging;
mod league;
mod league_report;
mod level_file;
mod levels;
mod medals;
mod options;
mod page;
mod panics;
mod record;
mod runs;
mod scores;
mod share;
mod solve;
mod start;
mod subject;
mod table;
mod tape;
mod trace;
mod verify;
mod window;

use std::io;
use std::panic::catch_unwind;
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::engine::game::{Registry, lint};
use crate::hosts::system::console;

use options::{Misuse, Reported};

#[derive(Parser)]
#[command(about = "A retro arcade where every run can be played again")]
#[command(name = "encore", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: window::Args,
}

#[derive(Subcommand)]
enum Command {
    Play(window::Args),
    Export(export::Args),
    Verify(verify::Args),
    Info(info::Args),
    Medals(medals::Args),
    Compare(compare::Args),
    Scores(scores::Args),
    League(league::Args),
    Share(share::Args),
    Import(import::Args),
    Backup(backup::Args),
    Trace(trace::Args),
    Tape(tape::Args),
    Record(record::Args),
    Drive(drive::Args),
    Solve(solve::Args),
    Levels(levels::Args),
    Page(page::Args),
    Games(games::Args),
    Completions(completions::Args),
}

/// The grammar, in which each `--game` takes the id of one of `games`, and each
/// `--out` may be written `-o`.
fn command_line(games: Registry) -> clap::Command {
    let ids = PossibleValuesParser::new(games.list.iter().map(|game| game.id));
    let completed = |arg: Arg| match arg.get_id().as_str() {
        "game" => arg.value_parser(ids.clone()),
        "out" => arg.short('o'),
        _ => arg,
    };
    let command = Cli::command().mut_args(completed);
    let command =
        command.mut_subcommands(|subcommand| subcommand.mut_args(completed));
    help::grouped(help::reworded(command, games))
}

/// Runs the program. It exits with 0 when done, 1 when it failed, 2 for a
/// wrong command line, and 101 after a panic.
pub fn main(games: Registry) -> ExitCode {
    if let Err(mistake) = lint(games) {
        console::complain(format!("in the program's own source: {mistake}"));
        return ExitCode::FAILURE;
    }
    catch_unwind(|| obey(games)).unwrap_or_else(|_| panics::keep_the_run(games))
}

fn obey(games: Registry) -> ExitCode {
    let grammar = command_line(games);
    let commands = Vec::from_iter(
        grammar.get_subcommands().map(|it| it.get_name().to_owned()),
    );
    let matches = grammar
        .try_get_matches()
        .unwrap_or_else(|it| help::with_tip(it, games).exit());
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|it| it.exit());
    let result = match cli.command {
        None => cli.window.run(games, &commands),
        Some(Command::Play(args)) => args.run(games, &commands),
        Some(Command::Export(args)) => args.run(games),
        Some(Command::Verify(args)) => args.run(games),
        Some(Command::Info(args)) => args.run(games),
        Some(Command::Medals(args)) => args.run(games),
        Some(Command::Compare(args)) => args.run(games),
        Some(Command::Scores(args)) => args.run(games),
        Some(Command::Share(args)) => args.run(games),
        Some(Command::League(args)) => args.run(games),
        Some(Command::Import(args)) => args.run(games),
        Some(Command::Backup(args)) => args.run(games),
        Some(Command::Trace(args)) => args.run(games),
        Some(Command::Tape(args)) => args.run(games),
        Some(Command::Record(args)) => args.run(games),
        Some(Command::Drive(args)) => args.run(games),
        Some(Command::Solve(args)) => args.run(games),
        Some(Command::Levels(args)) => args.run(games),
        Some(Command::Page(args)) => args.run(games),
        Some(Command::Games(args)) => args.run(games),
        Some(Command::Completions(args)) => args.run(command_line(games)),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    // Whoever read our output has all that they want, as with `| head`.
    let bare = error.chain().next().and_then(|e| e.downcast_ref::<io::Error>());
    if bare.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if !error.is::<Reported>() {
        // Some libraries' errors print their cause, and also give it as a cause.
        let mut causes = Vec::from_iter(error.chain().map(ToString::to_string));
        causes.dedup_by(|cause, effect| effect.ends_with(&**cause));
        console::complain(causes.join(": "));
    }
    ExitCode::from(if error.is::<Misuse>() { 2 } else { 1 })
}
