//! The stored runs, read and ranked a slice at a time.
//!
//! Scores are kept nowhere but in the replays, so there is no file to falsify
//! or to lose. Reading what a replay claims is quick; only those whose claim
//! would put them in a table are played through to see whether it is true.

use std::collections::{BTreeMap, BinaryHeap, HashMap, HashSet};
use std::rc::Rc;

use jiff::Timestamp;

use super::prover::Prover;
use super::{Entry, Table};
use crate::cabinet::{RunId, Storage, StoredRun};
use crate::game::Registry;
use crate::replay::{End, Fault, TickReader};
use crate::session::{Merit, SLICE_TICKS};

/// Passing over a tick is some twenty times as quick as playing it.
const SKIPPED_TICKS: u32 = 20 * SLICE_TICKS;

/// A walk through the storage's list.
struct Scan {
    listing: Box<dyn Iterator<Item = StoredRun>>,
    reading: Option<(StoredRun, TickReader<'static>)>,
    /// Oldest first.
    found: BTreeMap<(Timestamp, StoredRun), Rc<Entry>>,
}

/// A table that is being made.
struct Contest {
    table: Table,
    /// The runs still to be tried, by their place in the list of all. Of two
    /// alike, the older comes first.
    claims: BinaryHeap<(Merit, usize)>,

    rows: Vec<Rc<Entry>>,
}

/// What is known of the stored runs. Questions are answered as
/// [`work`](Self::work) is called, and until then the last answers stand.
pub struct RunIndex {
    games: Registry,
    storage: Rc<dyn Storage>,
    known: HashMap<RunId, Rc<Entry>>,
    runs: Option<Vec<Rc<Entry>>>,
    tables: HashMap<Table, Vec<Rc<Entry>>>,
    /// The tables that were made since the last refresh, and those to make.
    fresh: HashSet<Table>,
    wanted: Vec<Table>,
    scan: Option<Scan>,
    contest: Option<Contest>,
    prover: Prover,
    /// How many times the runs have been read.
    readings: u64,
}

impl RunIndex {
    /// An index that has read nothing yet.
    pub fn new(games: Registry, storage: Rc<dyn Storage>) -> Self {
        let (known, runs, tables, fresh, wanted, scan, contest) =
            Default::default();
        let mut index = Self {
            prover: Prover::new(games, storage.clone()),
            readings: 0,
            games,
            storage,
            known,
            runs,
            tables,
            fresh,
            wanted,
            scan,
            contest,
        };
        index.refresh();
        index
    }

    /// Starts reading the runs that are new or changed.
    pub fn refresh(&mut self) {
        let listing = self.storage.runs();
        self.scan =
            Some(Scan { listing, reading: None, found: BTreeMap::new() });
        self.contest = None;
        self.fresh.clear();
    }

    /// Has a table made, unless it is up to date.
    pub fn want(&mut self, table: &Table) {
        if self.lacks(table) {
            self.wanted.push(table.clone());
        }
    }

    /// Has a table made, and after it that of the edition before.
    pub fn want_with_older(&mut self, table: &Table) {
        self.want(table);
        if let Some(older) = table.older().filter(|it| self.lacks(it)) {
            self.wanted.insert(0, older);
        }
    }

    fn lacks(&self, table: &Table) -> bool {
        !self.fresh.contains(table) && !self.wanted.contains(table)
    }

    /// A number that changes whenever the runs have been read anew.
    pub fn readings(&self) -> u64 {
        self.readings
    }

    /// Whether it has work to do.
    pub fn is_busy(&self) -> bool {
        self.scan.is_some() || !self.wanted.is_empty()
    }

    /// All runs, newest first, once they have been read.
    pub fn runs(&self) -> Option<&[Rc<Entry>]> {
        self.runs.as_deref()
    }

    /// The best runs of a table that was wanted, each verified.
    pub fn table(&self, table: &Table) -> Option<&[Rc<Entry>]> {
        self.tables.get(table).map(Vec::as_slice)
    }

    /// The best run under the edition before a table's, if that was wanted.
    pub fn older_best(&self, table: &Table) -> Option<&Entry> {
        Some(self.table(&table.older()?)?.first()?)
    }

    /// A wanted table's best runs, but only if they are up to date.
    pub fn fresh_table(&self, table: &Table) -> Option<&[Rc<Entry>]> {
        self.table(table).filter(|_| self.fresh.contains(table))
    }

    /// Does a slice of its work.
    pub fn work(&mut self) {
        if let Some(scan) = self.scan.take() {
            self.scan = self.scan_on(scan);
        } else if let Some(contest) = self.contest.take() {
            self.contest = self.rank_on(contest);
        } else {
            self.contest = self.wanted.last().map(|it| self.contest_for(it));
        }
    }

    /// Reads a run, or a slice of a long one. Gives back what is left to do.
    fn scan_on(&mut self, mut scan: Scan) -> Option<Scan> {
        let entry = if let Some((stored, mut reader)) = scan.reading.take() {
            reader.skip(SKIPPED_TICKS);
            let result = match reader.peek() {
                Ok(()) => {
                    return Some(Scan {
                        reading: Some((stored, reader)),
                        ..scan
                    });
                }
                Err(End::Whole(stated)) => stated.ok_or(Fault::Unfinished),
                Err(End::Broken(fault)) => Err(fault),
            };
            Rc::new(Entry::new(stored, Some(reader.header()), result))
        } else if let Some(stored) = scan.listing.next() {
            match self.known.get(&stored.id).filter(|it| it.stored == stored) {
                Some(known) => known.clone(),
                None => match self.storage.source(&stored.id).read_replay() {
                    Ok(reader) => {
                        return Some(Scan {
                            reading: Some((stored, reader)),
                            ..scan
                        });
                    }
                    Err(fault) => Rc::new(Entry::new(stored, None, Err(fault))),
                },
            }
        } else {
            self.runs = Some(scan.found.into_values().rev().collect());
            self.readings += 1;
            return None;
        };
        self.known.insert(entry.stored.id.clone(), entry.clone());
        scan.found.insert((entry.date, entry.stored.clone()), entry);
        Some(scan)
    }

    fn contest_for(&self, table: &Table) -> Contest {
        let ranking = table.ranking(self.games);
        let runs = self.runs.iter().flatten().enumerate();
        let claims =
            runs.filter_map(|(n, it)| Some((it.claim(table, ranking?)?, n)));
        let (table, claims) = (table.clone(), claims.collect());
        Contest { table, claims, rows: Vec::new() }
    }

    /// Verifies a slice of the best claim. Gives back what is left to do.
    fn rank_on(&mut self, mut contest: Contest) -> Option<Contest> {
        let best =
            contest.claims.peek().filter(|_| contest.rows.len() < Table::ROWS);
        let Some(entry) = best.and_then(|it| self.runs()?.get(it.1)) else {
            self.wanted.retain(|it| *it != contest.table);
            self.fresh.insert(contest.table.clone());
            self.tables.insert(contest.table, contest.rows);
            return None;
        };
        let entry = entry.clone();
        if entry.proof.get().is_none() {
            self.prover.work(&entry);
            return Some(contest);
        }
        let (claimed, n) = contest.claims.pop()?;
        let ranking = contest.table.ranking(self.games)?;
        match entry.claim(&contest.table, ranking) {
            Some(merit) if merit == claimed => contest.rows.push(entry),
            // Another with the same score may have had it sooner.
            merit => contest.claims.extend(merit.map(|it| (it, n))),
        }
        Some(contest)
    }
}
