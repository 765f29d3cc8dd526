//! Players that are programs.

use std::any::Any;

use super::human::Human;
use super::{DynGame, DynSim, Scout, Skill};
use crate::engine::sim::{Input, Seed};

/// A program that plays one game. It has the same buttons as a person. Give it
/// to a [`Mode`](super::Mode) as `bot: Some(DynBot::of::<MyBot>)`.
pub trait Bot: Send + 'static {
    /// The game that it plays.
    type Game: DynGame;

    /// One that has seen nothing yet. It may ignore `skill`, or plan less far
    /// for a lower one. A person's delays and slips are added for it.
    fn new(skill: Option<Skill>) -> Self;

    /// What to hold during the next tick.
    fn play(&mut self, game: &Self::Game) -> Input;
}

/// Any game's bot, at any skill.
pub struct DynBot {
    wish: Box<Wish>,
    human: Option<Human>,
}

type Wish = dyn FnMut(&DynSim) -> Input + Send;

impl DynBot {
    /// A bot that has seen nothing yet. Without a skill it is flawless, and
    /// with one the seed decides its slips.
    pub fn of<B: Bot>(skill: Option<Skill>, seed: Seed) -> Self {
        let mut bot = B::new(skill);
        let wish = move |sim: &DynSim| {
            let game: &dyn Any = &*sim.game;
            bot.play(game.downcast_ref().expect("a mode's bot plays its game"))
        };
        Self::wishing(Box::new(wish), skill, seed)
    }

    /// The bot of a mode that has none of its own.
    pub(crate) fn scouting(
        mut scout: Scout,
        skill: Option<Skill>,
        seed: Seed,
    ) -> Self {
        Self::wishing(Box::new(move |sim| scout.play(sim)), skill, seed)
    }

    fn wishing(wish: Box<Wish>, skill: Option<Skill>, seed: Seed) -> Self {
        Self { wish, human: skill.map(|it| Human::new(it.handicap(), seed)) }
    }

    /// What to hold during the next tick. It must be asked on every tick.
    #[doc(hidden)]
    pub fn play(&mut self, sim: &DynSim) -> Input {
        match &mut self.human {
            Some(human) => human.play(sim, &mut self.wish),
            None => (self.wish)(sim),
        }
    }
}
