//! Sounds as data: a game writes the notes and never touches a speaker.

/// The voice that plays a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    /// Bright and buzzing.
    Square,
    /// Soft.
    Triangle,
    /// A hiss.
    Noise,
}

/// One note of a cue. Pitches are MIDI numbers: 60 is middle C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    /// Its voice.
    pub wave: Wave,
    /// The pitch that it starts on.
    pub from: u8,
    /// The pitch that it ends on.
    pub to: u8,
    /// How long it lasts.
    pub ticks: u8,
}

impl Note {
    /// The same note, sliding to another pitch.
    pub const fn to(self, pitch: u8) -> Self {
        Self { to: pitch, ..self }
    }

    /// The same note, so many steps up the scale.
    pub(crate) fn raised(self, steps: u8) -> Self {
        Self {
            from: climb(self.from, steps),
            to: climb(self.to, steps),
            ..self
        }
    }
}

/// The pitch so many white keys up. All tunes keep to those, so that any sound
/// that does fits them.
pub fn climb(pitch: u8, steps: u8) -> u8 {
    const TO_NEXT: [u8; 12] = [2, 1, 2, 1, 1, 2, 1, 2, 1, 2, 1, 1];
    (0..steps)
        .fold(pitch, |it, _| it.saturating_add(TO_NEXT[usize::from(it % 12)]))
}

/// A bright note.
pub const fn square(pitch: u8, ticks: u8) -> Note {
    Note { wave: Wave::Square, from: pitch, to: pitch, ticks }
}

/// A soft note.
pub const fn triangle(pitch: u8, ticks: u8) -> Note {
    Note { wave: Wave::Triangle, ..square(pitch, ticks) }
}

/// A hiss, or at a low pitch a rumble.
pub const fn noise(pitch: u8, ticks: u8) -> Note {
    Note { wave: Wave::Noise, ..square(pitch, ticks) }
}
