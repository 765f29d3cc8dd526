//! The arcade machine. Signals and time go in; pixels, sound and requests come
//! out. No window is involved, so a test can do all that a player can.

mod clock;
mod context;
mod cursor;
mod gamepad;
mod input_queue;
mod keys;
mod mixer;
mod overlays;
mod runs;
mod scale;
mod screen;
mod screens;
mod settings;
mod signal;
mod speed;
mod viewport;
mod widgets;

use std::io::Write;
use std::time::Duration;

use crate::export::png_of;
use crate::kit::palette::ICE;
use crate::output::Destination;
use crate::raster::{Canvas, Frame};
use crate::session::{Ghost, ReplaySource, Run, Timeline};
use crate::sim::Button;
use crate::store::DataFolder;
use clock::{Clock, Due};
use context::Context;
pub use context::{Host, daily_seed, fresh_seed};
pub use gamepad::{PadButton, StickAxis};
pub use keys::{Key, Keymap};
pub use runs::{Entry, Merit, RunIndex, Table};
pub use scale::Scale;
use screen::{InputCapture, Next, Screen};
use screens::{Menu, Play, Rival, Viewer};
pub use settings::{BadSettings, Settings, Volume};
use signal::KeyPress;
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
    cx: Context,
    screens: Vec<Box<dyn Screen>>,
    clock: Clock,
    /// The keys that are down, to tell a press from a repeat.
    down: Vec<Key>,
}

impl Cabinet {
    /// Switches the cabinet on. The first run is recorded to `record`.
    pub fn new(
        host: Host,
        opening: Opening,
        record: Option<Destination>,
    ) -> Self {
        let mut cx = Context::new(host, record);
        let first: Box<dyn Screen> = match opening {
            Opening::Menu => Box::new(Menu::new(&mut cx)),
            Opening::Play(run, ghost) => Box::new(Play::new(
                run,
                ghost.map_or(Rival::Nobody, Rival::Chosen),
                &mut cx,
            )),
            Opening::Watch(timeline, ghost) => Box::new(
                Viewer::new(*timeline, ghost.map(|it| *it)).for_command(),
            ),
        };
        Self {
            cx,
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
                self.press(key, letter, self.cx.settings.keymap.button(key));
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
                if std::mem::replace(&mut self.cx.mouse, at) != at {
                    screen.mouse(&mut self.cx);
                }
            }
            Signal::Dropped(path) => self.turn(|screen, cx| {
                screen.interrupt();
                Next::open(
                    cx.timeline(ReplaySource::File(path))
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
        let Context { toast, index, mixer, .. } = &self.cx;
        let busy = toast.is_some() || index.is_busy() || mixer.is_ringing();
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
            screen.draw(&self.cx, canvas);
        }
        if let Some((text, _)) = &self.cx.toast {
            widgets::notice(canvas, text, 18, ICE);
        }
    }

    /// The sound that it has made since the last call.
    pub fn sound(&mut self) -> Vec<i16> {
        self.cx.mixer.take()
    }

    /// What it has asked for since the last call.
    pub fn requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.cx.requests)
    }

    /// The player's settings.
    pub fn settings(&self) -> &Settings {
        &self.cx.settings
    }

    /// Whether the mouse is steering a game, and should be hidden and kept in.
    pub fn holds_mouse(&self) -> bool {
        self.capture() == InputCapture::Pointing
    }

    /// Asks for the whole display, whatever the settings say.
    pub fn fill_display(&mut self) {
        self.cx.set_fullscreen(true);
    }

    /// Turns the sound off, until M is pressed.
    pub fn mute(&mut self) {
        self.cx.mixer.muted = true;
    }

    /// Waits until the runs have been read and ranked.
    pub fn finish_reading(&mut self) {
        self.cx.index.wait();
    }

    /// Switches off, ending any recording properly.
    pub fn close(&mut self) {
        while let Some(mut screen) = self.screens.pop() {
            screen.leave(&mut self.cx);
        }
    }

    fn capture(&self) -> InputCapture {
        self.screens
            .last()
            .map_or(InputCapture::Usual, |screen| screen.capture())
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
        let press = KeyPress { key, letter, button, shift, repeat };
        let mutes = press.mnemonic() == Some('m')
            && button.is_none()
            && self.capture() != InputCapture::Typing;
        match key {
            Key::F(11 | 12) if repeat => {}
            Key::F(11) => self.cx.set_fullscreen(!self.cx.fullscreen),
            Key::F(12) => self.screenshot(),
            _ if mutes => {
                self.cx.mixer.muted ^= !repeat;
                self.cx.toast(if self.cx.mixer.muted {
                    "Sound off"
                } else {
                    "Sound on"
                });
            }
            _ => self.turn(|screen, cx| screen.press(press, cx)),
        }
    }

    fn tick(&mut self) {
        self.cx.toast.take_if(|(_, timer)| timer.tick());
        self.cx.index.poll();
        self.turn(|screen, cx| screen.tick(cx));
        self.cx.mixer.tick(self.cx.settings.volume);
    }

    /// Gives the top screen a turn, and goes where it says.
    fn turn(
        &mut self,
        act: impl FnOnce(&mut dyn Screen, &mut Context) -> Next,
    ) {
        let Some(screen) = self.screens.last_mut() else { return };
        let (leaving, next) = match act(&mut **screen, &mut self.cx) {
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
                Some(Box::new(Menu::new(&mut self.cx)) as _),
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
            screen.leave(&mut self.cx);
        }
        self.screens.extend(next);
        // Opening a screen may have taken long, which is no stall.
        self.clock.rest();
        if self.screens.is_empty() {
            self.cx.requests.push(Request::Quit);
        }
    }

    fn screenshot(&mut self) {
        self.cx.toast = None;
        let mut frame = Frame::default();
        self.draw(&mut frame.canvas());
        let folder = self.cx.host.home.screenshots();
        let wish = folder.join(format!("{}.png", self.cx.stamp()));
        let saved = DataFolder::claim(&wish).and_then(|(path, mut file)| {
            file.write_all(&png_of(&frame, Scale::SCREEN)).map(|()| path)
        });
        match saved {
            Ok(path) => {
                self.cx.toast("Screenshot saved");
                self.cx
                    .requests
                    .push(Request::Say(format!("Saved {}", path.display())));
            }
            Err(error) => self.cx.toast(format!("No screenshot: {error}")),
        }
    }
}
