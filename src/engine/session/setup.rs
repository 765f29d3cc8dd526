//! From names and numbers to a game's starting state.

use std::sync::Arc;

use crate::engine::game::{
    Edition, EditionNumber, ModeRef, OnLevels, Registry,
};
use crate::engine::replay::{LARGEST_LEVELS, Start};
use crate::engine::sim::Seed;
use crate::engine::text::quoted;

/// Why a run cannot be started.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum SetupError {
    #[error("there is no game {name}; there are {known}")]
    Game { name: String, known: String },
    #[error("{game} has no mode {name}; it has {known}")]
    Mode { game: &'static str, name: String, known: String },
    #[error("this mode has no rules {number}; its newest are {newest}")]
    Rules { number: EditionNumber, newest: EditionNumber },
    #[error("{0} {1} takes no level set")]
    NoLevels(&'static str, &'static str),
    #[error("in the level set, {0}")]
    Levels(String),
    #[error("it is larger than the limit of 4 MiB for a level set")]
    LevelsTooLarge,
}

impl ModeRef {
    /// Looks up a game and one of its modes.
    pub fn find(
        games: Registry,
        game: &str,
        mode: &str,
    ) -> Result<Self, SetupError> {
        let game = games.game(game).ok_or_else(|| SetupError::Game {
            name: quoted(game),
            known: list(games.list.iter().map(|game| game.id)),
        })?;
        let found = game.modes.iter().find(|known| known.id == mode);
        let mode = found.ok_or_else(|| SetupError::Mode {
            game: game.id,
            name: quoted(mode),
            known: list(game.modes.iter().map(|mode| mode.id)),
        })?;
        Ok(Self { game, mode })
    }

    /// The start on this seed, under the newest rules.
    pub fn start(self, seed: Seed, levels: Option<Arc<[u8]>>) -> Start {
        let (game, mode) = (self.game.id.into(), self.mode.id.into());
        Start { game, mode, rules: self.newest(), seed, levels }
    }

    /// The edition that `start` names.
    pub(super) fn edition_of(
        self,
        start: &Start,
    ) -> Result<&'static Edition, SetupError> {
        let (number, newest) = (start.rules, self.newest());
        self.edition(number).ok_or(SetupError::Rules { number, newest })
    }

    /// Tick 0 of an edition on a level file.
    pub(super) fn on_levels(
        self,
        edition: &Edition,
        seed: Seed,
        file: &[u8],
    ) -> Result<OnLevels, SetupError> {
        let no_levels = SetupError::NoLevels(self.game.id, self.mode.id);
        let start = edition.start_on_levels.ok_or(no_levels)?;
        if file.len() > LARGEST_LEVELS {
            return Err(SetupError::LevelsTooLarge);
        }
        let mut started = start(seed, file).map_err(SetupError::Levels)?;
        // A file at the limit may grow past it when its names become UTF-8.
        if started.levels.len() > LARGEST_LEVELS {
            started.levels = file.into();
        }
        Ok(started)
    }
}

fn list<'a>(ids: impl Iterator<Item = &'a str>) -> String {
    Vec::from_iter(ids).join(", ")
}
