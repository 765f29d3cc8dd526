//! The search for a mode that has no bot to judge a run by. Several scouts each
//! play on, trying far more moves than they otherwise do. One whose game is
//! lost goes on from where the best of the others is.

use std::cmp::Reverse;

use super::Workers;
use crate::engine::game::{DynSim, Outcome, Ranking, Scout};
use crate::engine::session::{Run, Trail};
use crate::engine::sim::{Input, SECOND};

/// How many play. One alone is sometimes trapped early.
const SCOUTS: u32 = 4;
/// The ticks that they play between two looks at whether to stop.
const SLICE: u32 = SECOND;

/// A scout, and how far it has got.
#[derive(Clone)]
struct Outing {
    scout: Scout,
    sim: DynSim,
    past: Trail,
}

impl Outing {
    fn played_to(&self, tick: u32) -> Self {
        let Self { mut scout, mut sim, mut past } = self.clone();
        while sim.tick() < tick && !sim.is_over() {
            let input = scout.play(&sim);
            sim.step(input, None);
            past.extend([input]);
        }
        Self { scout, sim, past }
    }
}

/// The best run that the scouts make, from `first` to the game's end or tick `last`.
pub fn scout_ahead(
    first: &Run,
    last: u32,
    effort: u32,
    workers: &impl Workers,
) -> Vec<Input> {
    let races = first.edition().ranking == Ranking::Time;
    let outing = |luck| Outing {
        scout: first.scout(effort, luck),
        sim: first.sim().clone(),
        past: Trail::default(),
    };
    let mut outings = Vec::from_iter((1..=SCOUTS).map(outing));
    let (mut now, mut ended) = (first.tick(), Vec::new());
    while now < last
        && !outings.iter().all(|it| it.sim.is_over())
        && !workers.is_stopped()
    {
        now = last.min(now + SLICE);
        outings = workers.map(&outings, |it| it.played_to(now));
        let playing = outings.iter().filter(|it| !it.sim.is_over());
        let leader =
            playing.max_by_key(|it| it.sim.game.status().score).cloned();
        if let Some(Outing { sim, past, .. }) = leader {
            for outing in outings.iter_mut().filter(|it| it.sim.is_over()) {
                ended.push(outing.clone());
                (outing.sim, outing.past) = (sim.clone(), past.clone());
            }
        }
        workers
            .report((now - first.tick()).into(), (last - first.tick()).into());
    }
    ended.extend(outings);

    let merit = |it: &Outing| {
        let status = it.sim.game.status();
        let won_on = (status.outcome == Outcome::Won).then(|| it.sim.tick());
        (won_on.filter(|_| races).map(Reverse), status.score)
    };
    ended
        .into_iter()
        .max_by_key(merit)
        .map_or(Vec::new(), |it| it.past.since(0).collect())
}
