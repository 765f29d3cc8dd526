//! Other layouts, other keys, and gamepads.

use encore::internal::Key::Char;
use encore::internal::*;

use crate::support::cabinet::TestCabinet;
use crate::support::golden::Goldens;
use crate::support::*;

/// Taps the key in the place of `us`, which types `letter` here.
fn tap(arcade: &mut TestCabinet, us: char, letter: char) {
    let key = Char(us);
    arcade.cabinet.signal(Signal::Press { key, letter: Some(letter) });
    arcade.release(key);
}

#[test]
fn a_sign_goes_by_what_is_typed_and_shift_does_not_spoil_it() {
    let path = repo("replays/eater/maze.replay");
    let mut arcade = TestCabinet::new(Route::watch(timeline(&path)));
    arcade.type_in("h ");
    // French with Shift, Russian, US with Shift, and French `:`, which is none.
    for (us, letter) in [(',', '.'), ('.', 'ю'), ('.', '>'), ('.', ':')] {
        tap(&mut arcade, us, letter);
    }
    assert!(arcade.picture() == picture(&ticks_of(&path)[3]));
}

#[test]
fn a_name_can_be_entered_with_a_gamepad() {
    use Direction::{Down, Left, Right, Up};
    let mut arcade = TestCabinet::new(Route::Settings);
    let ways = [Down, Down, Right, Right, Up, Up, Up, Up, Right, Left];
    let arrows = ways.map(PadButton::Arrow);
    for button in [&[PadButton::Fire], &arrows[..], &[PadButton::Fire]].concat()
    {
        arcade.cabinet.signal(Signal::PadPress(button));
        arcade.cabinet.signal(Signal::PadRelease(button));
    }
    assert_eq!(arcade.cabinet.settings().player, "BA9");
}

#[test]
fn hints_show_the_keys_as_they_are_bound_and_marked() {
    let keys =
        "[keys]\nleft = ['Keypad4', 'L']\nright = 'Keypad6'\nfire = ['Q', 'P']";
    let mut goldens = Goldens::committed();
    for game in ["swarm", "breakout"] {
        let first = Route::Play(start(game, "arcade", 7), None);
        let mut arcade = TestCabinet::set_up(keys, first);
        // On AZERTY that key is marked A.
        tap(&mut arcade, 'q', 'a');
        arcade.wait(1);
        arcade.press(Key::Shift);
        arcade.tap(Key::Backspace);
        goldens.check(&format!("cabinet/rebound-{game}"), &arcade.picture());
    }
    goldens.conclude();
}
