//! All that any game needs, and that needs no particular game: numbers,
//! rasterizers, sound, replays, runs and search. It has no files, threads or
//! clocks. Each module imports only from those above it in this list.

pub mod sorting;

pub mod text;

pub mod sim;

pub mod raster;

pub mod game;

pub mod art;

#[allow(missing_docs, reason = "only `internal` shows most of it")]
pub mod replay;

pub mod session;

pub mod overlay;

pub mod search;

pub mod audio;
