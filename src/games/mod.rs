//! The games. None of them knows another.

pub mod breakout;
mod eater;
mod halls;
mod kit;
mod swarm;

use crate::make::modes::Registry;

/// Every game, in the order of the menu.
pub static GAMES: Registry = Registry {
    id: "encore",
    title: "Encore",
    list: &[&halls::GAME, &swarm::GAME, &breakout::GAME, &eater::GAME],
};
