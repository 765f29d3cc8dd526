//! What the player does in a page.

use wasm_bindgen::prelude::*;

use super::controls::{self, Pad};
use super::{Arcade, browser};
use crate::cabinet::input::{Abilities, Key, Keyboard, Platform, Signal};
use crate::engine::sim::{Direction, Point};

#[wasm_bindgen]
impl Arcade {
    /// A key went down or is repeating, by its event's `code` and `key`. Tells
    /// whether the cabinet takes it, so that the browser should not.
    pub fn press(
        &mut self,
        code: &str,
        typed: &str,
        is_repeat: bool,
        with_ctrl: bool,
        with_alt: bool,
    ) -> bool {
        let stroke = controls::stroke(code, typed);
        if is_repeat && !self.keyboard.is_down(&stroke.place) {
            // It was let go of, but a key goes on repeating while the browser's
            // menu opens. As a new press, it would end the pause and stay down.
            return stroke.by_position != Key::Tab && self.has_live_run();
        }
        let keymap = &self.cabinet.settings().keymap;
        let key = self.keyboard.press(stroke, is_repeat, keymap);
        let letter = controls::letter(typed);
        // Ctrl or Alt that works a button is held for the game's sake.
        let is_shortcut = (with_ctrl && !self.is_bound(Key::Ctrl))
            || (with_alt && !self.is_bound(Key::Alt));
        let is_taken = match key {
            Key::Tab => false,
            Key::Ctrl | Key::Alt => self.is_bound(key),
            _ if is_shortcut => false,
            Key::F(1) => true,
            Key::F(_) => self.is_bound(key),
            // Ctrl+V still pastes, but P pauses and does not print.
            Key::Char(_) | Key::Other if with_ctrl => {
                self.is_bound(key)
                    || (letter == Some('p') && self.cabinet.is_in_play())
            }
            Key::Other => letter.is_some(),
            _ => true,
        };
        if is_taken {
            self.cabinet.signal(Signal::Press { key, letter });
        }
        is_taken
    }

    /// A key came up. Tells whether it is Alt as a button, which must not open
    /// the browser's menu.
    pub fn release(&mut self, code: &str, typed: &str) -> bool {
        let keymap = &self.cabinet.settings().keymap;
        let key = self.keyboard.release(controls::stroke(code, typed), keymap);
        self.cabinet.signal(Signal::Release(key));
        key == Key::Alt && self.is_bound(key)
    }

    /// A thumb pressed a button, or let go of it.
    pub fn pad(&mut self, button: Pad, down: bool) {
        let signal = if down { Signal::PadPress } else { Signal::PadRelease };
        self.cabinet.signal(signal(button.into()));
    }

    /// A thumb dragged the player so many pixels to the right.
    pub fn drag(&mut self, by: i32) {
        self.cabinet.signal(Signal::Drag(by));
    }

    /// That thumb was lifted.
    pub fn lift(&mut self) {
        self.cabinet.signal(Signal::Lift);
    }

    /// Takes a reading of a gamepad's button, which does `job`.
    #[wasm_bindgen(js_name = readButton)]
    pub fn read_button(
        &mut self,
        device: usize,
        number: u32,
        job: Pad,
        is_down: bool,
    ) {
        self.gamepads.read_button(device, number, job.into(), is_down);
    }

    /// Takes a reading of its stick, from -100 to 100, to the right and down.
    #[wasm_bindgen(js_name = readStick)]
    pub fn read_stick(&mut self, device: usize, x: i32, y: i32) {
        let now = browser::clock();
        self.gamepads.read_axis(device, Direction::Right, x, now);
        self.gamepads.read_axis(device, Direction::Down, y, now);
    }

    /// That gamepad has gone.
    pub fn unplug(&mut self, device: usize) {
        self.gamepads.unplug(device);
    }

    /// Acts on the readings of all gamepads.
    #[wasm_bindgen(js_name = obeyGamepads)]
    pub fn obey_gamepads(&mut self) {
        for signal in self.gamepads.signals() {
            self.cabinet.signal(signal);
        }
    }

    /// The mouse moved to this pixel of the picture, or beside it.
    pub fn point(&mut self, x: i32, y: i32) {
        self.cabinet.signal(Signal::Mouse(Point::new(x, y)));
    }

    /// It went down or up.
    pub fn click(&mut self, down: bool) {
        self.cabinet.signal(match down {
            true => Signal::Press { key: Key::Click, letter: None },
            false => Signal::Release(Key::Click),
        });
    }

    /// The page lost the keyboard, or went out of sight, where a phone may end
    /// it without a word.
    pub fn away(&mut self) {
        self.keyboard = Keyboard::default();
        self.cabinet.signal(Signal::Away);
        self.store.catch_up();
    }

    /// Says whether a finger plays, or keys.
    #[wasm_bindgen(js_name = setTouching)]
    pub fn set_touching(&mut self, touching: bool) {
        self.cabinet.set_platform(if touching {
            Platform::Touch
        } else {
            Platform::Page
        });
    }

    /// Says what the device can do.
    #[wasm_bindgen(js_name = setAbilities)]
    pub fn set_abilities(&mut self, can_vibrate: bool, can_fill_display: bool) {
        self.cabinet.set_abilities(Abilities { can_vibrate, can_fill_display });
    }

    /// Whether a key works a button.
    fn is_bound(&self, key: Key) -> bool {
        self.cabinet.settings().keymap.button(key).is_some()
    }
}
