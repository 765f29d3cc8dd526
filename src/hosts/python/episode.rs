//! One run of an environment.

use std::iter::repeat_n;

use super::setup::Setup;
use super::sight::Memory;
use crate::engine::game::{Outcome, Ranking};
use crate::engine::replay::{Source, notes_of};
use crate::engine::session::{Recorder, Run};
use crate::engine::sim::{Input, SECOND, Seed};

/// An episode is cut off after half an hour, as Atari's are.
pub const LONGEST: u32 = 30 * 60 * SECOND;

/// Plays some ticks, and gives their reward: the points that they brought. In a
/// race each second also costs one, so that the quickest win earns the most.
pub fn rewarded(run: &mut Run, inputs: impl Iterator<Item = Input>) -> f64 {
    let (tick, score) = (run.tick(), run.status().score);
    inputs.for_each(|input| run.step(input));
    let points = f64::from(run.status().score) - f64::from(score);
    match run.edition().ranking {
        Ranking::Time => {
            points - f64::from(run.tick() - tick) / f64::from(SECOND)
        }
        Ranking::Score | Ranking::Level => points,
    }
}

/// How an episode stands.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    pub terminated: bool,
    pub truncated: bool,
    pub score: u32,
    pub tick: u32,
    pub seed: u64,
}

impl Standing {
    /// Whether it can take no more steps.
    pub fn has_ended(self) -> bool {
        self.terminated || self.truncated
    }
}

/// A run, and the actions that led to it. No fingerprint is taken as it goes: its
/// replay is made by playing those again.
#[derive(Clone)]
pub struct Episode {
    pub run: Run,
    actions: Vec<u8>,
    pub memory: Memory,
}

/// An episode as it is pickled: its seed and its actions.
pub type Pickled = (u64, Vec<u8>);

impl Episode {
    /// One that has taken no step.
    pub fn new(setup: &Setup, seed: Seed) -> Self {
        let (actions, memory) = Default::default();
        Self { run: setup.start(seed), actions, memory }
    }

    /// Holds an action for a step, and gives the reward.
    pub fn step(&mut self, setup: &Setup, action: u8) -> f64 {
        self.actions.push(action);
        let ticks =
            setup.frameskip.min(LONGEST.saturating_sub(self.run.tick()));
        rewarded(
            &mut self.run,
            repeat_n(setup.actions.input(action), ticks as usize),
        )
    }

    /// Writes its observation. Do so once at its start, and once after each step.
    pub fn look(&mut self, setup: &Setup, out: &mut [u8]) {
        setup.sight.look(&self.run, &mut self.memory, out);
    }

    /// How it stands.
    pub fn standing(&self) -> Standing {
        let (status, tick) = (self.run.status(), self.run.tick());
        let terminated = status.outcome != Outcome::Playing;
        Standing {
            terminated,
            truncated: !terminated && tick >= LONGEST,
            score: status.score,
            tick,
            seed: self.run.start().seed.0,
        }
    }

    /// Its replay, as far as it has got.
    pub fn replay(&self, setup: &Setup) -> std::io::Result<Vec<u8>> {
        let first = setup.start(self.run.start().seed);
        let mut recorder =
            Recorder::new(first, Source::Bot, notes_of("agent"), Vec::new())?;
        for tick in 0..self.run.tick() {
            let action = self.actions[(tick / setup.frameskip) as usize];
            recorder.step(setup.actions.input(action))?;
        }
        recorder.finish()?;
        Ok(std::mem::take(recorder.out()))
    }

    /// All that decides it.
    pub fn pickled(&self) -> Pickled {
        (self.run.start().seed.0, self.actions.clone())
    }

    /// Plays a pickled episode again, looking only at what its stack still holds.
    pub fn unpickled(
        setup: &Setup,
        (seed, actions): Pickled,
    ) -> pyo3::PyResult<Self> {
        let mut episode = Self::new(setup, Seed(seed));
        let stack = setup.sight.stack.unwrap_or(0);
        for done in 0..=actions.len() {
            if actions.len() - done < stack {
                let mut seen =
                    vec![0_u32; setup.sight.bytes() / size_of::<u32>()];
                episode.look(setup, bytemuck::cast_slice_mut(&mut seen));
            }
            if let Some(&action) = actions.get(done) {
                episode.step(setup, setup.actions.checked(action.into())?);
            }
        }
        Ok(episode)
    }
}
