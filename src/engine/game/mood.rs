//! What a game's state means for its sound.

use crate::engine::sim::EventKind;

/// How tight the music is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tension {
    /// The melody, the bass and the drums.
    #[default]
    Easy,
    /// With hi-hats too.
    Keen,
    /// With broken chords as well.
    Tight,
}

impl Tension {
    /// Keen if `amount` reaches the first mark, and tight at the second.
    pub fn rising(amount: u32, [keen, tight]: [u32; 2]) -> Self {
        match amount {
            _ if amount >= tight => Self::Tight,
            _ if amount >= keen => Self::Keen,
            _ => Self::Easy,
        }
    }

    /// Keen if `room` is down to the first mark, and tight at the second.
    pub fn falling(room: u32, marks: [u32; 2]) -> Self {
        Self::rising(!room, marks.map(|it| !it))
    }
}

/// How a game stands, for the ear.
#[derive(Clone, Copy, Default)]
pub struct Mood {
    /// The multiplier, in an edition that has one.
    pub chain: Option<u32>,
    /// How near the player is to losing.
    pub danger: Tension,
    /// A sound that repeats for as long as something is near.
    pub alarm: Option<&'static EventKind>,
    /// Whether it is at a boss or a late stage, which have the second tune.
    pub is_late: bool,
}

impl Mood {
    /// The music tightens with danger or the chain.
    pub(crate) fn tension(self) -> Tension {
        self.danger.max(Tension::rising(self.chain.unwrap_or(1), [2, 4]))
    }
}
