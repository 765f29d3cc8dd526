//! The hosts, which own the outside world: files, threads, clocks, windows and
//! terminals. A browser has `web` alone.

#[cfg(not(target_family = "wasm"))]
pub mod check;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(all(feature = "desktop", not(target_family = "wasm")))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod export;
#[cfg(feature = "python")]
pub mod python;
#[cfg(not(target_family = "wasm"))]
pub mod store;
#[cfg(not(target_family = "wasm"))]
pub mod system;
#[cfg(target_family = "wasm")]
mod web;

use std::process::ExitCode;

use crate::engine::game::Registry;

/// Runs a game as a whole program. Call it from `main`.
///
/// Give it a `&'static` [`GameInfo`](crate::engine::game::GameInfo), or for several
/// games a [`Registry`]. With no arguments the program opens its window, and
/// `--help` lists its commands.
pub fn run(games: impl Into<Registry>) -> ExitCode {
    #[cfg(not(target_family = "wasm"))]
    return cli::main(games.into());
    #[cfg(target_family = "wasm")]
    return web::main(games.into());
}
