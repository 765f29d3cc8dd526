//! The options that narrow runs down to one game or mode.

use super::options::Misuse;
use crate::engine::game::{ModeRef, Registry};
use crate::engine::replay::Start;

#[derive(clap::Args)]
pub struct Filter {
    /// Only this game
    #[arg(long, value_name = "G", ignore_case = true)]
    game: Option<String>,
    /// Only this mode
    #[arg(long, value_name = "M")]
    mode: Option<String>,
}

impl Filter {
    /// Refuses a mode that would match nothing, since it must be misspelt.
    pub fn check(&self, games: Registry) -> Result<(), Misuse> {
        let Some(mode) = self.mode.as_deref().map(str::to_lowercase) else {
            return Ok(());
        };
        match &self.game {
            Some(game) => ModeRef::find(games, &game.to_lowercase(), &mode)
                .map(drop)
                .map_err(|it| Misuse(it.to_string())),
            None if games.modes().any(|it| it.mode.id == mode) => Ok(()),
            None => Err(Misuse(format!(
                "no game has a mode {mode:?}; the `games` command lists them"
            ))),
        }
    }

    /// Whether it lets a run with this start through.
    pub fn admits(&self, start: &Start) -> bool {
        let is = |wanted: &Option<String>, id: &str| {
            wanted.as_ref().is_none_or(|it| it.eq_ignore_ascii_case(id))
        };
        is(&self.game, &start.game) && is(&self.mode, &start.mode)
    }
}
