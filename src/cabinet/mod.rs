//! The arcade machine. Signals and time go in; pixels, sound and requests come
//! out. No window is involved, so a test can do all that a player can.

mod clock;
mod cursor;
mod desk;
mod gamepad;
mod hands;
mod hints;
mod jukebox;
mod pace;
mod screen;
mod screens;
mod signal;
mod take;
mod transport;
mod viewport;
mod widgets;

use std::io::Write;
use std::time::Duration;

use crate::export::{Scale, png_of};
use crate::kit::palette::ICE;
use crate::output::Destination;
use crate::raster::{Canvas, Frame};
use crate::session::{Ghost, ReplaySource, Run, Timeline};
use crate::sim::Button;
use crate::store::{Home, Key, Settings};
use clock::{Clock, Due};
use desk::Desk;
pub use desk::{World, daily_seed, fresh_seed};
pub use gamepad::{PadButton, StickAxis};
use screen::{Grasp, Next, Screen};
use screens::{Menu, Play, Rival, Viewer};
use signal::Stroke;
pub use signal::{Request, Signal};
pub use viewport::Viewport;

/// The first screen.
pub enum Opening {
    Menu,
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
}

impl Cabinet {
    /// Switches the cabinet on. The first run is recorded to `record`.
    pub fn new(
        world: World,
        opening: Opening,
        record: Option<Destination>,
    ) -> Self {
        let mut desk = Desk::new(world, record);
        let first: Box<dyn Screen> = match opening {
            Opening::Menu => Box::new(Menu::new(&mut desk)),
            Opening::Play(run, ghost) => Box::new(Play::new(
                run,
                ghost.map_or(Rival::Nobody, Rival::Chosen),
                &mut desk,
            )),
            Opening::Watch(timeline, ghost) => Box::new(
                Viewer::new(*timeline, ghost.map(|it| *it)).for_command(),
            ),
        };
        Self {
            desk,
            screens: vec![first],
            clock: Clock::default(),
            down: Vec::new(),
        }
    }

    /// Takes in something that the player did.
    pub fn signal(&mut self, signal: Signal) {
        let Some(screen) = self.screens.last_mut() else { return };
        match signal {
            Signal::Press { key, letter } => {
                self.press(key, letter, self.desk.settings.keymap.button(key));
            }
            Signal::PadPress(it) => {
                self.press(it.meaning().0, None, it.meaning().1)
            }
            Signal::PadRelease(it) => {
                self.signal(Signal::Release(it.meaning().0))
            }
            Signal::Release(key) => {
                self.down.retain(|&down| down != key);
                screen.release(key);
            }
            Signal::Mouse(at) => {
                if std::mem::replace(&mut self.desk.mouse, at) != at {
                    screen.mouse(&mut self.desk);
                }
            }
            Signal::Dropped(path) => self.turn(|screen, desk| {
                screen.interrupt();
                Next::open(
                    desk.timeline(ReplaySource::File(path))
                        .map(|it| Viewer::new(it, None)),
                )
            }),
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
            Due::Stall => self.screens.iter_mut().for_each(|it| it.interrupt()),
        }
        let Desk { toast, library, jukebox, .. } = &self.desk;
        let busy = toast.is_some() || library.is_busy() || jukebox.is_ringing();
        if !busy && self.screens.last().is_none_or(|screen| screen.is_still()) {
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

    /// The sound that it has made since the last call.
    pub fn sound(&mut self) -> Vec<i16> {
        self.desk.jukebox.take()
    }

    /// What it has asked for since the last call.
    pub fn requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.desk.requests)
    }

    /// The player's settings.
    pub fn settings(&self) -> &Settings {
        &self.desk.settings
    }

    /// Whether the mouse is steering a game, and should be hidden and kept in.
    pub fn holds_mouse(&self) -> bool {
        self.grasp() == Grasp::Pointing
    }

    /// Asks for the whole display, whatever the settings say.
    pub fn fill_display(&mut self) {
        self.desk.set_fullscreen(true);
    }

    /// Turns the sound off, until M is pressed.
    pub fn mute(&mut self) {
        self.desk.jukebox.muted = true;
    }

    /// Waits until the runs have been read and ranked.
    pub fn finish_reading(&mut self) {
        self.desk.library.wait();
    }

    /// Switches off, ending any recording properly.
    pub fn close(&mut self) {
        while let Some(mut screen) = self.screens.pop() {
            screen.leave(&mut self.desk);
        }
    }

    fn grasp(&self) -> Grasp {
        self.screens.last().map_or(Grasp::Usual, |screen| screen.grasp())
    }

    fn press(
        &mut self,
        key: Key,
        letter: Option<char>,
        button: Option<Button>,
    ) {
        let (repeat, shift) =
            (self.down.contains(&key), self.down.contains(&Key::Shift));
        self.down.extend((!repeat).then_some(key));
        let stroke = Stroke { key, letter, button, shift, repeat };
        let mutes = stroke.mnemonic() == Some('m')
            && button.is_none()
            && self.grasp() != Grasp::Typing;
        match key {
            Key::F(11 | 12) if repeat => {}
            Key::F(11) => self.desk.set_fullscreen(!self.desk.fullscreen),
            Key::F(12) => self.screenshot(),
            _ if mutes => {
                self.desk.jukebox.muted ^= !repeat;
                self.desk.toast(if self.desk.jukebox.muted {
                    "Sound off"
                } else {
                    "Sound on"
                });
            }
            _ => self.turn(|screen, desk| screen.press(stroke, desk)),
        }
    }

    fn tick(&mut self) {
        self.desk.toast.take_if(|(_, timer)| timer.tick());
        self.desk.library.poll();
        self.turn(|screen, desk| screen.tick(desk));
        self.desk.jukebox.tick(self.desk.settings.volume);
    }

    /// Gives the top screen a turn, and goes where it says.
    fn turn(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Desk) -> Next) {
        let Some(screen) = self.screens.last_mut() else { return };
        let (leaving, next) = match act(&mut **screen, &mut self.desk) {
            Next::Stay => return,
            Next::Open(next) => (0, Some(next)),
            Next::Swap(next) => (1, Some(next)),
            Next::Back => (1, None),
            // The menu, if it is open, is the first screen.
            Next::Home if self.screens[0].is_home() => {
                (self.screens.len() - 1, None)
            }
            Next::Home => (
                self.screens.len(),
                Some(Box::new(Menu::new(&mut self.desk)) as _),
            ),
        };
        for screen in &mut self.screens {
            self.down.iter().for_each(|&key| screen.release(key));
        }
        for mut screen in self
            .screens
            .split_off(self.screens.len() - leaving)
            .into_iter()
            .rev()
        {
            screen.leave(&mut self.desk);
        }
        self.screens.extend(next);
        // Opening a screen may have taken long, which is no stall.
        self.clock.rest();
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
                self.desk
                    .requests
                    .push(Request::Say(format!("Saved {}", path.display())));
            }
            Err(error) => self.desk.toast(format!("No screenshot: {error}")),
        }
    }
}
