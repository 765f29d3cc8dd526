//! From keys that go up and down at any moment to one [`Input`] a tick.
//!
//! Sampling the keyboard on each tick would lose a tap that falls between two.
//! So changes wait in a queue, and a tick takes at most one press from it:
//! every tap is then exactly one press, and they come in order.

use std::collections::VecDeque;

use super::Key;
use super::pointing::Pointing;
use crate::engine::sim::{Button, Buttons, Input};

/// What the player is holding.
#[derive(Default)]
pub struct InputQueue {
    /// The keys that are down, each with the button that it holds.
    keys: Vec<(Key, Button)>,
    /// What was held after each change that no tick has taken yet.
    changes: VecDeque<Buttons>,
    buttons: Buttons,
    pub mouse: Pointing,
}

impl InputQueue {
    /// A key went down on `button`.
    pub fn press(&mut self, key: Key, button: Button) {
        self.keys.push((key, button));
        self.changes.push_back(self.held());
        if Buttons::ARROWS.has(button) {
            self.mouse.put_away();
        }
    }

    /// A key came up.
    pub fn release(&mut self, key: Key) {
        self.keys.retain(|held| held.0 != key);
        self.changes.push_back(self.held());
    }

    /// Whether a key is holding a button.
    pub fn has(&self, key: Key) -> bool {
        self.keys.iter().any(|held| held.0 == key)
    }

    /// Play goes on with these keys down. Taps that no tick took are forgotten.
    pub fn resume(&mut self, keys: impl Iterator<Item = (Key, Button)>) {
        self.keys = keys.collect();
        self.forget_taps();
        if self.held().meets(Buttons::ARROWS) {
            self.mouse.put_away();
        }
    }

    /// Gives the next tick all the keys that are down, and no others.
    pub fn forget_taps(&mut self) {
        self.changes = VecDeque::from([self.held()]);
    }

    /// The input for the next tick.
    pub fn next_input(&mut self) -> Input {
        let before = self.buttons;
        while let Some(&next) = self.changes.front() {
            let now = self.buttons;
            let (pressed, released) =
                (now.without(before), before.without(now));
            let presses = next.without(now);
            let second_press =
                pressed != Buttons::NONE && presses != Buttons::NONE;
            let undoes =
                now.without(next).meets(pressed) || presses.meets(released);
            if second_press || undoes {
                break;
            }
            self.buttons = next;
            self.changes.pop_front();
        }
        Input { buttons: self.buttons, pointer: self.mouse.pointer() }
    }

    fn held(&self) -> Buttons {
        self.keys.iter().map(|held| held.1).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::sim::Button::{Left, Up};
    use crate::engine::sim::Point;

    #[test]
    fn taps_within_one_frame_are_one_press_each_in_order() {
        let mut inputs = InputQueue::default();
        for (key, button) in
            [(Key::Left, Left), (Key::Left, Left), (Key::Up, Up)]
        {
            inputs.press(key, button);
            inputs.release(key);
        }
        let idle = Input::IDLE;
        assert_eq!(
            [(); 5].map(|()| inputs.next_input()),
            [Left.into(), idle, Left.into(), Up.into(), idle]
        );
    }

    #[test]
    fn a_button_is_held_while_any_of_its_keys_is() {
        let mut inputs = InputQueue::default();
        inputs.press(Key::Left, Left);
        inputs.press(Key::Char('a'), Left);
        inputs.release(Key::Left);
        assert_eq!([(); 2].map(|()| inputs.next_input()), [Left.into(); 2]);
    }

    #[test]
    fn a_direction_key_puts_the_pointer_away_until_the_mouse_moves() {
        let mut inputs = InputQueue::default();
        inputs.mouse.follow(Point::new(-5, 10));
        assert_eq!(inputs.next_input().pointer(), Some((0, 10)));
        inputs.press(Key::Left, Left);
        inputs.release(Key::Left);
        assert_eq!([(); 2].map(|()| inputs.next_input().pointer()), [None; 2]);
        inputs.mouse.follow(Point::new(7, 7));
        assert_eq!(inputs.next_input().pointer(), Some((7, 7)));
    }
}
