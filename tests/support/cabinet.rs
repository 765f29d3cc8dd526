//! A cabinet with a made-up clock, played without a window.

use std::path::PathBuf;
use std::time::Duration;

use encore::internal::*;

use super::files_in;
use super::program::Scratch;

pub struct TestCabinet {
    pub cabinet: Cabinet,
    pub scratch: Scratch,
    frames: u64,
}

impl TestCabinet {
    pub fn new(opening: Opening) -> Self {
        Self::within(Scratch::new(), opening, None)
    }

    /// A cabinet whose data folder is `home` in `scratch`.
    pub fn within(
        scratch: Scratch,
        opening: Opening,
        record: Option<Destination>,
    ) -> Self {
        Self::at(
            GAMES,
            DataFolder::at(scratch.path("home")),
            scratch,
            opening,
            record,
        )
    }

    /// A cabinet with other games.
    pub fn of(games: Registry, opening: Opening) -> Self {
        let scratch = Scratch::new();
        Self::at(
            games,
            DataFolder::at(scratch.path("home")),
            scratch,
            opening,
            None,
        )
    }

    /// A second cabinet on the data folder of `other`.
    pub fn sharing(other: &Self, opening: Opening) -> Self {
        Self::at(
            GAMES,
            DataFolder::at(other.scratch.path("home")),
            Scratch::new(),
            opening,
            None,
        )
    }

    fn at(
        games: Registry,
        home: DataFolder,
        scratch: Scratch,
        opening: Opening,
        record: Option<Destination>,
    ) -> Self {
        let host = Host {
            games,
            home,
            now: || "2026-12-25T10:00:00Z".parse().unwrap(),
            fresh_seed: || Seed(7),
        };
        Self {
            cabinet: Cabinet::new(host, opening, record),
            scratch,
            frames: 0,
        }
    }

    /// Presses a key of a US keyboard.
    pub fn press(&mut self, key: Key) {
        let letter = if let Key::Char(c) = key { Some(c) } else { None };
        self.cabinet.signal(Signal::Press { key, letter });
    }

    pub fn release(&mut self, key: Key) {
        self.cabinet.signal(Signal::Release(key));
    }

    /// Presses and releases a key between two frames.
    pub fn tap(&mut self, key: Key) {
        self.press(key);
        self.release(key);
    }

    /// Taps the key of each character.
    pub fn type_in(&mut self, text: &str) {
        text.chars().for_each(|c| {
            self.tap(if c == ' ' { Key::Space } else { Key::Char(c) })
        });
    }

    /// Lets so many frames of a 60 Hz display pass.
    pub fn wait(&mut self, frames: u64) {
        self.cabinet.advance(self.now());
        (0..frames).for_each(|_| self.skip(1));
    }

    /// Shows the cabinet the clock only after so many frames.
    pub fn skip(&mut self, frames: u64) {
        self.frames += frames;
        self.cabinet.finish_reading();
        self.cabinet.advance(self.now());
    }

    /// Taps keys, with a frame after each.
    pub fn walk(&mut self, keys: &[Key]) {
        for &key in keys {
            self.tap(key);
            self.wait(1);
        }
    }

    pub fn picture(&self) -> Frame {
        let mut frame = Frame::default();
        self.cabinet.draw(&mut frame.canvas());
        frame
    }

    /// The files in `runs`.
    pub fn runs(&self) -> Vec<PathBuf> {
        files_in(&self.scratch.path("home/runs"))
    }

    /// Switches off, and gives the inputs of the only run, which must verify.
    pub fn inputs(&mut self) -> Vec<Input> {
        self.cabinet.close();
        let [path] = &self.runs()[..] else { panic!("{:?}", self.runs()) };
        assert_eq!(
            verify(GAMES, TickReader::open(GAMES, path)).status,
            Health::Ok
        );
        super::ticks_of(path)[1..].iter().map(Run::input).collect()
    }

    fn now(&self) -> Duration {
        Duration::from_nanos(self.frames * 1_000_000_000 / 60)
    }
}
