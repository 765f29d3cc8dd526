//! Players that are programs.

use std::any::Any;

use super::DynGame;
use crate::sim::Input;

/// A program that plays one game. It has the same buttons as a person.
pub trait Bot: Default + Send + 'static {
    /// The game that it plays.
    type Game: DynGame;

    /// What to hold during the next tick.
    fn play(&mut self, game: &Self::Game) -> Input;
}

/// Any game's bot.
pub struct DynBot(Box<Play>);

type Play = dyn FnMut(&dyn Any) -> Input + Send;

impl DynBot {
    /// A bot that has seen nothing yet.
    pub fn of<B: Bot>() -> Self {
        let mut bot = B::default();
        Self(Box::new(move |game| {
            bot.play(game.downcast_ref().expect("a mode's bot plays its game"))
        }))
    }

    /// What to hold during the next tick.
    pub fn play(&mut self, game: &dyn DynGame) -> Input {
        self.0(game)
    }
}
