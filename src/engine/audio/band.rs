//! Plays a tune: bass, melody and drums, with hi-hats when it is keen and
//! broken chords when it is tight. The tempo never changes, since the place in
//! the tune follows from the tick.

use super::voice::{self, SLICE};
use crate::engine::game::{Conductor, GameInfo, Tension};
use crate::engine::session::Run;
use crate::engine::sim::music::{Bar, Drum, Step, Tone, Tune};
use crate::engine::sim::sound::{Note, climb, noise, square, triangle};

/// The height of each part at its loudest.
const BASS: i32 = 2_400;
const MELODY: i32 = 1_900;
const DRUMS: i32 = 1_700;
const HATS: i32 = 700;
const CHORDS: i32 = 900;
/// Of all together.
pub const LOUDNESS: i32 = BASS + MELODY + DRUMS + HATS + CHORDS;

/// A tick of a tune.
#[derive(Clone, Copy)]
pub struct Passage {
    /// The tune.
    pub tune: &'static Tune,
    /// How many of its ticks have been played.
    pub tick: u32,
    /// How tightly it is played.
    pub tension: Tension,
    /// In percent.
    pub loudness: u8,
    /// Whether the music ends here.
    pub is_last: bool,
}

impl Passage {
    /// A tick of a tune, at full height.
    pub fn new(tune: &'static Tune, tick: u32, tension: Tension) -> Self {
        Self { tune, tick, tension, loudness: 100, is_last: false }
    }

    /// What a conductor has a game's band play.
    pub fn conducted(conductor: &Conductor, game: &GameInfo) -> Option<Self> {
        let passage =
            Self::new(conductor.tune?, conductor.played - 1, conductor.tension);
        Some(Self { loudness: game.loudness, ..passage })
    }

    /// The music of a run's present tick. It dies away on the last.
    pub fn in_run(run: &Run) -> Option<Self> {
        let passage = Self::conducted(run.conductor(), run.mode_ref().game)?;
        Some(Self { is_last: run.is_over(), ..passage })
    }

    /// Its sound.
    pub fn samples(self) -> [i16; SLICE] {
        let Tune { eighth, bass, drums, bars, .. } = *self.tune;
        let (span, tick) = (u32::from(eighth), self.tick % self.tune.length());
        let (bar, step) =
            (&bars[(tick / span / 8) as usize], (tick / span % 8) as usize);
        let (age, half) = (tick % span, span / 2);
        let mut samples = [0; SLICE];
        let mut play = |note: Note, age: u32, height: i32| {
            let loudness = height * i32::from(self.loudness) / 100;
            if age < note.ticks.into() {
                voice::add(note, age, loudness, &mut samples);
            }
        };
        if let Some((note, begun)) = self.melody(bar, step) {
            play(note, age + span * (step - begun) as u32, MELODY);
        }
        match drums[step] {
            Drum::Kick => play(triangle(57, 5).to(33), age, DRUMS),
            Drum::Snare => play(noise(100, 7), age, DRUMS),
            Drum::Rest => {}
        }
        match self.tension {
            Tension::Easy => {}
            Tension::Keen => play(noise(122, 2), age, HATS),
            Tension::Tight => play(noise(122, 2), age % half, HATS),
        }
        if let Step::Play(root) = bar.0 {
            play(triangle(climb(root, bass[step] as u8), eighth), age, BASS);
            if self.tension == Tension::Tight {
                let chord =
                    [Tone::Root, Tone::Third, Tone::Fifth, Tone::Octave];
                let pitch = climb(
                    root.saturating_add(24),
                    chord[(tick / half % 4) as usize] as u8,
                );
                play(square(pitch, eighth / 2), age % half, CHORDS);
            }
        }
        if self.is_last {
            voice::cut_off(&mut samples);
        }
        samples
    }

    /// The melody's note on a step, and the step that it began on.
    fn melody(self, Bar(_, steps): &Bar, step: usize) -> Option<(Note, usize)> {
        let begun = steps[..=step].iter().rposition(|it| *it != Step::Hold)?;
        let Step::Play(pitch) = steps[begun] else { return None };
        let held =
            steps[begun + 1..].iter().take_while(|it| **it == Step::Hold);
        let ticks = self.tune.eighth * (1 + held.count() as u8);
        Some((Note { wave: self.tune.voice, ..square(pitch, ticks) }, begun))
    }
}
