//! The medals of the stored runs. Like scores, they are kept nowhere but in the
//! replays, and a run is played through before it counts.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::rc::Rc;

use super::rows::{Claim, claims};
use super::{Entry, RunIndex, Table};
use crate::engine::game::{Medal, Registry};
use crate::engine::session::job::{Job, pause};
use crate::engine::session::{Rivals, Run, Targets};
use crate::engine::sorting::sort_by_key;

/// The best medal in a table.
struct Tally {
    table: Table,
    best: Rc<Cell<Option<Medal>>>,
    /// The index's reading that it was made from.
    reading: u64,
}

/// What is known of the medals. It is added to a slice at a time.
pub struct Awards {
    judge: Rc<Judge>,
    tallies: Vec<Tally>,
    /// It gives the tally that it has brought up to date.
    counting: Option<Job<usize>>,
    /// The index's reading that is being counted.
    reading: u64,
    judging: Option<Job<()>>,
}

impl Awards {
    /// With nothing known.
    pub fn new(games: Registry) -> Self {
        Self {
            judge: Rc::new(Judge { games, targets: RefCell::default() }),
            tallies: Vec::new(),
            counting: None,
            reading: 0,
            judging: None,
        }
    }

    /// Has the best medal of a table worked out, now and whenever the runs change.
    pub fn want_best(&mut self, table: &Table) {
        if self.tallies.iter().all(|it| it.table != *table) {
            self.tallies.push(Tally {
                table: table.clone(),
                best: Rc::default(),
                reading: 0,
            });
        }
    }

    /// The best medal in a table that was wanted, as far as that is known.
    pub fn best(&self, table: &Table) -> Option<Medal> {
        self.tallies.iter().find(|it| it.table == *table)?.best.get()
    }

    /// Counts a medal that has just been won, until its run has been read.
    pub fn add(&mut self, table: &Table, medal: Option<Medal>) {
        for tally in self.tallies.iter_mut().filter(|it| it.table == *table) {
            tally.best.set(tally.best.get().max(medal));
        }
    }

    /// The first of some runs that is still to be judged.
    pub fn unjudged(runs: &[Rc<Entry>]) -> Option<Rc<Entry>> {
        runs.iter().find(|entry| entry.medal.get().is_none()).cloned()
    }

    /// Does a slice of the judging of a run, or of one that was begun before.
    pub fn judge(&mut self, entry: Rc<Entry>) {
        let judge = self.judge.clone();
        self.judging.get_or_insert_with(|| {
            Job::new(async move { _ = judge.medal_of(&entry).await })
        });
        Job::work(&mut self.judging);
    }

    /// Whether a tally is out of date.
    pub fn is_busy(&self, index: &RunIndex) -> bool {
        self.tallies.iter().any(|it| it.reading != index.readings())
    }

    /// Does a slice of the tallies, the one last wanted first.
    pub fn work(&mut self, index: &RunIndex) {
        if self.counting.is_none() || self.reading != index.readings() {
            self.reading = index.readings();
            self.counting = self.next_count(index);
        } else if let Some(tally) = Job::work(&mut self.counting) {
            self.tallies[tally].reading = self.reading;
        }
    }

    fn next_count(&self, index: &RunIndex) -> Option<Job<usize>> {
        let is_stale = |tally: &Tally| tally.reading != self.reading;
        let place = self.tallies.iter().rposition(is_stale)?;
        let (judge, tally) = (self.judge.clone(), &self.tallies[place]);
        let claims = claims(judge.games, index.runs()?, &tally.table);
        let shown = tally.best.clone();
        Some(Job::new(async move {
            judge.count(claims, &shown).await;
            place
        }))
    }
}

/// Works out medals, and remembers what they take on each seed.
struct Judge {
    games: Registry,
    targets: RefCell<HashMap<Table, Option<Targets>>>,
}

impl Judge {
    /// Finds the best medal of some runs. `shown` rises as medals are found,
    /// and falls only at the end.
    async fn count(&self, mut claims: Vec<Claim>, shown: &Cell<Option<Medal>>) {
        sort_by_key(&mut claims, |claim| Reverse(claim.merit));
        let mut best = None;
        for Claim { entry, .. } in claims {
            if best < Some(Medal::Gold) && self.claimed_by(&entry).await > best
            {
                best = best.max(self.medal_of(&entry).await);
                shown.set(shown.get().max(best));
            }
            pause().await;
        }
        shown.set(best);
    }

    /// A run's medal, which is also left in its entry. The run is played through
    /// even if it claims none, so that a list can mark it as out of sync.
    async fn medal_of(&self, entry: &Entry) -> Option<Medal> {
        let medal = match entry.prove(self.games).await {
            Some(_) => self.claimed_by(entry).await,
            None => None,
        };
        *entry.medal.get_or_init(|| medal)
    }

    /// A run's medal, if what it claims is true.
    async fn claimed_by(&self, entry: &Entry) -> Option<Medal> {
        let table = entry.table.as_ref().filter(|_| entry.unfair.is_none())?;
        let result = *entry.result.as_ref().ok()?;
        if !self.targets.borrow().contains_key(table) {
            let targets = self.find_targets(table).await;
            self.targets.borrow_mut().insert(table.clone(), targets);
        }
        self.targets.borrow()[table]?.worth(result)
    }

    async fn find_targets(&self, table: &Table) -> Option<Targets> {
        Rivals::find_targets(&Run::new(self.games, table.start()?).ok()?).await
    }
}
