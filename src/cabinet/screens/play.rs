//! The screen on which a game is played.

use super::after::{After, Then};
use super::pause::{Pause, Unpause};
use super::{Rival, Viewer};
use crate::cabinet::hands::Hands;
use crate::cabinet::pace::Pace;
use crate::cabinet::screen::{Grasp, Next, Screen};
use crate::cabinet::take::Take;
use crate::cabinet::transport::{self, Flow};
use crate::cabinet::{Desk, Stroke, hints, widgets};
use crate::game::Control;
use crate::kit::hud;
use crate::kit::palette::{GOLD, NIGHT, RED};
use crate::raster::Canvas;
use crate::replay::{Notes, Source, Start};
use crate::session::{ReplaySource, Run, Timeline};
use crate::sim::{Button, Buttons, Point, Timer};
use crate::store::{Key, Merit, Table};

/// Ticks for each of the three numbers of a count-in.
const BEAT: u32 = 30;

enum Phase {
    /// At tick 0, showing the controls.
    Ready,
    /// About to go on from a take-over.
    CountIn(Timer),
    Playing,
    /// Going on a tick at a time, after a take-over.
    Stepping,
    Paused(Pause),
    Over(After),
}

/// The means of slowing time, which only a run that was taken over has.
struct Tools {
    pace: Pace,
    hidden: bool,
}

/// A live game.
pub struct Play {
    take: Take,
    rival: Rival,
    hands: Hands,
    phase: Phase,
    tools: Option<Tools>,
}

impl Play {
    /// Shows the start of `run` and waits for the player.
    pub fn new(run: Run, mut rival: Rival, desk: &mut Desk) -> Self {
        desk.seed = run.start().seed;
        rival.follow(&run);
        let take = Take::new(run, Source::Live, Notes::new(), desk);
        Self {
            take,
            rival,
            hands: Hands::default(),
            phase: Phase::Ready,
            tools: None,
        }
    }

    /// Goes on from the present tick of `timeline`, into a new replay.
    pub fn taking_over(
        timeline: &Timeline,
        ghost: Option<ReplaySource>,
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
        let ghost = ghost.and_then(|it| desk.ghost(take.run(), it));
        Self {
            take,
            rival: ghost.map_or(Rival::Nobody, |it| Rival::Chosen(it.into())),
            hands: Hands::default(),
            phase: Phase::CountIn(Timer::of(3 * BEAT)),
            tools: Some(Tools { pace: Pace::NORMAL, hidden: false }),
        }
    }

    /// The button that a key works here. Its position beats its letter.
    fn button(&self, stroke: Stroke) -> Option<Button> {
        let controls = self.take.run().mode_ref().mode.controls;
        let clicked = stroke.key == Key::Click && controls.uses(Control::Mouse);
        let lettered =
            hints::MNEMONICS.into_iter().find(|&(letter, button)| {
                stroke.mnemonic() == Some(letter)
                    && controls.uses(Control::Button(button))
            });
        stroke
            .button
            .or(clicked.then_some(Button::Fire))
            .or(lettered.map(|pair| pair.1))
    }

    /// A key before the first tick. A direction is that tick's input, and
    /// `fire` only starts the run.
    fn press_when_ready(&mut self, stroke: Stroke) -> Next {
        match self.button(stroke) {
            Some(Button::Fire) => self.resume(),
            Some(arrow) if Buttons::ARROWS.has(arrow) => {
                self.resume();
                self.hands.press(stroke.key, arrow);
            }
            _ if stroke.escapes() => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    fn press_when_paused(
        &mut self,
        stroke: Stroke,
        chosen: Option<Unpause>,
        desk: &mut Desk,
    ) -> Next {
        // An arrow can be held ready for when the game goes on.
        if let Some(arrow) = stroke.button.filter(|&it| Buttons::ARROWS.has(it))
        {
            self.hands.press(stroke.key, arrow);
        }
        match chosen {
            Some(Unpause::Resume) => self.resume(),
            Some(Unpause::Restart) => return self.go_on(Then::SameSeed, desk),
            Some(Unpause::Quit) => return Next::Back,
            None => {}
        }
        Next::Stay
    }

    fn press_in_play(&mut self, stroke: Stroke, desk: &mut Desk) {
        if let Some(button) = self.button(stroke) {
            return self.hands.press(stroke.key, button);
        }
        match (stroke.mnemonic(), &mut self.tools, &self.phase) {
            (Some('.'), Some(_), _) => {
                self.phase = Phase::Stepping;
                self.step(desk);
            }
            (Some('h'), Some(tools), _) => tools.hidden ^= true,
            (Some('p'), Some(_), Phase::Stepping) => self.resume(),
            (Some('p'), Some(_), _) => self.phase = Phase::Stepping,
            (Some('p'), ..) => self.pause(),
            _ if stroke.escapes() => self.pause(),
            (sign, Some(tools), _) => _ = tools.pace.obey(sign),
            _ => {}
        }
    }

    fn pause(&mut self) {
        self.phase = Phase::Paused(Pause::new());
    }

    fn resume(&mut self) {
        self.hands.settle();
        self.phase = Phase::Playing;
    }

    fn step(&mut self, desk: &mut Desk) {
        self.take.step(self.hands.next_input(), desk);
        let run = self.take.run();
        self.rival.follow(run);
        desk.jukebox.listen(run);
        if run.is_over() {
            let table = Table::overall(run.start());
            self.phase = Phase::Over(After::new(table, self.take.path(), desk));
        }
    }

    /// Ends this run, and goes where the player chose.
    fn go_on(&mut self, then: Then, desk: &mut Desk) -> Next {
        let (result, start) =
            (self.take.run().summary(), self.take.run().start().clone());
        if result.ticks > 0 {
            self.take.finish(desk);
        }
        let seed = match then {
            Then::Menu => return Next::Home,
            Then::Watch => {
                let timeline = desk.timeline(self.take.source());
                return Next::open(timeline.map(|it| Viewer::new(it, None)));
            }
            Then::SameSeed if result.ticks == 0 => return Next::Stay,
            Then::SameSeed => start.seed,
            Then::NewSeed => (desk.world.fresh_seed)(),
        };
        let Ok(run) = Run::new(desk.world.games, Start { seed, ..start })
        else {
            return Next::Stay;
        };
        let mut rival = Rival::Nobody;
        if then == Then::SameSeed {
            let fair = self.tools.is_none() && !result.cheated;
            let merit =
                Merit::of(run.mode_ref().mode.ranking, result).filter(|_| fair);
            std::mem::swap(&mut rival, &mut self.rival);
            rival = rival.for_another_try(
                &run,
                Some((self.take.source(), merit)),
                desk,
            );
        }
        desk.jukebox.hush();
        // In place, so that a run with no tick does not use up `--record`.
        *self = Self::new(run, rival, desk);
        Next::Stay
    }
}

impl Screen for Play {
    fn press(&mut self, stroke: Stroke, desk: &mut Desk) -> Next {
        let steps =
            stroke.mnemonic() == Some('.') && self.button(stroke).is_none();
        if stroke.repeat && !steps {
            return Next::Stay;
        }
        if stroke.key == Key::Backspace {
            return self.go_on(
                if stroke.shift { Then::NewSeed } else { Then::SameSeed },
                desk,
            );
        }
        match &mut self.phase {
            Phase::Ready => return self.press_when_ready(stroke),
            Phase::Paused(menu) => {
                let chosen = menu.press(stroke, desk);
                return self.press_when_paused(stroke, chosen, desk);
            }
            Phase::Over(_) if stroke.escapes() => return Next::Back,
            Phase::Over(after) => {
                return after
                    .press(stroke, desk)
                    .map_or(Next::Stay, |then| self.go_on(then, desk));
            }
            _ => self.press_in_play(stroke, desk),
        }
        Next::Stay
    }

    fn release(&mut self, key: Key) {
        self.hands.release(key);
    }

    fn mouse(&mut self, desk: &mut Desk) {
        match &mut self.phase {
            Phase::Paused(menu) => menu.mouse(desk),
            Phase::Over(after) => after.mouse(desk),
            _ => self.hands.point(desk.mouse),
        }
    }

    fn interrupt(&mut self) {
        if matches!(self.phase, Phase::Playing | Phase::CountIn(_)) {
            self.pause();
        }
    }

    fn tick(&mut self, desk: &mut Desk) -> Next {
        match &mut self.phase {
            Phase::CountIn(timer) => {
                if timer.tick() {
                    self.resume();
                }
            }
            Phase::Over(after) => after.tick(desk),
            _ => {
                for _ in 0..self.tools.as_mut().map_or(1, |it| it.pace.ticks())
                {
                    if matches!(self.phase, Phase::Playing) {
                        self.step(desk);
                    }
                }
            }
        }
        Next::Stay
    }

    fn is_still(&self) -> bool {
        match &self.phase {
            Phase::Playing | Phase::CountIn(_) => false,
            Phase::Over(after) => after.is_still(),
            Phase::Ready | Phase::Stepping | Phase::Paused(_) => true,
        }
    }

    fn grasp(&self) -> Grasp {
        let pointing = self.take.run().input().pointer().is_some();
        if pointing && matches!(self.phase, Phase::Playing) {
            Grasp::Pointing
        } else {
            Grasp::Usual
        }
    }

    fn draw(&self, desk: &Desk, canvas: &mut Canvas) {
        let run = self.take.run();
        run.draw(canvas, desk.settings.motion);
        self.rival.ghost().iter().for_each(|ghost| ghost.draw(run, canvas));
        if let Some(Tools { pace, hidden: false }) = self.tools {
            // At full speed there is nothing to tell, and the game needs the
            // room.
            let flow = match self.phase {
                Phase::Playing => {
                    Some(Flow::Forwards).filter(|_| pace != Pace::NORMAL)
                }
                Phase::CountIn(_) | Phase::Stepping => Some(Flow::Held),
                _ => None,
            };
            let keys = ". tick  - = speed  P hold";
            flow.into_iter().for_each(|flow| {
                transport::draw_strip(canvas, run, flow, pace, keys)
            });
        }
        match &self.phase {
            Phase::Ready => hints::draw(canvas, run, &desk.settings.keymap),
            Phase::CountIn(timer) => draw_count(canvas, timer.left()),
            Phase::Paused(menu) => menu.draw(canvas),
            Phase::Over(after) => after.draw(canvas),
            Phase::Playing | Phase::Stepping => {}
        }
        if let Some(why) = &self.take.trouble {
            widgets::notice(canvas, &format!("Not saving: {why}"), 16, RED);
        }
    }

    fn leave(&mut self, desk: &mut Desk) {
        self.take.finish(desk);
    }
}

/// The count-in, in a corner, since the player needs to see the field.
fn draw_count(canvas: &mut Canvas, left: u32) {
    let at = Point::new(24, 200);
    canvas.disc(at, 20, NIGHT.deep);
    canvas.arc(at, 20, 3, hud::dial(left, 3 * BEAT), GOLD.base);
    hud::title(
        canvas,
        &left.div_ceil(BEAT).to_string(),
        at.by(0, -11),
        3,
        GOLD,
    );
}
