//! Runs on their way into and out of a page. An error is a sentence for the
//! player.

use wasm_bindgen::prelude::*;

use super::{Arcade, browser};
use crate::engine::replay::{LARGEST_FILE, code};
use crate::engine::session::message::file_stem;
use crate::engine::session::{Checking, Playback, ReplaySource, Stop};

#[wasm_bindgen]
impl Arcade {
    /// The run that is being played or watched, in words.
    pub fn caption(&self) -> Option<String> {
        self.cabinet.caption()
    }

    /// Whether there is one to save, copy or share.
    #[wasm_bindgen(js_name = hasRun)]
    pub fn has_run(&self) -> bool {
        self.cabinet.has_run()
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
        let files = std::mem::take(&mut self.offered);
        let opening = self.cabinet.read(link, &files);
        opening.map(|it| self.go_to(it))
    }

    /// Has that run's message made, and handed to the page.
    pub fn share(&mut self) {
        self.cabinet.share_shown();
    }

    /// Hands that run to the browser as a replay file.
    #[wasm_bindgen(js_name = saveReplay)]
    pub fn save_replay(&mut self) -> Result<(), String> {
        let mut playback = self.play_shown()?;
        let name = file_stem(playback.header()) + ".replay";
        let replay =
            playback.as_shared_replay().map_err(|it| it.to_string())?;
        self.download(&name, &replay);
        Ok(())
    }

    /// That run's code.
    pub fn code(&mut self) -> Result<String, String> {
        let mut playback = self.play_shown()?;
        let run = playback.as_whole();
        in_sync(&playback)?;
        code::print(&run).map_err(|it| it.to_string())
    }

    /// A run that another visit or tab stored, so many milliseconds after 1970.
    pub fn stored(&mut self, name: &str, modified: f64, replay: Vec<u8>) {
        self.store.recall(name, browser::moment(modified), replay);
    }

    /// Another tab, or the browser, has deleted a run.
    pub fn deleted(&mut self, name: &str) {
        self.store.forget(name);
    }

    /// The stored runs or the settings may have changed.
    #[wasm_bindgen(js_name = rereadRuns)]
    pub fn reread_runs(&mut self) {
        self.cabinet.reread();
    }

    /// The vault has given all the runs that it can.
    #[wasm_bindgen(js_name = noteLoaded)]
    pub fn note_loaded(&mut self) {
        self.store.note_loaded();
        self.cabinet.reread();
    }

    /// The vault has finished with a run, and may have failed.
    pub fn saved(&mut self, name: &str, failure: Option<String>) {
        // The cabinet tells of a run that it is still saving.
        if let Some(why) = &failure
            && !self.store.is_being_written(name)
        {
            self.page.say(&format!("{name}: not saved: {why}"));
        }
        self.store.settle(name, failure);
    }

    fn play_shown(&mut self) -> Result<Playback<'static>, String> {
        let run = self
            .cabinet
            .shown()
            .ok_or("no run is being played or watched")?
            .run;
        run.play(self.cabinet.games(), Checking::On)
            .map_err(|it| it.to_string())
    }
}

/// New checks must not be written for a run that has failed its own.
fn in_sync(playback: &Playback) -> Result<(), String> {
    match playback.stop() {
        Some(stop @ Stop::Desync(_)) => Err(stop.to_string()),
        _ => Ok(()),
    }
}
