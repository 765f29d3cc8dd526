//! The replay viewer, take-overs and ghosts, without a window.

use std::fs;

use encore::internal::{
    Button, Checking, Frame, GAMES, Ghost, Input, Key, Lead, Notes, Point,
    ReplaySource, Request, Rng, Route, Run, Seed, SeedOrigin, Signal, Source,
    Stop, Storage, Timeline, replay_file, tape,
};

use crate::support::cabinet::TestCabinet;
use crate::support::memory::Memory;
use crate::support::{
    bot_replay, committed, demo, desynced, editions, picture, playback,
    program, quick_or_full, recording, sampled_editions, start, ticks_of,
    timeline,
};
use encore::internal::Goldens;

/// A viewer on these bytes, with the overlay showing.
fn viewing(bytes: &[u8]) -> TestCabinet {
    TestCabinet::new(Route::watch(timeline(&bytes.to_vec())))
}

/// A viewer with its overlay hidden, and every tick of its run.
fn bare(replay: &str) -> (TestCabinet, Vec<Run>) {
    let path = committed(replay);
    let mut arcade = viewing(&fs::read(&path).unwrap());
    arcade.choose(&["Hide"]);
    (arcade, ticks_of(&path))
}

#[track_caller]
fn assert_at(arcade: &TestCabinet, ticks: &[Run], tick: usize) {
    assert!(arcade.picture() == picture(&ticks[tick]), "not at tick {tick}");
}

#[test]
fn a_thousand_random_seeks_give_the_state_and_pixels_of_straight_playback() {
    for (_, start) in editions() {
        let (ticks, mut timeline) =
            (ticks_of(&demo(&start)), timeline(&demo(&start)));
        let mut rng = Rng::new(Seed(1));
        for _ in 0..quick_or_full(100, 1000) {
            let near = timeline
                .now()
                .tick()
                .saturating_add_signed(rng.within(-99..=99));
            let tick = if rng.one_in(3) { near } else { rng.below(u32::MAX) };
            let straight = &ticks[tick as usize % ticks.len()];
            timeline.seek(straight.tick());
            assert_eq!(timeline.now().fingerprint(), straight.fingerprint());
            assert_eq!(timeline.now().summary(), straight.summary());
            assert!(picture(timeline.now()) == picture(straight));
        }
    }
}

#[test]
fn ten_hours_record_verify_and_seek() {
    const TEN_HOURS: u32 = 2_160_000;
    let run = start("eater", "classic", 1);
    let mut known = Vec::new();
    let replay = recording(run, Source::Bot, Notes::new(), |it| {
        for tick in 1..=TEN_HOURS {
            let arrow = [Button::Left, Button::Right][tick as usize / 50 % 2];
            it.step(arrow.into())?;
            known.extend((tick % 100_003 == 0).then(|| it.run().clone()));
        }
        Ok(())
    });
    let mut timeline = timeline(&replay);
    timeline.seek(u32::MAX);
    assert_eq!(
        (timeline.ticks(), timeline.stop()),
        (TEN_HOURS, Some(&Stop::Finished))
    );
    for run in known.iter().rev() {
        timeline.seek(run.tick());
        assert_eq!(timeline.now().fingerprint(), run.fingerprint());
    }
}

#[test]
fn keys_step_jump_and_pause() {
    let (mut arcade, ticks) = bare("eater/countdown");
    arcade.wait(10);
    for (key, tick) in [
        (Key::Space, 10),
        (Key::Char('.'), 11),
        (Key::Right, 311),
        (Key::Char(','), 310),
        (Key::End, 3600),
        (Key::Left, 3300),
        (Key::Home, 0),
        (Key::Char(','), 0),
    ] {
        arcade.tap(key);
        arcade.wait(3);
        assert_at(&arcade, &ticks, tick);
    }
    arcade.wait(200);
    assert_eq!(arcade.cabinet.wake_at(), None, "a paused viewer sleeps");
}

#[test]
fn speeds_run_from_an_eighth_to_32_times_and_backwards() {
    let (mut arcade, ticks) = bare("eater/countdown");
    for (keys, tick) in
        [("-----", 1), ("===", 9), ("=======", 265), ("b--", 201), ("b", 265)]
    {
        arcade.type_in(keys);
        arcade.wait(8);
        assert_at(&arcade, &ticks, tick);
    }
}

#[test]
fn brackets_jump_between_marks() {
    let (mut arcade, ticks) = bare("halls/hunt");
    let marks =
        Vec::from_iter((1..ticks.len()).filter(|&n| {
            ticks[n].status().level > ticks[n - 1].status().level
        }));
    for (keys, tick) in
        [(" ]", marks[0]), ("]]", marks[2]), ("[", marks[1]), ("[[", 0)]
    {
        arcade.type_in(keys);
        assert_at(&arcade, &ticks, tick);
    }
}

#[test]
fn while_it_plays_each_bracket_goes_one_mark_further_back() {
    // The first ends at its last death, and the second plays on after each.
    for name in ["eater/chase-lost", "swarm/arcade-random"] {
        for (faster, pause) in [("", 10), ("", 90), ("===", 10)] {
            let (mut arcade, ticks) = bare(name);
            let is_marked = |&tick: &usize| {
                let events = ticks[tick].events().fresh();
                events.iter().any(|it| it.kind.mark.is_some())
            };
            let marks = Vec::from_iter((0..ticks.len()).filter(is_marked));
            arcade.type_in(faster);
            arcade.type_in(&"]".repeat(marks.len()));
            arcade.wait(2);
            for &mark in marks.iter().rev().skip(1).chain([&0]) {
                arcade.type_in("[");
                assert_at(&arcade, &ticks, mark);
                arcade.wait(pause);
            }
        }
    }
}

#[test]
fn a_bracket_that_comes_long_after_the_last_shows_the_same_mark_again() {
    let (mut arcade, ticks) = bare("swarm/classic");
    let is_marked = |run: &Run| {
        run.events().fresh().iter().any(|it| it.kind.mark.is_some())
    };
    let first = ticks.iter().position(is_marked).unwrap();
    arcade.type_in("]");
    for _ in 0..2 {
        arcade.wait(200);
        arcade.type_in("[");
        assert_at(&arcade, &ticks, first);
    }
}

#[test]
fn the_timeline_can_be_clicked_and_dragged() {
    let (mut arcade, ticks) = bare("eater/countdown");
    arcade.wait(1);
    arcade.choose(&["Hide"]);
    let timeline = arcade.cabinet.panel().slider.unwrap();
    arcade.cabinet.signal(Signal::Mouse(
        timeline.place.corner().by(timeline.place.w - 1, 5),
    ));
    arcade.press(Key::Click);
    // The drag goes on off the timeline, and ends with the button.
    arcade.cabinet.signal(Signal::Mouse(Point::new(160, 50)));
    arcade.release(Key::Click);
    arcade.cabinet.signal(Signal::Mouse(Point::new(9, 229)));
    arcade.choose(&["Hide"]);
    assert_at(&arcade, &ticks, 1806);
}

#[test]
fn f5_reads_an_edited_tape_and_stays_at_the_tick() {
    let tape = |held| format!("game: eater\nseed: 1\n100 {held}\n");
    let files = Memory::default();
    let source = files.source(&files.put("a", tape("left")));
    let opened = Timeline::open(GAMES, source, Checking::On).unwrap();
    let mut arcade = TestCabinet::new(Route::watch(opened));
    arcade.wait(20);
    arcade.choose(&["Hide", "Pause"]);
    files.put("a", tape("up"));
    let ticks = ticks_of(&files.replays()[0]);
    for _ in 0..2 {
        arcade.choose(&["Read again"]);
        arcade.wait(500);
        assert_at(&arcade, &ticks, 20);
        // A tape with a mistake in it leaves the last good one showing.
        files.put("a", tape("upwards"));
    }
}

#[test]
fn a_tape_is_read_again_when_it_is_saved_but_not_while_it_is_half_written() {
    let scratch = program::Scratch::new();
    let save = |held| {
        scratch.write("a.tape", format!("game: eater\nseed: 1\n100 {held}"))
    };
    save("left");
    let path = scratch.path("a.tape");
    let mut arcade =
        TestCabinet::new(Route::Study(timeline(&path).into(), Vec::new(), 20));
    arcade.choose(&["Hide"]);
    arcade.wait(600);
    assert!(arcade.cabinet.wake_at().is_some());
    let before = ticks_of(&path);
    scratch.write("a.tape", "");
    arcade.skip(10);
    assert_at(&arcade, &before, 20);
    save("up");
    let after = ticks_of(&path);
    for _ in 0..2 {
        arcade.wait(600);
        assert_at(&arcade, &after, 20);
        save("upwards");
    }
    save("upwards, I said");
    arcade.wait(30);
    assert!(arcade.picture() != picture(&after[20]), "the mistake is not told");
}

#[test]
fn a_take_over_holds_the_whole_run_and_can_be_built_a_tick_at_a_time() {
    let (mut arcade, ticks) = bare("swarm/classic");
    arcade.wait(100);
    arcade.choose(&["Take over"]);
    arcade.wait(90 + 2);
    arcade.choose(&["Hold"]);
    arcade.press(Key::Left);
    arcade.wait(30);
    arcade.choose(&["Step on"; 3]);
    arcade.release(Key::Left);
    arcade.choose(&["Slower", "Go"]);
    arcade.wait(4);
    let inputs = arcade.inputs();
    assert_eq!(
        inputs[..100],
        Vec::from_iter(ticks[1..=100].iter().map(Run::input))
    );
    let (idle, left) = (Input::IDLE, Button::Left.into());
    assert_eq!(inputs[100..], [idle, idle, left, left, left, idle, idle]);
    assert_eq!(playback(&arcade.runs()[0]).header().source, Source::Takeover);
}

#[test]
fn an_unfinished_run_is_resumed_but_a_lost_one_is_not() {
    let whole = bot_replay(start("halls", "hunt", 7), 100);
    let mut arcade = viewing(&whole[..whole.len() - 25]);
    arcade.choose(&["The end"]);
    arcade.choose(&["Take over", "Step on", "Step on"]);
    assert_eq!(arcade.inputs().len(), 92);
    let (mut arcade, _) = bare("halls/hunt");
    arcade.choose(&["The end"]);
    arcade.choose(&["Take over"]);
    assert_eq!(arcade.title(), "Replay");
    arcade.cabinet.close();
    assert!(arcade.runs().is_empty());
}

#[test]
fn a_ghost_shows_and_never_affects_play() {
    let mut goldens = Goldens::committed();
    for (_, start) in sampled_editions() {
        let race = |haunted: bool| {
            let timeline = timeline(&demo(&start));
            let run = timeline.now().clone();
            let ghost = Vec::from_iter(
                haunted.then(|| Ghost::of(&run, timeline).unwrap()),
            );
            let mut arcade =
                TestCabinet::new(Route::Play(run, SeedOrigin::Chosen, ghost));
            arcade.press(Key::Left);
            arcade.wait(25);
            arcade.release(Key::Left);
            arcade.wait(100);
            let picture = arcade.picture();
            arcade.cabinet.close();
            (picture, arcade.runs().remove(0))
        };
        let (alone, haunted) = (race(false), race(true));
        assert!(alone.1 == haunted.1 && alone.0 != haunted.0);
        if start.mode == "classic" {
            goldens.check(&format!("cabinet/ghost-{}", start.game), &haunted.0);
        }
    }
}

#[test]
fn a_ghost_beside_a_replay_is_wound_with_it_and_tells_who_leads() {
    let fast = committed("eater/classic");
    let mut text = Vec::new();
    tape::print(GAMES, &mut replay_file(&fast).read(GAMES).unwrap(), &mut text)
        .unwrap();
    // The same run, half a second late.
    let late = String::from_utf8(text).unwrap().replacen("\n\n", "\n30\n", 1);
    let (mut slow, ticks) = (timeline(&late.into_bytes()), ticks_of(&fast));
    let mut ghost = Ghost::of(slow.now(), timeline(&fast)).unwrap();
    for (tick, lead) in [(u32::MAX, Lead::Ticks(-30)), (0, Lead::Ticks(0))] {
        slow.seek(tick);
        ghost.follow(slow.now());
        assert_eq!(ghost.lead_of(slow.now()), lead);
    }
    let mut arcade = TestCabinet::new(Route::Watch(slow.into(), vec![ghost]));
    arcade.choose(&["Hide"]);
    arcade.wait(300);
    let played = arcade.picture();
    arcade.choose(&["The end", "The start", "5 s on"]);
    assert!(arcade.picture() == played && played != picture(&ticks[270]));
}

#[test]
fn a_broken_file_plays_up_to_the_trouble_and_says_what_and_where() {
    let whole = bot_replay(start("halls", "hunt", 7), 100);
    let mut damaged = whole.clone();
    damaged[whole.len() - 25] ^= 1;
    let mut goldens = Goldens::committed();
    for (name, bytes, words) in [
        ("cut", whole[..whole.len() - 25].to_vec(), "Warn(\"after tick 90"),
        ("damaged", damaged, "Warn(\"after tick 90 (0:01.50), it is damaged"),
        ("desync", desynced(&whole, 70), "Fail(\"out of sync at tick 70"),
    ] {
        let source = ReplaySource::memory(bytes);
        let timeline = Timeline::open(GAMES, source, Checking::On).unwrap();
        let mut arcade = TestCabinet::new(Route::watch(timeline));
        arcade.wait(200);
        goldens.check(&format!("cabinet/viewer-{name}"), &arcade.picture());
        let said =
            format!("{:?}", arcade.cabinet.requests()).replace("the run: ", "");
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn the_viewer_looks_as_it_should() {
    let mut goldens = Goldens::committed();
    let mut arcade = viewing(&fs::read(committed("swarm/arcade")).unwrap());
    arcade.wait(170);
    goldens.check("cabinet/viewer-keys", &arcade.picture());
    arcade.wait(200);
    goldens.check("cabinet/viewer-playing", &arcade.picture());
    let mut arcade =
        viewing(&fs::read(committed("breakout/classic-lost")).unwrap());
    arcade.choose(&["Pause", "Next mark", "Slower", "Slower"]);
    arcade.wait(1);
    goldens.check("cabinet/viewer-paused", &arcade.picture());
    arcade.choose(&["Take over"]);
    arcade.wait(40);
    goldens.check("cabinet/count-in", &arcade.picture());
}

#[test]
fn a_ghost_that_gives_out_says_why_once_in_a_race_and_beside_a_replay() {
    let whole = bot_replay(start("eater", "maze", 7), 200);
    let mut goldens = Goldens::committed();
    for (bad, words) in [
        (whole[..whole.len() - 25].to_vec(), "after tick 180"),
        (desynced(&whole, 70), "out of sync at tick 70"),
    ] {
        let watched = timeline(&whole);
        let ghost = Ghost::of(watched.now(), timeline(&bad)).unwrap();
        for first in [
            Route::race(timeline(&bad)),
            Route::Watch(watched.into(), vec![ghost]),
        ] {
            let races = matches!(first, Route::Play(..));
            let mut arcade = TestCabinet::new(first);
            arcade.tap(Key::Char('a'));
            arcade.wait(60);
            assert!(arcade.cabinet.requests().is_empty());
            arcade.wait(130);
            let said = arcade.cabinet.requests();
            assert!(
                matches!(&said[..], [Request::Warn(it)] if it.contains(words)),
                "{said:?}"
            );
            if races && words.contains("sync") {
                goldens.check("cabinet/ghost-lost", &arcade.picture());
            }
        }
    }
}

#[test]
fn the_count_in_hides_nothing_of_the_field() {
    let (mut arcade, ticks) = bare("eater/classic");
    arcade.choose(&["Take over"]);
    arcade.wait(40);
    let field = |frame: Frame| frame.pixels()[..320 * 228].to_vec();
    assert!(field(arcade.picture()) == field(picture(&ticks[0])));
    assert!(arcade.picture() != picture(&ticks[0]));
}

#[test]
fn a_replay_that_is_opened_at_tick_0_waits_there() {
    let path = committed("eater/maze");
    let opening = Route::Study(timeline(&path).into(), Vec::new(), 0);
    let mut arcade = TestCabinet::new(opening);
    arcade.wait(30);
    arcade.choose(&["Hide"]);
    assert!(arcade.picture() == picture(&ticks_of(&path)[0]));
}
