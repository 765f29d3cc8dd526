//! Long work is done a slice a frame, and shows that it is going on.

use std::cell::Cell;
use std::time::Duration;

use encore::internal::*;

use crate::support::cabinet::{TestCabinet, against_own_best};
use crate::support::golden::Goldens;
use crate::support::memory::Memory;
use crate::support::*;

/// Ten minutes, which are 72 slices.
const LONG: u32 = 36_000;

/// An Eater that goes left and right, and so never wins.
fn long_run(ticks: u32) -> Vec<u8> {
    let run = start("eater", "classic", 1);
    let arrow = |tick| [Button::Left, Button::Right][tick as usize / 47 % 2];
    recording(run, Source::Live, Notes::new(), |it| {
        (0..ticks).try_for_each(|tick| it.step(arrow(tick).into()))
    })
}

/// Taps a key, and leaves no time for work.
fn hurry(arcade: &mut TestCabinet, key: Key) {
    arcade.cabinet.signal(Signal::Press { key, letter: None });
    arcade.cabinet.signal(Signal::Release(key));
}

/// Shows frames on a machine so slow that each has time for one slice.
fn crawl(arcade: &mut TestCabinet, frames: u32) {
    for _ in 0..frames {
        let (now, looks) = (arcade.next_frame(), Cell::new(0));
        arcade
            .cabinet
            .advance(|| now + Duration::from_millis(looks.replace(5)));
    }
}

/// Crawls until the work is done, and tells how many frames that took.
fn frames_of_work(arcade: &mut TestCabinet) -> usize {
    let mut frames = 0;
    while arcade.cabinet.has_work() {
        crawl(arcade, 1);
        frames += 1;
    }
    frames
}

fn paused_viewer(replay: &Vec<u8>) -> TestCabinet {
    let mut arcade = TestCabinet::new(Route::watch(timeline(replay)));
    [Key::Space, Key::Char('h')]
        .into_iter()
        .for_each(|it| hurry(&mut arcade, it));
    arcade
}

#[test]
fn end_f5_and_t_take_many_frames_and_show_it() {
    let (replay, mut goldens) = (long_run(LONG), Goldens::committed());
    let mut played = playback(&replay);
    played.finish();
    let (mut arcade, last) = (paused_viewer(&replay), picture(played.run()));
    for (key, name) in
        [(Key::End, "end"), (Key::F(5), "f5"), (Key::Char('t'), "t")]
    {
        hurry(&mut arcade, key);
        crawl(&mut arcade, 30);
        goldens.check(&format!("cabinet/busy-{name}"), &arcade.picture());
        crawl(&mut arcade, 39);
        assert!(arcade.cabinet.has_work(), "{name}");
        crawl(&mut arcade, 5);
        // After a take-over, the search for rivals goes on.
        if name != "t" {
            assert!(!arcade.cabinet.has_work(), "{name}");
            arcade.wait(200);
            assert!(arcade.picture() == last, "{name}");
        }
    }
    arcade.type_in(".");
    assert_eq!(arcade.inputs().len() as u32, LONG + 1);
    goldens.conclude();
}

#[test]
fn escape_stops_a_long_seek_where_it_began() {
    let mut arcade = paused_viewer(&long_run(LONG));
    let before = arcade.picture();
    hurry(&mut arcade, Key::End);
    crawl(&mut arcade, 5);
    arcade.walk(&[Key::Escape]);
    assert!(arcade.picture() == before && arcade.cabinet.requests().is_empty());
}

#[test]
fn a_long_run_is_verified_and_resumed_while_its_details_show() {
    let (storage, mut goldens) = (Memory::default(), Goldens::committed());
    storage.put("0.replay", long_run(LONG));
    let mut arcade = TestCabinet::with(storage, Route::Runs);
    arcade.wait(1);
    hurry(&mut arcade, Key::Enter);
    crawl(&mut arcade, 30);
    goldens.check("cabinet/busy-details", &arcade.picture());
    assert_eq!(frames_of_work(&mut arcade), 43);
    [Key::Right, Key::Right, Key::Enter]
        .into_iter()
        .for_each(|it| hurry(&mut arcade, it));
    crawl(&mut arcade, 72);
    // It is not resumed yet, so this plays no tick.
    hurry(&mut arcade, Key::Char('.'));
    crawl(&mut arcade, 1);
    arcade.type_in(".");
    arcade.cabinet.close();
    assert_eq!(verdict(&arcade.runs()[1]).ticks, LONG + 1);
    goldens.conclude();
}

#[test]
fn backspace_does_not_wait_for_the_runs_and_the_best_steps_in_later() {
    let (storage, run) = (Memory::default(), || start("eater", "classic", 5));
    let best = replay_as(Source::Live, &[], run(), 9999);
    let mut racing = TestCabinet::new(against_own_best(&best));
    storage.put("best", best);
    (0..50).for_each(|n| _ = storage.put(&n.to_string(), long_run(9)));
    let mut arcade = TestCabinet::with(storage, Route::play(run()));
    hurry(&mut arcade, Key::Up);
    crawl(&mut arcade, 3);
    hurry(&mut arcade, Key::Backspace);
    let mut goldens = Goldens::committed();
    goldens.check("cabinet/busy-rival", &arcade.picture());
    hurry(&mut arcade, Key::Space);
    let frames = frames_of_work(&mut arcade) as u64;
    assert!(frames > 100);
    racing.tap(Key::Space);
    racing.wait(frames);
    assert!(arcade.picture() == racing.picture());
    goldens.conclude();
}
