//! A run that is recorded as it happens, by a person or by a program.

use std::io;

use super::recorder::IN_MEMORY;
use super::{BlackBox, History, Recorder, Run, RunWriter};
use crate::engine::replay::{BLOCK_TICKS, Bookmark, Notes, Source};
use crate::engine::sim::Input;

/// A recording that can have any kind of file, or none.
pub type Draft = Recording<dyn RunWriter>;

/// A run, its past, its replay so far, and perhaps the file that this is saved
/// in. It can go back to any tick. Every byte stays in memory, so a file that
/// fails cannot stop a game, and one that recovers loses nothing.
pub struct Recording<W: RunWriter + ?Sized> {
    recorder: Recorder<Vec<u8>>,
    history: History,
    /// The start of each block.
    bookmarks: Vec<Bookmark>,
    file: Option<Box<W>>,
    /// How many bytes the file has been given.
    offered: usize,
    black_box: BlackBox,
}

impl<W: RunWriter + ?Sized> Recording<W> {
    /// Starts recording a run that is at tick 0.
    pub fn new(run: Run, source: Source, notes: Notes) -> Self {
        let history = History::new(run.clone());
        let black_box = BlackBox::new(run.clone());
        let recorder =
            Recorder::new(run, source, notes, Vec::new()).expect(IN_MEMORY);
        let bookmarks = Vec::from_iter(recorder.bookmark());
        Self { recorder, history, bookmarks, file: None, offered: 0, black_box }
    }

    /// Has it saved in `file` from now on, in place of what that holds.
    pub fn attach(&mut self, mut file: Box<W>) {
        file.cut_back(0);
        (self.file, self.offered) = (Some(file), 0);
    }

    /// Takes its file away, to be finished or to be used again.
    pub fn detach(&mut self) -> Option<Box<W>> {
        self.file.take()
    }

    /// Its file, if it has one.
    pub fn file(&self) -> Option<&W> {
        self.file.as_deref()
    }

    /// Gives the file at most so many new bytes, if there are any. Tells
    /// whether there were.
    pub fn save(&mut self, most: usize) -> io::Result<bool> {
        let bytes = self.recorder.out();
        let Some(file) =
            self.file.as_mut().filter(|_| self.offered < bytes.len())
        else {
            return Ok(false);
        };
        self.offered = bytes.len().min(self.offered.saturating_add(most));
        file.save(&bytes[..self.offered]).map(|()| true)
    }

    /// The run as it stands.
    pub fn run(&self) -> &Run {
        self.recorder.run()
    }

    /// All its ticks.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The replay so far.
    pub fn bytes(&mut self) -> &[u8] {
        self.recorder.out()
    }

    /// The replay as it would be if it ended now.
    pub fn snapshot(&self) -> Vec<u8> {
        let mut recorder = self.recorder.clone();
        recorder.finish().expect(IN_MEMORY);
        std::mem::take(recorder.out())
    }

    /// Plays and records one tick, unless the run or the replay has ended.
    pub fn step(&mut self, input: Input) {
        if !self.run().is_over() {
            self.black_box.note(self.run().tick(), input);
        }
        self.recorder.step(input).expect(IN_MEMORY);
        if self.run().tick() > self.history.ticks() {
            self.history.note(self.recorder.run());
            self.bookmarks.extend(self.recorder.bookmark());
        }
    }

    /// Writes the end of the replay, once.
    pub fn finish(&mut self) {
        self.recorder.finish().expect(IN_MEMORY);
    }

    /// Forgets all after `tick`, the end included. The bytes are then the start of
    /// what they were.
    pub fn rewind(&mut self, tick: u32) {
        self.history.truncate(tick);
        let block = self.history.ticks() / BLOCK_TICKS;
        self.bookmarks.truncate(block as usize + 1);
        let from = block * BLOCK_TICKS;
        self.recorder
            .go_back(self.bookmarks[block as usize], self.history.at(from));
        for input in self.history.inputs(from, tick) {
            self.recorder.step(input).expect(IN_MEMORY);
        }
        let length = self.recorder.out().len();
        if let Some(file) = self.file.as_mut().filter(|_| length < self.offered)
        {
            file.cut_back(length);
            self.offered = length;
        }
    }
}

/// If the game has panicked, the file gets the ticks that fill no block yet.
impl<W: RunWriter + ?Sized> Drop for Recording<W> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            // The black box has them too, so a failure here loses nothing.
            let _ = self.recorder.break_off().and(self.save(usize::MAX));
        } else {
            self.black_box.discard();
        }
    }
}
