//! winit's keys as the cabinet's.

use winit::event::KeyEvent;
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::cabinet::{Key, Signal};

/// The signal for a key event, if the cabinet knows the key.
pub fn signal(event: &KeyEvent) -> Option<Signal> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    let key = key_at(code)?;
    if !event.state.is_pressed() {
        return Some(Signal::Release(key));
    }
    let plain = event.key_without_modifiers();
    let letter = plain.to_text().and_then(|text| text.chars().next());
    Some(Signal::Press { key, letter })
}

fn key_at(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::ArrowLeft => Key::Left,
        KeyCode::ArrowRight => Key::Right,
        KeyCode::ArrowUp => Key::Up,
        KeyCode::ArrowDown => Key::Down,
        KeyCode::Space => Key::Space,
        KeyCode::Enter | KeyCode::NumpadEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::ShiftLeft | KeyCode::ShiftRight => Key::Shift,
        KeyCode::ControlLeft | KeyCode::ControlRight => Key::Ctrl,
        KeyCode::AltLeft | KeyCode::AltRight => Key::Alt,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Delete => Key::Delete,
        KeyCode::Minus | KeyCode::NumpadSubtract => Key::Char('-'),
        KeyCode::Equal | KeyCode::NumpadAdd => Key::Char('='),
        KeyCode::Comma => Key::Char(','),
        KeyCode::Period => Key::Char('.'),
        KeyCode::Slash => Key::Char('/'),
        KeyCode::Semicolon => Key::Char(';'),
        KeyCode::Quote => Key::Char('\''),
        KeyCode::Backquote => Key::Char('`'),
        KeyCode::Backslash => Key::Char('\\'),
        KeyCode::BracketLeft => Key::Char('['),
        KeyCode::BracketRight => Key::Char(']'),
        // The rest come in series, under the W3C's names: KeyA, Digit1, F5.
        _ => {
            let name = format!("{code:?}").to_lowercase();
            let after = |prefix| name.strip_prefix(prefix);
            let number = |prefix| after(prefix)?.parse().ok();
            let sign = after("key").or(after("digit"));
            sign.and_then(|sign| sign.parse().ok().map(Key::Char))
                .or(number("numpad").map(Key::Keypad))
                .or(number("f").map(Key::F))?
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_in_series_are_known_by_position() {
        assert_eq!(key_at(KeyCode::KeyW), Some(Key::Char('w')));
        assert_eq!(key_at(KeyCode::Digit7), Some(Key::Char('7')));
        assert_eq!(key_at(KeyCode::Numpad4), Some(Key::Keypad(4)));
        assert_eq!(key_at(KeyCode::F12), Some(Key::F(12)));
        assert_eq!(key_at(KeyCode::Fn), None);
    }
}
