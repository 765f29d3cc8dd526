//! What a bare word on the command line means: `encore GAME`, `encore FILE`,
//! or a command that is nearly right.

use std::path::{Path, PathBuf};

use super::options::Misuse;
use crate::engine::game::{GameInfo, Registry};
use crate::engine::text::{is_nearly, quoted};
use crate::hosts::system::files::code_in;

/// Words that people try, and what they meant. `FILE` stands for the word after.
const MEANT: [(&[&str], &str); 11] = [
    (&["watch", "view", "replay", "open", "show"], "FILE"),
    (&["race", "ghost", "vs"], "--ghost FILE"),
    (&["daily", "today"], "--seed daily"),
    (&["list", "ls", "modes"], "games"),
    (&["check", "validate", "test"], "verify FILE"),
    (&["gif", "render", "convert", "video"], "export FILE run.gif"),
    (&["highscores", "leaderboard", "rank", "ranking"], "scores"),
    (&["standings", "week", "chat"], "league FILE"),
    (&["name", "player"], "--player NAME"),
    (&["run", "start", "menu"], "play"),
    (&["version"], "--version"),
];

/// What is to be opened.
pub enum Subject {
    /// A game, with its mode if that was named too.
    Game(&'static GameInfo, Option<String>),
    Mode(String),
    /// A replay, a tape, a code or a link.
    Run(PathBuf),
}

impl Subject {
    /// What some words name, if there are any. `commands` are the program's.
    pub fn of(
        words: &[PathBuf],
        games: Registry,
        commands: &[String],
    ) -> Result<Option<Self>, Misuse> {
        let [first, rest @ ..] = words else { return Ok(None) };
        let small = |word: &PathBuf| word.to_string_lossy().to_lowercase();
        let word = small(first);
        // A title may be typed as several words.
        let all = Vec::from_iter(words.iter().map(small)).join(" ");
        if let Some(game) =
            games.list.iter().find(|game| game.title.to_lowercase() == all)
        {
            return Ok(Some(Self::Game(game, None)));
        }
        let is_named = |game: &&&GameInfo| {
            game.id == word || game.title.to_lowercase() == word
        };
        let is_path =
            first.exists() || first.extension().is_some() || first == "-";
        Ok(Some(match (games.list.iter().find(is_named), rest) {
            (Some(game), []) => Self::Game(game, None),
            (Some(game), [mode]) => {
                Self::Game(game, Some(mode.display().to_string()))
            }
            (None, []) if games.modes().any(|it| it.mode.id == word) => {
                Self::Mode(word)
            }
            (None, []) if is_path || code_in(first).is_some() => {
                Self::Run(first.clone())
            }
            (Some(_), _) => return Err(Misuse(
                "give a game and at most its mode; a seed goes after --seed"
                    .into(),
            )),
            (None, _) if is_path => {
                return Err(Misuse(
                    "give one run; others go after --ghost".into(),
                ));
            }
            (None, _) => {
                return Err(near_miss(&word, rest.first(), games, commands));
            }
        }))
    }
}

/// Says that a word means nothing, and what it was probably meant as.
fn near_miss(
    word: &str,
    next: Option<&PathBuf>,
    games: Registry,
    commands: &[String],
) -> Misuse {
    let file = next.map_or("FILE", |next| as_typed(next));
    let usual = MEANT.iter().find(|(words, _)| words.contains(&word));
    let names = commands
        .iter()
        .map(String::as_str)
        .chain(games.list.iter().map(|it| it.id));
    let meant =
        match (usual, names.into_iter().find(|name| is_nearly(word, name))) {
            (Some((_, line)), _) => line.replace("FILE", file),
            (None, Some(name)) if name == word => {
                return Misuse(format!("the command {name} must come first"));
            }
            (None, Some(name)) if next.is_some() => format!("{name} {file}"),
            (None, Some(name)) => name.into(),
            (None, None) => "--help".into(),
        };
    Misuse(format!(
        "{} is no command, game or file. Try: {} {meant}",
        quoted(word),
        games.id
    ))
}

/// A path for a command that may be pasted, unless a shell would act on it.
fn as_typed(path: &Path) -> &str {
    let is_plain = |it: char| it.is_alphanumeric() || "._/-".contains(it);
    let plain =
        path.to_str().filter(|it| it.len() <= 80 && it.chars().all(is_plain));
    plain.unwrap_or("FILE")
}
