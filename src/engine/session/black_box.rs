//! What is left of a live run when the game panics.
//!
//! Each input is noted here before it is played. The notes are kept outside the
//! run, since a page cannot unwind, and so cannot reach a run that has panicked.

use std::cell::Cell;
use std::sync::Arc;

use super::{Run, Trail};
use crate::engine::replay::{HeldInput, Start, tape};
use crate::engine::sim::Input;

thread_local! {
    /// That of the run which was last played, until the run is put away.
    static LAST: Cell<Option<BlackBox>> = const { Cell::new(None) };
}

/// A run's start and its inputs, the one that is being played included.
#[derive(Clone)]
pub struct BlackBox {
    first: Arc<Run>,
    inputs: Trail,
}

impl BlackBox {
    /// For a run that is at tick 0.
    pub(super) fn new(first: Run) -> Self {
        Self { first: first.into(), inputs: Trail::default() }
    }

    /// Notes that `input` is about to be played after `tick`.
    pub(super) fn note(&mut self, tick: u32, mut input: Input) {
        input.pointer.take_if(|_| !self.first.game().reads_pointer());
        self.inputs.truncate(tick);
        self.inputs.push(HeldInput { ticks: 1, input });
        LAST.set(Some(self.clone()));
    }

    /// The run has been put away, and nothing went wrong.
    pub(super) fn discard(&self) {
        let is_other = |last: &Self| !Arc::ptr_eq(&last.first, &self.first);
        // As a thread ends, it may be gone already.
        let _ = LAST.try_with(|last| last.set(last.take().filter(is_other)));
    }

    /// After a panic, that of the run which was being played, if one was.
    pub fn recover() -> Option<Self> {
        LAST.take()
    }

    /// What the run was started from.
    pub fn start(&self) -> &Start {
        self.first.start()
    }

    /// How many ticks it has.
    pub fn ticks(&self) -> u32 {
        self.inputs.ticks()
    }

    /// The run as a tape. That has no fingerprints, so it still plays once the
    /// game has been mended.
    pub fn tape(&self) -> String {
        tape::of_inputs(self.first.games(), self.start(), self.inputs.since(0))
    }
}
