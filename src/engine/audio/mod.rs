//! A small chiptune synthesizer. It has no state and knows no device: the
//! sound of a tick is a pure function of the tick, the state and the recent
//! events. So it follows any seek, and any range of a run sounds as it does in
//! the whole.

mod band;
#[cfg(test)]
mod tests;
mod voice;

use crate::engine::game::{Conductor, GameInfo};
use crate::engine::session::Run;
use crate::engine::sim::{Event, EventKind};
use crate::engine::sorting::sort_by_key;

pub use band::Passage;
pub use voice::{RATE, SLICE, cut_off};

/// How many cues sound at once. With the music they cannot reach the limit of
/// a sample, so no mix ever clips.
const VOICES: usize = 5;
/// The height of one of them at its loudest.
const LOUDNESS: i32 = 5_000;
const _: () =
    assert!(VOICES as i32 * LOUDNESS + band::LOUDNESS < i16::MAX as i32);

/// A cue, and how many ticks ago it began.
#[derive(Clone, Copy, Debug)]
pub struct Sounding {
    /// Whose cue it is.
    pub kind: &'static EventKind,
    /// The ticks since it began.
    pub age: u32,
    /// How many steps up the scale it is played.
    pub rung: u8,
    /// In percent.
    pub loudness: u8,
}

impl Sounding {
    /// A cue that begins now, at its own pitch.
    pub fn new(kind: &'static EventKind) -> Self {
        Self { kind, age: 0, rung: 0, loudness: 100 }
    }

    /// The cues of a run's present tick, oldest first.
    pub fn in_run(run: &Run) -> Vec<Self> {
        let mut cues = Vec::from_iter(Self::of_events(run));
        cues.extend(Self::of_alarm(run.conductor(), run.mode_ref().game));
        forget_ended(&mut cues);
        cues
    }

    /// Those of a run's recent events, oldest first.
    pub fn of_events(run: &Run) -> impl Iterator<Item = Self> {
        let loudness = run.mode_ref().game.loudness;
        let heard = run
            .events()
            .recent()
            .iter()
            .filter(|event| !event.kind.cue.is_empty());
        heard.map(move |&Event { kind, tick, rung, .. }| Self {
            kind,
            age: run.tick() - tick,
            rung,
            loudness,
        })
    }

    /// That of the alarm which a conductor has sounding, if any.
    pub fn of_alarm(conductor: &Conductor, game: &GameInfo) -> Option<Self> {
        let (age, loudness) = (conductor.alarm_age, game.loudness);
        Some(Self { age, loudness, ..Self::new(conductor.alarm?) })
    }

    /// Adds its tick to `samples`.
    fn add_to(&self, samples: &mut [i16; SLICE]) {
        if let Some((note, tick)) = voice::note_at(self.kind.cue, self.age) {
            let height = LOUDNESS * i32::from(self.loudness) / 100;
            voice::add(note.raised(self.rung), tick, height, samples);
        }
    }

    /// Whether its cue still has a note to play.
    pub fn is_audible(&self) -> bool {
        voice::note_at(self.kind.cue, self.age).is_some()
    }
}

/// Lets a tick pass for cues that ring on by themselves.
pub fn ring_on(cues: &mut Vec<Sounding>) {
    cues.iter_mut().for_each(|cue| cue.age += 1);
    forget_ended(cues);
}

/// Forgets the oldest cues, as far as they have ended. A later one that has ended
/// stays, or a cue that it cut off would come back in the middle of a note.
fn forget_ended(cues: &mut Vec<Sounding>) {
    let ended = cues.iter().take_while(|cue| !cue.is_audible()).count();
    cues.drain(..ended);
}

/// The places of the cues that have a voice, among those of at least this age.
/// They are the newest, and a cue that begins again cuts itself off, as on a
/// sound chip.
fn voiced(cues: &[Sounding], least_age: u32) -> Vec<usize> {
    let mut places = Vec::from_iter(
        (0..cues.len()).rev().filter(|&n| cues[n].age >= least_age),
    );
    sort_by_key(&mut places, |&n| cues[n].age);
    let mut voices: Vec<usize> = Vec::new();
    for n in places {
        let is_again =
            |&other: &usize| std::ptr::eq(cues[other].kind, cues[n].kind);
        if voices.len() < VOICES && !voices.iter().any(is_again) {
            voices.push(n);
        }
    }
    voices
}

/// One tick of cues over `music`. A cue that loses its voice on this tick dies
/// away while the new one swells.
pub fn synthesize(
    cues: &[Sounding],
    music: Option<[i16; SLICE]>,
) -> [i16; SLICE] {
    let (now, before) = (voiced(cues, 0), voiced(cues, 1));
    let mut samples = [0; SLICE];
    for &n in before.iter().filter(|n| !now.contains(n)) {
        cues[n].add_to(&mut samples);
    }
    cut_off(&mut samples);
    for n in now {
        cues[n].add_to(&mut samples);
    }
    for (sample, music) in samples.iter_mut().zip(music.iter().flatten()) {
        *sample += music;
    }
    samples
}
