//! Reads LBreakout level sets.
//!
//! A level is read in one of two ways. As people type one, blank lines and
//! indentation mean nothing, and every letter must be known. Failing that it is
//! read as LBreakoutHD does: every line counts, and a cell that has a space or
//! an unknown letter is empty. The set ends at a level that is neither.
//!
//! Decides released runs, since a replay embeds its set as text: whatever loads
//! must go on loading as the same levels.

use std::iter::Peekable;

use super::capsule::Capsule;
use super::editions::{Bonuses, Params};
use super::wall::{Brick, COLS, ROWS, Wall};
use crate::make::art::hud;
use crate::make::geometry::Cell;
use crate::make::levels::{decode, lines, quoted};

/// More warnings than this would not be read.
const MOST_WARNINGS: usize = 20;
/// The first line of a set that was cut from a longer one, up to a count of the
/// levels that it lost. To the rules it is a version like any other.
pub const CUT: &str = "Version: after level ";

/// Why a level set, or a part of it, cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct BadLevels {
    pub line: usize,
    pub problem: String,
}

/// One level of a set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub author: String,
    pub title: String,
    pub wall: Wall,
}

/// The levels of a set that have something to break, and what was left out.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct LevelSet {
    pub levels: Vec<Level>,
    pub warnings: Vec<BadLevels>,
    /// How many levels were cut off its start. Only the picture cares.
    pub before: u32,
}

/// A level as its file has it, even one with nothing to break.
pub struct Entry {
    /// The line that it starts on.
    pub line: usize,
    /// The author and the title, in their own letters.
    pub names: [String; 2],
    pub level: Level,
    /// Its two grids, as a clean file has them.
    grids: String,
    pub warnings: Vec<BadLevels>,
}

/// All that can be read of a file.
pub struct Listing {
    pub before: u32,
    pub entries: Vec<Entry>,
    pub ending: Ending,
}

/// Where a listing stops.
pub enum Ending {
    Whole,
    /// At a level that cannot be read, with this warning.
    CutShort(BadLevels),
    /// Before any level that can be played.
    Unplayable(BadLevels),
}

impl Entry {
    /// Whether it is played, or else passed over.
    pub fn is_playable(&self) -> bool {
        self.level.wall.left() > 0
    }
}

/// Reads a set, unless it has no level to play.
pub fn parse(bytes: &[u8], params: &Params) -> Result<LevelSet, BadLevels> {
    let Listing { before, entries, ending } = list(&decode(bytes), params);
    let mut set = LevelSet { before, ..LevelSet::default() };
    for entry in entries {
        let passed_over = (!entry.is_playable()).then(|| BadLevels {
            line: entry.line,
            problem: "this level has nothing to break, and is passed over"
                .into(),
        });
        set.levels.extend(passed_over.is_none().then_some(entry.level));
        for warning in entry.warnings.into_iter().chain(passed_over) {
            warn(&mut set.warnings, warning);
        }
    }
    match ending {
        Ending::Whole => {}
        Ending::CutShort(warning) => set.warnings.push(warning),
        Ending::Unplayable(error) => return Err(error),
    }
    Ok(set)
}

/// A set as a clean file has it: its version and the levels that are played,
/// with no other word. It reads as the same levels.
pub fn tidy(bytes: &[u8], params: &Params) -> Vec<u8> {
    let text = decode(bytes);
    let mut lines = lines(&text).map(|(_, line)| line.trim());
    let first = lines.find(|line| !line.is_empty());
    let version = first.filter(|line| is_keyword(line, "Version"));
    let mut clean = version.map_or(String::new(), |line| format!("{line}\n"));
    for entry in list(&text, params).entries {
        if entry.is_playable() {
            let [author, title] = entry.names;
            clean += &format!("Level:\n{author}\n{title}\n{}", entry.grids);
        }
    }
    clean.into_bytes()
}

/// Reads every level, up to the first that cannot be.
pub fn list(text: &str, params: &Params) -> Listing {
    let lines = lines(text).peekable();
    let mut reader =
        Reader { lines, line: 1, manner: Manner::Typed, warnings: Vec::new() };
    let version = reader.peek().filter(|line| is_keyword(line, "Version"));
    let before = version
        .and_then(|_| reader.next()?.strip_prefix(CUT)?.parse::<u16>().ok());
    let before = before.map_or(0, u32::from);
    let (mut entries, mut failure) = (Vec::new(), None);
    while failure.is_none() && reader.peek().is_some() {
        let has_more = reader.lines.clone().any(|it| is_keyword(it.1, "Level"));
        match reader.level_either_way(params) {
            Ok(entry) => entries.push(entry),
            Err(error) => failure = Some((error, has_more)),
        }
    }
    let playable = entries.iter().filter(|it| it.is_playable()).count();
    let ending = match (playable > 0, failure) {
        (false, Some((error, _))) => Ending::Unplayable(error),
        (false, None) => Ending::Unplayable(
            reader.error("the set has no level with a brick to break"),
        ),
        (true, Some((BadLevels { line, problem }, true))) => {
            let number = before as usize + playable + 1;
            let problem = format!(
                "level {number} is cut short, and the set ends before it: {problem}"
            );
            Ending::CutShort(BadLevels { line, problem })
        }
        // Mere words after the last level are no loss.
        (true, _) => Ending::Whole,
    };
    Listing { before, entries, ending }
}

fn warn(warnings: &mut Vec<BadLevels>, mut warning: BadLevels) {
    match warnings.len() {
        ..MOST_WARNINGS => {}
        MOST_WARNINGS => {
            warning.problem = "from here on, more is left out".into()
        }
        _ => return,
    }
    warnings.push(warning);
}

fn is_keyword(line: &str, keyword: &str) -> bool {
    let word = line.split_once(':').map(|(word, _)| word.trim());
    word.is_some_and(|word| word.eq_ignore_ascii_case(keyword))
}

/// The two ways to read a level.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    Typed,
    LineByLine,
}

#[derive(Clone)]
struct Reader<I: Iterator<Item: Clone>> {
    lines: Peekable<I>,
    /// The number of the last line that was taken.
    line: usize,
    manner: Manner,
    warnings: Vec<BadLevels>,
}

impl<'a, I: Iterator<Item = (usize, &'a str)> + Clone> Reader<I> {
    /// If both ways fail, the error is of the one that got further.
    fn level_either_way(
        &mut self,
        params: &Params,
    ) -> Result<Entry, BadLevels> {
        let mut other = Self { manner: Manner::LineByLine, ..self.clone() };
        self.level(params).or_else(|error| match other.level(params) {
            Ok(level) => {
                *self = Self { manner: Manner::Typed, ..other };
                Ok(level)
            }
            Err(its) => Err(if its.line > error.line { its } else { error }),
        })
    }

    fn level(&mut self, params: &Params) -> Result<Entry, BadLevels> {
        self.keyword("Level")?;
        let line = self.line;
        let names = match self.manner {
            Manner::Typed => self.names(),
            Manner::LineByLine => [(); 2].map(|()| self.next().unwrap_or("")),
        };
        let [author, title] = names.map(|name| hud::fit(name.trim(), 250));
        let mut wall = Wall::EMPTY;
        let bricks = self.grid("Bricks", |cell, letter| {
            wall.set(cell, Some(Brick::from_letter(letter)?));
            Some(())
        })?;
        let bonuses = self.grid("Bonus", |cell, letter| {
            let bonus = Capsule::among(params.capsules, letter)?;
            match (wall.get(cell), params.bonuses) {
                (Some(brick), _) => {
                    wall.set(cell, Some(Brick { bonus: Some(bonus), ..brick }))
                }
                (None, Bonuses::AsInLBreakoutHd) => wall.bury(cell, bonus),
                (None, Bonuses::Simple) => {}
            }
            Some(())
        })?;
        Ok(Entry {
            line,
            names: names.map(|name| name.trim().into()),
            level: Level { author, title, wall },
            grids: bricks + &bonuses,
            warnings: std::mem::take(&mut self.warnings),
        })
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

    /// Reads a keyword and its rows, and gives them as a clean file has them.
    /// `put` refuses a letter with `None`.
    fn grid(
        &mut self,
        keyword: &str,
        mut put: impl FnMut(Cell, char) -> Option<()>,
    ) -> Result<String, BadLevels> {
        self.keyword(keyword)?;
        let mut clean = format!("{keyword}:\n");
        let typed = self.manner == Manner::Typed;
        for row in 0..ROWS {
            let is_row = |line: &&str| !(typed && line.ends_with(':'));
            let Some(line) = self.next().filter(is_row) else {
                return Err(
                    self.error(format!("{keyword}: has {row} rows of {ROWS}"))
                );
            };
            // LBreakoutHD counts bytes.
            let length = line.chars().take(COLS as usize).count();
            if (if typed { length } else { line.len() }) < COLS as usize {
                let problem =
                    format!("the row has {length} characters of {COLS}");
                return Err(self.error(problem));
            }
            for (col, letter) in (0..COLS).zip(line.chars()) {
                let empty = letter == '.' || (letter.is_whitespace() && !typed);
                let is_put =
                    !empty && put(Cell::new(col, row), letter).is_some();
                clean.push(if is_put { letter } else { '.' });
                if !empty && !is_put {
                    let (letter, col) = (quoted(&letter.to_string()), col + 1);
                    let problem = format!(
                        "{letter} in column {col} is no letter for {keyword}"
                    );
                    if typed {
                        return Err(self.error(problem));
                    }
                    let warning = self.error(problem + ", and is left out");
                    warn(&mut self.warnings, warning);
                }
            }
            // A row that is long enough only in bytes ends with empty cells.
            clean.extend(std::iter::repeat_n('.', COLS as usize - length));
            clean.push('\n');
        }
        Ok(clean)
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

    /// The next line. As typed, that is the next that is not blank, without the
    /// space around it.
    fn peek(&mut self) -> Option<&'a str> {
        if self.manner == Manner::LineByLine {
            return self.lines.peek().map(|next| next.1);
        }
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
