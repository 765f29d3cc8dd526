//! The cabinet in a browser. The scripts in `page/` own the document, and this is
//! all that they know of Encore.

mod browser;
mod controls;
mod opening;
mod store;

use std::rc::Rc;

use jiff::tz::{Offset, TimeZone};
use wasm_bindgen::prelude::*;

use crate::cabinet::{
    Cabinet, Host, Key, Platform, Request, Route, Signal, StickAxis,
};
use crate::games::GAMES;
use crate::raster::Frame;
use crate::replay::{Form, LARGEST_FILE, code};
use crate::session::{Checking, Playback, ReplaySource, Stop};
use crate::sim::{Direction, Point};
use browser::{Page, Vault};
use controls::{Pad, Steering};
use store::BrowserStore;

/// The whole arcade.
#[wasm_bindgen]
pub struct Arcade {
    cabinet: Cabinet,
    page: Page,
    store: BrowserStore,
    frame: Frame,
    stick: [StickAxis; 2],
    /// The files that the next [`open`](Self::open) takes.
    offered: Vec<ReplaySource>,
}

/// Starting, and each frame.
#[wasm_bindgen]
impl Arcade {
    /// Switches it on at the menu, so many minutes ahead of UTC.
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page, vault: Vault, zone_minutes: i32) -> Self {
        let store = BrowserStore::new(vault);
        let offset =
            Offset::from_seconds(60 * zone_minutes).unwrap_or(Offset::UTC);
        let host = Host {
            games: GAMES,
            storage: Rc::new(store.clone()),
            now: browser::now,
            zone: TimeZone::fixed(offset),
            fresh_seed: browser::fresh_seed,
        };
        let stick = [Direction::Right, Direction::Down].map(StickAxis::new);
        let (cabinet, frame) =
            (Cabinet::new(host, Route::Menu, None), Frame::default());
        Self { cabinet, page, store, frame, stick, offered: Vec::new() }
    }

    /// Takes `calm` as set.
    #[wasm_bindgen(js_name = calmDown)]
    pub fn calm_down(&mut self) {
        self.cabinet.calm_down();
    }

    /// Plays the ticks that are due, and tells whether the picture may have changed.
    pub fn advance(&mut self) -> bool {
        let changed = self.cabinet.advance(browser::clock);
        for request in self.cabinet.requests() {
            self.serve(request);
        }
        changed
    }

    /// Whether nothing will happen until the player does something.
    #[wasm_bindgen(js_name = isAsleep)]
    pub fn is_asleep(&self) -> bool {
        self.cabinet.wake_at().is_none()
    }

    /// Paints the screen, and gives the place in memory of its RGBA pixels.
    pub fn draw(&mut self) -> *const u8 {
        self.cabinet.draw(&mut self.frame.canvas());
        self.frame.rgba().as_ptr()
    }

    /// The samples, at 48 kHz, that it has made since the last call.
    pub fn sound(&mut self) -> Vec<i16> {
        self.cabinet.sound()
    }

    /// The most times that the settings want the picture enlarged.
    pub fn scale(&self) -> Option<u32> {
        self.cabinet.settings().scale.map(|it| it.get())
    }

    /// Ends any run, and saves it before the call returns.
    pub fn close(&mut self) {
        self.cabinet.close();
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::Fullscreen(on) => self.page.set_fullscreen(on),
            Request::Resize(_) => self.page.fit(),
            Request::Warn(text) | Request::Fail(text) => self.page.warn(&text),
            Request::Share(name) => {
                let page = self
                    .cabinet
                    .shown()
                    .map(|it| it.put_in(&self.page.source()));
                match page {
                    Some(Ok(page)) => {
                        self.download(&format!("{name}.html"), page.as_bytes())
                    }
                    Some(Err(why)) => {
                        self.cabinet.tell(format!("No page: {why}"))
                    }
                    None => {}
                }
            }
            // A page cannot close itself.
            Request::Quit => {
                self.page.set_fullscreen(false);
                self.cabinet.open(Route::Menu);
            }
            // Their keys are the browser's, and nobody reads a terminal.
            Request::ToggleFullscreen
            | Request::Screenshot(..)
            | Request::Say(_) => {}
        }
    }

    fn download(&mut self, name: &str, bytes: &[u8]) {
        self.page.download(name, bytes);
        self.cabinet.tell(format!("Saved {name} among your downloads"));
    }
}

/// What the player does.
#[wasm_bindgen]
impl Arcade {
    /// A key went down or is repeating, by its event's `code` and `key`. Tells
    /// whether the cabinet takes it, so that the browser should not.
    pub fn press(&mut self, code: &str, typed: &str) -> bool {
        let (key, letter) =
            (controls::key(code, typed), controls::letter(typed));
        let is_bound = self.cabinet.settings().keymap.button(key).is_some();
        let is_taken = match key {
            Key::Tab | Key::Ctrl => false,
            Key::F(_) | Key::Alt => is_bound,
            Key::Other => letter.is_some(),
            _ => true,
        };
        if is_taken {
            self.cabinet.signal(Signal::Press { key, letter });
        }
        is_taken
    }

    /// A key came up.
    pub fn release(&mut self, code: &str, typed: &str) {
        self.cabinet.signal(Signal::Release(controls::key(code, typed)));
    }

    /// A button of a gamepad or of the touch pad went down or up.
    pub fn pad(&mut self, button: Pad, down: bool) {
        let signal = if down { Signal::PadPress } else { Signal::PadRelease };
        self.cabinet.signal(signal(button.into()));
    }

    /// Where a gamepad's stick is, from -100 to 100, to the right and down.
    pub fn stick(&mut self, x: i32, y: i32) {
        for (axis, tilt) in self.stick.iter_mut().zip([x, y]) {
            axis.tilt(tilt).for_each(|it| self.cabinet.signal(it));
        }
    }

    /// The mouse or a finger moved to this pixel of the picture, or beside it.
    pub fn point(&mut self, x: i32, y: i32) {
        self.cabinet.signal(Signal::Mouse(Point::new(x, y)));
    }

    /// It went down or up.
    pub fn click(&mut self, down: bool) {
        self.cabinet.signal(match down {
            true => Signal::Press { key: Key::Click, letter: None },
            false => Signal::Release(Key::Click),
        });
    }

    /// The page lost the keyboard, or went out of sight.
    pub fn away(&mut self) {
        self.cabinet.signal(Signal::Away);
    }

    /// Says whether a finger plays, or keys.
    #[wasm_bindgen(js_name = setTouching)]
    pub fn set_touching(&mut self, touching: bool) {
        self.cabinet.set_platform(if touching {
            Platform::Touch
        } else {
            Platform::Page
        });
    }

    /// How a thumb should steer now.
    pub fn steering(&self) -> Steering {
        self.cabinet.touch_pad().stick.into()
    }

    /// The label of the fire button, if it has a use now.
    #[wasm_bindgen(js_name = fireLabel)]
    pub fn fire_label(&self) -> Option<String> {
        self.cabinet.touch_pad().fire.map(String::from)
    }
}

/// Runs on their way in and out. An error is a sentence for the player.
#[wasm_bindgen]
impl Arcade {
    /// The run that is being played or watched, in words.
    pub fn caption(&self) -> Option<String> {
        self.cabinet.caption()
    }

    /// Whether there is one to race, save or copy.
    #[wasm_bindgen(js_name = hasRun)]
    pub fn has_run(&self) -> bool {
        self.cabinet.has_run()
    }

    /// Whether a game is going on, neither paused nor over.
    #[wasm_bindgen(js_name = isInPlay)]
    pub fn is_in_play(&self) -> bool {
        self.cabinet.is_in_play()
    }

    /// The most bytes in a file that is worth offering.
    #[wasm_bindgen(js_name = largestFile)]
    pub fn largest_file() -> u32 {
        LARGEST_FILE as u32
    }

    /// Adds a file for the next [`open`](Self::open). Those after the first are its
    /// ghosts.
    pub fn offer(&mut self, name: &str, bytes: Vec<u8>) {
        self.offered.push(ReplaySource::memory(bytes).named(name));
    }

    /// Opens what a `link` has after its `#`, or else the files that were offered.
    pub fn open(&mut self, link: &str) -> Result<(), String> {
        let route = opening::route(link, std::mem::take(&mut self.offered));
        route
            .map(|it| self.cabinet.open(it))
            .inspect_err(|why| self.cabinet.tell(why))
    }

    /// Starts a race against the run that is shown.
    pub fn race(&mut self) {
        self.cabinet.race_shown();
    }

    /// Hands that run to the browser as a replay file.
    #[wasm_bindgen(js_name = saveReplay)]
    pub fn save_replay(&mut self) -> Result<(), String> {
        let (source, mut playback) = self.play_shown()?;
        let name = self.cabinet.file_name(playback.run().start()) + ".replay";
        let replay = match playback.form() {
            Form::Replay => source.bytes().map_err(|it| it.to_string())?,
            Form::Code | Form::Tape => {
                playback.as_replay(playback.header().source)
            }
        };
        in_sync(&playback)?;
        self.download(&name, &replay);
        Ok(())
    }

    /// That run's code.
    pub fn code(&self) -> Result<String, String> {
        let (_, mut playback) = self.play_shown()?;
        let run = playback.as_whole();
        in_sync(&playback)?;
        code::print(&run).map_err(|it| it.to_string())
    }

    /// A run from an earlier visit, stored so many milliseconds after 1970.
    pub fn stored(&mut self, name: &str, modified: f64, replay: Vec<u8>) {
        self.store.recall(name, browser::moment(modified), replay);
    }

    /// Those have all been given.
    #[wasm_bindgen(js_name = rereadRuns)]
    pub fn reread_runs(&mut self) {
        self.cabinet.reread_runs();
    }

    /// The vault has finished with a run, and may have failed.
    pub fn saved(&mut self, name: &str, failure: Option<String>) {
        self.store.settle(name, failure);
    }

    fn play_shown(&self) -> Result<(ReplaySource, Playback<'static>), String> {
        let run = self
            .cabinet
            .shown()
            .ok_or("no run is being played or watched")?
            .run;
        let playback =
            run.play(GAMES, Checking::On).map_err(|it| it.to_string())?;
        Ok((run, playback))
    }
}

/// New checks must not be written for a run that has failed its own.
fn in_sync(playback: &Playback) -> Result<(), String> {
    match playback.stop() {
        Some(stop @ Stop::Desync(_)) => Err(stop.to_string()),
        _ => Ok(()),
    }
}
