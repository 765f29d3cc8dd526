//! From screen to screen, without a window.

use std::fs;

use encore::internal::Key::{
    Backspace, Down, Enter, Escape, Left, Right, Space, Tab, Up,
};
use encore::internal::*;

use crate::support::booth::Booth;
use crate::support::golden::Goldens;
use crate::support::program::Scratch;
use crate::support::*;

/// The keys from a fresh menu to its lines below the games.
pub const TO_SCORES: [Key; 5] = [Up, Up, Up, Up, Enter];
const TO_RUNS: [Key; 4] = [Up, Up, Up, Enter];
pub const TO_SETTINGS: [Key; 3] = [Up, Up, Enter];

fn start_of(booth: &Booth, n: usize) -> Start {
    playback(&booth.runs()[n]).run().start().clone()
}

/// A cabinet on the tick that a `hunt` is lost, by standing still.
fn just_lost(mut booth: Booth) -> Booth {
    booth.walk(&[Right, Enter, Space]);
    while !booth
        .cabinet
        .requests()
        .iter()
        .any(|it| matches!(it, Request::Say(_) | Request::Warn(_)))
    {
        booth.wait(1);
    }
    booth
}

#[test]
fn menu_play_lose_new_record_and_watch_it() {
    let mut goldens = Goldens::committed();
    let mut booth = Booth::new(Opening::Menu);
    booth.wait(100);
    goldens.check("cabinet/menu", &booth.picture());
    let mut booth = just_lost(booth);
    let ticks = ticks_of(&booth.runs()[0]);
    assert!(booth.picture() == picture(&ticks[ticks.len() - 1]));
    booth.wait(120);
    goldens.check("cabinet/new-record", &booth.picture());
    booth.walk(&[Left, Enter]);
    goldens.check("cabinet/menu-with-a-record", &booth.picture());
    booth.walk(&TO_SCORES);
    booth.walk(&[Down, Enter]);
    goldens.check("cabinet/card", &booth.picture());
    booth.tap(Enter);
    booth.type_in("h");
    booth.wait(50);
    assert!(booth.picture() == picture(&ticks[50]));
    goldens.conclude();
}

#[test]
fn left_alone_the_menu_plays_demos_until_a_key_is_pressed() {
    let mut goldens = Goldens::committed();
    let mut booth = Booth::new(Opening::Menu);
    booth.wait(41 * 60 + 300);
    goldens.check("cabinet/attract", &booth.picture());
    booth.walk(&[Enter, Up, Up, Up, Up, Up, Up, Tab, Right, Right]);
    booth.wait(200);
    goldens.check("cabinet/menu-daily", &booth.picture());
    booth.walk(&[Enter, Left]);
    let start = start_of(&booth, 0);
    assert_eq!(
        (&*start.game, &*start.mode, start.seed),
        ("eater", "maze", Seed(20_261_225))
    );
    goldens.conclude();
}

#[test]
fn every_built_in_demo_is_the_committed_run_of_its_mode() {
    assert!(modes().all(
        |mode_ref| mode_ref.mode.demo == fs::read(demo(mode_ref)).unwrap()
    ));
}

#[test]
fn hammered_keys_do_not_dismiss_the_end_screen() {
    let mut booth = just_lost(Booth::new(Opening::Menu));
    for _ in 0..20 {
        booth.walk(&[Space, Left, Enter, Up]);
        booth.wait(10);
    }
    assert_eq!(booth.runs().len(), 1);
    booth.wait(45);
    booth.walk(&[Enter, Up]);
    assert_eq!(booth.runs().len(), 2);
}

#[test]
fn backspace_restarts_against_the_best_ghost_and_with_shift_on_a_new_seed() {
    let scratch = Scratch::new();
    let run = || start("eater", "classic", 5);
    scratch
        .write("home/runs/0.replay", replay_as(Source::Live, &[], run(), 9999));
    let best = Timeline::open(
        GAMES,
        ReplaySource::File(scratch.path("home/runs/0.replay")),
        Checking::On,
    );
    let ghost = Ghost::of(&run(), best.unwrap()).unwrap();
    let mut racing = Booth::new(Opening::Play(run(), Some(ghost.into())));
    let mut booth = Booth::within(scratch, Opening::Play(run(), None), None);
    booth.walk(&[Up, Backspace]);
    for it in [&mut booth, &mut racing] {
        it.tap(Space);
        it.wait(60);
    }
    assert!(booth.picture() == racing.picture());
    booth.press(Key::Shift);
    booth.walk(&[Backspace, Up]);
    let mut seeds = [1, 2, 3].map(|n| start_of(&booth, n).seed.0);
    seeds.sort();
    assert_eq!(seeds, [5, 5, 7]);
}

#[test]
fn record_takes_the_first_attempt_and_later_ones_go_to_the_runs() {
    let scratch = Scratch::new();
    let record = Destination {
        path: scratch.path("a.replay"),
        existing: Existing::Keep,
    };
    let mut booth = Booth::within(
        scratch,
        Opening::Play(start("eater", "maze", 1), None),
        Some(record),
    );
    booth.walk(&[Backspace, Up, Down, Escape, Down, Enter, Left]);
    assert_eq!(booth.inputs(), [Button::Left.into()]);
    assert_eq!(verdict(&booth.scratch.read("a.replay")).ticks, 2);
}

#[test]
fn a_run_is_resumed_from_the_list_and_deleted_only_after_asking() {
    let (scratch, mut goldens) = (Scratch::new(), Goldens::committed());
    let date = [("date", "2026-12-24T09:30:00Z")];
    scratch.write(
        "home/runs/0.replay",
        replay_as(Source::Live, &date, start("swarm", "arcade", 1), 500),
    );
    let mut booth = Booth::within(scratch, Opening::Menu, None);
    booth.walk(&TO_RUNS);
    booth.walk(&[Enter, Right, Right, Enter]);
    booth.type_in("..");
    booth.walk(&[Escape, Escape]);
    assert_eq!(ticks_of(&booth.runs()[1]).len(), 503);
    booth.walk(&[Down, Enter, Left, Enter]);
    goldens.check("cabinet/delete", &booth.picture());
    booth.walk(&[Enter]);
    assert_eq!(booth.runs().len(), 2, "the answer that is ready is no");
    booth.walk(&[Left, Enter, Right, Enter]);
    assert_eq!(
        booth.scratch.list("home/runs"),
        ["2026-12-25-100000-swarm-arcade.replay"]
    );
    goldens.conclude();
}

#[test]
fn the_lists_look_as_they_should() {
    let (scratch, mut goldens) = (Scratch::new(), Goldens::committed());
    for (n, mode_ref) in
        modes().chain([modes().next().unwrap(); 11]).enumerate()
    {
        let date = format!("2026-12-{:02}T18:{:02}:00Z", 24 - n, n * 2);
        let notes = [
            ("date", &*date),
            ("player", ["ADA", "Zoë", "A VERY LONG NAME INDEED"][n % 3]),
        ];
        let source = [Source::Takeover, Source::Bot]
            .get(n.wrapping_sub(3))
            .unwrap_or(&Source::Live);
        let run =
            start(mode_ref.game.id, mode_ref.mode.id, 123_456_780 + n as u64);
        let bytes = replay_as(*source, &notes, run, 2000);
        scratch.write(
            &format!("home/runs/{n}.replay"),
            &bytes[..bytes.len() - usize::from(n == 5)],
        );
    }
    let mut booth = Booth::within(scratch, Opening::Menu, None);
    booth.walk(&TO_SCORES);
    booth.walk(&[Down, Down]);
    goldens.check("cabinet/scores", &booth.picture());
    booth.walk(&[Tab]);
    goldens.check("cabinet/scores-empty", &booth.picture());
    booth.walk(&[Escape, Down, Enter]);
    goldens.check("cabinet/runs", &booth.picture());
    goldens.conclude();
}

#[test]
fn a_dropped_file_opens_over_a_game_that_then_waits() {
    let mut booth =
        Booth::new(Opening::Play(start("halls", "classic", 7), None));
    booth.walk(&[Up]);
    let path = repo("replays/eater/maze.replay");
    booth.cabinet.signal(Signal::Dropped(path.clone()));
    booth.type_in("h");
    booth.wait(30);
    assert!(booth.picture() == picture(&ticks_of(&path)[30]));
    booth.walk(&[Escape, Escape]);
    booth.wait(30);
    assert_eq!(booth.inputs().len(), 1);
}

#[test]
fn the_mouse_and_a_gamepad_work_the_menu_and_the_game() {
    let mut booth = Booth::new(Opening::Menu);
    booth.cabinet.signal(Signal::Mouse(Point::new(50, 73)));
    booth.tap(Key::Click);
    let left = PadButton::Arrow(Direction::Left);
    for button in [left, PadButton::Fire, PadButton::Pause, left] {
        booth.cabinet.signal(Signal::PadPress(button));
        booth.cabinet.signal(Signal::PadRelease(button));
        booth.wait(1);
    }
    assert_eq!(booth.inputs(), [Button::Left.into(), Button::Fire.into()]);
    assert_eq!(start_of(&booth, 0).game, "swarm");
}

#[test]
fn without_a_folder_to_write_in_a_run_can_still_be_played_and_watched() {
    let (scratch, mut usual) =
        (Scratch::new(), just_lost(Booth::new(Opening::Menu)));
    scratch.write("home", "a file, where the folder should be");
    let mut booth = just_lost(Booth::within(scratch, Opening::Menu, None));
    for it in [&mut booth, &mut usual] {
        it.wait(100);
        it.walk(&[Right, Right, Enter]);
        it.wait(200);
    }
    assert!(booth.picture() == usual.picture() && booth.runs().is_empty());
}

#[test]
fn two_cabinets_in_one_folder_in_one_second_keep_both_runs() {
    let opening = || Opening::Play(start("eater", "classic", 1), None);
    let mut first = Booth::new(opening());
    let mut second = Booth::sharing(&first, opening());
    for (booth, key) in [(&mut first, Left), (&mut second, Right)] {
        booth.walk(&[key; 50]);
    }
    second.cabinet.close();
    first.cabinet.close();
    let verdicts = first
        .runs()
        .into_iter()
        .map(|it| verify(GAMES, TickReader::open(&it)).status);
    assert_eq!(Vec::from_iter(verdicts), [Health::Ok; 2]);
}

#[test]
fn f12_saves_the_screen_and_f11_asks_for_the_display() {
    let mut booth = Booth::new(Opening::Menu);
    let shown = booth.picture();
    booth.walk(&[Key::F(12), Key::F(11)]);
    let saved =
        image::open(&files_in(&booth.scratch.path("home/screenshots"))[0]);
    assert!(saved.unwrap().to_rgb8() == image_of(&shown, 3));
    assert!(booth.cabinet.requests().contains(&Request::Fullscreen(true)));
}
