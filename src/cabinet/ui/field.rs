//! A name or a seed that is being entered: typed, or picked a character at a
//! time, which is how a gamepad or a mouse does it.

use super::widgets;
use crate::cabinet::input::{Key, KeyPress};
use crate::engine::art::hud;
use crate::engine::art::palette::{GOLD, WHITE};
use crate::engine::raster::{Canvas, Pen};
use crate::engine::sim::{Point, SCREEN};

/// As many letters as the high scores have room for.
const LONGEST_NAME: usize = 12;
/// The digits of the largest seed.
const LONGEST_SEED: usize = 20;

/// What is being entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldKind {
    Name,
    Seed,
}

/// A question, and the answer so far.
#[derive(Clone, Debug)]
pub struct TextField {
    pub question: &'static str,
    pub kind: FieldKind,
    pub text: String,
}

/// A field, and the screen's deeds for it.
pub struct Field<A> {
    pub state: TextField,
    pub edit: fn(String) -> A,
    /// Without one, the text cannot be accepted as it stands.
    pub done: Option<A>,
    pub cancel: A,
}

impl TextField {
    /// The text after a key that types or rubs out.
    pub(super) fn typed(&self, press: KeyPress) -> Option<String> {
        let is_between_words = self.text.is_empty() || self.text.ends_with(' ');
        Some(match (press.key, self.kind) {
            (Key::Backspace, _) => self.shorter(),
            (_, FieldKind::Seed) => self.followed_by([digit(press)?]),
            (Key::Space, _) if is_between_words => self.text.clone(),
            (Key::Space, _) => self.followed_by([' ']),
            _ => {
                let letter = press.letter.filter(|it| !it.is_control())?;
                self.followed_by(letter.to_uppercase())
            }
        })
    }

    /// The most characters that it takes.
    pub fn room(kind: FieldKind) -> usize {
        match kind {
            FieldKind::Name => LONGEST_NAME,
            FieldKind::Seed => LONGEST_SEED,
        }
    }

    /// Its text, after a keyboard that is not the cabinet's has made that `text`.
    /// Such a keyboard keeps to the [`room`](Self::room) by itself.
    pub fn rewritten(&self, text: &str) -> String {
        match self.kind {
            FieldKind::Name => text.replace(char::is_control, ""),
            FieldKind::Seed if text.is_empty() => String::new(),
            FieldKind::Seed => self
                .if_it_fits(text.replace(|it: char| !it.is_ascii_digit(), "")),
        }
    }

    /// Draws it after its question, in a strip along the bottom.
    pub fn draw(&self, canvas: &mut Canvas) {
        widgets::strip(canvas, 205, 36);
        let (answer, pen) = (hud::fit(&self.text, 130) + "_", Pen::new(WHITE));
        let indent = pen.width(self.question) + 6;
        let width = indent + pen.width(&answer).max(50);
        let at = Point::new((SCREEN.w - width) / 2, 212);
        canvas.text(self.question, at, pen);
        canvas.text(&answer, at.by(indent, 0), pen.inked(GOLD.base));
    }

    /// The characters that can be picked, in order.
    pub(super) fn wheel(&self) -> &'static str {
        match self.kind {
            FieldKind::Name => "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. ",
            FieldKind::Seed => "1234567890",
        }
    }

    pub(super) fn shorter(&self) -> String {
        let mut text = self.text.clone();
        text.pop();
        text
    }

    /// The text and some more characters, if there is room for them.
    pub(super) fn followed_by(
        &self,
        more: impl IntoIterator<Item = char>,
    ) -> String {
        self.if_it_fits(self.text.chars().chain(more).collect())
    }

    /// The text with its last character turned on the wheel. One that is not on
    /// the wheel becomes its first.
    pub(super) fn turned(&self, by: isize) -> String {
        let wheel = self.wheel();
        let place = self.text.chars().last().and_then(|last| wheel.find(last));
        let turn = |place: usize| {
            (place as isize + by).rem_euclid(wheel.len() as isize) as usize
        };
        let next = place.map_or(0, turn);
        self.if_it_fits(self.shorter() + &wheel[next..=next])
    }

    fn if_it_fits(&self, text: String) -> String {
        let fits = match self.kind {
            FieldKind::Name => text.chars().count() <= LONGEST_NAME,
            FieldKind::Seed => {
                text.len() <= LONGEST_SEED && text.parse::<u64>().is_ok()
            }
        };
        if fits { text } else { self.text.clone() }
    }
}

/// The digit that a key types, or has on it.
pub(super) fn digit(press: KeyPress) -> Option<char> {
    let marked = match press.key {
        Key::Keypad(digit) => char::from_digit(digit.into(), 10),
        Key::Char(sign) => Some(sign),
        _ => None,
    };
    press.letter.into_iter().chain(marked).find(char::is_ascii_digit)
}
