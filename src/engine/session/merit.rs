//! How runs are ranked.

use std::cmp::Reverse;
use std::fmt;

use crate::engine::game::{Outcome, Ranking};
use crate::engine::replay::{FULL_SPEED, Header, Source, Summary};

/// How good a run is. Greater is better: by the speed that it was played at, then
/// by its result, and then by how soon it had that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    speed: u8,
    result: u32,
    reached_at: Reverse<u32>,
}

impl Merit {
    /// The merit of a result whose score was reached on tick `scored_at`. A race
    /// that was not won has none.
    pub fn of(
        ranking: Ranking,
        result: Summary,
        scored_at: u32,
    ) -> Option<Self> {
        let (counts, result, reached_at) = match ranking {
            Ranking::Time => (result.outcome == Outcome::Won, !result.ticks, 0),
            Ranking::Score | Ranking::Level => {
                (result.score > 0, result.score, scored_at)
            }
        };
        counts.then_some(Self {
            speed: FULL_SPEED,
            result,
            reached_at: Reverse(reached_at),
        })
    }

    /// The merit of the same result, in a run at so many percent of full speed.
    #[must_use]
    pub fn at_speed(self, speed: u8) -> Self {
        Self { speed, ..self }
    }

    /// The tick on which the score was reached. In a race it is 0.
    pub fn reached_at(self) -> u32 {
        self.reached_at.0
    }
}

/// Why a run does not rank, however good it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfair {
    #[error("it was taken over")]
    TakenOver,
    #[error("it was made from a tape")]
    Tape,
    #[error("it is a bot's")]
    Bot,
    #[error("it is on imported levels")]
    Imported,
    #[error("a cheat was used")]
    Cheated,
}

impl Unfair {
    /// Only what a person played from the start, on the game's own levels and without
    /// cheating, ranks or wins a medal.
    pub fn of(header: &Header, result: Summary) -> Option<Self> {
        match result.cheated {
            true => Some(Self::Cheated),
            false => Making::of(header, false).unfair.first().copied(),
        }
    }

    /// The same in a word.
    pub fn word(self) -> &'static str {
        ["takeover", "tape", "bot", "imported", "cheated"][self as usize]
    }
}

/// All that must be said of how a run was made, wherever it is shown. It shows
/// as words with commas between.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Making {
    unfair: Vec<Unfair>,
    /// In percent, if it was slowed.
    slowed_to: Option<u8>,
}

impl Making {
    /// The marks of a run with this header.
    pub fn of(header: &Header, cheated: bool) -> Self {
        let source = match header.source {
            Source::Live => None,
            Source::Takeover => Some(Unfair::TakenOver),
            Source::Tape => Some(Unfair::Tape),
            Source::Bot => Some(Unfair::Bot),
        };
        let imported =
            header.start.levels.is_some().then_some(Unfair::Imported);
        let cheated = cheated.then_some(Unfair::Cheated);
        Self {
            unfair: [source, imported, cheated].into_iter().flatten().collect(),
            slowed_to: Some(header.speed())
                .filter(|&speed| speed != FULL_SPEED),
        }
    }

    /// Each in a word.
    pub fn words(&self) -> Vec<String> {
        let slowed = self.slowed_to.map(|speed| format!("{speed}% speed"));
        self.unfair
            .iter()
            .map(|mark| mark.word().into())
            .chain(slowed)
            .collect()
    }

    /// The speed that it was played at, in percent.
    pub fn speed(&self) -> u8 {
        self.slowed_to.unwrap_or(FULL_SPEED)
    }

    /// A result, and after it the speed if that was not full: `900 at 70%`.
    pub fn with_speed(result: String, speed: u8) -> String {
        match speed {
            FULL_SPEED => result,
            _ => format!("{result} at {speed}%"),
        }
    }

    /// Whether a person played the run fairly, at whatever speed.
    pub fn is_fair(&self) -> bool {
        self.unfair.is_empty()
    }

    /// Whether there is nothing to say.
    pub fn is_empty(&self) -> bool {
        self.is_fair() && self.slowed_to.is_none()
    }

    /// The same, but for one that is told in another way.
    pub fn without(mut self, told: Unfair) -> Self {
        self.unfair.retain(|&mark| mark != told);
        self
    }

    /// Some words, and then the marks in brackets: `Ada (tape)`.
    pub fn after(&self, words: &str) -> String {
        match self.is_empty() {
            true => words.into(),
            false => format!("{words} ({self})"),
        }
    }
}

impl fmt::Display for Making {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.words().join(", ").fmt(f)
    }
}
