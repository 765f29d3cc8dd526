//! What passes between the cabinet and whatever shows it.

use crate::sim::Point;
use crate::store::Key;

/// Something that the player did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signal {
    /// A key went down, or is repeating. `letter` is what it types in the
    /// player's layout.
    Press {
        key: Key,
        letter: Option<char>,
    },
    Release(Key),
    /// The mouse moved, perhaps off the screen.
    Mouse(Point),
    /// The window lost the keyboard, or went out of sight.
    Away,
}

/// Something that the cabinet cannot do itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Fullscreen(bool),
    /// Print a result.
    Say(String),
    /// Print a warning.
    Warn(String),
    /// Print an error at the end, and exit with a failure.
    Fail(String),
    Quit,
}

/// A key press as a screen gets it.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub key: Key,
    pub letter: Option<char>,
    /// The key was down already.
    pub repeat: bool,
}

impl Stroke {
    /// The lower-case letter or sign that commands go by. Where the layout has
    /// no ASCII on the key, it is the one that a US keyboard has there.
    pub fn mnemonic(self) -> Option<char> {
        match (self.letter.filter(char::is_ascii_graphic), self.key) {
            (Some(letter), _) | (None, Key::Char(letter)) => {
                Some(letter.to_ascii_lowercase())
            }
            _ => None,
        }
    }
}
