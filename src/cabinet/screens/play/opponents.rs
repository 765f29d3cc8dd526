//! Whom a run is raced against.

use crate::cabinet::{Context, Table};
use crate::session::{Ghost, Merit, ReplaySource, Run};

/// Why a ghost is the rival.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    #[default]
    Nobody,
    /// The player's own best on this seed, which a better run replaces.
    Best(Option<Merit>),
    /// The player picked it. It stays from one attempt to the next.
    Chosen,
}

/// How far the search for a better one among the stored runs has got.
enum Search {
    Ranking(Table),
    /// One was found, and is on its way to the present tick.
    Found(Box<Ghost>, Standing),
}

/// The ghost of a live game.
#[derive(Default)]
pub struct Opponents {
    ghost: Option<Ghost>,
    standing: Standing,
    search: Option<Search>,
    /// Why the ghost gives out early, once it has.
    pub trouble: Option<String>,
}

impl Opponents {
    /// The ghost that the player picked, or nobody.
    pub fn chosen(ghost: Option<Ghost>) -> Self {
        let standing =
            if ghost.is_some() { Standing::Chosen } else { Standing::Nobody };
        Self { ghost, standing, ..Self::default() }
    }

    /// The ghost's run, if there is one.
    pub fn run(&self) -> Option<&Run> {
        self.ghost.as_ref().map(Ghost::run)
    }

    /// Brings the ghost to the tick that `run` is on.
    pub fn follow(&mut self, run: &Run, cx: &mut Context) {
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(run);
            self.trouble = cx.ghost_news(ghost).or(self.trouble.take());
        }
    }

    /// The rival for another attempt from `start`. `last` is the attempt that
    /// has just ended, which counts even if it could not be stored. The game
    /// does not wait for the stored runs: a better one steps in when it is
    /// found.
    pub fn for_another_try(
        mut self,
        start: &Run,
        last: ReplaySource,
        merit: Option<Merit>,
        cx: &mut Context,
    ) -> Self {
        if Standing::Best(merit) > self.standing {
            self.ghost = cx.ghost(start, last);
            self.standing = Standing::Best(merit);
        }
        self.trouble.take_if(|_| self.standing != Standing::Chosen);
        let start = start.start();
        let table = Table::overall(start).on(start.seed);
        let may_be_beaten =
            self.standing != Standing::Chosen && start.levels.is_none();
        self.search = may_be_beaten.then(|| {
            cx.index.want(&table);
            Search::Ranking(table)
        });
        self
    }

    /// Whether a better ghost may still be found.
    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Whether the search can go on.
    pub fn has_work(&self, cx: &Context) -> bool {
        match &self.search {
            Some(Search::Ranking(table)) => {
                cx.index.fresh_table(table).is_some() || !cx.index.is_busy()
            }
            search => search.is_some(),
        }
    }

    /// Does a slice of the search, for a race with `run`.
    pub fn work(&mut self, run: &Run, cx: &mut Context) {
        self.search = match self.search.take() {
            Some(Search::Ranking(table)) => self.better_in(&table, run, cx),
            Some(Search::Found(mut ghost, standing)) => {
                if !ghost.approach(run.tick()) {
                    Some(Search::Found(ghost, standing))
                } else {
                    ghost.follow(run);
                    (self.ghost, self.standing) = (Some(*ghost), standing);
                    None
                }
            }
            None => None,
        };
    }

    fn better_in(
        &self,
        table: &Table,
        run: &Run,
        cx: &mut Context,
    ) -> Option<Search> {
        let best = cx.index.fresh_table(table)?.first()?;
        let standing = Standing::Best(best.claim(table, run.edition().ranking));
        let source = cx.host.storage.source(&best.stored.id);
        let timeline =
            (standing >= self.standing).then(|| cx.timeline(source))??;
        let ghost = Ghost::of(&timeline.first(), timeline).ok()?;
        Some(Search::Found(ghost.into(), standing))
    }
}
