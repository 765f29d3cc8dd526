//! Going on with a run that was interrupted.

use std::fs;
use std::path::Path;

use encore::internal::{
    DataFolder, Health, Key, Medal, Rng, Route, Seed, Storage,
};

use crate::support::cabinet::TestCabinet;
use crate::support::memory::Memory;
use crate::support::program::Scratch;
use crate::support::racing::{earning, race};
use crate::support::{
    desynced, files_in, inputs_of, played_by, quick_or_full, timeline, verdict,
};
use encore::internal::Goldens;

/// A cabinet on the data folder `home`.
fn switched_on(home: &Path, first: Route) -> TestCabinet {
    let mut arcade = TestCabinet::on(DataFolder::at(home), first);
    arcade.wait(1);
    arcade
}

#[test]
fn a_run_that_is_killed_at_any_tick_goes_on_verifies_and_ranks_once() {
    let inputs = earning(Medal::Bronze);
    let whole = played_by("Ada", race(), &inputs);
    let mut dice = Rng::new(Seed(26));
    for turn in 0..quick_or_full(10, 100) {
        let (scratch, killed_at) =
            (Scratch::new(), 1 + dice.below(inputs.len() as u32 - 1) as usize);
        scratch.write("home/settings.toml", "player = \"Ada\"");
        let home = scratch.path("home");
        let mut arcade = switched_on(&home, Route::play(race()));
        arcade.choose(&["Start"]);
        arcade.play(&inputs[..killed_at]);
        let is_crash = turn % 2 == 0;
        if !is_crash {
            arcade.cabinet.close();
        }
        drop(arcade);
        let [file] = &files_in(&home.join("runs"))[..] else { panic!() };
        let kept = verdict(&fs::read(file).unwrap());
        let expected = match is_crash {
            true => (Health::Unfinished, killed_at / 45 * 45),
            false => (Health::Ok, killed_at),
        };
        assert_eq!((kept.status, kept.ticks as usize), expected);

        let mut arcade = switched_on(&home, Route::Menu);
        arcade.choose(&["Continue"]);
        arcade.wait(30);
        assert_eq!(arcade.title(), "Paused");
        arcade.resume_and_play(&inputs[expected.1..]);
        arcade.cabinet.close();
        assert_eq!(inputs_of(file), inputs_of(&whole), "{killed_at}");
        let rows = scratch.run("scores --json").ok().json();
        assert_eq!(
            (rows.len(), &rows[0]["ticks"]),
            (1, &inputs.len().into()),
            "{killed_at}"
        );
        assert_eq!(files_in(&home.join("runs")), std::slice::from_ref(file));

        assert_eq!(switched_on(&home, Route::Menu).labels()[0], "Today");
    }
}

#[test]
fn it_keeps_its_ghosts_and_is_offered_only_to_its_player_once_its_window_is_gone()
 {
    let scratch = Scratch::new();
    scratch.write("home/settings.toml", "player = \"Ada\"");
    let (home, ghost) = (
        scratch.path("home"),
        played_by("Bo", race(), &earning(Medal::Silver)),
    );
    let mut first = switched_on(&home, Route::race(timeline(&ghost)));
    first.walk(&[Key::Left; 100]);
    assert_eq!(switched_on(&home, Route::Menu).labels()[0], "Today");
    drop(first);

    let mut arcade = switched_on(&home, Route::Menu);
    Goldens::committed().check("cabinet/menu-continue", &arcade.picture());
    arcade.choose(&["Player: Ada", "New player...", "Add a letter", "Done"]);
    assert_eq!(arcade.labels()[0], "Today");
    arcade.choose(&["Player: A", "Ada", "Continue"]);
    assert!(
        arcade.cabinet.shown().unwrap().ghosts[0].bytes().unwrap() == ghost
    );
    arcade.choose(&["Quit"]);
    arcade.cabinet.close();
    assert_eq!(
        switched_on(&home, Route::Menu).labels()[0],
        "Today",
        "it was quit on purpose"
    );
    scratch.run("verify home/runs").ok();
}

#[test]
fn one_that_is_out_of_sync_is_left_as_it_is_and_can_be_given_up() {
    let storage = Memory::default();
    let bad =
        desynced(&played_by("", race(), &earning(Medal::Bronze)[..200]), 50);
    drop(storage.mark(&storage.put("a", bad.clone()), "{\"gho"));
    let mut arcade = TestCabinet::with(storage, Route::Menu);
    arcade.wait(1);
    arcade.choose(&["Continue", "Give that run up"]);
    assert_eq!(arcade.labels()[0], "Today");
    assert!(arcade.runs() == [bad]);
}
