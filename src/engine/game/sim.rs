//! The bare simulation. Every tick of every game is played here.

use super::{Game, Outcome};
use crate::engine::sim::{
    EventLog, Events, Fact, Fingerprint, Input, LONGEST_RUN, Pad,
};

/// A game's state, the last input and the tick: all that decides how a run
/// goes on, and nothing else, so that a search can clone it freely.
///
/// Decides released runs: what reaches [`Game::tick`], and what is hashed.
pub struct Sim<G: ?Sized> {
    pub game: Box<G>,
    input: Input,
    tick: u32,
}

impl<G: ?Sized> Clone for Sim<G>
where
    Box<G>: Clone,
{
    fn clone(&self) -> Self {
        Self { game: self.game.clone(), input: self.input, tick: self.tick }
    }
}

impl<G: Game + ?Sized> Sim<G> {
    /// Tick 0.
    pub fn new(game: Box<G>) -> Self {
        Self { game, input: Input::IDLE, tick: 0 }
    }

    /// Plays one tick, unless the run is over. Its events go to `log`, if
    /// there is one.
    #[inline(always)]
    pub fn step(&mut self, mut input: Input, log: Option<&mut EventLog>) {
        if self.is_over() {
            return;
        }
        input.pointer.take_if(|_| !self.game.reads_pointer());
        let pad = Pad::new(self.input, input);
        let events = &mut Events::on(self.tick + 1, log);
        self.game.tick(pad, events);
        // Only now, so that a tick which panics has not been played.
        (self.input, self.tick) = (input, self.tick + 1);
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The input of the last tick, as the game got it.
    pub fn input(&self) -> Input {
        self.input
    }

    /// Whether the game has ended, or the run is as long as one can be.
    pub fn is_over(&self) -> bool {
        self.game.status().outcome != Outcome::Playing
            || self.tick >= LONGEST_RUN
    }

    /// A hash of the tick, the buttons and the game's facts.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of_facts(|out| {
            self.tick.feed(out);
            self.input.buttons.feed(out);
            self.game.feed_facts(out);
        })
    }
}
