//! A player who presses buttons at random.

use super::{Controls, DynGame};
use crate::engine::sim::{HEIGHT, Input, Rng, WIDTH};

/// Holds one of a mode's moves for a while, and then another.
#[derive(Clone)]
pub struct Monkey {
    moves: Vec<Input>,
    has_mouse: bool,
    rng: Rng,
    held: Input,
    ticks_left: u32,
}

impl Monkey {
    /// One for a game with these controls, whose whims `rng` decides.
    pub fn new(game: &dyn DynGame, controls: &Controls, rng: Rng) -> Self {
        Self {
            moves: controls.moves(),
            has_mouse: game.reads_pointer(),
            rng,
            held: Input::IDLE,
            ticks_left: 0,
        }
    }

    /// Lets go, so that the next tick has another move.
    pub fn let_go(&mut self) {
        self.ticks_left = 0;
    }

    /// What to hold during the next tick.
    pub fn play(&mut self) -> Input {
        if self.ticks_left == 0 {
            let rng = &mut self.rng;
            // Short holds are the likelier.
            let longest = rng.choose([4, 16, 64]);
            self.ticks_left = 1 + rng.below(longest);
            self.held = self.moves[rng.below(self.moves.len() as u32) as usize];
            if self.has_mouse && rng.one_in(2) {
                let (x, y) = (rng.within(0..=WIDTH), rng.within(0..=HEIGHT));
                self.held = self.held.pointing_at(x, y);
            }
        }
        self.ticks_left -= 1;
        self.held
    }
}
