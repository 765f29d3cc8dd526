//! The options that say which run to start.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::str::FromStr;

use anyhow::{Context, Error, Result, anyhow};

use jiff::Timestamp;

use super::level_file;
use super::options::{self, Misuse};
use crate::cabinet::host::Host;
use crate::cabinet::screens::SeedOrigin;
use crate::engine::game::{EditionNumber, GameInfo, Registry};
use crate::engine::session::{Day, Run, SetupError, Wish};
use crate::engine::sim::Seed;
use crate::hosts::store::DataFolder;
use crate::hosts::system::console;

#[derive(clap::Args)]
#[group(id = "start")]
pub struct StartArgs {
    /// The game [default: the one that has --mode, or the only one]
    #[arg(long, value_name = "G", ignore_case = true)]
    game: Option<String>,
    /// Its mode [default: its first, or with --levels the first that takes them]
    #[arg(long, value_name = "M")]
    mode: Option<String>,
    /// A number, `daily` for today's UTC date, `yesterday`, or a date [default: a fresh one]
    #[arg(long, value_name = "N|daily|DATE")]
    seed: Option<SeedArg>,
    /// A file of levels, for a game that takes one; in play, F5 reads it again
    #[arg(long, value_name = "FILE")]
    #[arg(allow_hyphen_values = true, value_parser = options::path())]
    pub levels: Option<PathBuf>,
    /// The level of that set to start on, as the `levels` command numbers them
    #[arg(long, value_name = "N", requires = "levels")]
    level: Option<u32>,
    /// The edition of the rules [default: the newest]
    #[arg(long, value_name = "N")]
    rules: Option<u32>,
}

/// A seed of at most nine digits, which can be read off the screen.
pub fn fresh_seed() -> Seed {
    Seed(RandomState::new().hash_one(()) % 1_000_000_000)
}

/// This computer, with its user's data folder, as the cabinet sees it.
pub fn host(games: Registry) -> Host {
    let (storage, zone) =
        (Rc::new(DataFolder::of_user(games)), jiff::tz::TimeZone::system());
    Host { games, storage, now: Timestamp::now, zone, fresh_seed }
}

/// A seed as it is typed.
#[derive(Clone, Copy)]
pub struct SeedArg(pub Seed);

impl FromStr for SeedArg {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Day::at(Timestamp::now()).read_seed(text).map(Self)
    }
}

impl StartArgs {
    /// Whether any of them was given.
    pub fn is_given(&self) -> bool {
        self.seed.is_some() || self.has_more_than_a_seed()
    }

    /// Whether a seed was given, and nothing else.
    pub fn is_only_a_seed(&self) -> bool {
        self.seed.is_some() && !self.has_more_than_a_seed()
    }

    fn has_more_than_a_seed(&self) -> bool {
        let is_named = self.game.is_some() || self.mode.is_some();
        is_named || self.levels.is_some() || self.rules.is_some()
    }

    /// The seed that was given.
    pub fn seed(&self) -> Option<Seed> {
        self.seed.map(|SeedArg(seed)| seed)
    }

    /// Takes a game that was given as a bare word. Unless it is told otherwise, that
    /// starts in the mode which the menu offers first.
    pub fn name_game(
        &mut self,
        game: &GameInfo,
        mode: Option<String>,
    ) -> Result<(), Misuse> {
        if self.game.replace(game.id.into()).is_some() {
            return Err(Misuse("the game is given twice".into()));
        }
        mode.map_or(Ok(()), |mode| self.name_mode(mode))?;
        if self.levels.is_none() {
            self.mode.get_or_insert(game.offered()[0].id.into());
        }
        Ok(())
    }

    /// Takes a mode that was given as a bare word.
    pub fn name_mode(&mut self, mode: String) -> Result<(), Misuse> {
        match self.mode.replace(mode) {
            Some(_) => Err(Misuse("the mode is given twice".into())),
            None => Ok(()),
        }
    }

    /// The game that was named, or else the only one that can be meant.
    fn game(&self, games: Registry) -> Result<String, Misuse> {
        if let Some(game) = &self.game {
            return Ok(game.to_lowercase());
        }
        let has_mode = |game: &GameInfo, id: &str| {
            game.modes.iter().any(|mode| mode.id.eq_ignore_ascii_case(id))
        };
        let fits = |game: &&&GameInfo| {
            self.mode.as_ref().is_none_or(|id| has_mode(game, id))
                && (self.levels.is_none() || game.level_format.is_some())
        };
        let mut meant = Vec::from_iter(games.list.iter().filter(fits));
        if let Some(mode) = self
            .mode
            .as_ref()
            .filter(|id| !games.list.iter().any(|it| has_mode(it, id)))
        {
            return Err(Misuse(format!(
                "no game has a mode {mode:?}; the `games` command lists them"
            )));
        }
        if meant.is_empty() {
            meant.extend(games.list);
        }
        match meant[..] {
            [game] => Ok(game.id.into()),
            _ => {
                let ids = Vec::from_iter(meant.iter().map(|game| game.id));
                Err(Misuse(format!(
                    "name a game with --game: {}",
                    ids.join(", ")
                )))
            }
        }
    }

    /// Whether a seed was named.
    pub fn seed_origin(&self) -> SeedOrigin {
        self.seed.map_or(SeedOrigin::Fresh, |_| SeedOrigin::Chosen)
    }

    /// Tick 0 of the run that they describe.
    pub fn run(&self, games: Registry) -> Result<Run> {
        let game = self.game(games)?;
        let format = games.game(&game).and_then(|game| game.level_format);
        let read = |path: &Path| {
            let mut file = level_file::read(path)?;
            if let Some((format, level)) = format.zip(self.level) {
                file = (format.from_level)(&file, level).map_err(Error::msg)?;
            }
            anyhow::Ok(file.into())
        };
        let named =
            |path| read(path).with_context(|| path.display().to_string());
        let wish = Wish {
            game: &game,
            mode: self.mode.as_deref(),
            rules: self.rules.map(EditionNumber),
            seed: self.seed.map_or_else(fresh_seed, |seed| seed.0),
            levels: self.levels.as_deref().map(named).transpose()?,
        };
        let run = wish.run(games);
        if let (Ok(run), Some(path)) = (&run, &self.levels) {
            for warning in run.warnings() {
                console::warn(format!("{}: {warning}", path.display()));
            }
        }
        run.map_err(|error| match (error, &self.levels) {
            (SetupError::Levels(bad), Some(path)) => {
                anyhow!("{}: {bad}", path.display())
            }
            (SetupError::NoLevels(..), _) if self.mode.is_none() => {
                Misuse(format!("{game} takes no level set")).into()
            }
            (error, _) => Misuse(error.to_string()).into(),
        })
    }
}
