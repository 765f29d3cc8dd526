//! Reads LBreakout level sets.
//!
//! Decides released runs, since a replay embeds its set as text: whatever loads
//! must go on loading as the same levels.

use std::iter::Peekable;

use super::capsule::Capsule;
use super::editions::Params;
use super::wall::{Brick, COLS, ROWS, Wall};
use crate::game::BadLevels;
use crate::kit::hud;
use crate::sim::Cell;
use crate::text::{self, quoted};

/// One level of a set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub author: String,
    pub title: String,
    pub wall: Wall,
}

/// The levels of a set that have something to break.
pub fn parse(bytes: &[u8], params: &Params) -> Result<Vec<Level>, BadLevels> {
    let text = text::decode(bytes);
    let mut reader = Reader { lines: text::lines(&text).peekable(), line: 1 };
    let mut levels = Vec::new();
    if reader.peek().is_some_and(|line| is_keyword(line, "Version")) {
        reader.next();
    }
    while reader.peek().is_some() {
        levels.extend(
            Some(reader.level(params)?).filter(|it| it.wall.left() > 0),
        );
    }
    if levels.is_empty() {
        return Err(reader.error("the set has no level with a brick to break"));
    }
    Ok(levels)
}

fn is_keyword(line: &str, keyword: &str) -> bool {
    let word = line.split_once(':').map(|(word, _)| word.trim());
    word.is_some_and(|word| word.eq_ignore_ascii_case(keyword))
}

struct Reader<I: Iterator> {
    lines: Peekable<I>,
    /// The number of the last line that was taken.
    line: usize,
}

impl<'a, I: Iterator<Item = (usize, &'a str)>> Reader<I> {
    fn level(&mut self, params: &Params) -> Result<Level, BadLevels> {
        self.keyword("Level")?;
        let [author, title] = self.names().map(|name| hud::fit(name, 250));
        let mut wall = Wall::EMPTY;
        self.grid("Bricks", |cell, letter| {
            wall.set(cell, Some(Brick::from_letter(letter)?));
            Some(())
        })?;
        self.grid("Bonus", |cell, letter| {
            let bonus = Some(Capsule::among(params.capsules, letter)?);
            wall.set(
                cell,
                wall.get(cell).map(|brick| Brick { bonus, ..brick }),
            );
            Some(())
        })?;
        Ok(Level { author, title, wall })
    }

    /// The author and the title. Either may be blank.
    fn names(&mut self) -> [&'a str; 2] {
        let first = self.line + 1;
        let mut name = || {
            self.peek().filter(|it| {
                !(is_keyword(it, "Bricks") && it.ends_with(':'))
            })?;
            self.next().map(|name| (self.line, name))
        };
        match [name(), name()] {
            [Some((_, author)), Some((_, title))] => [author, title],
            [Some((line, author)), _] if line == first => [author, ""],
            [Some((_, title)), _] => ["", title],
            [None, _] => ["", ""],
        }
    }

    /// Reads a keyword and its rows. `put` refuses a letter with `None`.
    fn grid(
        &mut self,
        keyword: &str,
        mut put: impl FnMut(Cell, char) -> Option<()>,
    ) -> Result<(), BadLevels> {
        self.keyword(keyword)?;
        for row in 0..ROWS {
            let Some(line) = self.next().filter(|line| !line.ends_with(':'))
            else {
                return Err(
                    self.error(format!("{keyword}: has {row} rows of {ROWS}"))
                );
            };
            let length = line.chars().take(COLS as usize).count();
            if length < COLS as usize {
                let problem =
                    format!("the row has {length} characters of {COLS}");
                return Err(self.error(problem));
            }
            for (col, letter) in (0..COLS).zip(line.chars()) {
                if letter != '.' && put(Cell::new(col, row), letter).is_none() {
                    let (letter, col) = (quoted(&letter.to_string()), col + 1);
                    return Err(self.error(format!(
                        "{letter} in column {col} is no letter for {keyword}"
                    )));
                }
            }
        }
        Ok(())
    }

    fn keyword(&mut self, keyword: &str) -> Result<(), BadLevels> {
        match self.next() {
            Some(line) if is_keyword(line, keyword) => Ok(()),
            Some(line) => Err(self.error(format!(
                "{} stands where `{keyword}:` should",
                quoted(line)
            ))),
            None => {
                Err(self.error(format!("the file ends before `{keyword}:`")))
            }
        }
    }

    /// The next line that is not blank, without the space around it.
    fn peek(&mut self) -> Option<&'a str> {
        while self.lines.next_if(|(_, line)| line.trim().is_empty()).is_some() {
        }
        self.lines.peek().map(|(_, line)| line.trim())
    }

    fn next(&mut self) -> Option<&'a str> {
        let line = self.peek()?;
        self.line = self.lines.next()?.0;
        Some(line)
    }

    fn error(&self, problem: impl Into<String>) -> BadLevels {
        BadLevels { line: self.line, problem: problem.into() }
    }
}
