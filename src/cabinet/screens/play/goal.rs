//! The next medal, and the bots that race for it.

use super::award::Award;
use crate::cabinet::runs::{Awards, Table};
use crate::engine::game::{Medal, Ranking};
use crate::engine::replay::Summary;
use crate::engine::session::{Rivals, Run, Unfair};

/// What there is to win from one start.
pub struct Goal {
    pub rivals: Rivals,
    /// The player's runs in this mode, on any seed.
    own: Table,
}

impl Goal {
    /// For the run whose tick 0 is `first`, if it has medals. The rivals of a `last`
    /// try from the same start are kept.
    pub fn of(
        first: &Run,
        last: Option<Self>,
        own: Table,
        awards: &mut Awards,
    ) -> Option<Self> {
        let rivals = last.map(|it| it.rivals).or_else(|| Rivals::of(first))?;

        awards.want_best(&own);
        Some(Self { rivals, own })
    }

    /// The next medal and what it takes, once that is known.
    pub fn hint(&self, awards: &Awards) -> Option<(Medal, String)> {
        let (held, targets) = (awards.best(&self.own), self.rivals.targets()?);
        let next = Medal::after(held);
        // In a race, each seed has a gold of its own to go for.
        let is_won = held == Some(next) && targets.ranking != Ranking::Time;
        let takes = targets.ranking.spell(targets.mark(next));
        Some((next, if is_won { "yours".into() } else { takes }))
    }

    /// The rival to look for now. Those that may be wanted after a run are found
    /// while it is played.
    pub fn to_find(&self, run: &Run, awards: &Awards) -> Option<Medal> {
        if self.rivals.lacks_targets() {
            return Some(Medal::Bronze);
        }
        let next = Medal::after(awards.best(&self.own));
        let may_be_wanted = |&it: &Medal| it >= next && self.rivals.lacks(it);
        Medal::ALL.into_iter().find(may_be_wanted).filter(|_| run.tick() > 0)
    }

    /// What a run that has just ended has won.
    pub fn award(
        &mut self,
        result: Summary,
        unfair: Option<Unfair>,
        awards: &mut Awards,
    ) -> Option<Award> {
        // The hardest maze takes a small part of this. A bot that cannot win at
        // all must not freeze the window.
        const MOST_SLICES: u32 = 200_000;
        for _ in 0..MOST_SLICES {
            if !self.rivals.lacks_targets() {
                break;
            }
            self.rivals.work(Medal::Bronze);
        }
        let (targets, held) = (self.rivals.targets()?, awards.best(&self.own));
        let earned = targets.worth(result).filter(|_| unfair.is_none());
        awards.add(&self.own, earned);
        let next = Medal::after(held.max(earned));
        Some(Award {
            earned,
            held,
            next,
            shortfall: targets.shortfall(next, result).filter(|&it| it > 0),
            is_unfinished: targets.shortfall(next, result).is_none(),
            ranking: targets.ranking,
            unfair,
        })
    }
}
