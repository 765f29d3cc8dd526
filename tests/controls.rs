//! Other layouts, other keys, the mouse and gamepads.

use encore::internal::Key::{Char, Down, Enter, Left, Right, Space, Tab, Up};
use encore::internal::{
    Button, Direction, Key, PadButton, Platform, Request, Rng, Route, Seed,
    Settings, Signal, Start,
};

use crate::support::cabinet::TestCabinet;
use crate::support::choosing::Means;
use crate::support::{committed, picture, start, ticks_of, timeline};
use encore::internal::Goldens;

/// Taps the key in the place of `us`, which types `letter` here.
fn tap(arcade: &mut TestCabinet, us: char, letter: char) {
    let key = Char(us);
    arcade.cabinet.signal(Signal::Press { key, letter: Some(letter) });
    arcade.release(key);
}

#[test]
fn a_sign_goes_by_what_is_typed_and_shift_does_not_spoil_it() {
    let path = committed("eater/maze");
    let mut arcade = TestCabinet::new(Route::watch(timeline(&path)));
    arcade.choose(&["Hide", "Pause"]);
    // French with Shift, Russian, US with Shift, and French `:`, which is none.
    for (us, letter) in [(',', '.'), ('.', 'ю'), ('.', '>'), ('.', ':')] {
        tap(&mut arcade, us, letter);
    }
    assert!(arcade.picture() == picture(&ticks_of(&path)[3]));
}

#[test]
fn in_a_page_the_key_that_types_a_slash_does_tabs_job() {
    let seed_after = |us, letter| {
        let mut arcade = TestCabinet::new(Route::Menu);
        arcade.cabinet.set_platform(Platform::Page);
        tap(&mut arcade, us, letter);
        arcade.choose(&["Infinite Halls"]);
        arcade.walk(&[Left]);
        arcade.start_of(0).seed.0
    };
    // In the menu, that chooses the daily seed. The last two are German.
    let seeds = [('/', '/'), ('7', '/'), ('/', '-')];
    let seeds = seeds.map(|(us, letter)| seed_after(us, letter));
    assert_eq!(seeds, [20_261_225, 20_261_225, 7]);
}

#[test]
fn a_name_can_be_entered_with_a_gamepad() {
    use Direction::{Down, Left, Right, Up};
    let mut arcade = TestCabinet::new(Route::Settings);
    let ways = [Down, Down, Right, Right, Up, Up, Up, Up, Right, Left];
    let arrows = ways.map(PadButton::Arrow);
    for button in [&[PadButton::Fire], &arrows[..], &[PadButton::Fire]].concat()
    {
        arcade.tap_pad(button);
    }
    assert_eq!(arcade.cabinet.settings().name(), "BA9");
}

#[test]
fn a_gamepad_binds_no_key() {
    let mut arcade = TestCabinet::new(Route::Settings);
    arcade.select("Left");
    (0..2).for_each(|_| arcade.tap_pad(PadButton::Fire));
    assert_eq!(arcade.cabinet.settings(), &Settings::default());
}

#[test]
fn hints_show_the_keys_as_they_are_bound_and_marked() {
    let keys =
        "[keys]\nleft = ['Keypad4', 'L']\nright = 'Keypad6'\nfire = ['Q', 'P']";
    let mut goldens = Goldens::committed();
    for game in ["swarm", "breakout"] {
        let first = Route::play(start(game, "arcade", 7));
        let mut arcade = TestCabinet::set_up(keys, first);
        // On AZERTY that key is marked A.
        tap(&mut arcade, 'q', 'a');
        arcade.wait(1);
        arcade.press(Key::Shift);
        arcade.tap(Key::Backspace);
        goldens.check(&format!("cabinet/rebound-{game}"), &arcade.picture());
    }
}

#[test]
fn however_the_keys_are_bound_the_menus_work_and_the_file_loads() {
    let keys = [Left, Right, Up, Down, Enter, Space, Tab, Char('p')];
    let mut rng = Rng::new(Seed(1));
    for _ in 0..200 {
        let mut arcade = TestCabinet::new(Route::Settings);
        arcade.select("Sensitivity");
        for _ in 0..5 {
            // The first cannot be bound, and leaves the question open.
            arcade.walk(&[Down, Enter, Key::Other, rng.choose(keys)]);
        }
        let keymap = arcade.cabinet.settings().keymap.clone();
        let mut arcade = TestCabinet::with(arcade.storage, Route::Menu);
        assert_eq!(arcade.cabinet.settings().keymap, keymap);
        arcade.walk(&[Down, Down, Right, Enter, keymap.keys(Button::Left)[0]]);
        assert_eq!(arcade.inputs(), [Button::Left.into()], "{keymap:?}");
        let Start { game, mode, .. } = arcade.start_of(0);
        assert_eq!([game, mode], ["swarm", "classic"]);
    }
}

#[test]
fn the_mouse_and_a_gamepad_work_the_menu_and_the_game() {
    let mut arcade = TestCabinet::new(Route::Menu);
    arcade.choose_by(Means::Mouse, "Swarm");
    let left = PadButton::Arrow(Direction::Left);
    for button in [left, PadButton::Fire, PadButton::Pause, left] {
        arcade.tap_pad(button);
        arcade.wait(1);
    }
    assert_eq!(arcade.inputs(), [Button::Left.into(), Button::Fire.into()]);
    assert_eq!(arcade.start_of(0).game, "swarm");
}

#[test]
fn f12_asks_for_a_picture_of_the_screen_and_f11_for_the_display() {
    let mut arcade = TestCabinet::new(Route::Menu);
    arcade.wait(0);
    let shown = arcade.picture();
    arcade.walk(&[Key::F(12), Key::F(11)]);
    let picture = Request::Screenshot("2026-12-25-190000".into(), shown);
    assert!(arcade.cabinet.requests() == [picture, Request::ToggleFullscreen]);
}
