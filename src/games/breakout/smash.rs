//! The smash: `fire` at the moment of a return.

use super::ball::{Ball, Rest};
use super::editions::Chain;
use super::events::{SMASH, WHIFF};
use super::paddle;
use super::rules::Breakout;
use crate::make::geometry::Fx;
use crate::make::{Button, Events, Pad, Timer};

/// Ticks from one swing to the next, so that mashing does not serve.
pub const RECOVERY: u32 = 24;
/// No smashed ball is faster, so that it can be followed from the lowest brick.
const TOP_SPEED: Fx = Fx::px(6);

impl Breakout {
    /// How far this ball flies in a tick.
    pub fn speed_of(&self, ball: &Ball) -> Fx {
        match ball.smash {
            Some(_) => TOP_SPEED.min(self.speed() * 4 / 3),
            None => self.speed(),
        }
    }

    /// Whether a ball that met the paddle now would be smashed.
    pub fn is_swinging(&self) -> bool {
        self.swing.is_some_and(|it| RECOVERY - it.left() <= self.params.leeway)
    }

    /// Swings if `fire` is pressed, which smashes what has just been returned.
    pub fn swing(&mut self, pad: Pad, events: &mut Events) {
        self.swing.take_if(Timer::tick);
        self.judge_swing(events);
        // Where a swing can miss, the press that serves a ball is none.
        let serves = self.rally.is_some()
            && self.balls.iter().any(|ball| ball.hold != Rest::Free);
        let ready =
            self.params.smash.is_some() && self.swing.is_none() && !serves;
        if ready && pad.pressed.has(Button::Fire) {
            self.swing = Some(Timer::of(RECOVERY));
            if let Some(rally) = &mut self.rally {
                rally.is_open = true;
            }
            for n in 0..self.balls.len() {
                // Harming a brick also ends a ball's idleness, but higher up.
                let Ball { idle, falling, at, .. } = self.balls[n];
                if idle < self.params.leeway
                    && !falling
                    && at.y > Fx::px(paddle::TOP - 32)
                {
                    self.smash(n, events);
                }
            }
        }
    }

    /// A swing that has ended without meeting a ball costs the chain, and for a
    /// moment half of the paddle.
    fn judge_swing(&mut self, events: &mut Events) {
        let has_ended = !self.is_swinging();
        if let Some(rally) =
            self.rally.as_mut().filter(|it| it.is_open && has_ended)
        {
            let at = self.paddle.hitbox().centre.point();
            events.emit(&WHIFF, at);
            rally.end(at, events);
            self.paddle.pinch();
        }
    }

    /// Smashes ball `n`, if it is free.
    pub fn smash(&mut self, n: usize, events: &mut Events) {
        let ball = &mut self.balls[n];
        if let Some(rally) = &mut self.rally {
            rally.is_open = false;
        }
        if ball.hold != Rest::Free {
            return;
        }
        ball.smash = self.params.smash;
        events.emit(&SMASH, ball.at.point());
        if let (Some(rally), Chain::OfSmashes { longest }) =
            (&mut self.rally, self.params.chain)
        {
            rally.add(longest, ball.at.point(), events);
        }
    }
}
