//! Whom a run is raced against.

use crate::cabinet::feedback::Feedback;
use crate::cabinet::runs::{Entry, RunIndex, Table};
use crate::cabinet::screens::ghosts;
use crate::engine::art::hud;
use crate::engine::game::Registry;
use crate::engine::replay::Source;
use crate::engine::session::job::{Job, pause};
use crate::engine::session::{
    Ghost, Merit, Names, Racer, ReplaySource, Run, Signature,
};

/// Why the ghosts are there.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    #[default]
    Nobody,
    /// The player's own best on this seed, which a better run replaces.
    Best(Option<Merit>),
    /// The player picked them. They stay from one attempt to the next.
    Chosen,
}

/// The ghosts of a live game.
#[derive(Default)]
pub struct Opponents {
    pub ghosts: Vec<Ghost>,
    standing: Standing,
    /// The table in which a better run of the player's may turn up.
    awaited: Option<Table>,
    /// Such a run, while it is being indexed.
    arriving: Option<Job<(Ghost, Standing)>>,
    /// Why a ghost gives out early, once one has.
    pub trouble: Option<String>,
}

impl Opponents {
    /// The ghosts that the player picked, if any.
    pub fn chosen(ghosts: Vec<Ghost>) -> Self {
        let standing =
            if ghosts.is_empty() { Standing::Nobody } else { Standing::Chosen };
        Self { ghosts, standing, ..Self::default() }
    }

    /// The ghosts of a run that was interrupted.
    pub fn resumed(ghosts: Vec<Ghost>, are_chosen: bool) -> Self {
        match are_chosen || ghosts.is_empty() {
            true => Self::chosen(ghosts),
            false => Self {
                ghosts,
                standing: Standing::Best(None),
                ..Self::default()
            },
        }
    }

    /// Whether a person other than the one with these names played any of them.
    pub fn has_friend(&self, names: &Names) -> bool {
        let mut headers = self.ghosts.iter().map(|it| it.timeline().header());
        headers.any(|header| {
            let player = Signature::of(header.player().unwrap_or_default());
            header.source == Source::Live && !names.own(&player)
        })
    }

    /// Whether the player picked them.
    pub fn are_chosen(&self) -> bool {
        self.standing == Standing::Chosen
    }

    /// Who they are, in a word or two.
    pub fn in_words(&self) -> Option<String> {
        match &self.ghosts[..] {
            [] => None,
            [one] => Some(
                one.making().after(&format!("vs {}", hud::fit(&one.name, 54))),
            ),
            several => Some(format!("vs {} ghosts", several.len())),
        }
    }

    /// The ghosts as they stand beside `run`.
    pub fn racers(&self, run: &Run) -> Vec<Racer> {
        self.ghosts.iter().map(|it| it.beside(run)).collect()
    }

    /// Brings the ghosts to the tick that `run` is on.
    pub fn follow(&mut self, run: &Run, feedback: &mut Feedback) {
        self.ghosts.iter_mut().for_each(|ghost| ghost.follow(run));
        self.trouble =
            ghosts::news(&mut self.ghosts, feedback).or(self.trouble.take());
    }

    /// Lines up for another attempt from `first`. `last` is any attempt that has
    /// just ended, which counts even if it could not be stored. The game does not
    /// wait for the player's `own` stored runs: a better one steps in when it is
    /// found.
    pub fn try_again(
        &mut self,
        first: &Run,
        last: Option<(ReplaySource, Option<Merit>)>,
        own: Table,
        index: &mut RunIndex,
        feedback: &mut Feedback,
    ) {
        if self.are_chosen() {
            return;
        }
        if let Some((last, merit)) = last
            && Standing::Best(merit) > self.standing
        {
            let ghost = ghosts::open(first, last, feedback);
            self.ghosts = Vec::from_iter(ghost.map(|it| as_own(it, merit)));
            self.standing = Standing::Best(merit);
        }
        (self.trouble, self.arriving) = (None, None);
        // Runs on imported levels are in no table.
        let start = first.start();
        self.awaited = start.levels.is_none().then(|| own.on(start.seed));
        self.awaited.iter().for_each(|table| index.want(table));
    }

    /// Whether a better ghost may still be found.
    pub fn is_searching(&self) -> bool {
        self.awaited.is_some() || self.arriving.is_some()
    }

    /// Whether the search can go on, or a ghost is still to be played to its end,
    /// which tells its splits and any cheat.
    pub fn has_work(&self, index: &RunIndex) -> bool {
        self.is_table_ready(index)
            || self.arriving.is_some()
            || !self.ghosts.iter().all(Ghost::is_known)
    }

    /// Does a slice of that, for a race with `run`.
    pub fn work(
        &mut self,
        run: &Run,
        index: &RunIndex,
        feedback: &mut Feedback,
    ) {
        if self.is_table_ready(index) {
            let best = self
                .awaited
                .take()
                .and_then(|table| index.table(&table)?.first());
            self.arriving = best
                .and_then(|entry| self.summon(entry, run.games(), feedback));
        } else if self.arriving.is_some() {
            if let Some((mut ghost, standing)) = Job::work(&mut self.arriving) {
                ghost.follow(run);
                (self.ghosts, self.standing) = (vec![ghost], standing);
            }
        } else if let Some(ghost) =
            self.ghosts.iter_mut().find(|it| !it.is_known())
        {
            ghost.approach(u32::MAX);
        }
    }

    fn is_table_ready(&self, index: &RunIndex) -> bool {
        let is_ready =
            |table| index.fresh_table(table).is_some() || !index.is_busy();
        self.awaited.as_ref().is_some_and(is_ready)
    }

    /// The job of making a stored run the ghost, unless the present one is better.
    fn summon(
        &self,
        best: &Entry,
        games: Registry,
        feedback: &mut Feedback,
    ) -> Option<Job<(Ghost, Standing)>> {
        let merit = best.proven().map(|run| run.merit);
        let standing =
            Some(Standing::Best(merit)).filter(|&it| it >= self.standing)?;
        let timeline = ghosts::timeline(games, best.source.clone(), feedback)?;
        let mut ghost =
            as_own(Ghost::of(&timeline.first(), timeline).ok()?, merit);
        Some(Job::new(async move {
            while !ghost.approach(u32::MAX) {
                pause().await;
            }
            (ghost, standing)
        }))
    }
}

/// A ghost that is the player's own. A run with no merit is nobody's best.
fn as_own(mut ghost: Ghost, merit: Option<Merit>) -> Ghost {
    ghost.name = merit.map_or("First try", |_| "Your best").into();
    ghost
}
