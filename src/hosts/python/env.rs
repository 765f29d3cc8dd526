//! One environment.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};
use pyo3::{import_exception, intern};

use super::episode::{Episode, Pickled, Standing};
use super::errors::bad_value;
use super::replay::Replay;
use super::seat::{PickledSeat, Seat};
use super::setup::Setup;
use super::sight::{Sight, View};
use crate::engine::game::Detail;

import_exception!(gymnasium.error, ResetNeeded);

/// The error for a step that comes before a reset, or after an episode's end.
pub fn reset_needed(which: &str, seat: &Seat) -> PyErr {
    ResetNeeded::new_err(match seat.episode {
        Some(_) => format!("the episode{which} has ended: call reset()"),
        None => format!("there is no episode{which} yet: call reset() first"),
    })
}

/// A seat's picture, as `render` gives it.
pub fn picture<'py>(
    py: Python<'py>,
    seat: &Seat,
) -> PyResult<Bound<'py, PyAny>> {
    let run = &seat.begun()?.run;
    Ok(Sight::PICTURE.array(py, None, |out| View::Rgb.write(run, out))?.0)
}

/// The observation, the reward, whether it is terminated or truncated, and `info`.
type Step<'py> = (Bound<'py, PyAny>, f64, bool, bool, Bound<'py, PyDict>);

/// What `EncoreEnv` is built on.
#[pyclass(module = "encore_arcade._native")]
pub struct Env {
    setup: Setup,
    seat: Seat,
}

#[pymethods]
impl Env {
    #[new]
    fn new(setup: Setup, seat: PickledSeat) -> PyResult<Self> {
        Ok(Self { seat: Seat::unpickled(&setup, seat)?, setup })
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyType>, (Setup, PickledSeat)) {
        (py.get_type::<Self>(), (self.setup.clone(), self.seat.pickled()))
    }

    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        stream: Option<u64>,
        seed: Option<u64>,
    ) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyDict>)> {
        stream.into_iter().for_each(|stream| self.seat.seed(stream));
        let (setup, episode) =
            (&self.setup, self.seat.reset(&self.setup, seed)?);
        let (seen, ()) =
            setup.sight.array(py, None, |out| episode.look(setup, out))?;
        Ok((seen, info(py, episode.standing())?))
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        action: i64,
    ) -> PyResult<Step<'py>> {
        let Self { setup, seat } = self;
        if seat.needs_reset() {
            return Err(reset_needed("", seat));
        }
        let action = setup.actions.checked(action)?;
        let (seen, reward) =
            setup.sight.array(py, None, |out| seat.step(setup, action, out))?;
        let now = seat.begun()?.standing();
        Ok((seen, reward?, now.terminated, now.truncated, info(py, now)?))
    }

    fn render<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        picture(py, &self.seat)
    }

    /// All that a player can see, as JSON.
    fn state(&self) -> PyResult<String> {
        Ok(self.seat.begun()?.run.game().state(Detail::Lean).get().into())
    }

    fn replay(&self) -> PyResult<Replay> {
        Replay::new(self.seat.begun()?.replay(&self.setup)?)
    }

    fn snapshot(&self) -> PyResult<Snapshot> {
        Ok(Snapshot {
            setup: self.setup.clone(),
            episode: self.seat.begun()?.clone(),
        })
    }

    /// Goes to a snapshot, and gives its observation.
    fn restore<'py>(
        &mut self,
        py: Python<'py>,
        snapshot: &Snapshot,
    ) -> PyResult<Bound<'py, PyAny>> {
        let Snapshot { setup, episode } = snapshot;
        if !self.setup.is_like(setup) {
            return Err(bad_value(
                "the state is of another environment, or of one with another \
                 obs_type, frameskip or stack",
            ));
        }
        self.seat.restore(&self.setup, episode.clone())?;
        let recall = |out: &mut [u8]| {
            setup.sight.recall(&episode.run, &episode.memory, out)
        };
        Ok(setup.sight.array(py, None, recall)?.0)
    }

    fn close(&mut self) -> PyResult<()> {
        Ok(self.seat.save(&self.setup)?)
    }
}

fn info(py: Python, standing: Standing) -> PyResult<Bound<PyDict>> {
    let info = PyDict::new(py);
    info.set_item(intern!(py, "score"), standing.score)?;
    info.set_item(intern!(py, "tick"), standing.tick)?;
    info.set_item(intern!(py, "seed"), standing.seed)?;
    Ok(info)
}

/// An episode at some step, to go back to.
#[pyclass(frozen, module = "encore_arcade._native")]
pub struct Snapshot {
    setup: Setup,
    episode: Episode,
}

#[pymethods]
impl Snapshot {
    #[new]
    fn new(setup: Setup, episode: Pickled) -> PyResult<Self> {
        Ok(Self { episode: Episode::unpickled(&setup, episode)?, setup })
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyType>, (Setup, Pickled)) {
        (py.get_type::<Self>(), (self.setup.clone(), self.episode.pickled()))
    }
}
