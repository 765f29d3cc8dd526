//! What a player is told of a game's controls. None of it reaches the rules.

use std::borrow::Cow;

use crate::engine::sim::{Button, Buttons, HEIGHT, Input, Rect, WIDTH};

/// A control, and what it does.
pub type Hint = (Keys, &'static str);

/// How a mode is played.
pub struct Controls {
    /// What each control does, shown before the first tick.
    pub hints: &'static [Hint],
    /// Where the hints hide nothing that matters.
    pub place: Rect,
}

impl Controls {
    /// The arrows and `fire`, told in a strip along the bottom.
    pub const USUAL: Self = Self {
        hints: &[(Keys::AnyWay, "move"), (Keys::Fire, "fire")],
        place: Rect::new(0, HEIGHT - 16, WIDTH, 16),
    };

    /// The arrows alone, one at a time.
    pub const ARROWS: Self =
        Self { hints: &[(Keys::Arrows, "move")], ..Self::USUAL };

    /// Whether the mode has this control.
    #[doc(hidden)]
    pub fn has(&self, keys: Keys) -> bool {
        self.hints.iter().any(|hint| hint.0 == keys)
    }

    /// The buttons that play the mode, cheats aside.
    #[doc(hidden)]
    pub fn buttons(&self) -> Vec<Button> {
        let works = |button| {
            self.hints.iter().any(|hint| match hint.0 {
                Keys::Arrows | Keys::Turns | Keys::AnyWay => {
                    Buttons::ARROWS.has(button)
                }
                Keys::Sideways => {
                    matches!(button, Button::Left | Button::Right)
                }
                Keys::Fire | Keys::Gun => button == Button::Fire,
            })
        };
        Button::ALL.into_iter().filter(|&button| works(button)).collect()
    }

    /// Whether `fire` is the only one of them.
    #[doc(hidden)]
    pub fn has_only_fire(&self) -> bool {
        self.buttons() == [Button::Fire]
    }

    /// Each way to hold those buttons that means something of its own.
    #[doc(hidden)]
    pub fn moves(&self) -> Vec<Input> {
        let diagonals = self.has(Keys::AnyWay);
        let with = |moves: Vec<Input>, button| {
            let more = moves.iter().map(|it| it.with(button));
            Vec::from_iter(moves.iter().copied().chain(more))
        };
        let mut moves =
            self.buttons().into_iter().fold(vec![Input::IDLE], with);
        moves.retain(|it| {
            let arrows = it.buttons.without(Button::Fire).iter().count();
            arrows == it.buttons.ways().count() && (diagonals || arrows < 2)
        });
        moves
    }
}

/// Buttons that are told of together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    /// The four arrows, one at a time.
    Arrows,
    /// The arrows, where one is held until the player comes to a turning.
    Turns,
    /// The arrows, two at once too.
    AnyWay,
    /// Left and right.
    Sideways,
    /// The action button, which is Space on a keyboard.
    Fire,
    /// The action button, in a game that keeps firing while it is held. A player
    /// can then choose in the settings to switch it on and off with a press.
    Gun,
}

/// A button that one game has besides the arrows and `fire`.
pub struct ExtraButton {
    /// One of the three that are spare.
    pub button: Button,
    /// Its name in tapes and traces.
    pub name: &'static str,
    /// The letter of its key.
    pub letter: char,
    /// What it does, for the start card.
    pub does: &'static str,
    /// Whether only a run on a level file has it.
    pub needs_levels: bool,
}

/// The names of the player's keys, for a game that paints them on its panels.
pub struct KeyCaps {
    /// Left and right, with a space between.
    pub sideways: Cow<'static, str>,
    /// The action button.
    pub fire: Cow<'static, str>,
    /// It is empty on a touch screen, which has no key to pause or to leave.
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
