//! The screen on which a game is played.

use super::hands::Hands;
use super::pace::Pace;
use super::screen::{Next, Screen};
use super::take::Take;
use super::transport::{self, Flow};
use super::{Desk, Stroke, hints, widgets};
use crate::game::Control;
use crate::kit::hud;
use crate::kit::palette::{GOLD, ICE, NIGHT, RED};
use crate::raster::Canvas;
use crate::replay::{Notes, Source};
use crate::session::{Footage, Ghost, Run, Timeline};
use crate::sim::{Button, Buttons, Point, SCREEN, Timer};
use crate::store::Key;

/// Ticks for each of the three numbers of a count-in.
const BEAT: u32 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// At tick 0, showing the controls.
    Ready,
    /// About to go on from a take-over.
    CountIn(Timer),
    Playing,
    /// Going on a tick at a time, after a take-over.
    Stepping,
    Paused,
    Over,
}

/// The means of slowing time, which only a run that was taken over has.
struct Tools {
    pace: Pace,
    hidden: bool,
}

/// A live game.
pub struct Play {
    take: Take,
    ghost: Option<Ghost>,
    hands: Hands,
    phase: Phase,
    tools: Option<Tools>,
}

impl Play {
    /// Shows the start of `run` and waits for the player.
    pub fn new(run: Run, ghost: Option<Ghost>, desk: &Desk) -> Self {
        let take = Take::new(run, Source::Live, Notes::new(), desk);
        Self {
            take,
            ghost,
            hands: Hands::default(),
            phase: Phase::Ready,
            tools: None,
        }
    }

    /// Goes on from the present tick of `timeline`, into a new replay.
    pub fn taking_over(
        timeline: &Timeline,
        ghost: Option<Footage>,
        desk: &mut Desk,
    ) -> Self {
        let (first, inputs) = timeline.past();
        let mut take = Take::new(
            first,
            Source::Takeover,
            timeline.header().notes.clone(),
            desk,
        );
        take.catch_up(inputs);
        Self {
            ghost: ghost.and_then(|it| desk.ghost(take.run(), it)),
            take,
            hands: Hands::default(),
            phase: Phase::CountIn(Timer::of(3 * BEAT)),
            tools: Some(Tools { pace: Pace::NORMAL, hidden: false }),
        }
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
            Phase::Playing | Phase::Stepping | Phase::CountIn(_) => {
                self.hands.press(key, button)
            }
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

    fn step(&mut self, desk: &mut Desk) {
        self.take.step(self.hands.next_input(), desk);
        self.ghost.iter_mut().for_each(|it| it.follow(self.take.run()));
        if self.take.run().is_over() {
            self.phase = Phase::Over;
        }
    }

    /// The keys that a take-over adds. Tells whether it was one.
    fn use_tools(&mut self, stroke: Stroke, desk: &mut Desk) -> bool {
        let Some(tools) =
            self.tools.as_mut().filter(|_| self.phase != Phase::Over)
        else {
            return false;
        };
        match stroke.mnemonic() {
            Some('.') => {
                self.phase = Phase::Stepping;
                self.step(desk);
            }
            _ if stroke.repeat => return false,
            Some('h') => tools.hidden ^= true,
            Some('p') if self.phase == Phase::Playing => {
                self.phase = Phase::Stepping
            }
            sign => return tools.pace.obey(sign),
        }
        true
    }
}

impl Screen for Play {
    fn press(&mut self, stroke: Stroke, desk: &mut Desk) -> Next {
        match self.button(stroke, desk) {
            Some(button) if !stroke.repeat => self.push(stroke.key, button),
            None if !self.use_tools(stroke, desk) && !stroke.repeat => {
                match (stroke.key, stroke.mnemonic(), self.phase) {
                    (_, Some('p'), Phase::Paused | Phase::Stepping) => {
                        self.resume()
                    }
                    (
                        Key::Escape,
                        _,
                        Phase::Ready | Phase::Paused | Phase::Over,
                    ) => return Next::Back,
                    (Key::Escape, ..)
                    | (_, Some('p'), Phase::Playing | Phase::CountIn(_)) => {
                        self.phase = Phase::Paused;
                    }
                    _ => {}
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
        if matches!(self.phase, Phase::Playing | Phase::CountIn(_)) {
            self.phase = Phase::Paused;
        }
    }

    fn tick(&mut self, desk: &mut Desk) -> Next {
        if let Phase::CountIn(timer) = &mut self.phase {
            if timer.tick() {
                self.resume();
            }
            return Next::Stay;
        }
        for _ in 0..self.tools.as_mut().map_or(1, |it| it.pace.ticks()) {
            if self.phase == Phase::Playing {
                self.step(desk);
            }
        }
        Next::Stay
    }

    fn is_still(&self) -> bool {
        !matches!(self.phase, Phase::Playing | Phase::CountIn(_))
    }

    fn draw(&self, desk: &Desk, canvas: &mut Canvas) {
        let run = self.take.run();
        run.draw(canvas, desk.motion());
        self.ghost.iter().for_each(|ghost| ghost.draw(run, canvas));
        if let Some(tools) = self.tools.as_ref().filter(|it| !it.hidden) {
            // At full speed there is nothing to tell, and the game needs the room.
            let flow = if self.phase == Phase::Playing {
                Flow::Forwards
            } else {
                Flow::Held
            };
            if self.phase != Phase::Over
                && (flow == Flow::Held || tools.pace != Pace::NORMAL)
            {
                transport::draw_strip(
                    canvas,
                    run,
                    flow,
                    tools.pace,
                    ". tick  - = speed  P go",
                );
            }
        }
        match self.phase {
            Phase::Ready => hints::draw(canvas, run, &desk.keymap),
            Phase::CountIn(timer) => {
                let at = SCREEN.centre().by(0, -14);
                canvas.disc(at.by(0, 14), 24, NIGHT.deep);
                canvas.arc(
                    at.by(0, 14),
                    24,
                    3,
                    hud::dial(timer.left(), 3 * BEAT),
                    GOLD.base,
                );
                hud::title(
                    canvas,
                    &timer.left().div_ceil(BEAT).to_string(),
                    at,
                    4,
                    GOLD,
                );
            }
            Phase::Paused => {
                canvas.darken();
                hud::title(
                    canvas,
                    "PAUSED",
                    SCREEN.centre().by(0, -22),
                    3,
                    ICE,
                );
                widgets::legend(
                    canvas,
                    130,
                    &[("P", "resume"), ("Esc", "quit")],
                );
            }
            Phase::Playing | Phase::Stepping | Phase::Over => {}
        }
        if let Some(why) = &self.take.trouble {
            widgets::notice(canvas, &format!("Not saving: {why}"), 16, RED);
        }
    }

    fn leave(&mut self, desk: &mut Desk) {
        self.take.finish(desk);
    }
}
