//! Whom a run is raced against.

use crate::cabinet::{Context, Merit, Table};
use crate::session::{Ghost, ReplaySource, Run};

/// The ghost of a live game.
pub enum Rival {
    Nobody,
    /// A run that the player picked. It stays from one attempt to the next.
    Chosen(Box<Ghost>),
    /// The player's own best on this seed, which a better run replaces.
    Best(Box<Ghost>, Option<Merit>),
}

impl Rival {
    /// The ghost, if there is one.
    pub fn ghost(&self) -> Option<&Ghost> {
        match self {
            Self::Nobody => None,
            Self::Chosen(ghost) | Self::Best(ghost, _) => Some(ghost),
        }
    }

    /// Brings the ghost to the tick that `run` is on.
    pub fn follow(&mut self, run: &Run) {
        if let Self::Chosen(ghost) | Self::Best(ghost, _) = self {
            ghost.follow(run);
        }
    }

    /// The rival for another attempt from `start`. `last` is the attempt that
    /// has just ended, which counts even if it could not be saved.
    pub fn for_another_try(
        self,
        start: &Run,
        last: Option<(ReplaySource, Option<Merit>)>,
        cx: &mut Context,
    ) -> Self {
        let so_far = match self {
            Self::Chosen(_) => return self,
            Self::Best(ghost, merit) => {
                Some((ghost.timeline().source().clone(), merit))
            }
            Self::Nobody => None,
        };
        let table = Table::overall(start.start()).on(start.start().seed);
        cx.index.want(&table);
        cx.index.wait();
        let saved = cx.index.table(&table).and_then(<[_]>::first).map(|best| {
            (
                ReplaySource::File(best.path.clone()),
                best.claim(&table, start.edition().ranking),
            )
        });
        let saved = saved.filter(|_| start.start().levels.is_none());
        let best =
            [last, so_far, saved].into_iter().flatten().max_by_key(|it| it.1);
        best.and_then(|(source, merit)| {
            Some(Self::Best(cx.ghost(start, source)?.into(), merit))
        })
        .unwrap_or(Self::Nobody)
    }
}
