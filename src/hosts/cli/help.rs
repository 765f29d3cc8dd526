//! The help. It is written for Encore, and any other program gets it in its own
//! words.

use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue};
use clap::{Arg, Command};

use crate::engine::game::Registry;

/// The commands, by who needs them.
const GROUPS: [(&str, &[&str]); 5] = [
    ("Play", &["play", "games", "medals", "scores", "backup"]),
    ("With friends", &["share", "import", "league", "compare", "page"]),
    ("Look into a run", &["export", "info", "verify", "tape", "trace"]),
    ("Bots and levels", &["record", "drive", "solve", "levels"]),
    ("Set up", &["completions"]),
];

/// The command line, with a help that lists its commands in those groups.
pub fn grouped(command: Command) -> Command {
    let styles = command.get_styles();
    let (header, literal) = (styles.get_header(), styles.get_literal());
    let mut help = String::from("{about}\n\n{usage-heading} {usage}\n");
    for (title, names) in GROUPS {
        help += &format!("\n{header}{title}:{header:#}\n");
        for name in names {
            let about =
                command.find_subcommand(name).and_then(Command::get_about);
            let about = about.expect("each command says what it does");
            help += &format!("  {literal}{name:<11}{literal:#}  {about}\n");
        }
    }
    let name = command.get_name();
    help += &format!(
        "\nEach has a help of its own. For the options of the window,\n\
         see `{name} play --help`.{{after-help}}"
    );
    command.help_template(help)
}

/// A parser's error. If it is over a game's bare name, it says how to give one.
pub fn with_tip(mut error: clap::Error, games: Registry) -> clap::Error {
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidArg)
        && let Some(game) = games.game(&word.to_lowercase())
    {
        let tip = format!("write it as --game {}", game.id).into();
        error.insert(
            ContextKind::Suggested,
            ContextValue::StyledStrs(vec![tip]),
        );
    }
    error
}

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
