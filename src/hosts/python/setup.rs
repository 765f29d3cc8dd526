//! What an environment is made with.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use pyo3::prelude::*;
use pyo3::types::PyType;

use super::actions::Actions;
use super::errors::bad_value;
use super::objects;
use super::sight::{Sight, View};
use crate::engine::game::{EditionNumber, Medals, Registry};
use crate::engine::replay::Start;
use crate::engine::session::{Rivals, Run, Wish};
use crate::engine::sim::Seed;

/// The games, from the moment that the module is imported.
pub static GAMES: OnceLock<Registry> = OnceLock::new();

/// Those games.
pub fn games() -> Registry {
    *GAMES.get().expect("the module has been imported")
}

/// The game, the mode, the rules, the observation, the ticks of a step, the
/// stack, and the folder for replays.
type Arguments =
    (String, String, u32, String, u32, Option<usize>, Option<PathBuf>);

/// An edition, and how it is seen and stepped. A clone costs little.
#[pyclass(frozen, from_py_object, module = "encore_arcade._native")]
#[derive(Clone)]
pub struct Setup {
    arguments: Arc<Arguments>,
    /// Tick 0 on some seed.
    pub sample: Run,
    pub actions: Arc<Actions>,
    pub sight: Sight,
    pub frameskip: u32,
}

impl Setup {
    /// Tick 0 on a seed.
    pub fn start(&self, seed: Seed) -> Run {
        let start = Start { seed, ..self.sample.start().clone() };
        let mut run = Run::new(games(), start).expect("any seed will do");
        run.mute();
        run
    }

    /// The folder that gets every episode, if there is one.
    pub fn record_dir(&self) -> Option<&PathBuf> {
        let (.., folder) = &*self.arguments;
        folder.as_ref()
    }

    /// Whether an episode of `other` can go on here.
    pub fn is_like(&self, other: &Self) -> bool {
        self.sample.start() == other.sample.start()
            && (self.sight, self.frameskip) == (other.sight, other.frameskip)
    }
}

#[pymethods]
impl Setup {
    #[new]
    fn new(arguments: Arguments) -> PyResult<Self> {
        let (game, mode, rules, view, frameskip, stack, _) = &arguments;
        let (mode, rules) = (Some(&**mode), Some(EditionNumber(*rules)));
        let wish = Wish { game, mode, rules, seed: Seed(0), levels: None };
        let sample = wish.run(games()).map_err(bad_value)?;
        Ok(Self {
            actions: Actions::of(sample.edition().controls).into(),
            sight: Sight { view: View::named(view)?, stack: *stack },
            frameskip: *frameskip,
            sample,
            arguments: arguments.into(),
        })
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> (Bound<'py, PyType>, (Arguments,)) {
        (py.get_type::<Self>(), ((*self.arguments).clone(),))
    }

    /// The shape of one observation.
    fn shape(&self) -> Vec<usize> {
        self.sight.shape()
    }

    fn action_meanings(&self) -> Vec<String> {
        self.actions.meanings()
    }

    /// The name of each gauge, and the reading that is shown as 1.
    fn gauges(&self) -> Vec<(&'static str, u32)> {
        objects::gauges_of(&self.sample)
    }

    /// What bronze, silver and gold take on a seed. Only a race needs one.
    fn medals(
        &self,
        py: Python,
        seed: Option<u64>,
    ) -> PyResult<Option<[u32; 3]>> {
        let needs_seed = matches!(self.sample.edition().medals, Medals::BySeed);
        if needs_seed && seed.is_none() {
            return Err(bad_value(
                "a race's medals depend on its seed: give one, as in \
                 medals(env_id, seed=7)",
            ));
        }
        let run = self.start(Seed(seed.unwrap_or(0)));
        Ok(py.detach(|| Some(Rivals::targets_of(&run)?.marks)))
    }
}
