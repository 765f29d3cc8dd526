//! Encore, a retro arcade where every run can be played again.
//!
//! - To **make a game of your own**, go to [`make`].
//! - To **read the source**, begin with the [`tour`].
//! - To **play Encore's four games from a program**, stay here. A run is its
//!   [`Start`] and one [`Input`] a tick. None of this needs a window, so you can
//!   depend on it with `default-features = false`.
//!
//! ```
//! use encore::{Button, Health, Recorder, Replay, Start, HEIGHT, WIDTH};
//!
//! // Play, and record.
//! let start = Start::new("swarm", "classic", 7)?.with_rules(1);
//! let mut file = Vec::new();
//! let mut recorder = Recorder::new(&start, &mut file)?;
//! for _ in 0..120 {
//!     recorder.step(Button::Fire.into())?;
//! }
//! let score = recorder.game().score();
//! recorder.finish()?;
//!
//! // Verify.
//! assert_eq!(encore::verify(&file[..]).status, Health::Ok);
//!
//! // Play it again, and draw its last tick.
//! let mut replay = Replay::new(&file[..])?;
//! while replay.step()? {}
//! assert!(score > 0 && replay.game().score() == score);
//! let mut rgba = vec![0; WIDTH * HEIGHT * 4];
//! replay.game().draw(&mut rgba);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![deny(missing_docs)]
#![deny(clippy::float_arithmetic)]

mod api;
// A page uses only some of these two. Any other build finds what nothing uses.
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
#[allow(missing_docs, reason = "only `internal` shows any of it")]
mod cabinet;
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod engine;
mod games;
mod hosts;
pub mod make;
#[cfg(doc)]
pub mod tour;

#[doc(hidden)]
pub mod internal;

pub use api::{
    Bot, Button, Error, Event, Game, HEIGHT, Mode, Recorder, Replay, Skill,
    Start, WIDTH, modes, verify,
};
pub use engine::game::Outcome;
pub use engine::session::{Health, Verdict};
pub use engine::sim::Input;
#[doc(no_inline)]
pub use serde_json::Value;

/// What the Python package `encore_arcade` is built on.
#[cfg(feature = "python")]
#[pyo3::pymodule]
fn _native(module: &pyo3::Bound<pyo3::types::PyModule>) -> pyo3::PyResult<()> {
    hosts::python::fill(module, games::GAMES)
}

/// Has `cargo test` run the manual's Rust.
#[cfg(doctest)]
#[doc = include_str!("../docs/agents.md")]
struct Manual;
