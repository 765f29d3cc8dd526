//! From screen to screen, without a window.

use encore::internal::Key::{Backspace, Down, Enter, Escape, Left, Space, Up};
use encore::internal::{
    EditionNumber, Frame, GAMES, GameInfo, Ghost, Input, Key, Mode, Platform,
    Registry, Request, Route, Seed, SeedOrigin, Signal, Source, Start,
};

use crate::support::cabinet::{TestCabinet, against_own_best};
use crate::support::choosing::Means;
use crate::support::memory::{Memory, named};
use crate::support::{
    Recorded, committed, desynced, picture, replay_as, start, start_under,
    ticks_of, timeline,
};
use encore::internal::Goldens;

/// A cabinet on the tick that a game of Swarm is lost, by standing and firing.
fn just_lost(mut arcade: TestCabinet) -> TestCabinet {
    arcade.choose(&["Swarm", "Start"]);
    arcade.wait(1);
    arcade.press(Space);
    let ended = |it: &Request| matches!(it, Request::Say(_) | Request::Warn(_));
    while !arcade.cabinet.requests().iter().any(ended) {
        arcade.wait(1);
    }
    arcade.release(Space);
    arcade
}

#[test]
fn dying_in_the_first_hall_is_no_record() {
    let mut arcade = TestCabinet::new(Route::play(start("halls", "hunt", 7)));
    arcade.tap(Space);
    arcade.wait(400);
    let last = ticks_of(&arcade.runs()[0]).pop().unwrap();
    assert!(last.is_over() && last.status().level == 1);
    let news = |frame: Frame| frame.pixels()[320 * 184..320 * 205].to_vec();
    assert!(news(arcade.picture()) == news(picture(&last)));
    arcade.choose(&["Again"]);
    arcade.walk(&[Up]);
    assert_eq!(arcade.runs().len(), 2, "no name is asked for");
}

#[test]
fn menu_play_lose_new_record_and_watch_it() {
    let mut goldens = Goldens::committed();
    let mut arcade = TestCabinet::with(named("ADA"), Route::Menu);
    arcade.wait(100);
    goldens.check("cabinet/menu", &arcade.picture());
    let mut arcade = just_lost(arcade);
    let ticks = ticks_of(&arcade.runs()[0]);
    assert!(arcade.picture() == picture(&ticks[ticks.len() - 1]));
    arcade.wait(120);
    goldens.check("cabinet/new-record", &arcade.picture());
    arcade.choose(&["Menu"]);
    arcade.wait(1);
    goldens.check("cabinet/menu-with-a-record", &arcade.picture());
    arcade.choose(&["This mode's scores", "ADA"]);
    goldens.check("cabinet/card", &arcade.picture());
    arcade.choose(&["Watch", "Hide"]);
    arcade.wait(50);
    assert!(arcade.picture() == picture(&ticks[50]));
}

#[test]
fn left_alone_the_menu_plays_demos_until_a_key_is_pressed() {
    let mut goldens = Goldens::committed();
    let mut arcade = TestCabinet::new(Route::Menu);
    arcade.wait(41 * 60 + 300);
    goldens.check("cabinet/attract", &arcade.picture());
    arcade.choose(&["Back"]);
    arcade.select("Eater");
    arcade.choose(&["Daily seed", "maze"]);
    arcade.wait(200);
    goldens.check("cabinet/menu-daily", &arcade.picture());
    arcade.choose(&["Eater"]);
    arcade.walk(&[Left]);
    let start = arcade.start_of(0);
    assert_eq!(
        (&*start.game, &*start.mode, start.seed),
        ("eater", "maze", Seed(20_261_225))
    );
}

#[test]
fn scores_under_older_rules_are_pointed_to_and_can_be_found() {
    let (storage, mut goldens) = (Memory::default(), Goldens::committed());
    let old = start_under(1, "swarm", "arcade", 5);
    storage.put("old", replay_as(Source::Live, &[], old, 2_000));
    let mut arcade = TestCabinet::with(storage, Route::Menu);
    arcade.select("Swarm");
    arcade.wait(2);
    goldens.check("cabinet/menu-new-rules", &arcade.picture());
    arcade.choose_by(Means::Mouse, "High scores");
    arcade.wait(2);
    goldens.check("cabinet/scores-new-rules", &arcade.picture());
    arcade.choose(&["Next mode"; 2]);
    let older = arcade.picture();
    arcade.choose(&["Back", "This mode's scores"]);
    assert!(arcade.picture() == older);
    arcade.choose(&["seed 5", "Race it"]);
    arcade.walk(&[Left]);
    arcade.cabinet.close();
    assert_eq!(arcade.start_of(0).rules, EditionNumber(1));
    assert_eq!(arcade.runs().len(), 2);
}

#[test]
fn hammered_keys_do_not_dismiss_the_end_screen() {
    let mut arcade = just_lost(TestCabinet::with(named("ADA"), Route::Menu));
    for _ in 0..20 {
        arcade.walk(&[Space, Left, Enter, Up]);
        arcade.wait(10);
    }
    assert_eq!(arcade.runs().len(), 1);
    arcade.wait(45);
    arcade.choose(&["Again"]);
    arcade.walk(&[Up]);
    assert_eq!(arcade.runs().len(), 2);
}

#[test]
fn backspace_restarts_against_the_best_ghost_and_with_shift_on_a_new_seed() {
    let storage = Memory::default();
    let run = || start("eater", "classic", 5);
    let best = replay_as(Source::Live, &[], run(), 9999);
    let mut racing = TestCabinet::new(against_own_best(&best));
    storage.put("0.replay", best);
    let copy = Memory::default();
    copy.put("0.replay", storage.replays().remove(0));
    let mut at_once = TestCabinet::with(copy, Route::play(run()));
    at_once.walk(&[Backspace]);
    let mut arcade = TestCabinet::with(storage, Route::play(run()));
    arcade.walk(&[Up, Backspace]);
    for it in [&mut arcade, &mut at_once, &mut racing] {
        it.tap(Space);
        it.wait(60);
    }
    assert!(arcade.picture() == racing.picture());
    assert!(at_once.picture() == racing.picture());
    arcade.press(Key::Shift);
    arcade.walk(&[Backspace, Up]);
    let mut seeds = [1, 2, 3].map(|n| arcade.start_of(n).seed.0);
    seeds.sort();
    assert_eq!(seeds, [5, 5, 7]);
}

#[test]
fn a_run_that_does_not_rank_is_raced_as_a_first_try() {
    let run = || start("eater", "classic", 5);
    let mut arcade = TestCabinet::new(Route::play(run()));
    arcade.walk(&[Up, Backspace]);
    let mut ghost = Ghost::of(&run(), timeline(&arcade.runs()[0])).unwrap();
    ghost.name = "First try".into();
    let named = Route::Play(run(), SeedOrigin::Chosen, vec![ghost]);
    let mut named = TestCabinet::new(named);
    named.wait(1);
    assert!(arcade.picture() == named.picture());
}

#[test]
fn a_run_is_resumed_from_the_list_and_deleted_only_after_asking() {
    let (storage, mut goldens) = (Memory::default(), Goldens::committed());
    let date = [("date", "2026-12-24T09:30:00Z")];
    storage.put(
        "0.replay",
        replay_as(Source::Live, &date, start("swarm", "arcade", 1), 500),
    );
    let mut arcade = TestCabinet::with(storage, Route::Menu);
    arcade.choose(&[
        "Your runs",
        "Swarm",
        "Resume",
        "Step on",
        "Step on",
        "Pause",
        "Quit",
    ]);
    assert_eq!(ticks_of(&arcade.runs()[1]).len(), 503);
    arcade.choose(&["Swarm"]);
    arcade.choose(&["Delete..."]);
    goldens.check("cabinet/delete", &arcade.picture());
    arcade.walk(&[Enter]);
    assert_eq!(arcade.runs().len(), 2, "the answer that is ready is no");
    arcade.choose(&["Delete...", "Yes, delete"]);
    assert_eq!(
        arcade.storage.names(),
        ["2026-12-25-190000-swarm-arcade.replay"]
    );
}

#[test]
fn the_lists_look_as_they_should() {
    let (storage, mut goldens) = (Memory::default(), Goldens::committed());
    for (n, mode_ref) in
        GAMES.modes().chain([GAMES.modes().next().unwrap(); 11]).enumerate()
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
        storage.put(
            &format!("{n}.replay"),
            &bytes[..bytes.len() - usize::from(n == 5)],
        );
    }
    let mut arcade = TestCabinet::with(storage, Route::Menu);
    arcade.choose(&["High scores"]);
    arcade.choose_until("Previous mode", "Halls: classic");
    arcade.select("Zoe");
    goldens.check("cabinet/scores", &arcade.picture());
    arcade.choose(&["One seed"]);
    goldens.check("cabinet/scores-one-seed", &arcade.picture());
    arcade.choose(&["Back", "Your runs"]);
    goldens.check("cabinet/runs", &arcade.picture());
}

#[test]
fn a_run_that_turns_out_false_is_marked_in_the_list() {
    let (storage, mut goldens) = (Memory::default(), Goldens::committed());
    let won = replay_as(Source::Live, &[], start("eater", "maze", 7), 9999);
    storage.put("0.replay", desynced(&won, 60));
    let mut arcade = TestCabinet::with(storage, Route::Runs);
    arcade.wait(2);
    goldens.check("cabinet/runs-desync", &arcade.picture());

    // So is one that is too short to claim a medal.
    let storage = Memory::default();
    let cut = replay_as(Source::Live, &[], start("eater", "maze", 7), 400);
    storage.put("0.replay", desynced(&cut, 60));
    let mut arcade = TestCabinet::with(storage, Route::Runs);
    arcade.wait(2);
    goldens.check("cabinet/runs-desync-short", &arcade.picture());
}

#[test]
fn a_dropped_file_opens_over_a_game_that_then_waits() {
    let mut arcade =
        TestCabinet::new(Route::play(start("halls", "classic", 7)));
    arcade.walk(&[Up]);
    let path = committed("eater/maze");
    arcade.cabinet.signal(Signal::Dropped(path.source()));
    arcade.choose(&["Hide"]);
    arcade.wait(30);
    assert!(arcade.picture() == picture(&ticks_of(&path)[30]));
    arcade.choose(&["Back"]);
    arcade.wait(30);
    assert_eq!(arcade.title(), "Paused");
    let live = arcade.cabinet.shown().unwrap().run.bytes().unwrap();
    assert_eq!(ticks_of(&live).len(), 2);
}

#[test]
fn without_a_folder_to_write_in_a_run_can_still_be_played_and_watched() {
    let (storage, mut usual) =
        (named("ADA"), just_lost(TestCabinet::with(named("ADA"), Route::Menu)));
    storage.contents().full = true;
    let mut arcade = just_lost(TestCabinet::with(storage, Route::Menu));
    for it in [&mut arcade, &mut usual] {
        it.wait(100);
        it.choose(&["Watch"]);
        it.wait(200);
    }
    assert!(arcade.picture() == usual.picture() && arcade.runs().is_empty());
    arcade.choose(&["Back", "Back"]);
    arcade.wait(1);
    let mut goldens = Goldens::committed();
    goldens.check("cabinet/menu-unsaved", &arcade.picture());
}

#[test]
fn the_menu_and_today_scroll_to_any_of_many_games_and_modes() {
    let (eater, mut goldens) =
        (GAMES.game("eater").unwrap(), Goldens::committed());
    let ids = "one two three four five six seven eight nine ten eleven twelve";
    let modes = ids.split(' ').map(|id| Mode { id, ..eater.modes[0] });
    let many = GameInfo {
        id: "many",
        title: "Many Modes",
        modes: Vec::from_iter(modes).leak(),
        ..*eater
    };
    let games = [GAMES.list, GAMES.list, &[Box::leak(many.into())]].concat();
    let mut arcade =
        TestCabinet::of(Registry { list: games.leak(), ..GAMES }, Route::Menu);
    arcade.choose(&["Today"]);
    arcade.select("Many Modes");
    goldens.check("daily/today-crowded", &arcade.picture());
    arcade.choose(&["Back"]);
    arcade.select("Many Modes");
    arcade.choose(&["six"]);
    goldens.check("cabinet/menu-crowded", &arcade.picture());
    arcade.choose_by(Means::Mouse, "Many Modes");
    arcade.walk(&[Left]);
    let reader = arcade.runs()[0].source().read(GAMES).unwrap();
    let start = &reader.header().start;
    assert_eq!((&*start.game, &*start.mode), ("many", "six"));
}

#[test]
fn the_menu_offers_each_games_deepest_mode_first() {
    for (game, mode) in
        GAMES.list.iter().zip(&["quest", "arcade", "arcade", "chase"])
    {
        let mut arcade = TestCabinet::new(Route::Menu);
        arcade.choose(&[game.title]);
        arcade.walk(&[Left]);
        assert_eq!(arcade.start_of(0).mode, *mode);
    }
}

#[test]
fn the_menu_opens_on_the_game_that_the_command_line_started() {
    let first = Route::play(start("eater", "countdown", 5));
    let mut arcade = TestCabinet::with(named("ADA"), first);
    arcade.tap(Left);
    arcade.wait(65 * 60);
    arcade.choose(&["Menu"]);
    assert_eq!(arcade.cabinet.caption(), None, "the menu has no run");
    arcade.walk(&[Enter, Left]);
    let [first, second] = [0, 1].map(|n| arcade.start_of(n));
    assert_eq!((&*second.game, &*second.mode), ("eater", "countdown"));
    assert_eq!((first.game, first.mode), (second.game, second.mode));
    assert_ne!(first.seed, second.seed);
}

#[test]
fn so_it_does_on_one_that_a_link_started() {
    let mut arcade = TestCabinet::new(Route::Menu);
    arcade.cabinet.open(Route::play(start("eater", "maze", 5)));
    arcade.choose(&["Back"]);
    arcade.wait(2);
    arcade.walk(&[Enter, Left]);
    let Start { mode, seed, .. } = arcade.start_of(0);
    assert_eq!((&*mode, seed), ("maze", Seed(7)));
}

#[test]
fn in_a_page_escape_leaves_the_menu_as_it_is() {
    let mut arcade = TestCabinet::new(Route::Menu);
    arcade.cabinet.set_platform(Platform::Page);
    arcade.walk(&[Down, Down, Escape, Escape, Enter, Left]);
    assert_eq!(arcade.start_of(0).game, "swarm");
}

#[test]
fn a_catch_is_seen_for_forty_ticks_before_the_end_card() {
    let (mut run, mut goldens) =
        (start("halls", "hunt", 7), Goldens::committed());
    let mut arcade = TestCabinet::new(Route::play(run.clone()));
    while !run.is_over() {
        run.step(Input::IDLE);
    }
    arcade.tap(Space);
    arcade.wait(u64::from(run.tick()) + 25);
    goldens.check("cabinet/caught", &arcade.picture());
    arcade.wait(25);
    goldens.check("cabinet/caught-end", &arcade.picture());
}

#[test]
fn the_same_run_again_ties_with_its_ghost() {
    let mut goldens = Goldens::committed();
    let mut arcade = TestCabinet::new(Route::play(start("halls", "hunt", 7)));
    for keys in [&[Space][..], &[Backspace, Space]] {
        arcade.walk(keys);
        arcade.wait(500);
    }
    goldens.check("cabinet/tied", &arcade.picture());
}
