//! Tunes as data. A tune has no state: what sounds on a tick follows from the
//! tick alone.

use super::sound::Wave;

/// An eighth of a bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A note begins. Pitches are MIDI numbers.
    Play(u8),
    /// The note before goes on.
    Hold,
    /// Silence.
    Rest,
}

/// A note of the bar's chord, by how many steps of the scale it is up.
#[derive(Clone, Copy)]
pub enum Tone {
    /// The note that the bar names.
    Root = 0,
    /// Two white keys up.
    Third = 2,
    /// Four up.
    Fifth = 4,
    /// Seven up.
    Octave = 7,
}

/// What the drums do on an eighth.
#[derive(Clone, Copy)]
pub enum Drum {
    /// A thud.
    Kick,
    /// A crack.
    Snare,
    /// Nothing.
    Rest,
}

/// The root of a chord, and the melody over it.
pub struct Bar(pub Step, pub [Step; 8]);

/// A piece of music, which repeats.
pub struct Tune {
    /// Ticks to an eighth. It is even, so that it has two sixteenths, and at
    /// most 30. At 12, there are 150 beats in a minute.
    pub eighth: u8,
    /// What plays the melody.
    pub voice: Wave,
    /// The bass of every bar.
    pub bass: [Tone; 8],
    /// The drums of every bar.
    pub drums: [Drum; 8],
    /// Its bars, of which it needs at least one.
    pub bars: &'static [Bar],
}

impl Tune {
    /// Ticks in a bar.
    #[doc(hidden)]
    pub fn bar(&self) -> u32 {
        8 * u32::from(self.eighth)
    }

    /// Ticks until it repeats.
    #[doc(hidden)]
    pub fn length(&self) -> u32 {
        self.bar() * self.bars.len() as u32
    }
}

/// What a melody is written in: the white keys, `__` to hold and `OO` to rest.
pub mod notes {
    use super::Step;

    /// The note before goes on.
    pub const __: Step = Step::Hold;
    /// Silence.
    pub const OO: Step = Step::Rest;

    macro_rules! pitches {
        ($($name:ident $pitch:literal)+) => {$(
            #[doc = concat!("MIDI pitch ", $pitch, ".")]
            pub const $name: Step = Step::Play($pitch);
        )+};
    }

    pitches! {
        C2 36  D2 38  E2 40  F2 41  G2 43  A2 45  B2 47
        C3 48  D3 50  E3 52  F3 53  G3 55  A3 57  B3 59
        C4 60  D4 62  E4 64  F4 65  G4 67  A4 69  B4 71
        C5 72  D5 74  E5 76  F5 77  G5 79  A5 81  B5 83
        C6 84  D6 86  E6 88  F6 89  G6 91  A6 93  B6 95
    }
}
