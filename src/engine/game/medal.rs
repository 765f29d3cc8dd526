//! Medals, and how an edition sets them.

use super::Skill;

/// What a result is worth. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// A novice's result.
    Bronze,
    /// An average player's.
    Silver,
    /// An expert's.
    Gold,
}

impl Medal {
    /// All of them, the least first.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        ["bronze", "silver", "gold"][self as usize]
    }

    /// Its name on the screen.
    pub fn title(self) -> &'static str {
        ["Bronze", "Silver", "Gold"][self as usize]
    }

    /// The skill of the bot that sets it.
    pub fn skill(self) -> Skill {
        Skill::ALL[self as usize]
    }

    /// The one to go for after `held`. After gold, that is gold again.
    pub fn after(held: Option<Self>) -> Self {
        Self::ALL.into_iter().find(|&it| Some(it) > held).unwrap_or(Self::Gold)
    }
}

/// What an edition's medals take. For each medal a bot plays a rival to race.
#[derive(Clone, Copy)]
pub enum Medals {
    /// It has no medals.
    Without,
    /// The scores that earn bronze, silver and gold.
    Scores([u32; 3]),
    /// For a race against the clock: the times that the mode's bot takes on the
    /// same seed, at each of the three skills. If you change that bot, the medals
    /// of old runs change too.
    BySeed,
}
