//! The games. None of them knows another.

mod breakout;
mod halls;

use crate::game::Registry;

/// Every game, in the order of the menu.
pub static GAMES: Registry = Registry(&[&halls::GAME, &breakout::GAME]);
