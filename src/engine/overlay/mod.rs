//! What is drawn over a game's own picture, on screen and in exports.

mod hit_boxes;
mod lamps;
mod race;

pub use hit_boxes::draw_hit_boxes;
pub use lamps::draw_pad;
pub use race::{
    GHOST_COLOURS, amount, draw_badge, draw_race, draw_speed, draw_speed_at,
};
