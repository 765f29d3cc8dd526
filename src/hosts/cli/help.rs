//! The help is written for Encore. Any other program gets it in its own words.

use clap::builder::StyledStr;
use clap::{Arg, Command};

use crate::engine::game::Registry;

/// The command line under the name of the program that has these games.
pub fn reworded(command: Command, games: Registry) -> Command {
    if games.is_encore() {
        return command;
    }
    let about = format!("{}, where every run can be played again", games.title);
    with_own_examples(command, games)
        .name(games.id)
        .about(about)
        .version(concat!("(made with Encore ", env!("CARGO_PKG_VERSION"), ")"))
        .mut_subcommands(|subcommand| with_own_examples(subcommand, games))
}

fn with_own_examples(command: Command, games: Registry) -> Command {
    let has_levels = games.list.iter().any(|it| it.level_format.is_some());
    let examples = command.get_after_help().map(StyledStr::to_string);
    let lines = examples.iter().flat_map(|text| text.lines());
    let lines = lines.filter(|line| has_levels || !line.contains("--levels"));
    let lines = Vec::from_iter(lines.map(|line| own_example(line, games)));
    let is_unused = |arg: &Arg| {
        !has_levels && ["levels", "level"].contains(&arg.get_id().as_str())
    };
    command.after_help(lines.join("\n")).mut_args(|arg| match is_unused(&arg) {
        true => arg.hide(true),
        false => arg,
    })
}

/// A line with the program's name, and with its first game if it has several.
fn own_example(line: &str, games: Registry) -> String {
    let (mut words, mut own) = (line.split(' '), Vec::new());
    while let Some(word) = words.next() {
        match word {
            "--game" | "--mode" => {
                words.next();
                if word == "--game" && games.list.len() > 1 {
                    own.push(format!("--game {}", games.list[0].id));
                }
            }
            _ => own.push(word.replace("encore", games.id)),
        }
    }
    own.join(" ")
}
