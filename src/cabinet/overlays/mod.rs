//! What is drawn over a game's own picture.

pub mod hints;
pub mod transport;
