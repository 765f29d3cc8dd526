//! What a stored run claims to be, and how runs are ranked.

use std::cell::OnceCell;

use jiff::Timestamp;

use crate::cabinet::StoredRun;
use crate::cabinet::names::{Names, Signature};
use crate::game::{ModeRef, Outcome, Ranking, Registry, RulesNumber};
use crate::kit::hud;
use crate::replay::{DATE, Fault, Header, PLAYER, Source, Start, Summary};
use crate::session::{Merit, Unfair};
use crate::sim::{SECOND, Seed};

/// The note that has the tick where a run was taken over.
pub(super) const TAKEN_OVER_AT: &str = "taken_over_at";

/// What playing a run through has shown.
#[derive(Clone, Copy, Debug)]
pub(super) enum Proof {
    Holds { scored_at: u32 },
    Fails,
}

/// One table of high scores.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub game: String,
    pub mode: String,
    pub rules: RulesNumber,
    /// Only the runs on this seed, or else all.
    pub seed: Option<Seed>,
    /// Only the runs under these names, or else everyone's.
    pub names: Option<Names>,
}

impl Table {
    /// How many runs a table shows.
    pub const ROWS: usize = 10;

    /// The table of all runs of the same mode and rules as `start`.
    pub fn overall(start: &Start) -> Self {
        let (game, mode) = (start.game.clone(), start.mode.clone());
        Self { game, mode, rules: start.rules, seed: None, names: None }
    }

    /// The start of its runs, if it is for one seed.
    pub fn start(&self) -> Option<Start> {
        let (game, mode) = (self.game.clone(), self.mode.clone());
        Some(Start {
            game,
            mode,
            rules: self.rules,
            seed: self.seed?,
            levels: None,
        })
    }

    /// What ranks it, if its edition is known here.
    pub fn ranking(&self, games: Registry) -> Option<Ranking> {
        let mode_ref = ModeRef::find(games, &self.game, &self.mode).ok()?;
        Some(mode_ref.edition(self.rules)?.ranking)
    }

    /// The same table under the edition before, if there was one.
    pub fn older(&self) -> Option<Self> {
        let rules = RulesNumber(self.rules.0 - 1);
        (rules.0 > 0).then(|| Self { rules, ..self.clone() })
    }

    /// The same table, for one seed alone.
    pub fn on(self, seed: Seed) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// The same table, for one player alone.
    pub fn by(self, names: Names) -> Self {
        Self { names: Some(names), ..self }
    }
}

/// What a run's header says of how it came about.
#[derive(Clone, Debug)]
pub struct Origin {
    /// The table of everyone's runs on its seed.
    pub table: Table,
    pub source: Source,
}

/// A stored run, as it describes itself.
#[derive(Clone, Debug)]
pub struct Entry {
    pub stored: StoredRun,
    pub date: Timestamp,
    /// The name as it is shown, and as it is compared.
    pub player: String,
    pub signature: Signature,
    /// Absent if the header is unreadable.
    pub origin: Option<Origin>,
    /// Why it does not rank, whatever its result.
    pub unfair: Option<Unfair>,
    pub result: Result<Summary, Fault>,
    /// The tick that its player began on: 0, unless it was taken over.
    begun: u32,
    /// Whether all that is true, once it has been played through.
    pub(super) proof: OnceCell<Proof>,
}

impl Entry {
    /// The entry of a run with this header, if it has one, and this result.
    pub(super) fn new(
        stored: StoredRun,
        header: Option<&Header>,
        result: Result<Summary, Fault>,
    ) -> Self {
        let note = |key| {
            header.and_then(|it| it.notes.get(key)).map_or("", String::as_str)
        };
        let origin = |it: &Header| Origin {
            table: Table::overall(&it.start).on(it.start.seed),
            source: it.source,
        };
        Self {
            date: note(DATE).parse().unwrap_or(stored.modified),
            stored,
            player: hud::fit(note(PLAYER), 72),
            signature: Signature::of(note(PLAYER)),
            origin: header.map(origin),
            unfair: header
                .zip(result.as_ref().ok())
                .and_then(|(header, &result)| Unfair::of(header, result)),
            result,
            begun: note(TAKEN_OVER_AT).parse().unwrap_or(0),
            proof: OnceCell::new(),
        }
    }

    /// Whether it was quit within five seconds of play.
    pub fn was_given_up(&self) -> bool {
        self.result.as_ref().is_ok_and(|it| {
            it.outcome == Outcome::Playing
                && it.ticks.saturating_sub(self.begun) < 5 * SECOND
        })
    }

    /// Whether it has been played through, and is not what it claims.
    pub fn is_disproved(&self) -> bool {
        matches!(self.proof.get(), Some(Proof::Fails))
    }

    /// Its seed.
    pub fn seed(&self) -> Option<Seed> {
        self.origin.as_ref()?.table.seed
    }

    /// Its merit in a table, or until it has been played through the most that
    /// this can be.
    pub fn claim(&self, table: &Table, ranking: Ranking) -> Option<Merit> {
        let (own, result) =
            (&self.origin.as_ref()?.table, *self.result.as_ref().ok()?);
        let belongs = (&own.game, &own.mode, own.rules)
            == (&table.game, &table.mode, table.rules)
            && (table.seed.is_none() || table.seed == own.seed)
            && table.names.as_ref().is_none_or(|it| it.own(&self.signature));
        let fair = self.unfair.is_none();
        let scored_at = match self.proof.get() {
            Some(&Proof::Holds { scored_at }) => scored_at,
            Some(Proof::Fails) => return None,
            None => 0,
        };
        Merit::of(ranking, result, scored_at).filter(|_| belongs && fair)
    }
}
