//! The screen that follows a run: its one headline, and its splits.

use encore::internal::{Input, Key, Lead, Route, Splits};

use crate::support::cabinet::TestCabinet;
use crate::support::chat::daily;
use crate::support::{played_by, start, ticks_of, timeline};
use encore::internal::Goldens;

const NAMED: &str = "player = 'Ada'";

#[test]
fn quitting_shows_the_result_and_keeps_the_run_once() {
    let mut arcade =
        TestCabinet::set_up(NAMED, Route::play(start("eater", "chase", 7)));
    arcade.walk(&[Key::Left]);
    arcade.wait(200);
    arcade.choose(&["Pause", "Quit"]);
    assert!(
        arcade.title() == "Result" && arcade.labels().contains(&"Share".into())
    );
    arcade.wait(200);
    Goldens::committed().check("cabinet/quit", &arcade.picture());
    assert_eq!(arcade.inputs().len(), 201);
}

#[test]
fn the_result_of_a_race_is_the_headline_in_every_game() {
    let mut goldens = Goldens::committed();
    for mode @ (game, _) in crate::support::chat::DEEP {
        let friend = daily("Bo", mode, 7, 1_500);
        let mut arcade =
            TestCabinet::set_up(NAMED, Route::race(timeline(&friend)));
        arcade.choose(&["Start"]);
        while arcade.title() != "Result" {
            arcade.wait(1);
        }
        arcade.wait(400);
        goldens.check(&format!("cabinet/race-lost-{game}"), &arcade.picture());
    }
}

#[test]
fn a_run_that_ends_in_the_first_level_is_split_every_ten_seconds() {
    let first = || start("swarm", "arcade", 7);
    let splits_of = |replay: &Vec<u8>| {
        let (ticks, mut splits) = (ticks_of(replay), Splits::new(&first()));
        ticks[1..].iter().for_each(|run| splits.note(run));
        (ticks, splits)
    };
    let (_, own) = splits_of(&played_by("", first(), &[Input::IDLE; 900]));
    let (theirs, other) =
        splits_of(&daily("Bo", ("swarm", "arcade"), 7, 3_000));
    let parts = own.parts_against(&other);
    let named =
        Vec::from_iter(parts.iter().map(|part| (&*part.name, part.from)));
    assert_eq!(named, [("10 s", 0), ("the end", 600)]);
    let own_first = ticks_of(&played_by("", first(), &[Input::IDLE; 600]))[600]
        .status()
        .score;
    let lead = i64::from(own_first) - i64::from(theirs[600].status().score);
    assert_eq!(parts[0].gain, Some(Lead::Points(lead)));
}
