//! The medals of the stored runs. Like scores, they are kept nowhere but in the
//! replays, and a run is played through before it counts.

use std::collections::HashMap;
use std::rc::Rc;

use super::entry::{Origin, Proof};
use super::prover::Prover;
use super::{Entry, RunIndex, Table};
use crate::cabinet::Storage;
use crate::game::{Medal, Registry};
use crate::session::{Rivals, Run, Targets};

/// What is known of one run's medal.
enum Verdict<'a> {
    Settled(Option<Medal>),
    /// It hangs on what the medals take on this table's seed.
    NeedsTargets(&'a Table),
    /// It is this one, if the run is true.
    NeedsProof(Medal),
}

/// The best medal in a table.
struct Tally {
    table: Table,
    best: Option<Medal>,
    /// The index's reading that it was made from.
    reading: u64,
}

/// A tally that is being made.
struct Count {
    tally: usize,
    reading: u64,
    /// The runs still to be judged, the best last.
    runs: Vec<Rc<Entry>>,
    best: Option<Medal>,
}

/// What is known of the medals. It is added to a slice at a time.
pub struct Awards {
    games: Registry,
    targets: HashMap<Table, Option<Targets>>,
    finding: Option<(Table, Rivals)>,
    prover: Prover,
    tallies: Vec<Tally>,
    count: Option<Count>,
}

impl Awards {
    /// For the runs in `storage`.
    pub fn new(games: Registry, storage: Rc<dyn Storage>) -> Self {
        let (targets, finding, tallies, count) = Default::default();
        let prover = Prover::new(games, storage);
        Self { games, targets, finding, prover, tallies, count }
    }

    /// Has the best medal of a table worked out, now and whenever the runs change.
    pub fn want_best(&mut self, table: &Table) {
        if self.tallies.iter().all(|it| it.table != *table) {
            self.tallies.push(Tally {
                table: table.clone(),
                best: None,
                reading: 0,
            });
        }
    }

    /// The best medal in a table that was wanted, as far as that is known.
    pub fn best(&self, table: &Table) -> Option<Medal> {
        self.tallies.iter().find(|it| it.table == *table)?.best
    }

    /// Counts a medal that has just been won, until its run has been read.
    pub fn add(&mut self, table: &Table, medal: Option<Medal>) {
        for tally in self.tallies.iter_mut().filter(|it| it.table == *table) {
            tally.best = tally.best.max(medal);
        }
    }

    /// A run's medal, once it has been judged.
    pub fn of(&self, entry: &Entry) -> Option<Medal> {
        match self.verdict(entry) {
            Verdict::Settled(medal) => medal,
            _ => None,
        }
    }

    /// The first of some runs that is still to be judged.
    pub fn unjudged<'a>(
        &self,
        runs: impl IntoIterator<Item = &'a Rc<Entry>>,
    ) -> Option<Rc<Entry>> {
        let is_open =
            |it: &&Rc<Entry>| !matches!(self.verdict(it), Verdict::Settled(_));
        runs.into_iter().find(is_open).cloned()
    }

    /// Does a slice of the judging of a run.
    pub fn judge(&mut self, entry: &Rc<Entry>) {
        match self.verdict(entry) {
            Verdict::Settled(_) => {}
            Verdict::NeedsTargets(table) => self.find_targets(table),
            Verdict::NeedsProof(_) => self.prover.work(entry),
        }
    }

    /// Whether a tally is out of date.
    pub fn is_busy(&self, index: &RunIndex) -> bool {
        self.tallies.iter().any(|it| it.reading != index.readings())
    }

    /// Does a slice of the tallies, the one last wanted first.
    pub fn work(&mut self, index: &RunIndex) {
        self.count =
            match self.count.take().filter(|it| it.reading == index.readings())
            {
                Some(count) => self.count_on(count),
                None => self.next_count(index),
            };
    }

    fn verdict<'a>(&self, entry: &'a Entry) -> Verdict<'a> {
        let (Some(Origin { table, .. }), Ok(result), None) =
            (&entry.origin, &entry.result, entry.unfair)
        else {
            return Verdict::Settled(None);
        };
        let Some(targets) = self.targets.get(table) else {
            return Verdict::NeedsTargets(table);
        };
        match (targets.and_then(|it| it.worth(*result)), entry.proof.get()) {
            (Some(medal), None) => Verdict::NeedsProof(medal),
            (medal, Some(Proof::Holds { .. })) => Verdict::Settled(medal),
            _ => Verdict::Settled(None),
        }
    }

    fn find_targets(&mut self, table: &Table) {
        let begun =
            self.finding.take().filter(|it| it.0 == *table).map(|it| it.1);
        let first = || Run::new(self.games, table.start()?).ok();
        match begun.or_else(|| Rivals::of(&first()?)) {
            Some(mut rivals) if rivals.lacks_targets() => {
                rivals.work(Medal::Bronze);
                self.finding = Some((table.clone(), rivals));
            }
            done => {
                _ = self
                    .targets
                    .insert(table.clone(), done.and_then(|it| it.targets()))
            }
        }
    }

    fn next_count(&self, index: &RunIndex) -> Option<Count> {
        let reading = index.readings();
        let tally =
            self.tallies.iter().rposition(|it| it.reading != reading)?;
        let table = &self.tallies[tally].table;
        let ranking = table.ranking(self.games);
        let claim =
            |it: &Rc<Entry>| Some((it.claim(table, ranking?)?, it.clone()));
        let mut claims = Vec::from_iter(index.runs()?.iter().filter_map(claim));
        claims.sort_by_key(|it| it.0);
        let runs = claims.into_iter().map(|it| it.1).collect();
        Some(Count { tally, reading, runs, best: None })
    }

    /// Judges a slice of the next run, if it could be better than all so far.
    fn count_on(&mut self, mut count: Count) -> Option<Count> {
        let next = count.runs.last().filter(|_| count.best < Some(Medal::Gold));
        let Some(entry) = next else {
            let tally = &mut self.tallies[count.tally];
            (tally.best, tally.reading) = (count.best, count.reading);
            return None;
        };
        match self.verdict(entry) {
            Verdict::NeedsProof(medal) if Some(medal) <= count.best => {
                _ = count.runs.pop()
            }
            Verdict::NeedsTargets(_) | Verdict::NeedsProof(_) => {
                self.judge(entry)
            }
            Verdict::Settled(medal) => {
                count.best = count.best.max(medal);
                count.runs.pop();
                let tally = &mut self.tallies[count.tally];
                tally.best = tally.best.max(count.best);
            }
        }
        Some(count)
    }
}
