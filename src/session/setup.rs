//! From names and numbers to a game's starting state.

use std::sync::Arc;

use crate::game::{BadLevels, DynGame, GameInfo, Mode, Registry, Setup};
use crate::replay::{RulesNumber, Start};
use crate::sim::Seed;
use crate::text::quoted;

/// Why a run cannot be started.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("there is no game {name}; there are {known}")]
    Game { name: String, known: String },
    #[error("{game} has no mode {name}; it has {known}")]
    Mode { game: &'static str, name: String, known: String },
    #[error("this mode has no rules {number}; its newest are {newest}")]
    Rules { number: RulesNumber, newest: RulesNumber },
    #[error("{0} {1} takes no level set")]
    NoLevels(&'static str, &'static str),
    #[error("in the level set, {0}")]
    Levels(#[from] BadLevels),
}

/// A mode of a game, found in a registry.
#[derive(Clone, Copy)]
pub struct ModeRef {
    pub game: &'static GameInfo,
    pub mode: &'static Mode,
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
            known: list(games.0.iter().map(|game| game.id)),
        })?;
        let found = game.modes.iter().find(|known| known.id == mode);
        let mode = found.ok_or_else(|| SetupError::Mode {
            game: game.id,
            name: quoted(mode),
            known: list(game.modes.iter().map(|mode| mode.id)),
        })?;
        Ok(Self { game, mode })
    }

    /// The number of the mode's newest rules.
    pub fn newest(self) -> RulesNumber {
        RulesNumber(self.mode.rules.len() as u32)
    }

    /// The start on this seed, under the newest rules.
    pub fn start(self, seed: Seed, levels: Option<Arc<[u8]>>) -> Start {
        let (game, mode) = (self.game.id.into(), self.mode.id.into());
        Start { game, mode, rules: self.newest(), seed, levels }
    }

    /// Makes tick 0. This is the one place where a rules number matters.
    pub(super) fn make(
        self,
        start: &Start,
    ) -> Result<Box<dyn DynGame>, SetupError> {
        let number = start.rules;
        let maker = (number.0 as usize)
            .checked_sub(1)
            .and_then(|index| self.mode.rules.get(index))
            .ok_or(SetupError::Rules { number, newest: self.newest() })?;
        match (maker, start.levels.as_deref()) {
            (Setup::Seeded(make), None) => Ok(make(start.seed)),
            (Setup::WithLevels(make), levels) => Ok(make(start.seed, levels)?),
            (Setup::Seeded(_), Some(_)) => {
                Err(SetupError::NoLevels(self.game.id, self.mode.id))
            }
        }
    }
}

fn list<'a>(ids: impl Iterator<Item = &'a str>) -> String {
    Vec::from_iter(ids).join(", ")
}
