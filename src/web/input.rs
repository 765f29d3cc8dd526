//! What the player does in a page.

use wasm_bindgen::prelude::*;

use super::Arcade;
use super::controls::{self, Pad, Steering};
use crate::cabinet::{Key, Platform, Signal};
use crate::sim::Point;

#[wasm_bindgen]
impl Arcade {
    /// A key went down or is repeating, by its event's `code` and `key`. Tells
    /// whether the cabinet takes it, so that the browser should not.
    pub fn press(&mut self, code: &str, typed: &str) -> bool {
        let (key, letter) =
            (controls::key(code, typed), controls::letter(typed));
        let is_bound = self.cabinet.settings().keymap.button(key).is_some();
        let is_taken = match key {
            Key::Tab | Key::Ctrl => false,
            Key::F(_) | Key::Alt => is_bound,
            Key::Other => letter.is_some(),
            _ => true,
        };
        if is_taken {
            self.cabinet.signal(Signal::Press { key, letter });
        }
        is_taken
    }

    /// A key came up.
    pub fn release(&mut self, code: &str, typed: &str) {
        self.cabinet.signal(Signal::Release(controls::key(code, typed)));
    }

    /// A button of a gamepad or of the touch pad went down or up.
    pub fn pad(&mut self, button: Pad, down: bool) {
        let signal = if down { Signal::PadPress } else { Signal::PadRelease };
        self.cabinet.signal(signal(button.into()));
    }

    /// Where a gamepad's stick is, from -100 to 100, to the right and down.
    pub fn stick(&mut self, x: i32, y: i32) {
        for (axis, tilt) in self.stick.iter_mut().zip([x, y]) {
            axis.tilt(tilt).for_each(|it| self.cabinet.signal(it));
        }
    }

    /// The mouse or a finger moved to this pixel of the picture, or beside it.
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

    /// How a thumb should steer now.
    pub fn steering(&self) -> Steering {
        self.cabinet.touch_pad().stick.into()
    }

    /// The label of the fire button, if it has a use now.
    #[wasm_bindgen(js_name = fireLabel)]
    pub fn fire_label(&self) -> Option<String> {
        self.cabinet.touch_pad().fire.map(String::from)
    }
}
