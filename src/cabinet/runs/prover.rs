//! Plays a stored run through, to see whether what it claims is true.

use std::rc::Rc;

use super::Entry;
use super::entry::Proof;
use crate::cabinet::Storage;
use crate::game::Registry;
use crate::session::{Checking, Playback, SLICE_TICKS, Stop};

/// Proves one run at a time.
pub struct Prover {
    games: Registry,
    storage: Rc<dyn Storage>,
    trying: Option<(Rc<Entry>, Playback<'static>)>,
}

impl Prover {
    /// For the runs in `storage`.
    pub fn new(games: Registry, storage: Rc<dyn Storage>) -> Self {
        Self { games, storage, trying: None }
    }

    /// Does a slice of a run's proof. The last one leaves it in the entry.
    pub fn work(&mut self, entry: &Rc<Entry>) {
        let begun = self.trying.take().filter(|it| Rc::ptr_eq(&it.0, entry));
        let Some(mut playback) =
            begun.map(|it| it.1).or_else(|| self.open(entry))
        else {
            _ = entry.proof.set(Proof::Fails);
            return;
        };
        playback.advance_to(playback.run().tick() + SLICE_TICKS);
        let scored_at = playback.run().scored_at();
        match playback.stop() {
            None => self.trying = Some((entry.clone(), playback)),
            Some(Stop::Finished) => {
                _ = entry.proof.set(Proof::Holds { scored_at })
            }
            Some(_) => _ = entry.proof.set(Proof::Fails),
        }
    }

    fn open(&self, entry: &Entry) -> Option<Playback<'static>> {
        let reader =
            self.storage.source(&entry.stored.id).read_replay().ok()?;
        Playback::new(self.games, reader, Checking::On).ok()
    }
}
