//! One type for all games, so that nothing above them is generic.

use std::any::Any;

use serde_json::value::RawValue;

use super::view::state_of;
use super::{Detail, Game, Sim};

/// `.ci/page` turns it off.
const TRACES: bool = !cfg!(page);

/// The simulation of any game.
pub type DynSim = Sim<dyn DynGame>;

/// A game of any type. Every [`Game`] that is `Clone` is one.
pub trait DynGame: Game + Any {
    /// A clone.
    #[doc(hidden)]
    fn copy(&self) -> Box<dyn DynGame>;

    /// Its [view](Game::view) as JSON. A page, which traces nothing, is built
    /// without the code for that.
    #[doc(hidden)]
    fn state(&self, detail: Detail) -> Box<RawValue>;
}

impl<G: Game + Clone> DynGame for G {
    fn copy(&self) -> Box<dyn DynGame> {
        Box::new(self.clone())
    }

    fn state(&self, detail: Detail) -> Box<RawValue> {
        if TRACES { state_of(self, detail) } else { Box::default() }
    }
}

impl Clone for Box<dyn DynGame> {
    fn clone(&self) -> Self {
        (**self).copy()
    }
}
