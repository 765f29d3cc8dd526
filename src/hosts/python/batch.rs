//! Many environments that step together, without Python's lock. Each has its own
//! state and its own part of the arrays, so threads change no result.

use std::io;
use std::process;

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::PyType;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::env::{picture, reset_needed};
use super::episode::Standing;
use super::seat::{PickledSeat, Seat};
use super::setup::Setup;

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
    threads: usize,
    /// With the id of the process that has its threads.
    pool: Option<(u32, ThreadPool)>,
}

impl Batch {
    /// Has `work` done for each seat, with its number and its observation's bytes.
    fn for_all<'py>(
        &mut self,
        py: Python<'py>,
        work: impl Fn(&Setup, usize, &mut Seat, &mut [u8]) -> io::Result<f64> + Sync,
    ) -> PyResult<Arrays<'py>> {
        self.start_threads()?;
        let Self { setup, seats, pool, .. } = self;
        let turn = |(n, (seat, out)): (usize, (&mut Seat, &mut [u8]))| {
            let reward = work(setup, n, seat, out)?;
            let standing = seat.episode.as_ref().map(|it| it.standing());
            Ok(Turn { reward, standing: standing.unwrap_or_default() })
        };
        let (count, size) = (seats.len(), setup.sight.bytes());
        let (seen, turns) = setup.sight.array(py, Some(count), |out| {
            py.detach(|| -> Vec<io::Result<Turn>> {
                let Some((_, pool)) = pool else {
                    let all = seats.iter_mut().zip(out.chunks_mut(size));
                    return all.enumerate().map(turn).collect();
                };
                let all = seats.par_iter_mut().zip(out.par_chunks_mut(size));
                pool.install(|| {
                    all.enumerate().with_max_len(2).map(turn).collect()
                })
            })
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

    /// A process that Python has forked has none of its parent's threads.
    fn start_threads(&mut self) -> PyResult<()> {
        std::mem::forget(
            self.pool.take_if(|(owner, _)| *owner != process::id()),
        );
        if self.threads > 1 && self.pool.is_none() {
            let pool =
                ThreadPoolBuilder::new().num_threads(self.threads).build();
            let pool =
                pool.map_err(|why| PyOSError::new_err(why.to_string()))?;
            self.pool = Some((process::id(), pool));
        }
        Ok(())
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
            threads,
            pool: None,
        })
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyType>, (Setup, Vec<PickledSeat>, usize)) {
        let seats = self.seats.iter().map(Seat::pickled).collect();
        (py.get_type::<Self>(), (self.setup.clone(), seats, self.threads))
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
