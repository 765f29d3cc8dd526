//! How a run was made is shown wherever the run is.

use encore::internal::{Input, Key, Notes, Route, Run, Source, code};

use crate::support::cabinet::TestCabinet;
use crate::support::program::Scratch;
use crate::support::{
    SAMPLER, on_levels, playback, recording, start, timeline,
};
use encore::internal::Goldens;

/// Ada's run of Breakout, which may cheat on its last tick.
fn by_ada(source: Source, first: Run, cheats: bool) -> Vec<u8> {
    let notes = Notes::from([("player".into(), "Ada".into())]);
    recording(first, source, notes, |recorder| {
        recorder.let_bot_play(None, 900)?;
        recorder.step(if cheats {
            encore::Button::Lives.into()
        } else {
            Input::IDLE
        })
    })
}

/// Each way to make a run, with its mark. The first is fair.
fn runs() -> [(&'static str, Vec<u8>); 6] {
    let first = || start("breakout", "arcade", 1);
    [
        ("", by_ada(Source::Live, first(), false)),
        (" (tape)", by_ada(Source::Tape, first(), false)),
        (" (bot)", by_ada(Source::Bot, first(), false)),
        (" (takeover)", by_ada(Source::Takeover, first(), false)),
        (" (cheated)", by_ada(Source::Live, first(), true)),
        (" (imported)", by_ada(Source::Live, on_levels(SAMPLER, 1), false)),
    ]
}

#[test]
fn a_caption_has_the_mark_from_the_first_tick() {
    for (mark, replay) in runs() {
        let code = code::print(&playback(&replay).as_whole()).unwrap();
        let mut arcade =
            TestCabinet::new(Route::watch(timeline(&code.into_bytes())));
        arcade.wait(1);
        let caption = arcade.cabinet.caption().unwrap();
        assert!(caption.contains(&format!("by \"Ada\"{mark}. ")), "{caption}");
    }
}

#[test]
fn compare_names_and_marks_its_columns() {
    let scratch = Scratch::new();
    for (mark, replay) in runs() {
        scratch.write("a", replay);
        let out = scratch.run("compare a a").ok().out;
        let names = out.lines().nth(1).unwrap().split("  ").map(str::trim);
        let ada = format!("Ada{mark}");
        assert!(
            names.filter(|it| !it.is_empty()).eq(["player", &ada, &ada]),
            "{out}"
        );
    }
}

#[test]
fn the_viewer_the_start_card_and_a_ghost_each_show_the_mark() {
    let pictures = |replay: &Vec<u8>| {
        let mut viewer = TestCabinet::new(Route::watch(timeline(replay)));
        viewer.wait(400);
        let mut race = TestCabinet::new(Route::race(timeline(replay)));
        race.wait(1);
        let card = race.picture();
        race.walk(&[Key::Left; 60]);
        [viewer.picture(), card, race.picture()]
    };
    let runs = runs();
    let fair = pictures(&runs[0].1);
    // These are played just as the fair run is, so only the mark can differ.
    for (mark, replay) in &runs[1..5] {
        let marked = pictures(replay);
        assert!(marked.iter().zip(&fair).all(|(a, b)| a != b), "{mark}");
    }
    let mut goldens = Goldens::committed();
    let all = by_ada(Source::Takeover, on_levels(SAMPLER, 1), true);
    for (name, picture) in
        ["viewer", "card", "ghost"].iter().zip(pictures(&all))
    {
        goldens.check(&format!("cabinet/marked-{name}"), &picture);
    }
}
