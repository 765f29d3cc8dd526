//! When a run got how far, and which of its parts it won against another.

use std::cmp::Reverse;

use super::{Lead, Run};
use crate::engine::game::{Counted, Outcome, Ranking, SplitBy};
use crate::engine::sim::SECOND;

/// A run that ends before its first split is split at every so many ticks.
const SPELL: u32 = 10 * SECOND;
/// A game may count in millions. Past so many splits, the rest is one part.
const MOST_SPLITS: u32 = 100_000;

/// A moment of a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Milestone {
    pub tick: u32,
    pub score: u32,
}

/// A stretch of a run, up to a split or to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// That of the split that it ends at.
    pub name: String,
    /// The tick that it began on.
    pub from: u32,
    /// What it gained on the other run, unless that never got as far.
    pub gain: Option<Lead>,
}

/// The progress of one run.
#[derive(Clone)]
pub struct Splits {
    by: SplitBy,
    ranking: Ranking,
    /// Each count that it has risen to, with the moment.
    reached: Vec<(u32, Milestone)>,
    /// The score at the end of each spell.
    by_spell: Vec<u32>,
    last: Milestone,
    scored_at: u32,
    outcome: Outcome,
}

impl Splits {
    /// Those of a run that is at tick 0.
    pub fn new(first: &Run) -> Self {
        Self {
            by: first.mode_ref().mode.splits,
            ranking: first.edition().ranking,
            reached: Vec::new(),
            by_spell: Vec::new(),
            last: Milestone::default(),
            scored_at: 0,
            outcome: Outcome::Playing,
        }
    }

    /// Goes to the tick that `run` is on: the next, or any earlier one.
    pub fn note(&mut self, run: &Run) {
        let status = run.status();
        self.last = Milestone { tick: run.tick(), score: status.score };
        (self.scored_at, self.outcome) = (run.scored_at(), status.outcome);
        self.reach(self.by.count(status));
        self.by_spell.resize((run.tick() / SPELL) as usize, status.score);
    }

    /// Takes `count` as the highest that it has reached, even if that is lower
    /// than it was.
    fn reach(&mut self, count: u32) {
        if count != self.count() {
            let moment = self.at_count(count).unwrap_or(self.last);
            self.reached
                .truncate(self.reached.partition_point(|it| it.0 < count));
            self.reached.push((count, moment));
        }
    }

    fn count(&self) -> u32 {
        self.reached.last().map_or(0, |&(count, _)| count)
    }

    /// When it reached a count, if it has.
    pub fn at_count(&self, count: u32) -> Option<Milestone> {
        if count == 0 {
            return Some(Milestone::default());
        }
        let place = self.reached.partition_point(|it| it.0 < count);
        self.reached.get(place).map(|&(_, moment)| moment)
    }

    /// How many splits it has passed.
    pub fn passed(&self) -> u32 {
        (self.count() / self.by.every).min(MOST_SPLITS)
    }

    /// The name of a split, from 1.
    pub fn name(&self, split: u32) -> String {
        (self.by.name)(split * self.by.every)
    }

    /// When it passed a split, if it has. Split 0 is the start.
    pub fn at(&self, split: u32) -> Option<Milestone> {
        self.at_count(split * self.by.every)
    }

    /// The end of a run that was won, unless that is its last split.
    pub fn finish(&self) -> Option<Milestone> {
        let won = self.outcome == Outcome::Won && self.ranking != Ranking::Time;
        won.then_some(self.last)
    }

    /// What orders runs from one start, as far as they have got, in the way of
    /// the high scores. Greater is better.
    pub fn standing(&self) -> impl Ord + use<> {
        match self.ranking == Ranking::Time && self.outcome == Outcome::Won {
            true => (u32::MAX, Reverse(self.last.tick)),
            false => (self.last.score, Reverse(self.scored_at)),
        }
    }

    /// Whether splits are compared by their points. Where those are always
    /// the same, it is by their time.
    pub fn compares_points(&self, other: &Self) -> bool {
        let differs = |&(count, _): &(u32, Milestone)| {
            let pair = self.at_count(count).zip(other.at_count(count));
            pair.is_some_and(|(ours, its)| ours.score != its.score)
        };
        self.by.counted == Counted::Levels
            && self.reached.iter().chain(&other.reached).any(differs)
    }

    /// Its parts, each against the same part of `other`.
    pub fn parts_against(&self, other: &Self) -> Vec<Part> {
        if self.passed() == 0 && self.last.tick > SPELL {
            return self.spells_against(other);
        }
        let by_points = self.compares_points(other);
        let points = |ours: Milestone, its: Milestone| {
            i64::from(ours.score) - i64::from(its.score)
        };
        let lead_at = |split| match (self.at(split)?, other.at(split)) {
            (ours, its) if by_points => {
                Some(points(ours, its.unwrap_or(other.last)))
            }
            (ours, its) => Some(i64::from(its?.tick) - i64::from(ours.tick)),
        };
        let tick_of = |split| self.at(split).map_or(0, |it| it.tick);
        let unit = if by_points { Lead::Points } else { Lead::Ticks };
        let part = |split| Part {
            name: self.name(split),
            from: tick_of(split - 1),
            gain: lead_at(split)
                .zip(lead_at(split - 1))
                .map(|it| unit(it.0 - it.1)),
        };
        let mut parts = Vec::from_iter((1..=self.passed()).map(part));
        let from = tick_of(self.passed());
        if from < self.last.tick {
            let before = lead_at(self.passed()).filter(|_| by_points);
            let gain = points(self.last, other.last) - before.unwrap_or(0);
            parts.push(Part {
                name: "the end".into(),
                from,
                gain: Some(Lead::Points(gain)),
            });
        }
        parts
    }

    /// Its spells, each against the same time in `other`. What that scored after
    /// this one had ended is left out, since it would outweigh them all.
    fn spells_against(&self, other: &Self) -> Vec<Part> {
        let score_after = |splits: &Self, spells: u32| match spells
            .checked_sub(1)
        {
            Some(n) => i64::from(
                *splits.by_spell.get(n as usize).unwrap_or(&splits.last.score),
            ),
            None => 0,
        };
        let lead_after =
            |spells| score_after(self, spells) - score_after(other, spells);
        let part = |n| Part {
            name: match (n + 1) * SPELL {
                end if end > self.last.tick => "the end".into(),
                end => format!("{} s", end / SECOND),
            },
            from: n * SPELL,
            gain: Some(Lead::Points(lead_after(n + 1) - lead_after(n))),
        };
        (0..self.last.tick.div_ceil(SPELL)).map(part).collect()
    }

    /// What it has come to, in the unit that ranks it.
    pub fn result(&self) -> String {
        match self.ranking {
            Ranking::Time if self.outcome == Outcome::Won => {
                self.ranking.spell(self.last.tick)
            }
            Ranking::Time => "unfinished".into(),
            Ranking::Score | Ranking::Level => {
                self.ranking.spell(self.last.score)
            }
        }
    }

    /// Which of its `parts` cost the most, if any cost anything. The points of a
    /// last part outweigh the seconds of the others only if the run was lost there.
    pub fn worst_of(&self, parts: &[Part]) -> Option<usize> {
        let cost = |part: &Part| match part.gain? {
            Lead::Points(by @ ..0) => {
                Some((self.outcome == Outcome::Lost, 0, -by))
            }
            Lead::Ticks(by @ ..0) => Some((false, -by, 0)),
            _ => None,
        };
        let costs =
            parts.iter().enumerate().filter_map(|(n, it)| Some((cost(it)?, n)));
        costs.max().map(|it| it.1)
    }
}
