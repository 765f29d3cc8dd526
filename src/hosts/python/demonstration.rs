//! A replay, read as the steps of an environment.

use pyo3::prelude::*;

use super::episode::rewarded;
use super::replay::Replay;
use super::setup::Setup;
use super::sight::Memory;
use crate::engine::game::Outcome;
use crate::engine::session::Run;
use crate::engine::sim::Input;

/// What `Replay.steps` is built on.
#[pyclass(module = "encore_arcade._native")]
pub struct Demonstration {
    setup: Setup,
    run: Run,
    inputs: Vec<Input>,
    memory: Memory,
}

#[pymethods]
impl Demonstration {
    #[new]
    fn new(setup: Setup, replay: &Replay) -> PyResult<Self> {
        let mut playback = replay.playback()?;
        let run = playback.run().clone();
        let inputs =
            std::iter::from_fn(|| playback.advance().map(Run::input)).collect();
        Ok(Self { setup, run, inputs, memory: Memory::default() })
    }

    /// The observation. Take it once at the start, and once after each step.
    fn look<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let Self { setup, run, memory, .. } = self;
        Ok(setup
            .sight
            .array(py, None, |out| setup.sight.look(run, memory, out))?
            .0)
    }

    /// Plays a step, if there is one. It gives the action that was held longest,
    /// the reward, whether the game has ended, whether the replay has without
    /// that, and whether the action is just what was held throughout.
    fn step(&mut self) -> Option<(u8, f64, bool, bool, bool)> {
        let Self { setup, run, inputs, .. } = self;
        let rest = &inputs[run.tick() as usize..];
        let held = &rest[..rest.len().min(setup.frameskip as usize)];
        let actions = Vec::from_iter(
            held.iter().map(|&it| setup.actions.nearest(it, run)),
        );
        let ticks_of =
            |action: &&u8| actions.iter().filter(|it| it == action).count();
        let &action = actions.iter().rev().max_by_key(ticks_of)?;
        let is_exact = held.iter().all(|&it| it == setup.actions.input(action));
        let reward = rewarded(run, held.iter().copied());
        let terminated = run.status().outcome != Outcome::Playing;
        Some((
            action,
            reward,
            terminated,
            !terminated && held.len() == rest.len(),
            is_exact,
        ))
    }
}
