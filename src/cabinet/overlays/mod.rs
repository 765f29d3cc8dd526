//! What is drawn over a game's own picture.

pub mod hints;
mod hit_boxes;
mod race;
pub mod transport;

pub use hit_boxes::draw_hit_boxes;
pub use race::{amount, draw_badge, draw_race, ordinal};
