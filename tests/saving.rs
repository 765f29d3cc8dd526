//! What is said to be saved is saved, and what failed is tried again.

use encore::internal::Key::{Down, Escape, Left, Right, Space};
use encore::internal::*;

use crate::support::cabinet::TestCabinet;
use crate::support::*;

/// A game that is lost while the storage is full.
fn lost_unsaved() -> TestCabinet {
    let mut arcade = TestCabinet::new(Route::play(start("halls", "hunt", 7)));
    arcade.storage.contents().full = true;
    arcade.tap(Space);
    arcade.wait(1000);
    let said = arcade.cabinet.requests();
    assert!(
        matches!(&said[..], [Request::Warn(it)] if it.contains("not saved")),
        "{said:?}"
    );
    arcade
}

fn is_saved(arcade: &mut TestCabinet) -> bool {
    let said = |it: &Request| matches!(it, Request::Say(it) if it.starts_with("Saved"));
    let lost = |it: &Vec<u8>| verdict(it).message.starts_with("lost");
    arcade.cabinet.requests().iter().any(said) && arcade.runs().iter().any(lost)
}

#[test]
fn a_run_that_could_not_be_saved_is_saved_when_there_is_room() {
    let mut arcade = lost_unsaved();
    assert!(arcade.cabinet.wake_at().is_some(), "it must wake to try");
    arcade.storage.contents().full = false;
    arcade.wait(121);
    assert!(is_saved(&mut arcade));
    arcade.wait(900);
    assert_eq!(arcade.cabinet.wake_at(), None);
}

#[test]
fn it_is_kept_through_the_next_run_and_tried_at_switching_off() {
    let mut arcade = lost_unsaved();
    arcade.walk(&[Key::Backspace, Left, Left]);
    arcade.storage.contents().full = false;
    arcade.cabinet.close();
    assert!(is_saved(&mut arcade) && arcade.runs().len() == 2);
}

#[test]
fn a_setting_that_could_not_be_saved_is_saved_with_the_next_or_by_itself() {
    for keys in [&[Down, Down, Down, Right][..], &[Down; 130], &[Escape]] {
        let mut arcade = TestCabinet::new(Route::Settings);
        arcade.storage.contents().full = true;
        arcade.walk(&[Down, Left]);
        arcade.storage.contents().full = false;
        arcade.walk(keys);
        if keys == [Escape] {
            arcade.cabinet.close();
        }
        let stored = Settings::load(&arcade.storage).unwrap();
        assert_eq!(stored.volume.percent(), 60);
        assert_eq!(&stored, arcade.cabinet.settings());
    }
}

#[test]
fn settings_that_are_lost_at_switching_off_are_warned_of() {
    let mut arcade = TestCabinet::new(Route::Settings);
    arcade.storage.contents().full = true;
    arcade.walk(&[Down, Left]);
    arcade.cabinet.close();
    assert!(
        format!("{:?}", arcade.cabinet.requests())
            .contains("the settings are not saved")
    );
}
