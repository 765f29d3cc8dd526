//! Live play, without a window.

use encore::internal::Key::{Down, Left, Up};
use encore::internal::{
    Button, GAMES, Health, Input, Key, ModeRef, Request, Route, Signal, Start,
    Storage,
};

use crate::support::cabinet::TestCabinet;
use crate::support::memory::Memory;
use crate::support::{
    SAMPLER, editions, on_levels, on_seed, picture, playback, quick_or_full,
    start, ticks_of, verdict,
};
use encore::internal::Goldens;

const IDLE: Input = Input::IDLE;
const P: Key = Key::Char('p');

fn halls() -> Route {
    Route::play(start("halls", "classic", 7))
}

/// A game that has been started with `fire`.
fn playing() -> TestCabinet {
    let mut arcade = TestCabinet::new(halls());
    arcade.tap(Key::Space);
    arcade
}

#[test]
fn nothing_happens_or_is_saved_before_the_first_key() {
    let mut arcade = TestCabinet::new(halls());
    arcade.wait(100);
    assert_eq!(arcade.cabinet.wake_at(), None);
    arcade.cabinet.close();
    assert!(arcade.runs().is_empty());
}

#[test]
fn a_direction_starts_the_run_as_its_first_input() {
    let mut arcade = TestCabinet::new(halls());
    arcade.tap(Key::Left);
    arcade.wait(2);
    assert_eq!(arcade.inputs(), [Button::Left.into(), IDLE]);
}

#[test]
fn fire_only_starts_the_run_until_it_is_pressed_again() {
    let mut arcade = TestCabinet::new(halls());
    arcade.press(Key::Enter);
    arcade.wait(1);
    arcade.press(Key::Enter);
    arcade.wait(1);
    arcade.release(Key::Enter);
    arcade.press(Key::Enter);
    arcade.wait(1);
    assert_eq!(arcade.inputs(), [IDLE, IDLE, Button::Fire.into()]);
}

#[test]
fn a_gun_fires_if_the_key_that_started_the_run_is_held_for_a_third_of_a_second()
{
    for (game, then) in [("swarm", Button::Fire.into()), ("breakout", IDLE)] {
        let mut arcade =
            TestCabinet::new(Route::play(start(game, "arcade", 7)));
        arcade.press(Key::Space);
        arcade.wait(22);
        arcade.release(Key::Space);
        arcade.wait(1);
        let expected = [&[IDLE; 20][..], &[then, then, IDLE]].concat();
        assert_eq!(arcade.inputs(), expected, "{game}");
    }
}

#[test]
fn movement_goes_by_position_and_pausing_by_letter() {
    let mut arcade = playing();
    // AZERTY has Z where W is; Dvorak has P where R is.
    arcade
        .cabinet
        .signal(Signal::Press { key: Key::Char('w'), letter: Some('z') });
    arcade.wait(1);
    arcade
        .cabinet
        .signal(Signal::Press { key: Key::Char('r'), letter: Some('p') });
    arcade.wait(5);
    assert_eq!(arcade.inputs(), [Button::Up.into()]);
}

#[test]
fn holding_p_pauses_once_and_a_paused_game_sleeps() {
    let mut arcade = playing();
    arcade.wait(3);
    for _ in 0..4 {
        arcade.press(P);
        arcade.wait(3);
        assert_eq!(arcade.cabinet.wake_at(), None);
    }
    assert_eq!(arcade.inputs().len(), 3);
}

#[test]
fn losing_focus_pauses_and_releases_everything() {
    let mut arcade = playing();
    arcade.press(Key::Left);
    arcade.wait(1);
    arcade.cabinet.signal(Signal::Away);
    arcade.wait(50);
    arcade.tap(P);
    arcade.wait(1);
    assert_eq!(arcade.inputs(), [Button::Left.into(), IDLE]);
}

#[test]
fn a_long_stall_pauses_instead_of_fast_forwarding() {
    let mut arcade = playing();
    arcade.wait(2);
    arcade.skip(300);
    arcade.wait(10);
    assert_eq!(arcade.inputs().len(), 2);
}

#[test]
fn pauses_and_lost_focus_at_any_tick_change_nothing() {
    let recording = |start: &Start, meddle: fn(&mut TestCabinet)| {
        let run = on_seed(start, 7);
        let mut arcade = TestCabinet::new(Route::play(run));
        for key in [Key::Left, Key::Up, Key::Space, Key::Right]
            .repeat(quick_or_full(1, 8))
        {
            arcade.tap(key);
            arcade.wait(2);
            meddle(&mut arcade);
        }
        arcade.cabinet.close();
        arcade.runs().remove(0)
    };
    for (_, start) in editions() {
        let meddled = recording(&start, |arcade| {
            arcade.tap(Key::Escape);
            arcade.wait(7);
            arcade.tap(P);
            arcade.cabinet.signal(Signal::Away);
            arcade.skip(100);
            arcade.tap(P);
        });
        assert!(meddled == recording(&start, |_| {}));
    }
}

#[test]
fn closing_on_any_screen_leaves_a_file_that_verifies() {
    for (keys, frames, ending) in [
        (&[][..], 0, "quit after 0"),
        (&[Key::Up], 10, "quit after 10"),
        (&[Key::Up, P], 10, "quit after 0"),
        (&[Key::Up], 2000, "lost"),
    ] {
        let (chosen, first) =
            (Memory::default(), Route::play(start("halls", "hunt", 7)));
        let mut arcade = TestCabinet::recording(chosen.new_run("a"), first);
        keys.iter().for_each(|&key| arcade.tap(key));
        arcade.wait(frames);
        arcade.cabinet.close();
        let verdict = verdict(&chosen.replays()[0]);
        assert!(verdict.message.starts_with(ending), "{verdict:?}");
        let said = Request::Say("Saved a.replay".into());
        assert!(arcade.cabinet.requests().contains(&said));
    }
}

#[test]
fn the_file_is_never_a_second_behind() {
    let mut arcade = playing();
    for ticks in 1..200 {
        arcade.wait(1);
        let verdict = verdict(&arcade.runs()[0]);
        assert_eq!(verdict.status, Health::Unfinished);
        assert!(ticks - verdict.ticks < 60);
    }
}

#[test]
fn a_failing_disk_stops_nothing_and_one_that_recovers_loses_nothing() {
    let mut arcade = playing();
    arcade.storage.contents().full = true;
    arcade.wait(100);
    let failing = arcade.picture();
    arcade.storage.contents().full = false;
    arcade.wait(50);
    let recovered = arcade.picture();
    assert_eq!(arcade.inputs().len(), 150);
    let ticks = ticks_of(&arcade.runs()[0]);
    assert!(failing != picture(&ticks[100]), "no warning was shown");
    assert!(recovered == picture(&ticks[150]));
}

#[test]
fn the_start_and_the_pause_look_as_they_should() {
    let mut goldens = Goldens::committed();
    for ModeRef { game, mode } in GAMES.modes() {
        let mut arcade =
            TestCabinet::new(Route::play(start(game.id, mode.id, 7)));
        arcade.wait(1);
        goldens.check(
            &format!("cabinet/ready-{}-{}", game.id, mode.id),
            &arcade.picture(),
        );
    }
    let arcade = TestCabinet::new(Route::play(on_levels(SAMPLER, 7)));
    goldens.check("cabinet/ready-imported", &arcade.picture());
    let mut arcade = playing();
    arcade.wait(30);
    arcade.tap(P);
    goldens.check("cabinet/paused", &arcade.picture());
}

#[test]
fn a_file_to_record_to_that_is_never_used_is_warned_of() {
    let mut arcade =
        TestCabinet::recording(Memory::default().new_run("a"), Route::Menu);
    arcade.cabinet.close();
    let said = "a.replay: not written, since no run was played";
    assert_eq!(arcade.cabinet.requests(), [Request::Warn(said.into())]);
}

#[test]
fn dates_are_shown_in_the_players_time_and_stored_in_utc() {
    let mut arcade = TestCabinet::new(Route::play(start("halls", "hunt", 7)));
    arcade.walk(&[Up]);
    assert_eq!(arcade.storage.names(), ["2026-12-25-190000-halls-hunt.replay"]);
    assert_eq!(
        playback(&arcade.runs()[0]).header().notes["date"],
        "2026-12-25T10:00:00Z"
    );
}

#[test]
fn record_takes_the_first_attempt_and_later_ones_go_to_the_runs() {
    let (chosen, first) =
        (Memory::default(), Route::play(start("eater", "maze", 1)));
    let mut arcade = TestCabinet::recording(chosen.new_run("a"), first);
    arcade.choose(&["Race your best"]);
    arcade.walk(&[Up, Down]);
    arcade.choose(&["Pause", "Restart"]);
    arcade.walk(&[Left]);
    assert_eq!(arcade.inputs(), [Button::Left.into()]);
    assert_eq!(verdict(&chosen.replays()[0]).ticks, 2);
}
