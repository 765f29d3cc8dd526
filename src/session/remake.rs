//! A run written down anew, in another form, by playing it.

use super::recorder::IN_MEMORY;
use super::{Playback, Recorder};
use crate::replay::{HeldInput, Source, WholeRun, append};

impl Playback<'_> {
    /// A replay of all the ticks that it has, from tick 0. How it
    /// [stopped](Self::stop) tells whether that is the whole run.
    pub fn as_replay(&mut self, source: Source) -> Vec<u8> {
        let (run, notes) = (self.run().clone(), self.header().notes.clone());
        let mut recorder =
            Recorder::new(run, source, notes, Vec::new()).expect(IN_MEMORY);
        while let Some(played) = self.advance() {
            recorder.step(played.input()).expect(IN_MEMORY);
        }
        recorder.finish().expect(IN_MEMORY);
        std::mem::take(recorder.out())
    }

    /// The same in one piece, for a code.
    pub fn as_whole(&mut self) -> WholeRun {
        let (mut holds, mut chain) = (Vec::new(), self.run().fingerprint());
        while let Some(run) = self.advance() {
            append(&mut holds, HeldInput { ticks: 1, input: run.input() });
            chain = chain.chain(run.fingerprint());
        }
        WholeRun {
            header: self.header().clone(),
            holds,
            result: self.run().summary(),
            chain,
        }
    }
}
