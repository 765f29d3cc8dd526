//! What a player is told of a game's controls. None of it reaches the rules.

use std::borrow::Cow;

use crate::sim::{Button, Rect};

/// A control, and what it does.
pub type Hint = (Control, &'static str);

/// How a mode is played.
pub struct Controls {
    /// What each control does, shown before the first tick.
    pub hints: &'static [Hint],
    /// The same for those that only a run on an imported level set has.
    pub with_levels: &'static [Hint],
    /// Where the hints hide nothing that matters.
    pub place: Rect,
}

/// Something that a player operates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Arrows,
    /// The arrows, two at once too.
    AnyWay,
    Sideways,
    Fire,
    /// A button that goes by a key's letter, not its position.
    Letter(char, Button),
}

/// The names of the player's keys, for a game that paints them on its panels.
pub struct KeyCaps {
    /// Left and right, with a space between.
    pub sideways: Cow<'static, str>,
    pub fire: Cow<'static, str>,
    pub pause: Cow<'static, str>,
}

impl KeyCaps {
    /// The usual keys, which are those that an export shows.
    pub const USUAL: &Self = &Self {
        sideways: Cow::Borrowed("← →"),
        fire: Cow::Borrowed("Space"),
        pause: Cow::Borrowed("P"),
    };
}
