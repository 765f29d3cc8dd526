//! The three buttons that are Breakout's own.
//!
//! Decides released runs and stored tapes: which button is which, and its name.

use crate::make::Button;
use crate::make::modes::ExtraButton;

/// A cheat for more lives.
pub const LIVES: Button = Button::Extra1;
/// A cheat that puts ball and paddle back home.
pub const RESET: Button = Button::Extra2;
/// Gives up a level of an imported set.
pub const SKIP: Button = Button::Extra3;

/// The buttons that Breakout has besides the arrows and `fire`.
pub const EXTRA_BUTTONS: [ExtraButton; 3] = [
    ExtraButton {
        button: LIVES,
        name: "lives",
        letter: 'l',
        does: "cheat: more lives",
        needs_levels: false,
    },
    ExtraButton {
        button: RESET,
        name: "reset",
        letter: 'r',
        does: "cheat: reset",
        needs_levels: false,
    },
    ExtraButton {
        button: SKIP,
        name: "skip",
        letter: 'n',
        does: "skip an imported level",
        needs_levels: true,
    },
];
