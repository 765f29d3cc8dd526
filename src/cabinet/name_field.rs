//! A name that is being entered: typed, or picked a letter at a time with the
//! arrows, which is how a gamepad does it.

use super::{Key, KeyPress};

/// As many letters as the high scores have room for.
const LONGEST: usize = 12;
/// What the arrows go through.
const WHEEL: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. ";

/// The name so far.
pub struct NameField(pub String);

impl NameField {
    /// The keys, for a legend.
    pub const KEYS: [(&str, &str); 4] = [
        ("↑ ↓", "letter"),
        ("← →", "fewer, more"),
        ("Enter", "done"),
        ("Esc", "cancel"),
    ];

    /// Takes a key.
    pub fn press(&mut self, press: KeyPress) {
        match press.key {
            Key::Backspace | Key::Left => _ = self.0.pop(),
            Key::Right => self.add('A'),
            Key::Down => self.turn(WHEEL.chars()),
            Key::Up => self.turn(WHEEL.chars().rev()),
            Key::Space => self.add(' '),
            _ => {
                let typed = press.letter.filter(|it| !it.is_control());
                for letter in typed.into_iter().flat_map(char::to_uppercase) {
                    self.add(letter);
                }
            }
        }
    }

    fn add(&mut self, letter: char) {
        if self.0.chars().count() < LONGEST {
            self.0.push(letter);
        }
    }

    /// Changes the last letter to the one after it on `wheel`.
    fn turn(&mut self, wheel: impl Iterator<Item = char>) {
        let last = self.0.pop();
        let next = wheel.skip_while(|&it| Some(it) != last).nth(1);
        let wrapped = if last == Some('A') { ' ' } else { 'A' };
        self.0.push(next.unwrap_or(wrapped));
    }
}
