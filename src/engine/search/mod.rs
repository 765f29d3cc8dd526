//! Finds a better run than the bot's, in any game.
//!
//! A `beam` of runs moves through the ticks. Each is judged by what the
//! bot makes of it, after many small detours have been tried. That finds a good
//! route, loosely driven, so a race is then driven again by `tighten`. Nothing here
//! knows a game: it has the rules, the mode's buttons and its bot. A mode
//! that has no bot gets `scouts` in place of the beam.

mod beam;
mod judged;
mod scouts;
mod tighten;
mod workers;

use crate::engine::game::{Outcome, Ranking};
use crate::engine::session::{Merit, Run};
use crate::engine::sim::{Input, LONGEST_RUN, SECOND};
use beam::{Beam, Breadth};
use judged::Judged;
use scouts::scout_ahead;
use tighten::tighten;
pub use workers::Workers;

/// The effort that one route of a race gets. Several small beams, each
/// tightened, do better than one large one.
const ROUTE_EFFORT: u32 = 34;
/// Enough to see any game with a clock to its end, even if the bot does not.
pub const LEAST_TICKS: u32 = 3 * 60 * SECOND;

/// What to search for.
pub struct Solver {
    /// The run to go on from.
    pub first: Run,
    /// How a known run went on from there.
    pub given: Vec<Input>,
    /// The tick to stop at. Without one it is where the bot or the given run
    /// ends, and at least three minutes on.
    pub last: Option<u32>,
    /// The time that it takes grows in step with this.
    pub effort: u32,
}

/// The inputs after the first tick, of three runs that all stop at the same one.
pub struct Found {
    pub by_bot: Vec<Input>,
    pub given: Vec<Input>,
    /// As good as either of those, or better.
    pub best: Vec<Input>,
}

impl Solver {
    /// Searches, until it is done or the workers are told to stop. What it finds
    /// does not depend on how many they are.
    pub fn run(&self, workers: &impl Workers) -> Found {
        let from = self.first.tick();
        let has_bot = self.first.mode_ref().mode.bot.is_some();
        // A scout may never lose, and thinks too long to play for 24 hours.
        let patience = if has_bot { LONGEST_RUN } else { from + LEAST_TICKS };
        let by_bot = self.finish(Vec::new(), self.last.unwrap_or(patience));
        let longest = by_bot.len().max(self.given.len()) as u32;
        let last = self.last.unwrap_or(from + longest.max(LEAST_TICKS));
        let last = last.clamp(from, LONGEST_RUN.max(from));
        let given = Vec::from_iter(
            self.given.iter().copied().take((last - from) as usize),
        );
        let given_on = self.finish(given.clone(), last);
        let mut best = self.better(given_on.clone(), by_bot.clone());
        let races = self.first.edition().ranking == Ranking::Time;
        let polish = |inputs| match races {
            true => tighten(&self.first, inputs, workers),
            false => inputs,
        };
        best = self.better(best, polish(given_on));
        if !has_bot {
            let found = scout_ahead(&self.first, last, self.effort, workers);
            return Found {
                by_bot,
                given,
                best: self.better(best, polish(found)),
            };
        }
        let beams = match races {
            true => {
                let routes = self.effort.div_ceil(ROUTE_EFFORT).max(1);
                vec![Breadth::for_race(self.effort / routes); routes as usize]
            }
            false => {
                vec![Breadth::near(self.effort), Breadth::far(self.effort)]
            }
        };
        let length =
            if races { best.len() as u64 } else { u64::from(last - from) };
        let whole = beams.len() as u64 * length;
        for (n, breadth) in
            (0..).zip(beams).take_while(|_| !workers.is_stopped())
        {
            let report = |tick: u32| {
                let done = length.min((tick - from).into());
                workers.report(u64::from(n) * length + done, whole);
            };
            // The other beams would only find the given route again.
            let guide = if n == 0 { &given[..] } else { &[] };
            let found = Beam::new(&self.first, breadth, n)
                .run(guide, last, workers, report);
            best = self.better(best, polish(self.finish(found, last)));
        }
        Found { by_bot, given, best }
    }

    /// The run that `inputs` lead to.
    pub fn after(&self, inputs: &[Input]) -> Run {
        let mut run = self.first.clone();
        inputs.iter().for_each(|&input| run.step(input));
        run
    }

    /// `inputs`, and then the bot's, up to the game's end or tick `last`.
    fn finish(&self, inputs: Vec<Input>, last: u32) -> Vec<Input> {
        let mut game = Judged::new(&self.first);
        let mut bot = self.first.bot(None);
        game.play_to(last, &mut inputs.into_iter(), &mut bot)
    }

    /// The one that ranks higher. Of equals it is the first.
    fn better(&self, first: Vec<Input>, second: Vec<Input>) -> Vec<Input> {
        let standing = |inputs: &[Input]| {
            let run = self.after(inputs);
            let merit = Merit::of(
                run.edition().ranking,
                run.summary(),
                run.scored_at(),
            );
            (merit, run.status().score, run.status().outcome != Outcome::Lost)
        };
        if standing(&second) > standing(&first) { second } else { first }
    }
}
