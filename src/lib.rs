//! Encore, a retro arcade where every run can be played again.
//!
//! A run is its [`Start`] and one [`Input`] a tick. This library plays the four
//! games, records and verifies their replays, and draws them, all without a
//! window: depend on it with `default-features = false`.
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
#![deny(clippy::float_arithmetic)]

mod api;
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

pub use api::{Error, Game, HEIGHT, Recorder, Replay, Start, WIDTH, verify};
pub use game::Outcome;
pub use session::{Health, Verdict};
pub use sim::{Button, Input};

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
