//! The screens. Signals and time go in, pixels and requests come out, and no
//! window is involved, so a test can do all that a player can.

mod clock;
mod desk;
mod hands;
mod hints;
mod pace;
mod play;
mod screen;
mod signal;
mod take;
mod transport;
mod viewer;
mod viewport;
mod widgets;

use std::io::Write;
use std::time::Duration;

use crate::export::{Scale, png_of};
use crate::kit::palette::ICE;
use crate::output::Destination;
use crate::raster::{Canvas, Frame};
use crate::session::{Ghost, Run, Timeline};
use crate::store::{Home, Key, Keymap};
use clock::{Clock, Due};
use desk::Desk;
pub use desk::{World, daily_seed, fresh_seed};
use play::Play;
use screen::{Next, Screen};
use signal::Stroke;
pub use signal::{Request, Signal};
use viewer::Viewer;
pub use viewport::Viewport;

/// The first screen.
pub enum Opening {
    /// A game, perhaps against a ghost.
    Play(Run, Option<Box<Ghost>>),
    /// A replay. Opened past its start, it waits there.
    Watch(Box<Timeline>, Option<Box<Ghost>>),
}

/// The whole arcade machine.
pub struct Cabinet {
    desk: Desk,
    screens: Vec<Box<dyn Screen>>,
    clock: Clock,
    /// The keys that are down, to tell a press from a repeat.
    down: Vec<Key>,
    fullscreen: bool,
}

impl Cabinet {
    /// Switches the cabinet on. The first run is recorded to `record`.
    pub fn new(
        world: World,
        opening: Opening,
        record: Option<Destination>,
    ) -> Self {
        let keymap = Keymap::default();
        let desk =
            Desk { world, keymap, record, requests: Vec::new(), toast: None };
        let first: Box<dyn Screen> = match opening {
            Opening::Play(run, ghost) => {
                Box::new(Play::new(run, ghost.map(|it| *it), &desk))
            }
            Opening::Watch(timeline, ghost) => {
                let waits = timeline.now().tick() > 0;
                let viewer = Viewer::new(*timeline, ghost.map(|it| *it));
                Box::new(if waits { viewer.held() } else { viewer })
            }
        };
        let (clock, down, fullscreen) = Default::default();
        Self { desk, screens: vec![first], clock, down, fullscreen }
    }

    /// Takes in something that the player did.
    pub fn signal(&mut self, signal: Signal) {
        let Some(screen) = self.screens.last_mut() else { return };
        match signal {
            Signal::Press { key, letter } => {
                let repeat = self.down.contains(&key);
                self.down.extend((!repeat).then_some(key));
                self.press(Stroke { key, letter, repeat });
            }
            Signal::Release(key) => {
                self.down.retain(|&down| down != key);
                screen.release(key);
            }
            Signal::Mouse(at) => screen.mouse(at),
            Signal::Away => {
                screen.interrupt();
                self.down.drain(..).for_each(|key| screen.release(key));
            }
        }
    }

    /// Plays the ticks that are due at `now`, which counts from any moment.
    /// Tells whether the picture may have changed.
    pub fn advance(&mut self, now: Duration) -> bool {
        let due = self.clock.due(now);
        match due {
            Due::Ticks(ticks) => (0..ticks).for_each(|_| self.tick()),
            Due::Stall => self.screens.iter_mut().for_each(|s| s.interrupt()),
        }
        let still = self.screens.last().is_none_or(|screen| screen.is_still());
        if still && self.desk.toast.is_none() {
            self.clock.rest();
        }
        due != Due::Ticks(0)
    }

    /// When to call [`advance`](Self::advance) next, if no signal comes first.
    pub fn wake_at(&self) -> Option<Duration> {
        self.clock.next()
    }

    /// Paints the screen.
    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(screen) = self.screens.last() {
            screen.draw(&self.desk, canvas);
        }
        if let Some((text, _)) = &self.desk.toast {
            widgets::notice(canvas, text, 18, ICE);
        }
    }

    /// What it has asked for since the last call.
    pub fn requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.desk.requests)
    }

    /// Asks for the whole display, or for a window.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.fullscreen = fullscreen;
        self.desk.requests.push(Request::Fullscreen(fullscreen));
    }

    /// Switches off, ending any recording properly.
    pub fn close(&mut self) {
        while let Some(mut screen) = self.screens.pop() {
            screen.leave(&mut self.desk);
        }
    }

    fn press(&mut self, stroke: Stroke) {
        match stroke.key {
            Key::F(11 | 12) if stroke.repeat => {}
            Key::F(11) => self.set_fullscreen(!self.fullscreen),
            Key::F(12) => self.screenshot(),
            _ => self.turn(|screen, desk| screen.press(stroke, desk)),
        }
    }

    fn tick(&mut self) {
        self.desk.toast.take_if(|(_, timer)| timer.tick());
        self.turn(|screen, desk| screen.tick(desk));
    }

    /// Gives the top screen a turn, and goes where it says.
    fn turn(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Desk) -> Next) {
        let Some(mut screen) = self.screens.pop() else { return };
        match act(&mut *screen, &mut self.desk) {
            Next::Stay => return self.screens.push(screen),
            Next::Back => {}
            Next::Open(next) => {
                self.down.iter().for_each(|&key| screen.release(key));
                // Opening may have taken long, which is no stall.
                self.clock.rest();
                return self.screens.extend([screen, next]);
            }
        }
        screen.leave(&mut self.desk);
        if self.screens.is_empty() {
            self.desk.requests.push(Request::Quit);
        }
    }

    fn screenshot(&mut self) {
        self.desk.toast = None;
        let mut frame = Frame::default();
        self.draw(&mut frame.canvas());
        let folder = self.desk.world.home.screenshots();
        let wish = folder.join(format!("{}.png", self.desk.stamp()));
        let saved = Home::claim(&wish).and_then(|(path, mut file)| {
            file.write_all(&png_of(&frame, Scale::SCREEN)).map(|()| path)
        });
        match saved {
            Ok(path) => {
                self.desk.toast("Screenshot saved");
                let said = format!("Saved {}", path.display());
                self.desk.requests.push(Request::Say(said));
            }
            Err(error) => self.desk.toast(format!("No screenshot: {error}")),
        }
    }
}
