//! The screen on which a game is played.

use super::hands::Hands;
use super::screen::{Next, Screen};
use super::take::Take;
use super::{Desk, Stroke, hints, widgets};
use crate::game::{Control, Motion};
use crate::kit::hud;
use crate::kit::palette::{ICE, RED};
use crate::raster::Canvas;
use crate::replay::Source;
use crate::session::Run;
use crate::sim::{Button, Buttons, Point, SCREEN};
use crate::store::Key;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// At tick 0, showing the controls.
    Ready,
    Playing,
    Paused,
    Over,
}

/// A live game.
pub struct Play {
    take: Take,
    hands: Hands,
    phase: Phase,
}

impl Play {
    /// Shows the start of `run` and waits for the player.
    pub fn new(run: Run, desk: &Desk) -> Self {
        let take = Take::new(run, Source::Live, desk);
        Self { take, hands: Hands::default(), phase: Phase::Ready }
    }

    /// The button that a key works here. Its position beats its letter.
    fn button(&self, stroke: Stroke, desk: &Desk) -> Option<Button> {
        let controls = self.take.run().choice().mode.controls;
        let clicked = stroke.key == Key::Click && controls.uses(Control::Mouse);
        let lettered =
            hints::MNEMONICS.into_iter().find(|&(letter, button)| {
                stroke.mnemonic() == Some(letter)
                    && controls.uses(Control::Button(button))
            });
        desk.keymap
            .button(stroke.key)
            .or(clicked.then_some(Button::Fire))
            .or(lettered.map(|pair| pair.1))
    }

    fn push(&mut self, key: Key, button: Button) {
        let arrow = Buttons::ARROWS.has(button);
        match self.phase {
            Phase::Playing => self.hands.press(key, button),
            Phase::Ready | Phase::Paused if button == Button::Fire => {
                self.resume()
            }
            Phase::Ready if arrow => {
                self.resume();
                self.hands.press(key, button);
            }
            Phase::Paused if arrow => self.hands.press(key, button),
            _ => {}
        }
    }

    fn resume(&mut self) {
        self.hands.settle();
        self.phase = Phase::Playing;
    }
}

impl Screen for Play {
    fn press(&mut self, stroke: Stroke, desk: &mut Desk) -> Next {
        if stroke.repeat {
            return Next::Stay;
        }
        if let Some(button) = self.button(stroke, desk) {
            self.push(stroke.key, button);
            return Next::Stay;
        }
        match (stroke.key, stroke.mnemonic(), self.phase) {
            (Key::Escape, _, Phase::Playing)
            | (_, Some('p'), Phase::Playing) => {
                self.phase = Phase::Paused;
            }
            (_, Some('p'), Phase::Paused) => self.resume(),
            (Key::Escape, ..) => return Next::Back,
            (Key::Backspace, ..) => {
                let start = self.take.run().start().clone();
                if let Ok(run) = Run::new(desk.world.games, start) {
                    return Next::Swap(Box::new(Self::new(run, desk)));
                }
            }
            _ => {}
        }
        Next::Stay
    }

    fn release(&mut self, key: Key) {
        self.hands.release(key);
    }

    fn mouse(&mut self, at: Point) {
        self.hands.point(at);
    }

    fn interrupt(&mut self) {
        if self.phase == Phase::Playing {
            self.phase = Phase::Paused;
        }
    }

    fn tick(&mut self, desk: &mut Desk) -> Next {
        if self.phase == Phase::Playing {
            self.take.step(self.hands.next_input(), desk);
            if self.take.run().is_over() {
                self.phase = Phase::Over;
            }
        }
        Next::Stay
    }

    fn is_still(&self) -> bool {
        self.phase != Phase::Playing
    }

    fn draw(&self, desk: &Desk, canvas: &mut Canvas) {
        self.take.run().draw(canvas, Motion::Lively);
        match self.phase {
            Phase::Ready => hints::draw(canvas, self.take.run(), &desk.keymap),
            Phase::Paused => {
                canvas.darken();
                widgets::strip(canvas, 90, 56);
                hud::title(
                    canvas,
                    "PAUSED",
                    SCREEN.centre().by(0, -22),
                    3,
                    ICE,
                );
                let keys =
                    [("P", "resume"), ("Backspace", "again"), ("Esc", "quit")];
                widgets::legend(canvas, 130, &keys);
            }
            Phase::Playing | Phase::Over => {}
        }
        if let Some(why) = &self.take.trouble {
            widgets::notice(canvas, &format!("Not saving: {why}"), 16, RED);
        }
    }

    fn leave(&mut self, desk: &mut Desk) {
        self.take.finish(desk);
    }
}
