//! The cabinet in a browser. The scripts in `page/` own the document, and this is
//! all that they know of Encore.

mod browser;
mod controls;

mod input;
mod leaving;
mod menus;
mod program;
mod runs;
mod store;

use std::rc::Rc;

use jiff::tz::{Offset, TimeZone};
use wasm_bindgen::prelude::*;

use crate::cabinet::host::{Host, Request};
use crate::cabinet::input::{Gamepads, Keyboard};
use crate::cabinet::machine::{Cabinet, Opening};
use crate::cabinet::screens::Route;
use crate::engine::raster::Frame;
use crate::engine::session::ReplaySource;
use browser::{Page, Vault};
pub use program::main;
use store::BrowserStore;

/// The whole arcade.
#[wasm_bindgen]
pub struct Arcade {
    cabinet: Cabinet,
    page: Page,
    store: BrowserStore,
    frame: Frame,
    keyboard: Keyboard<String>,
    gamepads: Gamepads,
    /// What was opened, while the player is asked whether it may end a run.
    waiting: Option<Opening>,
    /// The files that the next [`open`](Self::open) takes.
    offered: Vec<ReplaySource>,
}

#[wasm_bindgen]
impl Arcade {
    /// Switches it on at the menu, so many minutes ahead of UTC.
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page, vault: Vault, zone_minutes: i32) -> Self {
        let store = BrowserStore::new(vault);
        let offset =
            Offset::from_seconds(60 * zone_minutes).unwrap_or(Offset::UTC);
        let host = Host {
            games: program::games(),
            storage: Rc::new(store.clone()),
            now: browser::now,
            zone: TimeZone::fixed(offset),
            fresh_seed: browser::fresh_seed,
        };
        Self {
            cabinet: Cabinet::new(host, Route::Menu, None),
            page,
            store,
            frame: Frame::default(),
            keyboard: Keyboard::default(),
            gamepads: Gamepads::default(),
            waiting: None,
            offered: Vec::new(),
        }
    }

    /// Has messages link to this address, where the page is hosted.
    #[wasm_bindgen(js_name = setAddress)]
    pub fn set_address(&mut self, address: String) {
        self.cabinet.set_address(address);
    }

    /// The browser has not promised to keep its storage.
    #[wasm_bindgen(js_name = noteStorageAtRisk)]
    pub fn note_storage_at_risk(&mut self) {
        self.cabinet.note_storage_at_risk();
    }

    /// Takes `calm` as set.
    #[wasm_bindgen(js_name = calmDown)]
    pub fn calm_down(&mut self) {
        self.cabinet.calm_down();
    }

    /// Plays the ticks that are due, and tells whether the picture may have changed.
    pub fn advance(&mut self) -> bool {
        self.cabinet.advance(browser::clock)
    }

    /// Does what the cabinet has asked for. Its messages go beside the picture.
    #[wasm_bindgen(js_name = serveRequests)]
    pub fn serve_requests(&mut self) {
        for request in self.cabinet.requests() {
            self.serve(request);
        }
        if let Some(message) = self.cabinet.take_message() {
            self.page.say(&message);
        }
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

    /// Says whether the page fills the display.
    #[wasm_bindgen(js_name = noteFullscreen)]
    pub fn note_fullscreen(&mut self, on: bool) {
        self.cabinet.note_fullscreen(on);
    }

    /// Ends any run, and saves it before the call returns.
    pub fn close(&mut self) {
        self.cabinet.close();
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::Fullscreen(on) => self.page.set_fullscreen(on),
            Request::Resize(_) => self.page.fit_soon(),
            Request::Warn(text) | Request::Fail(text) => self.page.say(&text),
            Request::Vibrate => self.page.jolt(),
            Request::Share(message) => {
                let (name, bytes) = message
                    .file
                    .as_ref()
                    .map(|it| (it.name.clone(), &*it.bytes))
                    .unzip();
                self.page.share(
                    &message.line,
                    &message.text(),
                    name,
                    bytes.unwrap_or_default(),
                );
            }
            Request::Paste => self.page.paste_soon(),
            Request::SaveBackup(file) => self.download(&file.name, &file.bytes),
            Request::SavePage(name) => {
                let page = self.cabinet.shown().map(|it| {
                    let as_address =
                        |frame: &Frame| self.page.as_address(frame.rgba());
                    it.put_in(
                        self.cabinet.games(),
                        &self.page.source(),
                        as_address,
                    )
                });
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
            // A page cannot close itself, so its menu has no way out.
            Request::Quit => {}
            // A page that is closing has no other place to keep a run.
            Request::Rescue(_) => {}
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
