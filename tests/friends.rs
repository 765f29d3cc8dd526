//! Others' runs: as ghosts, in the lists, and as a league in a folder.

use encore::internal::Key::{Backspace, Left, Space};
use encore::internal::{
    Ghost, Medal, Motion, Route, SeedOrigin, Source, draw_race,
};
use serde_json::{Value, json};

use crate::support::cabinet::{TestCabinet, typed_by_bot};
use crate::support::memory::named;
use crate::support::program::Scratch;
use crate::support::racing::{earning, race};
use crate::support::{
    picture, played_by, replay_as, start, ticks_of, timeline,
};
use encore::internal::Goldens;

const NAMES: [&str; 8] = [
    "Zo\u{eb}",
    "\u{5f20}\u{4f1f}",
    "\u{41c}\u{430}\u{448}\u{430}",
    "Wolfgang Maximilian von Wolkenstein",
    "</script>",
    "\u{1b}[2J",
    "\u{633}\u{644}\u{645}\u{649}",
    "Bo",
];

/// The run of the nth friend, each a second slower than the last.
fn friend(n: usize) -> Vec<u8> {
    played_by(NAMES[n], race(), &typed_by_bot(race(), 0..60 * n as u32))
}

fn against(friends: impl IntoIterator<Item = usize>) -> TestCabinet {
    let ghost = |n| Ghost::of(&race(), timeline(&friend(n))).unwrap();
    let ghosts = friends.into_iter().map(ghost).collect();
    TestCabinet::with(
        named("Ada"),
        Route::Play(race(), SeedOrigin::Chosen, ghosts),
    )
}

#[test]
fn eight_ghosts_race_under_their_names_and_change_no_byte_of_the_run() {
    let (mut goldens, inputs) =
        (Goldens::committed(), typed_by_bot(race(), 0..150));
    let mut arcade = against(0..8);
    arcade.wait(1);
    goldens.check("cabinet/friends-ready", &arcade.picture());
    arcade.tap(Space);
    arcade.play(&inputs[..520]);
    goldens.check("cabinet/friends-racing", &arcade.picture());
    let mut alone = against([]);
    alone.tap(Space);
    alone.play(&inputs[..520]);
    arcade.cabinet.close();
    alone.cabinet.close();
    assert!(arcade.runs() == alone.runs());
}

#[test]
fn watching_a_race_afterwards_keeps_its_ghosts() {
    let (mut goldens, inputs) =
        (Goldens::committed(), typed_by_bot(race(), 0..200));
    let mut arcade = against([3, 5]);
    arcade.tap(Space);
    arcade.play(&inputs);
    arcade.wait(400);
    goldens.check("cabinet/friends-end", &arcade.picture());
    arcade.choose(&["Watch", "Pause", "5 s on", "Hide"]);
    let run = ticks_of(&arcade.runs()[0]).remove(300);
    let ghosts = [3, 5]
        .map(|n| Ghost::of(&run, timeline(&friend(n))).unwrap().beside(&run));
    let mut expected = picture(&run);
    draw_race(&run, &ghosts, Motion::Lively, &mut expected.canvas());
    assert!(arcade.picture() == expected && expected != picture(&run));
}

#[test]
fn a_friends_better_run_is_not_raced_as_the_players_best() {
    let race_with = |stored: &[Vec<u8>]| {
        let storage = named("Ada");
        stored
            .iter()
            .enumerate()
            .for_each(|(n, it)| _ = storage.put(&n.to_string(), it.clone()));
        let mut arcade = TestCabinet::with(storage, Route::play(race()));
        arcade.walk(&[Left, Backspace, Left]);
        arcade.wait(400);
        arcade.picture()
    };
    let own = played_by("Ada", race(), &earning(Medal::Bronze));
    let alone = race_with(std::slice::from_ref(&own));
    assert!(race_with(&[own, friend(0)]) == alone && alone != race_with(&[]));
}

#[test]
fn the_high_scores_of_a_typed_seed_can_be_raced_all_at_once() {
    let (storage, mut goldens) = (named("Ada"), Goldens::committed());
    (0..8).for_each(|n| _ = storage.put(&n.to_string(), friend(n)));
    storage.put(
        "other seed",
        replay_as(Source::Live, &[], start("eater", "classic", 8), 9_999),
    );
    let mut arcade = TestCabinet::with(storage, Route::Menu);
    arcade.choose(&["High scores"]);
    arcade.choose_until("Next mode", "Eater: classic");
    arcade.type_in("7");
    goldens.check("cabinet/scores-typing", &arcade.picture());
    arcade.choose(&["Done"]);
    arcade.select("Zoe");
    goldens.check("cabinet/scores-of-a-seed", &arcade.picture());
    arcade.choose(&["Race all"]);
    // The unnamed run on the other seed is the player's, and has a gold.
    let ghost = |n| Ghost::of(&race(), timeline(&friend(n))).unwrap();
    let first =
        Route::Play(race(), SeedOrigin::Chosen, (0..8).map(ghost).collect());
    let mut same = TestCabinet::with(arcade.storage.clone(), first);
    same.wait(1);
    assert!(arcade.picture() == same.picture());
}

#[test]
fn your_runs_filters_by_game_and_hides_what_was_given_up_at_once() {
    let (storage, mut goldens) = (named("Ada"), Goldens::committed());
    let halls = |ticks| {
        replay_as(Source::Live, &[], start("halls", "quest", u64::MAX), ticks)
    };
    let own = played_by("Ada", race(), &earning(Medal::Silver));
    let runs = [halls(299), halls(300), friend(1), friend(3), own, friend(5)];
    runs.iter()
        .enumerate()
        .for_each(|(n, it)| _ = storage.put(&n.to_string(), it.clone()));
    let mut arcade = TestCabinet::with(storage.clone(), Route::Menu);
    arcade.choose(&["Your runs"]);
    goldens.check("cabinet/runs-of-friends", &arcade.picture());
    let delete_the_last = |arcade: &mut TestCabinet| {
        let last = arcade
            .labels()
            .into_iter()
            .rfind(|it| it.contains(", seed"))
            .unwrap();
        arcade.choose(&[&last, "Delete...", "Yes, delete"]);
    };
    arcade.choose_until("Previous game", "Eater");
    delete_the_last(&mut arcade);
    assert_eq!(storage.names(), ["0", "1", "3", "4", "5"]);
    arcade.choose_until("Next game", "Halls");
    delete_the_last(&mut arcade);
    assert_eq!(storage.names(), ["0", "3", "4", "5"]);
    arcade.choose(&["Show short runs"]);
    delete_the_last(&mut arcade);

    assert_eq!(storage.names(), ["3", "4", "5"]);
}

#[test]
fn a_ninth_ghost_is_refused_and_eight_are_exported() {
    let scratch = Scratch::new();
    (0..8).for_each(|n| scratch.write(&format!("{n}.replay"), friend(n)));
    let ghosts =
        String::from_iter((0..8).map(|n| format!(" --ghost {n}.replay")));
    scratch.run(&format!("export 0.replay --out a.gif --to 99{ghosts}")).ok();
    scratch
        .run(&format!("export 0.replay --out b.gif{ghosts} --ghost 0.replay"))
        .says(2, "the limit is 8");
}

#[test]
fn verify_says_whose_a_run_is_as_far_as_that_can_be_read() {
    let scratch = Scratch::new();
    scratch.write("a.replay", friend(0));
    scratch.write("b.replay", &friend(5)[..200]);
    scratch.write("c.replay", "no replay");
    let lines = scratch.run("verify . --json").json();
    let about = |n: usize| {
        Value::from_iter(
            ["game", "mode", "seed", "player", "source"]
                .map(|it| lines[n][it].clone()),
        )
    };
    assert_eq!(about(0), json!(["eater", "classic", 7, NAMES[0], "live"]));
    assert_eq!(about(1)[3], NAMES[5]);
    assert_eq!(about(2), json!([null, null, null, null, null]));
    let text = scratch.run("verify .").out;
    assert!(
        text.contains("(seed 7, live, by \"Zo\u{eb}\")")
            && !text.contains('\u{1b}')
    );
}
