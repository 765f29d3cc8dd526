//! Keys, and which of them work the cabinet's buttons.

use std::fmt;

use crate::sim::Button;

/// A key, known by its position on the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The key that has this letter, digit or sign on a US keyboard.
    Char(char),
    Keypad(u8),
    F(u8),
    Left,
    Right,
    Up,
    Down,
    Space,
    Enter,
    Escape,
    Backspace,
    Tab,
    Shift,
    Ctrl,
    Alt,
    Home,
    End,
    PageUp,
    PageDown,
    Delete,
    /// The left mouse button.
    Click,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Char(c) => write!(f, "{}", c.to_ascii_uppercase()),
            Self::Keypad(digit) => write!(f, "Keypad{digit}"),
            Self::F(number) => write!(f, "F{number}"),
            named => write!(f, "{named:?}"),
        }
    }
}

/// The keys of each button that goes by position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap([Vec<Key>; 5]);

impl Keymap {
    /// The buttons that have keys here.
    pub const BUTTONS: [Button; 5] =
        [Button::Left, Button::Right, Button::Up, Button::Down, Button::Fire];

    /// The keys that work a button, the main one first.
    pub fn keys(&self, button: Button) -> &[Key] {
        self.0.get(button as usize).map_or(&[], Vec::as_slice)
    }

    /// The button that a key works.
    pub fn button(&self, key: Key) -> Option<Button> {
        Self::BUTTONS.into_iter().find(|&b| self.keys(b).contains(&key))
    }
}

impl Default for Keymap {
    fn default() -> Self {
        Self([
            vec![Key::Left, Key::Char('a')],
            vec![Key::Right, Key::Char('d')],
            vec![Key::Up, Key::Char('w')],
            vec![Key::Down, Key::Char('s')],
            vec![Key::Space, Key::Enter],
        ])
    }
}
