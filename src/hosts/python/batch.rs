//! Many environments that step together, without Python's lock. Each has its own
//! state and its own part of the arrays, so threads change no result.

use std::io;

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::crew::Crew;
use super::env::{picture, reset_needed};
use super::episode::Standing;
use super::seat::{PickledSeat, Seat};
use super::setup::Setup;

/// How many parts of a step there are for each thread. More keep the threads
/// level, and fewer keep them from waiting for their turn to take one.
const TASKS: usize = 16;

/// What one environment's step came to.
#[derive(Clone, Copy, Default)]
struct Turn {
    reward: f64,
    standing: Standing,
}

type Array<'py, T> = Bound<'py, PyArray1<T>>;
/// The observations and the rewards; whether each is terminated, and truncated;
/// and each one's score, tick and seed.
type Arrays<'py> = (
    Bound<'py, PyAny>,
    Array<'py, f64>,
    Array<'py, bool>,
    Array<'py, bool>,
    Array<'py, i64>,
    Array<'py, i64>,
    Array<'py, u64>,
);

/// What `EncoreVectorEnv` is built on.
#[pyclass(module = "encore_arcade._native")]
pub struct Batch {
    setup: Setup,
    seats: Vec<Seat>,
    crew: Crew,
}

impl Batch {
    /// Has `work` done for each seat, with its number and its observation's bytes.
    fn for_all<'py>(
        &mut self,
        py: Python<'py>,
        work: impl Fn(&Setup, usize, &mut Seat, &mut [u8]) -> io::Result<f64> + Sync,
    ) -> PyResult<Arrays<'py>> {
        self.crew.start()?;
        let Self { setup, seats, crew } = self;
        let turn = |n: usize, seat: &mut Seat, out: &mut [u8]| {
            let reward = work(setup, n, seat, out)?;
            let standing = seat.episode.as_ref().map(|it| it.standing());
            Ok(Turn { reward, standing: standing.unwrap_or_default() })
        };
        let (count, size) = (seats.len(), setup.sight.bytes());
        let mut turns = Vec::from_iter((0..count).map(|_| Ok(Turn::default())));
        let (seen, ()) = setup.sight.array(py, Some(count), |out| {
            let outs = out.chunks_mut(size);
            let mut all = Vec::from_iter(
                seats.iter_mut().zip(outs).zip(&mut turns).enumerate(),
            );
            let tasks = all.chunks_mut(count.div_ceil(TASKS * crew.threads()));
            py.detach(|| {
                crew.share(tasks, |task| {
                    for (n, ((seat, out), result)) in task {
                        **result = turn(*n, seat, out);
                    }
                });
            });
        })?;
        let turns = turns.into_iter().collect::<io::Result<Vec<_>>>()?;
        let standings = || turns.iter().map(|turn| turn.standing);
        Ok((
            seen,
            PyArray1::from_iter(py, turns.iter().map(|turn| turn.reward)),
            PyArray1::from_iter(py, standings().map(|it| it.terminated)),
            PyArray1::from_iter(py, standings().map(|it| it.truncated)),
            PyArray1::from_iter(py, standings().map(|it| it.score.into())),
            PyArray1::from_iter(py, standings().map(|it| it.tick.into())),
            PyArray1::from_iter(py, standings().map(|it| it.seed)),
        ))
    }

    /// Fails for the first seat of which `is_stuck` holds.
    fn ensure_none(
        &self,
        is_stuck: impl Fn(usize, &Seat) -> bool,
    ) -> PyResult<()> {
        match self.seats.iter().enumerate().find(|&(n, seat)| is_stuck(n, seat))
        {
            Some((n, seat)) => {
                Err(reset_needed(&format!(" in environment {n}"), seat))
            }
            None => Ok(()),
        }
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        setup: Setup,
        seats: Vec<PickledSeat>,
        threads: usize,
    ) -> PyResult<Self> {
        let seats = seats.into_iter().map(|it| Seat::unpickled(&setup, it));
        Ok(Self {
            seats: seats.collect::<PyResult<_>>()?,
            setup,
            crew: Crew::new(threads),
        })
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyType>, (Setup, Vec<PickledSeat>, usize)) {
        let seats = self.seats.iter().map(Seat::pickled).collect();
        (
            py.get_type::<Self>(),
            (self.setup.clone(), seats, self.crew.threads()),
        )
    }

    /// Resets those that `mask` marks, each perhaps with a new stream of seeds, or
    /// on an exact seed. The others' observations are left blank, unless it `recalls`
    /// them.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        mask: Vec<bool>,
        streams: Vec<Option<u64>>,
        seeds: Vec<Option<u64>>,
        recalls: bool,
    ) -> PyResult<Arrays<'py>> {
        self.ensure_none(|n, seat| !mask[n] && seat.episode.is_none())?;
        self.for_all(py, |setup, n, seat, out| {
            if mask[n] {
                streams[n].into_iter().for_each(|stream| seat.seed(stream));
                seat.reset(setup, seeds[n])?.look(setup, out);
            } else if let Some(episode) =
                seat.episode.as_ref().filter(|_| recalls)
            {
                setup.sight.recall(&episode.run, &episode.memory, out);
            } else {
                out.fill(0);
            }
            Ok(0.0)
        })
    }

    /// Steps each. One whose episode has ended is reset instead, if it `may_reset`.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
        may_reset: bool,
    ) -> PyResult<Arrays<'py>> {
        self.ensure_none(|_, seat| match may_reset {
            true => seat.episode.is_none(),
            false => seat.needs_reset(),
        })?;
        let checked = |&action: &i64| self.setup.actions.checked(action);
        let actions = actions
            .as_array()
            .iter()
            .map(checked)
            .collect::<PyResult<Vec<_>>>()?;
        self.for_all(py, |setup, n, seat, out| {
            if !seat.needs_reset() {
                return seat.step(setup, actions[n], out);
            }
            seat.reset(setup, None)?.look(setup, out);
            Ok(0.0)
        })
    }

    fn render<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.seats.iter().map(|seat| picture(py, seat)).collect()
    }

    fn close(&mut self) -> PyResult<()> {
        Ok(self.seats.iter_mut().try_for_each(|seat| seat.save(&self.setup))?)
    }
}
