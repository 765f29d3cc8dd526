//! How well a bot plays.
//!
//! Decides released medals: each handicap, in the timed races.

/// A person's skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    /// Slow to react, and often fumbling.
    Novice,
    /// In between.
    Average,
    /// Quick, and seldom fumbling.
    Expert,
}

/// What keeps a person from playing flawlessly.
#[derive(Clone, Copy)]
pub struct Handicap {
    /// By how many ticks the world is seen late.
    pub lag: u32,
    /// Ticks from one look at it to the next.
    pub glance: u32,
    /// The error of the aim, one sigma, in pixels.
    pub aim: i32,
    /// How many turns in a hundred are fumbled.
    pub fumbles: u32,
}

impl Skill {
    /// All of them, the least first.
    pub const ALL: [Self; 3] = [Self::Novice, Self::Average, Self::Expert];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["novice", "average", "expert"][self as usize]
    }

    /// Its handicap.
    #[doc(hidden)]
    pub fn handicap(self) -> Handicap {
        let (lag, glance, aim, fumbles) = match self {
            Self::Novice => (26, 9, 6, 10),
            Self::Average => (18, 6, 4, 4),
            Self::Expert => (12, 4, 2, 1),
        };
        Handicap { lag, glance, aim, fumbles }
    }
}

/// How far ahead a bot plans: one of a game's figures for the three skills and,
/// last, for flawless play, which is to have no skill.
pub fn foresight<T: Copy>(skill: Option<Skill>, by_skill: [T; 4]) -> T {
    by_skill[skill.map_or(3, |skill| skill as usize)]
}
