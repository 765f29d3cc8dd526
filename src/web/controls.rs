//! The browser's keys and the page's pads, as the cabinet's.

use wasm_bindgen::prelude::*;

use crate::cabinet::{Key, PadButton, Stick};
use crate::sim::Direction;

/// A button of a gamepad, or of the touch pad.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Pad {
    Left,
    Right,
    Up,
    Down,
    Fire,
    Back,
    Pause,
    Again,
}

impl From<Pad> for PadButton {
    fn from(pad: Pad) -> Self {
        match pad {
            Pad::Left => Self::Arrow(Direction::Left),
            Pad::Right => Self::Arrow(Direction::Right),
            Pad::Up => Self::Arrow(Direction::Up),
            Pad::Down => Self::Arrow(Direction::Down),
            Pad::Fire => Self::Fire,
            Pad::Back => Self::Back,
            Pad::Pause => Self::Pause,
            Pad::Again => Self::Again,
        }
    }
}

/// How a thumb steers.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Steering {
    FourWays,
    EightWays,
    Sideways,
    Drag,
}

impl From<Stick> for Steering {
    fn from(stick: Stick) -> Self {
        match stick {
            Stick::FourWays => Self::FourWays,
            Stick::EightWays => Self::EightWays,
            Stick::Sideways => Self::Sideways,
            Stick::Drag => Self::Drag,
        }
    }
}

/// The key of an event with this `code` and this `key`.
pub fn key(code: &str, typed: &str) -> Key {
    let name = match code {
        // Some layouts put these on Caps Lock.
        _ if ["Escape", "Backspace"].contains(&typed) => typed,
        "NumpadEnter" => "Enter",
        "ShiftLeft" | "ShiftRight" => "Shift",
        "ControlLeft" | "ControlRight" => "Ctrl",
        "AltLeft" | "AltRight" => "Alt",
        "Minus" | "NumpadSubtract" => "-",
        "Equal" | "NumpadAdd" => "=",
        "Comma" => ",",
        "Period" => ".",
        "Slash" => "/",
        "Semicolon" => ";",
        "Quote" => "'",
        "Backquote" => "`",
        "Backslash" => "\\",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        _ => {
            let mut series = ["Key", "Digit", "Arrow"].into_iter();
            series.find_map(|it| code.strip_prefix(it)).unwrap_or(code)
        }
    };
    Key::named(&name.replace("Numpad", "Keypad")).unwrap_or(Key::Other)
}

/// What such an event types. A longer `key` is a name.
pub fn letter(typed: &str) -> Option<char> {
    typed.parse().ok()
}
