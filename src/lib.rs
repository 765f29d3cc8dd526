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

// The core: no files, threads, clocks or terminal.
mod api;
mod audio;
mod cabinet;
mod game;
mod games;
mod kit;
mod raster;
mod replay;
mod session;
mod sim;
mod text;

// The hosts, which own the outside world. A browser has none of these.
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod console;
#[cfg(all(feature = "desktop", not(target_family = "wasm")))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod export;
#[cfg(not(target_family = "wasm"))]
mod files;
#[cfg(not(target_family = "wasm"))]
mod output;
#[cfg(not(target_family = "wasm"))]
mod store;

#[doc(hidden)]
pub mod internal;

pub use api::{Error, Game, HEIGHT, Recorder, Replay, Start, WIDTH, verify};
pub use game::Outcome;
pub use session::{Health, Verdict};
pub use sim::{Button, Input};
