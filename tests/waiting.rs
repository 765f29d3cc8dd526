//! Long work is done a slice a frame, and shows that it is going on.

use encore::internal::{Button, Key, Notes, Route, Source};

use crate::support::cabinet::{TestCabinet, against_own_best};
use crate::support::memory::Memory;
use crate::support::{
    picture, playback, recording, replay_as, start, timeline, verdict,
};
use encore::internal::Goldens;

/// Ten minutes.
const LONG: u32 = 36_000;
/// Far fewer than any work on such a run takes, at a slice a frame.
const SOME_FRAMES: u32 = 30;

/// An Eater that goes left and right, and so never wins.
fn long_run(ticks: u32) -> Vec<u8> {
    let run = start("eater", "classic", 1);
    let arrow = |tick| [Button::Left, Button::Right][tick as usize / 47 % 2];
    recording(run, Source::Live, Notes::new(), |it| {
        (0..ticks).try_for_each(|tick| it.step(arrow(tick).into()))
    })
}

/// Chooses something, and leaves no time for work.
fn hurry(arcade: &mut TestCabinet, label: &str) {
    arcade.in_a_hurry(|arcade| arcade.choose(&[label]));
}

fn is_busy(arcade: &TestCabinet) -> bool {
    arcade.labels().contains(&"Stop".into())
}

fn paused_viewer(replay: &Vec<u8>) -> TestCabinet {
    let mut arcade = TestCabinet::new(Route::watch(timeline(replay)));
    hurry(&mut arcade, "Pause");
    hurry(&mut arcade, "Hide");
    arcade
}

#[test]
fn winding_reading_again_and_taking_over_take_many_frames_and_show_it() {
    let (replay, mut goldens) = (long_run(LONG), Goldens::committed());
    let mut played = playback(&replay);
    played.finish();
    let (mut arcade, last) = (paused_viewer(&replay), picture(played.run()));
    for (label, name) in
        [("The end", "end"), ("Read again", "f5"), ("Take over", "t")]
    {
        hurry(&mut arcade, label);
        arcade.crawl(SOME_FRAMES);
        goldens.check(&format!("cabinet/busy-{name}"), &arcade.picture());
        assert!(arcade.crawl_while(is_busy) > 0, "{label}");
        if arcade.title() == "Replay" {
            arcade.wait(200);
            assert!(arcade.picture() == last, "{label}");
        }
    }
    arcade.choose(&["Step on"]);
    assert_eq!(arcade.inputs().len() as u32, LONG + 1);
}

#[test]
fn a_long_seek_that_is_stopped_stays_where_it_began() {
    let mut arcade = paused_viewer(&long_run(LONG));
    let before = arcade.picture();
    hurry(&mut arcade, "The end");
    arcade.crawl(SOME_FRAMES);
    arcade.choose(&["Stop"]);
    assert!(arcade.picture() == before && arcade.cabinet.requests().is_empty());
}

#[test]
fn a_long_run_is_verified_and_resumed_while_its_details_show() {
    let (storage, mut goldens) = (Memory::default(), Goldens::committed());
    storage.put("0.replay", long_run(LONG));
    let mut arcade = TestCabinet::with(storage, Route::Runs);
    arcade.wait(1);
    hurry(&mut arcade, "Eater");
    arcade.crawl(SOME_FRAMES);
    goldens.check("cabinet/busy-details", &arcade.picture());
    assert!(
        arcade.crawl_while(|it| !it.labels().contains(&"Resume".into())) > 0
    );
    hurry(&mut arcade, "Resume");
    assert!(arcade.crawl_while(|it| it.title() != "Playing") > SOME_FRAMES);
    arcade.choose(&["Step on"]);
    arcade.cabinet.close();
    assert_eq!(verdict(&arcade.runs()[1]).ticks, LONG + 1);
}

#[test]
fn a_new_try_does_not_wait_for_the_runs_and_the_best_steps_in_later() {
    let (storage, run) = (Memory::default(), || start("eater", "classic", 5));
    let best = replay_as(Source::Live, &[], run(), 9999);
    let mut racing = TestCabinet::new(against_own_best(&best));
    storage.put("best", best);
    (0..50).for_each(|n| _ = storage.put(&n.to_string(), long_run(9)));
    let mut arcade = TestCabinet::with(storage, Route::play(run()));
    arcade.in_a_hurry(|arcade| arcade.tap(Key::Up));
    arcade.crawl(3);
    hurry(&mut arcade, "Race your best");
    let mut goldens = Goldens::committed();
    goldens.check("cabinet/busy-rival", &arcade.picture());
    hurry(&mut arcade, "Start");
    let frames = arcade.crawl_while(|it| it.cabinet.has_work());
    assert!(frames > SOME_FRAMES);
    racing.choose(&["Start"]);
    racing.wait(frames.into());
    assert!(arcade.picture() == racing.picture());
}
