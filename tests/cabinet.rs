//! Live play, without a window.

use std::fs;

use encore::internal::*;

use crate::support::booth::Booth;
use crate::support::golden::Goldens;
use crate::support::program::Scratch;
use crate::support::*;

const IDLE: Input = Input::IDLE;
const P: Key = Key::Char('p');

fn halls() -> Opening {
    Opening::Play(start("halls", "classic", 7), None)
}

/// A game that has been started with `fire`.
fn playing() -> Booth {
    let mut booth = Booth::new(halls());
    booth.tap(Key::Space);
    booth
}

#[test]
fn nothing_happens_or_is_saved_before_the_first_key() {
    let mut booth = Booth::new(halls());
    booth.wait(100);
    assert_eq!(booth.cabinet.wake_at(), None);
    booth.cabinet.close();
    assert!(booth.runs().is_empty());
}

#[test]
fn a_direction_starts_the_run_as_its_first_input() {
    let mut booth = Booth::new(halls());
    booth.tap(Key::Left);
    booth.wait(2);
    assert_eq!(booth.inputs(), [Button::Left.into(), IDLE]);
}

#[test]
fn fire_only_starts_the_run_until_it_is_pressed_again() {
    let mut booth = Booth::new(halls());
    booth.press(Key::Enter);
    booth.wait(1);
    booth.press(Key::Enter);
    booth.wait(1);
    booth.release(Key::Enter);
    booth.press(Key::Enter);
    booth.wait(1);
    assert_eq!(booth.inputs(), [IDLE, IDLE, Button::Fire.into()]);
}

#[test]
fn movement_goes_by_position_and_pausing_by_letter() {
    let mut booth = playing();
    // AZERTY has Z where W is; Dvorak has P where R is.
    booth
        .cabinet
        .signal(Signal::Press { key: Key::Char('w'), letter: Some('z') });
    booth.wait(1);
    booth
        .cabinet
        .signal(Signal::Press { key: Key::Char('r'), letter: Some('p') });
    booth.wait(5);
    assert_eq!(booth.inputs(), [Button::Up.into()]);
}

#[test]
fn holding_p_pauses_once_and_a_paused_game_sleeps() {
    let mut booth = playing();
    booth.wait(3);
    for _ in 0..4 {
        booth.press(P);
        booth.wait(3);
        assert_eq!(booth.cabinet.wake_at(), None);
    }
    assert_eq!(booth.inputs().len(), 3);
}

#[test]
fn losing_focus_pauses_and_releases_everything() {
    let mut booth = playing();
    booth.press(Key::Left);
    booth.wait(1);
    booth.cabinet.signal(Signal::Away);
    booth.wait(50);
    booth.tap(P);
    booth.wait(1);
    assert_eq!(booth.inputs(), [Button::Left.into(), IDLE]);
}

#[test]
fn a_long_stall_pauses_instead_of_fast_forwarding() {
    let mut booth = playing();
    booth.wait(2);
    booth.skip(300);
    booth.wait(10);
    assert_eq!(booth.inputs().len(), 2);
}

#[test]
fn pauses_and_lost_focus_at_any_tick_change_nothing() {
    let recording = |mode_ref: ModeRef, meddle: fn(&mut Booth)| {
        let run = start(mode_ref.game.id, mode_ref.mode.id, 7);
        let mut booth = Booth::new(Opening::Play(run, None));
        for key in [Key::Left, Key::Up, Key::Space, Key::Right].repeat(8) {
            booth.tap(key);
            booth.wait(2);
            meddle(&mut booth);
        }
        booth.cabinet.close();
        fs::read(&booth.runs()[0]).unwrap()
    };
    for mode_ref in modes() {
        let meddled = recording(mode_ref, |booth| {
            booth.tap(Key::Escape);
            booth.wait(7);
            booth.tap(P);
            booth.cabinet.signal(Signal::Away);
            booth.skip(100);
            booth.tap(P);
        });
        assert!(meddled == recording(mode_ref, |_| {}));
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
        let scratch = Scratch::new();
        let path = scratch.path("a.replay");
        let record =
            Destination { path: path.clone(), existing: Existing::Keep };
        let opening = Opening::Play(start("halls", "hunt", 7), None);
        let mut booth = Booth::within(scratch, opening, Some(record));
        keys.iter().for_each(|&key| booth.tap(key));
        booth.wait(frames);
        booth.cabinet.close();
        let verdict = verify(GAMES, TickReader::open(&path));
        assert!(verdict.message.starts_with(ending), "{verdict:?}");
        let said = Request::Say(format!("Saved {}", path.display()));
        assert!(booth.cabinet.requests().contains(&said));
    }
}

#[test]
fn the_file_is_never_a_second_behind() {
    let mut booth = playing();
    for ticks in 1..200 {
        booth.wait(1);
        let verdict = verify(GAMES, TickReader::open(&booth.runs()[0]));
        assert_eq!(verdict.status, Health::Unfinished);
        assert!(ticks - verdict.ticks < 60);
    }
}

#[test]
fn a_failing_disk_stops_nothing_and_one_that_recovers_loses_nothing() {
    let mut booth = playing();
    booth.scratch.write("home", "a file, where the folder should be");
    booth.wait(100);
    let failing = booth.picture();
    fs::remove_file(booth.scratch.path("home")).unwrap();
    booth.wait(50);
    let recovered = booth.picture();
    assert_eq!(booth.inputs().len(), 150);
    let ticks = ticks_of(&booth.runs()[0]);
    assert!(failing != picture(&ticks[100]), "no warning was shown");
    assert!(recovered == picture(&ticks[150]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_run_whose_chosen_disk_is_full_is_rescued_into_the_data_folder() {
    let full =
        Destination { path: "/dev/full".into(), existing: Existing::Replace };
    let mut booth = Booth::within(Scratch::new(), halls(), Some(full));
    booth.tap(Key::Up);
    booth.wait(60);
    let mut goldens = Goldens::committed();
    goldens.check("cabinet/disk-full", &booth.picture());
    goldens.conclude();
    assert_eq!(booth.inputs().len(), 60);
}

#[test]
fn the_start_and_the_pause_look_as_they_should() {
    let mut goldens = Goldens::committed();
    for (game, mode) in GAMES.modes() {
        let booth = Booth::new(Opening::Play(start(game.id, mode.id, 7), None));
        goldens.check(
            &format!("cabinet/ready-{}-{}", game.id, mode.id),
            &booth.picture(),
        );
    }
    let mut booth = playing();
    booth.wait(30);
    booth.tap(P);
    goldens.check("cabinet/paused", &booth.picture());
    goldens.conclude();
}
