//! A game's controls, by the names that they have for this player.

use crate::cabinet::input::{Caps, Keymap, Platform};
use crate::engine::game::Keys;
use crate::engine::session::Run;
use crate::engine::sim::Button;

/// The keys of each control that a run has, and what it does.
pub fn hints(run: &Run, caps: Caps) -> Vec<(String, &'static str)> {
    let usual = run.edition().controls.hints.iter();
    let usual =
        usual.map(|&(control, does)| (keys_of(control, run, caps), does));
    let extras = run
        .extra_buttons()
        .filter_map(|extra| Some((caps.letter(extra.letter)?, extra.does)));
    usual.chain(extras).collect()
}

/// The keys of a control.
fn keys_of(control: Keys, run: &Run, caps: Caps) -> String {
    let (pointed, is_touch) =
        (run.game().reads_pointer(), caps.platform == Platform::Touch);
    let mouse = if pointed { " Mouse" } else { "" };
    match control {
        Keys::Fire | Keys::Gun => caps.of(Button::Fire, 2),
        Keys::Sideways if is_touch && run.game().head().is_some() => {
            "Drag".into()
        }
        _ if is_touch => "Swipe".into(),
        Keys::Arrows | Keys::Turns | Keys::AnyWay => {
            caps.mains(&Keymap::BUTTONS[..4]) + mouse
        }
        Keys::Sideways => caps.mains(&Keymap::BUTTONS[..2]) + mouse,
    }
}
