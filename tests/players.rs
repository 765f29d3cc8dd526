//! Several people on one computer.

use encore::internal::{Cabinet, LONGEST_RUN, Route, Settings};

use crate::support::cabinet::TestCabinet;
use crate::support::cabinet::host;
use crate::support::chat::{DEEP, TODAY, chase, daily, score_of};
use crate::support::memory::{Memory, named};
use crate::support::playback;
use encore::internal::Goldens;

/// What Today says of the player's result in Eater.
fn own_result(arcade: &mut TestCabinet) -> String {
    arcade.choose(&["Today"]);
    let (_, row) = arcade.find("Eater");
    arcade.choose(&["Back"]);
    row.label
}

#[test]
fn a_second_player_inherits_nothing_and_the_first_loses_nothing() {
    let storage = Memory::default();
    storage.contents().settings =
        "player = \"Ada\" # me\nformer_names = [\"Old\"]\n".into();
    let whole = chase("", TODAY, LONGEST_RUN);
    storage.put("nameless", whole.clone());
    storage.put("renamed", daily("Old", DEEP[0], TODAY, 900));
    let mut arcade = TestCabinet::with(storage.clone(), Route::Menu);
    let adas = own_result(&mut arcade);
    assert!(
        adas.starts_with(&format!("Eater chase, {}, ", score_of(&whole))),
        "{adas}"
    );
    arcade.choose(&["Player: Ada", "New player..."]);
    arcade.type_in("bo");
    arcade.choose(&["Done"]);
    assert_eq!(own_result(&mut arcade), "Eater chase");
    arcade.choose(&["Eater", "Start"]);
    arcade.wait(9);
    arcade.choose(&["Pause", "Quit", "Back"]);
    assert_eq!(playback(&arcade.runs()[2]).header().player(), Some("BO"));

    let mut later = TestCabinet::with(storage.clone(), Route::Menu);
    later.choose(&["Player: BO"]);
    Goldens::committed().check("cabinet/players", &later.picture());
    later.choose(&["Ada"]);
    assert_eq!(own_result(&mut later), adas);
    later.choose(&["Today"]);
    assert_ne!(
        later.labels()[0],
        "Infinite Halls quest",
        "a former name is hers"
    );
    arcade.cabinet.reread();
    assert!(
        arcade.labels().contains(&"Player: BO".into()),
        "each window keeps its player"
    );
    let text = String::from_utf8(storage.contents().settings.clone()).unwrap();
    assert_eq!(
        text,
        "player = \"Ada\" # me\nformer_names = [\"Old\"]\nother_players = [{ name = \"BO\" }]\n"
    );
}

#[test]
fn a_player_can_be_named_for_one_start_and_cannot_take_anothers_name() {
    let storage = named("Ada");
    let mut arcade = TestCabinet::with(storage.clone(), Route::Menu);
    arcade.cabinet = Cabinet::for_player(
        Some("Cy"),
        host(storage.clone()),
        Route::Menu,
        None,
    );
    for (name, expected) in [("ada", "Cy"), ("", "Cy"), ("di", "DI")] {
        arcade.choose(&[
            "Settings",
            "Your name",
            "Remove a letter",
            "Remove a letter",
        ]);
        arcade.type_in(name);
        arcade.choose(&["Done", "Back"]);
        assert!(
            arcade.labels().contains(&format!("Player: {expected}")),
            "{name}"
        );
    }
    let settings = Settings::load(&storage).unwrap();
    assert_eq!((settings.name(), &settings.playing), ("Ada", &None));
    assert_eq!(settings.other_players[0].former_names, ["Cy"]);
}
