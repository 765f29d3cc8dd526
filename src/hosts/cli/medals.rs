//! `encore medals`.

use anyhow::Result;
use serde_json::json;

use super::start::StartArgs;
use crate::cabinet::screens::SeedOrigin;
use crate::engine::game::{Medal, Ranking, Registry};
use crate::engine::replay::Start;
use crate::engine::session::Rivals;
use crate::hosts::system::console;

/// Show what bronze, silver and gold take
#[derive(clap::Args)]
#[command(after_help = "Example:
  encore medals --game eater --mode maze --seed daily")]
pub struct Args {
    #[command(flatten)]
    start: StartArgs,
    /// Print a JSON object: ticks for a timed race, else the scores to reach
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, games: Registry) -> Result<()> {
        let run = self.start.run(games)?;
        let (targets, ranking) =
            (Rivals::targets_of(&run), run.edition().ranking);
        let Start { game, mode, rules, seed, levels } = run.start();
        if self.json {
            if ranking == Ranking::Time
                && self.start.seed_origin() == SeedOrigin::Fresh
            {
                console::warn(format!(
                    "these are for a random seed, {seed}; name one with --seed"
                ));
            }
            let [bronze, silver, gold] =
                Medal::ALL.map(|medal| targets.map(|it| it.mark(medal)));
            return Ok(console::say(json!({
                "ranking": ranking.name(),
                "bronze": bronze,
                "silver": silver,
                "gold": gold,
            }))?);
        }
        let Some(targets) = targets else {
            return Ok(console::say(match levels {
                Some(_) => "Imported levels have no medals.".into(),
                None => {
                    format!("{game} {mode} has no medals.")
                }
            })?);
        };
        console::say(match ranking {
            Ranking::Time => {
                format!("{game} {mode}, rules {rules}, seed {seed}")
            }
            _ => format!("{game} {mode}, rules {rules}, on any seed"),
        })?;
        for (medal, mark) in Medal::ALL.into_iter().zip(targets.marks) {
            let takes = match ranking {
                Ranking::Time => {
                    format!("{} ({mark} ticks)", ranking.spell(mark))
                }
                _ => ranking.spell(mark),
            };
            console::say(format!("{:<7} {takes}", medal.name()))?;
        }
        Ok(())
    }
}
