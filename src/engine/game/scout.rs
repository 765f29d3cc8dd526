//! A bot for any game. It knows no rules, but can try things on a clone.
//!
//! It keeps a plan for the next few seconds. Every few ticks it changes the plan
//! at random several times, and keeps each change that turns out better.

use std::cmp::Reverse;

use super::{DynSim, Monkey, Outcome};
use crate::engine::sim::{EventLog, Input, Mark, Rng, SECOND};

/// The ticks that a plan covers.
const LOOK: u32 = 4 * SECOND;
/// A loss within so many ticks outweighs any points. A later one can probably
/// still be avoided.
const DANGER: u32 = LOOK / 3;
/// The ticks from one round of changes to the next.
const STRIDE: u32 = 6;

/// What comes of a plan. Greater is better, field by field.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Prospect {
    won_after: Option<Reverse<u32>>,
    /// The ticks until a life is lost, up to [`DANGER`].
    safety: u32,
    levels: u32,
    /// The points, of which sooner ones count for more.
    gain: i64,
    /// The ticks until a life is lost.
    survival: u32,
}

/// The bot.
#[derive(Clone)]
pub struct Scout {
    monkey: Monkey,
    rng: Rng,
    /// How many changes it tries in a round.
    tries: u32,
    plan: Vec<Input>,
    /// How much of the plan has been played.
    played: usize,
}

impl Scout {
    /// The tries that a mode's bot makes: a few hundred ticks for each real one.
    pub const USUAL_TRIES: u32 = 16;

    /// One that takes its moves from `monkey`, and their places from `rng`.
    pub fn new(monkey: Monkey, rng: Rng, tries: u32) -> Self {
        Self { monkey, rng, tries, plan: Vec::new(), played: 0 }
    }

    /// What to hold during the next tick. It must be asked on every tick.
    pub fn play(&mut self, sim: &DynSim) -> Input {
        if self.plan.is_empty() || self.played == STRIDE as usize {
            self.plan.drain(..std::mem::take(&mut self.played));
            self.plan.resize_with(LOOK as usize, || self.monkey.play());
            self.improve(sim);
        }
        self.played += 1;
        self.plan[self.played - 1]
    }

    fn improve(&mut self, sim: &DynSim) {
        let mut best = prospect(sim, &self.plan);
        for _ in 0..self.tries {
            // A change after the plan has failed would change nothing.
            let from = self.rng.below(best.survival.max(1));
            let length = self.rng.choose([8, 32, LOOK, LOOK]);
            let mut changed = self.plan.clone();
            self.monkey.let_go();
            changed[from as usize..(from + length).min(LOOK) as usize]
                .fill_with(|| self.monkey.play());
            let found = prospect(sim, &changed);
            if found > best {
                (self.plan, best) = (changed, found);
            }
        }
    }
}

/// Plays a plan on a clone, up to the first life that it loses.
fn prospect(sim: &DynSim, plan: &[Input]) -> Prospect {
    let (mut sim, mut log) = (sim.clone(), EventLog::default());
    let first = sim.game.status();
    let (mut prospect, mut score) = (Prospect::default(), first.score);
    for (age, &input) in (0..).zip(plan) {
        sim.step(input, Some(&mut log));
        let status = sim.game.status();
        let points = i64::from(status.score) - i64::from(score);
        score = status.score;
        prospect.gain += points * i64::from(2 * LOOK - age);
        prospect.levels = status.level.saturating_sub(first.level);
        if status.outcome == Outcome::Won {
            prospect.won_after = Some(Reverse(age));
        }
        let mut marks = log.fresh().iter().map(|event| event.kind.mark);
        if sim.is_over() || marks.any(|mark| mark == Some(Mark::Death)) {
            break;
        }
        prospect.survival = age + 1;
    }
    Prospect { safety: prospect.survival.min(DANGER), ..prospect }
}
