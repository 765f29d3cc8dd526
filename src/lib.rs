//! Encore, a retro arcade where every run can be played again.

#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

mod audio;
mod cabinet;
mod cli;
mod console;
#[cfg(feature = "desktop")]
mod desktop;
mod export;
mod game;
mod games;
mod kit;
mod output;
mod raster;
mod replay;
mod session;
mod sim;
mod store;
mod text;

/// What the program, the tests and the benchmarks need. It promises nothing.
#[doc(hidden)]
pub mod internal {
    pub use crate::audio::*;
    pub use crate::cabinet::*;
    pub use crate::cli::main;
    pub use crate::export::*;
    pub use crate::game::*;
    pub use crate::games::*;
    pub use crate::output::*;
    pub use crate::raster::*;
    pub use crate::replay::*;
    pub use crate::session::*;
    pub use crate::sim::*;
    pub use crate::store::*;
}
