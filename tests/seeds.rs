//! Choosing a seed, and keeping it.

use encore::internal::Key::{Backspace, Enter, Escape, Tab, Up};
use encore::internal::{Key, Route};

use crate::support::cabinet::TestCabinet;
use crate::support::choosing::Means;
use crate::support::memory::named;
use crate::support::{bot_replay, playback, start, timeline};
use encore::internal::Goldens;

/// Loses the run of Halls that is about to start, and chooses "Again".
fn lose_and_go_again(arcade: &mut TestCabinet) {
    arcade.choose(&["Start"]);
    arcade.wait(20_000);
    let is_race = arcade.labels().contains(&"Rematch".into());
    arcade.choose(&[if is_race { "Rematch" } else { "Again" }, "Start"]);
    arcade.walk(&[Up]);
}

fn seeds(mut arcade: TestCabinet) -> Vec<u64> {
    arcade.cabinet.close();
    arcade.runs().iter().map(|it| playback(it).header().start.seed.0).collect()
}

/// The seeds of two runs, after these keys in the menu.
fn played_after(keys: &str) -> Vec<u64> {
    let mut arcade = TestCabinet::with(named("Ada"), Route::Menu);
    for key in keys.chars() {
        arcade.tap(match key {
            '\n' => Enter,
            '\t' => Tab,
            '<' => Backspace,
            '~' => Escape,
            key => Key::Char(key),
        });
    }
    arcade.choose(&["Infinite Halls"]);
    lose_and_go_again(&mut arcade);
    seeds(arcade)
}

#[test]
fn a_seed_can_be_typed_in_the_menu_and_again_keeps_it_or_the_daily_one() {
    assert_eq!(played_after("12x39<4\n"), [1234; 2]);
    assert_eq!(played_after("\t"), [20_261_225; 2]);
    assert_eq!(played_after("55~"), [7; 2]);
    // A digit that would make it too large is not taken.
    assert_eq!(played_after("1844674407370955161655\n"), [u64::MAX; 2]);
}

#[test]
fn again_keeps_a_ghosts_seed_but_not_one_that_nobody_chose() {
    let run = || start("halls", "hunt", 5);
    for (first, next) in [
        (Route::race(timeline(&bot_replay(run(), 99))), 5),
        (Route::play(run()), 7),
    ] {
        let mut arcade = TestCabinet::with(named("Ada"), first);
        lose_and_go_again(&mut arcade);
        arcade.choose(&["New seed"]);
        arcade.walk(&[Up]);
        assert_eq!(seeds(arcade), [5, next, 7]);
    }
}

#[test]
fn a_gamepad_picks_a_seed_digit_by_digit() {
    let mut arcade = TestCabinet::with(named("Ada"), Route::Menu);
    let [next, add] = ["Next digit", "Add a digit"];
    for label in [
        "Seed: random",
        next,
        next,
        add,
        "Previous digit",
        add,
        "Remove a digit",
    ] {
        arcade.choose_by(Means::Gamepad, label);
    }
    let mut goldens = Goldens::committed();
    goldens.check("cabinet/menu-typing", &arcade.picture());
    arcade.choose(&["Done", "Eater"]);
    arcade.walk(&[Up]);
    assert_eq!(seeds(arcade), [20]);
}
