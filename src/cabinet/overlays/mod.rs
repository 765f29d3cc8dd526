//! What is drawn over a game's own picture.

pub mod hints;
mod race;
pub mod transport;

pub use race::{amount, draw_badge, draw_race, ordinal};
