//! `encore games`.

use anyhow::Result;
use serde_json::{Value, json};

use crate::engine::game::{GameInfo, Registry};
use crate::hosts::system::console;

/// List the games and their modes
#[derive(clap::Args)]
#[command(after_help = "Example:\n  encore games --json")]
pub struct Args {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, games: Registry) -> Result<()> {
        if self.json {
            let entry = |game: &&GameInfo| {
                let modes =
                    Vec::from_iter(game.modes.iter().map(|mode| mode.id));
                json!({ "id": game.id, "modes": modes })
            };
            return Ok(console::say(Value::from_iter(
                games.list.iter().map(entry),
            ))?);
        }
        for game in games.list {
            console::say(format!("{:<12} {}", game.id, game.title))?;
            for mode in game.modes {
                console::say(format!("  {:<10} {}", mode.id, mode.blurb))?;
            }
        }
        Ok(())
    }
}
