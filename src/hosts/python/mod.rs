//! Encore for Python. This is the module `_native`; the package around it, in
//! `encore_arcade/`, checks arguments and speaks Gymnasium's language.

#![allow(clippy::float_arithmetic, reason = "floats only leave the games here")]

mod actions;
mod batch;
mod crew;
mod demonstration;
mod env;
mod episode;
mod errors;
mod grey;
mod objects;
mod replay;
mod seat;
mod setup;
mod sight;

use pyo3::prelude::*;

use crate::engine::game::Registry;

/// Puts all that Python sees into its module.
pub fn fill(module: &Bound<PyModule>, games: Registry) -> PyResult<()> {
    setup::GAMES.get_or_init(|| games);
    let editions = games.modes().flat_map(|it| {
        (1..=it.newest().0).map(move |rules| (it.game.id, it.mode.id, rules))
    });
    module.add("EDITIONS", Vec::from_iter(editions))?;
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("BOUND", objects::BOUND)?;
    module.add("GAUGES", objects::GAUGES)?;
    module.add("NEAREST", objects::NEAREST_ROWS)?;
    module.add("COLUMNS", objects::COLUMNS)?;
    module.add_class::<setup::Setup>()?;
    module.add_class::<env::Env>()?;
    module.add_class::<env::Snapshot>()?;
    module.add_class::<batch::Batch>()?;
    module.add_class::<replay::Replay>()?;
    module.add_class::<demonstration::Demonstration>()
}
