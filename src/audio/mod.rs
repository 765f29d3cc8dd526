//! A small chiptune synthesizer. It has no state and knows no device: the
//! sound of a tick is a pure function of the recent events and their ages. So
//! it follows any seek, and any range of a run sounds as it does in the whole.

#[cfg(test)]
mod tests;
mod voice;

use crate::sim::{Event, EventKind, EventLog};
use voice::LOUDNESS;
pub use voice::{RATE, SLICE};

/// How many cues sound at once. Together they cannot reach the limit of a
/// sample, so no mix ever clips.
const VOICES: usize = 5;
const _: () = assert!(VOICES as i32 * LOUDNESS < i16::MAX as i32);

/// A cue, and how many ticks ago it began.
#[derive(Clone, Copy, Debug)]
pub struct Sounding {
    pub kind: &'static EventKind,
    pub age: u32,
}

impl Sounding {
    /// What can be heard of a run on its present tick, oldest first.
    pub fn in_run(events: &EventLog) -> impl Iterator<Item = Self> {
        let aged =
            |it: &Event| Self { kind: it.kind, age: events.tick() - it.tick };
        events.recent().iter().map(aged).filter(Self::is_audible)
    }

    /// Whether its cue still has a note to play.
    pub fn is_audible(&self) -> bool {
        voice::note_at(self.kind.cue, self.age).is_some()
    }
}

/// Lets a tick pass for cues that ring on by themselves.
pub fn ring_on(cues: &mut Vec<Sounding>) {
    cues.iter_mut().for_each(|cue| cue.age += 1);
    cues.retain(Sounding::is_audible);
}

/// One tick of sound. The newest cues get the voices, and a cue that begins
/// again cuts itself off, as on a sound chip.
pub fn synthesize(cues: &[Sounding]) -> [i16; SLICE] {
    let mut samples = [0; SLICE];
    let mut voices: Vec<&EventKind> = Vec::new();
    for cue in cues.iter().rev() {
        if voices.len() < VOICES
            && !voices.iter().any(|&it| std::ptr::eq(it, cue.kind))
        {
            voices.push(cue.kind);
            voice::add(cue.kind.cue, cue.age, &mut samples);
        }
    }
    samples
}
