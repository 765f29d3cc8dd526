//! Who leads: a friend's run, or the player's best on the same seed.

use super::entry::STRANGER;
use crate::engine::art::hud;
use crate::engine::game::Ranking;
use crate::engine::session::Proven;

/// That in a sentence, in the unit of the mode.
pub fn who_leads(theirs: &Proven, mine: Option<&Proven>) -> String {
    let name = hud::fit(theirs.player.as_deref().unwrap_or(STRANGER), 72);
    let amount = |run: &Proven| match run.ranking {
        Ranking::Time => run.result.ticks,
        Ranking::Score | Ranking::Level => run.result.score,
    };
    let Some(mine) = mine else {
        let result = theirs.ranking.spell_gap(amount(theirs));
        return format!("{name} got {result}. You have no result yet.");
    };
    let gap = amount(theirs).abs_diff(amount(mine));
    let by = match gap {
        0 => "scoring sooner".into(),
        _ => theirs.ranking.spell_gap(gap),
    };
    // A league gives such runs one rank, whenever they scored.
    let shares_rank = gap == 0 && theirs.result.ticks == mine.result.ticks;
    let is_level = theirs.merit == mine.merit || shares_rank;
    match theirs.merit > mine.merit {
        true if theirs.speed > mine.speed => {
            format!("{name} leads you, by playing at a higher speed.")
        }
        false if theirs.speed < mine.speed => {
            format!("You lead {name}, by playing at a higher speed.")
        }
        _ if is_level => format!("You and {name} have the same result."),
        true => format!("{name} leads you by {by}."),
        false => format!("You lead {name} by {by}."),
    }
}
