//! What the cabinet is played with, and what a finger needs of each screen.

use serde::Serialize;

use super::Key;
use crate::engine::game::Keys;
use crate::engine::session::Run;

/// What the player has to hand. It decides which keys are named on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    #[default]
    Desktop,
    /// A browser, which keeps Tab and the function keys for itself.
    Page,
    /// The same, with no keys. The page shows the menus as controls of its own.
    Touch,
}

impl Platform {
    /// The key that does Tab's job.
    pub fn tab(self) -> Key {
        match self {
            Self::Desktop => Key::Tab,
            Self::Page | Self::Touch => Key::Char('/'),
        }
    }
}

/// What a page's device can do besides showing it.
#[derive(Clone, Copy, Default)]
pub struct Abilities {
    pub can_vibrate: bool,
    pub can_fill_display: bool,
}

/// How a thumb steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Stick {
    FourWays,
    /// The same, but a swipe goes on counting for a moment, until a turning comes.
    Turns,
    EightWays,
    /// The player follows the finger, to the left and the right.
    Drag,
}

/// The controls to lay out on a touch screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TouchPad {
    pub stick: Stick,
    pub has_fire: bool,
    /// Whether the run has yet to begin, so that the gesture should be shown.
    pub is_waiting: bool,
}

impl TouchPad {
    /// For playing `run`.
    pub fn of(run: &Run, is_waiting: bool) -> Self {
        let has = |keys| run.edition().controls.has(keys);
        // A drag moves the player by so much, so it must be known where they are.
        let stick = if has(Keys::Sideways) && run.game().head().is_some() {
            Stick::Drag
        } else if has(Keys::AnyWay) {
            Stick::EightWays
        } else if has(Keys::Turns) {
            Stick::Turns
        } else {
            Stick::FourWays
        };
        Self { stick, has_fire: has(Keys::Fire) || has(Keys::Gun), is_waiting }
    }
}
