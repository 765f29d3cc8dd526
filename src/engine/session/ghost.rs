//! A second run from the same start, shown beside the first. It is a game of
//! its own that only shares the screen, so it cannot affect play.

use std::error::Error;

use super::{Lead, Making, Run, Timeline, Unfair};
use crate::engine::game::{Medal, Ranking, Skill};
use crate::engine::replay::{Source, Start};
use crate::engine::sim::SECOND;
use crate::engine::text::quoted;

/// Why two runs cannot be compared.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the ghost is from another start: {0}")]
pub struct OtherStart(pub String);

impl OtherStart {
    /// Refuses a ghost that does not start as `run` does.
    pub fn check(run: &Run, ghost: &Run) -> Result<(), Self> {
        let (ours, its) = (run.start(), ghost.start());
        let name =
            |start: &Start| quoted(&format!("{} {}", start.game, start.mode));
        Err(Self(if (&ours.game, &ours.mode) != (&its.game, &its.mode) {
            format!("it plays {}, not {}", name(its), name(ours))
        } else if ours.seed != its.seed {
            format!("its seed is {}, not {}", its.seed, ours.seed)
        } else if ours.rules != its.rules {
            format!("its rules are {}, not {}", its.rules, ours.rules)
        } else if ours.levels != its.levels {
            "its level set differs".into()
        } else {
            return Ok(());
        }))
    }
}

/// How far into a ghost's future a timed race looks for its next point.
const LOOKAHEAD: u32 = 30 * SECOND;
/// The most ghosts beside one run. There are as many colours.
pub const MOST_GHOSTS: usize = 8;

/// A run to race, which can follow the other to any tick.
pub struct Ghost {
    timeline: Timeline,
    /// Whose it is.
    pub name: String,
    /// Whether its trouble has been told.
    told: bool,
}

/// A ghost on one tick: all that is drawn of it.
#[derive(Clone)]
pub struct Racer {
    pub run: Run,
    pub name: String,
    pub marks: Making,
    /// How the other run stands against it.
    pub lead: Lead,
}

impl Ghost {
    /// Makes `timeline` the ghost of `run`, if they start alike.
    pub fn of(run: &Run, timeline: Timeline) -> Result<Self, OtherStart> {
        OtherStart::check(run, timeline.now())?;
        let header = timeline.header();
        let nobody = if header.source == Source::Bot { "Bot" } else { "Ghost" };
        let name = header.player().unwrap_or(nobody).chars().take(40).collect();
        let mut ghost = Self { timeline, name, told: false };
        ghost.follow(run);
        Ok(ghost)
    }

    /// The same file as it is now, as the ghost of `first`, which is at tick 0.
    pub fn reopened(&self, first: &Run) -> Result<Self, Box<dyn Error>> {
        let name = self.name.clone();
        Ok(Self { name, ..Self::of(first, self.timeline.reopened()?)? })
    }

    /// How its run was made, but for what the name of one of our bots tells.
    pub fn making(&self) -> Making {
        let kinds = Medal::ALL.map(Medal::name).into_iter();
        let mut kinds =
            kinds.chain(Skill::ALL.map(Skill::name)).chain(["flawless"]);
        let name = self.name.to_lowercase();
        let marks = self.timeline.making();
        match name == "bot" || kinds.any(|kind| name == format!("{kind} bot")) {
            true => marks.without(Unfair::Bot),
            false => marks,
        }
    }

    /// Whether all of it has been indexed, so that any cheat in it is known.
    pub fn is_known(&self) -> bool {
        self.timeline.stop().is_some()
    }

    /// Its own run.
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// How `run`, which it has followed, stands against it, in the unit that ranks them.
    pub fn lead_of(&self, run: &Run) -> Lead {
        let (ghost, splits) = (self.timeline.now(), self.timeline.splits());
        let (score, since) = (run.status().score, i64::from(run.scored_at()));
        if run.edition().ranking != Ranking::Time {
            return match i64::from(score) - i64::from(ghost.status().score) {
                0 => Lead::Ticks(i64::from(ghost.scored_at()) - since),
                points => Lead::Points(points),
            };
        }
        let tick_of = |count| {
            let tick = splits.at_count(count)?.tick;
            (tick <= run.tick() + LOOKAHEAD).then_some(i64::from(tick))
        };
        let Some(then) = tick_of(score) else { return Lead::Clear };
        // While the next point is overdue, the lead runs down.
        let at_best = tick_of(score + 1).map(|it| it - i64::from(run.tick()));
        Lead::Ticks((then - since).min(at_best.unwrap_or(i64::MAX)))
    }

    /// Itself as it stands beside `run`.
    pub fn beside(&self, run: &Run) -> Racer {
        let (name, lead) = (self.name.clone(), self.lead_of(run));
        Racer {
            run: self.timeline.now().clone(),
            name,
            marks: self.making(),
            lead,
        }
    }

    /// Indexes a slice towards `tick`, and tells whether it can follow there
    /// at once.
    pub fn approach(&mut self, tick: u32) -> bool {
        self.timeline.approach(self.horizon(tick))
    }

    /// Why it has stopped before its run's end, the first time that it is asked.
    pub fn news(&mut self) -> Option<String> {
        let untold = !self.told && self.timeline.is_at_end();
        self.told |= untold;
        untold.then(|| self.timeline.trouble())?
    }

    /// Goes to the tick that `run` is on.
    pub fn follow(&mut self, run: &Run) {
        self.timeline.index_to(self.horizon(run.tick()));
        self.timeline.seek(run.tick());
    }

    /// How far it must be known, to tell who leads on `tick`.
    fn horizon(&self, tick: u32) -> u32 {
        match self.timeline.now().edition().ranking {
            Ranking::Time => tick.saturating_add(LOOKAHEAD),
            Ranking::Score | Ranking::Level => tick,
        }
    }
}
