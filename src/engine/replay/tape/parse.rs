//! Reads a tape. It is lenient about how text was saved and spaced, and strict
//! about meaning: whatever it cannot be sure of is an error with its line.
//!
//! Stored tapes rely on every spelling that it accepts, so none may be dropped.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use crate::engine::game::{ButtonNames, EditionNumber, Registry};
use crate::engine::replay::{
    Header, HeldInput, LARGEST_LEVELS, LARGEST_NOTES, Notes, Source, Start,
    append,
};
use crate::engine::sim::{HEIGHT, Input, LONGEST_RUN, Seed, WIDTH};
use crate::engine::text::{self, quoted};

/// Why text is not a tape.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadTape {
    #[error("line {0}: {1}")]
    Line(usize, String),
    #[error("the tape needs a line such as `{0}`")]
    Missing(String),
}

/// Reads a whole tape.
pub fn parse(
    games: Registry,
    bytes: &[u8],
) -> Result<(Header, Vec<HeldInput>), BadTape> {
    let text = text::decode(bytes);
    let mut reading = Reading::default();
    for (number, line) in text::lines(&text) {
        let read = reading.read(games, number, line.trim());
        read.map_err(|problem| BadTape::Line(number, problem))?;
    }
    let levels = reading.levels.map(Levels::decode).transpose()?;
    let example = || BadTape::Missing(format!("game: {}", games.list[0].id));
    let game = reading.game.ok_or_else(example)?;
    let usual = games.default_mode(&game, levels.as_deref());
    let start = Start {
        game,
        mode: reading.mode.unwrap_or(usual.into()),
        // Not the newest rules, so that a tape never changes its meaning.
        rules: reading.rules.unwrap_or(EditionNumber(1)),
        seed: reading.seed.ok_or(BadTape::Missing("seed: 42".into()))?,
        levels,
    };
    Ok((
        Header { start, source: Source::Tape, notes: reading.notes },
        reading.holds,
    ))
}

/// What has been read so far.
#[derive(Default)]
struct Reading {
    game: Option<String>,
    mode: Option<String>,
    rules: Option<EditionNumber>,
    seed: Option<Seed>,
    levels: Option<Levels>,
    notes: Notes,
    note_bytes: usize,
    holds: Vec<HeldInput>,
    ticks: u32,
}

impl Reading {
    fn read(
        &mut self,
        games: Registry,
        number: usize,
        line: &str,
    ) -> Result<(), String> {
        let header = line
            .split_once(':')
            .filter(|(key, _)| key.starts_with(char::is_alphabetic));
        if let Some((key, value)) = header {
            return self.header(number, key.trim_end(), value.trim_start());
        }
        let names =
            games.button_names(self.game.as_deref().unwrap_or_default());
        if let Some(hold) = input_line(line, names)? {
            self.ticks += hold.ticks;
            if self.ticks > LONGEST_RUN {
                return Err(too_long());
            }
            append(&mut self.holds, hold);
        }
        Ok(())
    }

    fn header(
        &mut self,
        line: usize,
        key: &str,
        text: &str,
    ) -> Result<(), String> {
        let value = uncommented(text);
        let (word, rest) =
            key.split_once(char::is_whitespace).unwrap_or((key, ""));
        match (&*word.to_lowercase(), rest.trim_start()) {
            ("game", "") => once(&mut self.game, key, name(key, value)?),
            ("mode", "") => once(&mut self.mode, key, name(key, value)?),
            ("seed", "") => {
                once(&mut self.seed, key, Seed(number(key, value)?))
            }
            ("rules", "") => {
                once(&mut self.rules, key, EditionNumber(number(key, value)?))
            }
            ("levels", "") => {
                let new = || Levels { line, base64: String::new() };
                self.levels.get_or_insert_with(new).extend(value)
            }
            (key @ ("player" | "comment"), "") => self.note(key, text),
            ("note", key) if !key.is_empty() => self.note(key, text),
            _ => Err(format!(
                "{} is not a header; there are game, mode, rules, seed, \
                 levels, player, comment and note KEY",
                quoted(key)
            )),
        }
    }

    /// Adds a note. One that is given again gains a line.
    fn note(&mut self, key: &str, text: &str) -> Result<(), String> {
        self.note_bytes += key.len() + text.len() + 16;
        if self.note_bytes > LARGEST_NOTES {
            return Err("the notes are larger than the limit of 1 MiB".into());
        }
        let note = self.notes.entry(key.into());
        note.and_modify(|note| note.push('\n')).or_default().push_str(text);
        Ok(())
    }
}

/// The `levels:` lines, joined.
struct Levels {
    line: usize,
    base64: String,
}

impl Levels {
    fn extend(&mut self, more: &str) -> Result<(), String> {
        for c in more.chars().filter(|c| !c.is_whitespace()) {
            if !c.is_ascii_alphanumeric() && !"+/=".contains(c) {
                return Err(format!(
                    "{} is not base64; `levels:` holds a level set's bytes, \
                     not its file name",
                    quoted(more)
                ));
            }
            self.base64.push(c);
            if self.base64.len() > LARGEST_LEVELS.div_ceil(3) * 4 {
                return Err(Self::TOO_LARGE.into());
            }
        }
        Ok(())
    }

    const TOO_LARGE: &str = "the level set is larger than the limit of 4 MiB";

    fn decode(self) -> Result<Arc<[u8]>, BadTape> {
        let problem =
            match STANDARD_NO_PAD.decode(self.base64.trim_end_matches('=')) {
                Ok(set) if set.len() <= LARGEST_LEVELS => return Ok(set.into()),
                Ok(_) => Self::TOO_LARGE.into(),
                Err(error) => format!("the level set is not base64: {error}"),
            };
        Err(BadTape::Line(self.line, problem))
    }
}

/// Reads a line such as `30 left fire x=160`. A blank line or a comment gives
/// `None`.
pub fn input_line(
    line: &str,
    names: ButtonNames,
) -> Result<Option<HeldInput>, String> {
    let line = uncommented(line);
    if line.is_empty() {
        return Ok(None);
    }
    let (count, held) =
        line.split_once(char::is_whitespace).unwrap_or((line, ""));
    if !count.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!(
            "{} is not a count of ticks; write a line such as `30 left fire`",
            quoted(count)
        ));
    }
    let ticks = count.parse().ok().filter(|&ticks| ticks <= LONGEST_RUN);
    Ok(Some(HeldInput {
        ticks: ticks.ok_or_else(too_long)?,
        input: input(held, names)?,
    }))
}

fn input(held: &str, names: ButtonNames) -> Result<Input, String> {
    let parts = held.split(|c: char| c.is_whitespace() || c == ',');
    let mut words = parts
        .flat_map(|part| part.split_inclusive('='))
        .filter(|word| !word.is_empty())
        .peekable();
    let (mut input, mut x, mut y) = (Input::IDLE, None, None);
    while let Some(word) = words.next() {
        let (name, assigned) = match word.strip_suffix('=') {
            Some(name) => (name, true),
            None => (word, words.next_if_eq(&"=").is_some()),
        };
        match name {
            "x" | "X" if assigned => {
                once(&mut x, "x", coordinate("x", words.next(), WIDTH)?)?;
            }
            "y" | "Y" if assigned => {
                once(&mut y, "y", coordinate("y", words.next(), HEIGHT)?)?;
            }
            _ => {
                input = input.with(
                    names
                        .button(name)
                        .filter(|_| !assigned)
                        .ok_or_else(|| unknown(word, names))?,
                )
            }
        }
    }
    match (x, y) {
        (Some(x), y) => Ok(input.pointing_at(x, y.unwrap_or(0))),
        (None, None) => Ok(input),
        (None, Some(_)) => Err("a pointer needs x= as well as y=".into()),
    }
}

fn unknown(word: &str, names: ButtonNames) -> String {
    let names = names.0.join(", ");
    format!("{} is not a button; there are {names}, x= and y=", quoted(word))
}

fn coordinate(
    axis: &str,
    word: Option<&str>,
    size: i32,
) -> Result<i32, String> {
    let word = word.unwrap_or_default();
    word.parse().ok().filter(|n| (0..size).contains(n)).ok_or_else(|| {
        format!("{axis}= takes 0 to {}, not {}", size - 1, quoted(word))
    })
}

fn uncommented(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

fn once<T>(slot: &mut Option<T>, key: &str, value: T) -> Result<(), String> {
    match slot.replace(value) {
        None => Ok(()),
        Some(_) => Err(format!("{key} is given twice")),
    }
}

fn name(key: &str, value: &str) -> Result<String, String> {
    match value.len() {
        1..=64 => Ok(value.to_lowercase()),
        _ => Err(format!("{key} needs a name; the `games` command lists them")),
    }
}

fn number<T: std::str::FromStr>(key: &str, value: &str) -> Result<T, String> {
    value.parse().map_err(|_| {
        let bits = 8 * size_of::<T>();
        format!(
            "{key} takes a whole number of {bits} bits, not {}",
            quoted(value)
        )
    })
}

fn too_long() -> String {
    format!(
        "the run is longer than the limit of 24 hours ({LONGEST_RUN} ticks)"
    )
}
