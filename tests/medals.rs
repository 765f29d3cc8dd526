//! Medals, their rivals, and who wins them.

use encore::internal::Key::{Escape, Left, Right, Space};
use encore::internal::{
    Checking, Draft, Frame, GAMES, Health, Input, Medal, Notes, Outcome,
    Ranking, Rivals, Route, Run, Settings, Source, Stop, Summary, Targets,
};
use rayon::prelude::*;
use serde_json::json;

use crate::support::cabinet::{TestCabinet, typed_by_bot};
use crate::support::memory::{Memory, named};
use crate::support::program::Scratch;
use crate::support::racing::{after_playing, earning, race};
use crate::support::{
    desynced, editions, forged, on_seed, playback, played_by, quick_or_full,
    recording, start, start_under, ticks_of, verdict,
};
use encore::internal::Goldens;

#[test]
fn the_medals_are_in_order_and_each_rival_verifies_and_earns_its_own() {
    let seeds = std::env::var("ENCORE_SEEDS")
        .map_or(quick_or_full(1, 3), |it| it.parse().unwrap());
    for (name, start) in editions() {
        let slices = |seed| {
            let first = on_seed(&start, seed);
            let Some(mut rivals) = Rivals::of(&first) else {
                assert_eq!(name, "halls classic 1");
                return 0;
            };
            let mut slices = 0;
            for medal in Medal::ALL {
                while rivals.lacks(medal) {
                    rivals.work(medal);
                    slices += 1;
                }
                let replay = rivals
                    .replay(medal)
                    .unwrap_or_else(|| panic!("{name} {seed} {medal:?}"));
                let mut playback = replay.play(GAMES, Checking::On).unwrap();
                assert_eq!(playback.finish(), Stop::Finished);
                assert_eq!(playback.header().start, *first.start());
                assert_eq!(playback.header().source, Source::Bot);
                let worth =
                    rivals.targets().unwrap().worth(playback.run().summary());
                assert_eq!(worth, Some(medal), "{name} {seed}");
            }
            let Targets { ranking, mut marks } = rivals.targets().unwrap();
            if ranking == Ranking::Time {
                marks.reverse();
            }
            assert!(
                marks.is_sorted_by(|a, b| a < b),
                "{name} {seed} {marks:?}"
            );
            slices
        };
        let most = (0..seeds).into_par_iter().map(slices).max().unwrap();
        println!("{name}: at most {most} slices for all three rivals");
    }
}

#[test]
fn gold_has_a_rival_in_a_maze_where_no_single_try_earns_it() {
    for (rules, seed) in [(1, 100), (2, 56)] {
        let mut rivals =
            Rivals::of(&start_under(rules, "eater", "chase", seed)).unwrap();
        while rivals.lacks(Medal::Gold) {
            rivals.work(Medal::Gold);
        }
        let replay = rivals.replay(Medal::Gold).unwrap().bytes().unwrap();
        let result = ticks_of(&replay).pop().unwrap().summary();
        assert_eq!(rivals.targets().unwrap().worth(result), Some(Medal::Gold));
    }
}

#[test]
fn a_mark_is_earned_by_meeting_it_and_never_with_a_cheat() {
    let result = |ticks, score, outcome| Summary {
        ticks,
        score,
        level: 1,
        outcome,
        cheated: false,
    };
    let [bronze, silver, gold] = Medal::ALL.map(Some);
    let timed = Targets { ranking: Ranking::Time, marks: [900, 800, 700] };
    let won = [901, 900, 801, 800, 700, 1]
        .map(|it| timed.worth(result(it, 40, Outcome::Won)));
    assert_eq!(won, [None, bronze, bronze, silver, gold, gold]);
    assert_eq!(timed.worth(result(1, 39, Outcome::Playing)), None);
    let scored = Targets { ranking: Ranking::Score, marks: [10, 20, 30] };
    let lost =
        [9, 10, 29, 30].map(|it| scored.worth(result(99, it, Outcome::Lost)));
    assert_eq!(lost, [None, bronze, silver, gold]);
    assert_eq!(
        scored.worth(Summary { cheated: true, ..result(9, 99, Outcome::Won) }),
        None
    );
}

#[test]
fn the_command_prints_the_marks_and_info_what_a_result_is_worth() {
    let scratch = Scratch::new();
    let marks = |start: &str| {
        scratch.run(&format!("medals {start} --json")).ok().json().remove(0)
    };
    let info = |file: &str| {
        scratch.run(&format!("info {file} --json")).ok().json().remove(0)
    };
    let maze = "--game eater --mode maze --seed 7";
    scratch
        .run(&format!("record --out a.replay --bot --skill expert {maze}"))
        .ok();
    assert_eq!(marks(maze)["ranking"], "time");
    assert_eq!(marks(maze)["gold"], info("a.replay")["ticks"]);
    assert_eq!(info("a.replay")["medal"], "gold");
    assert_ne!(marks(maze), marks("--game eater --mode maze --seed 8"));
    scratch.run("medals --game eater --json").says(0, "a random seed");
    assert_eq!(scratch.run(&format!("medals {maze} --json")).err, "");
    let swarm = "--game swarm --mode arcade";
    assert_eq!(
        marks(&format!("{swarm} --seed 1")),
        marks(&format!("{swarm} --seed 2"))
    );
    assert_ne!(marks(swarm), marks(&format!("{swarm} --rules 1")));
    let none = json!({"ranking": "level", "bronze": null, "silver": null, "gold": null});
    assert_eq!(marks("--game halls"), none);
    assert!(scratch.run(&format!("medals {maze}")).ok().out.contains("silver"));
    scratch.write("false.replay", desynced(&scratch.read("a.replay"), 900));
    scratch.run(&format!("record --out b.replay --bot {maze} --ticks 60")).ok();
    assert!(
        info("false.replay")["medal"].is_null()
            && info("b.replay")["medal"].is_null()
    );
}

/// The start of [`race`], which shows the next medal, with this run stored.
fn start_card(settings: &str, stored: &[u8]) -> Frame {
    let storage = Memory::default();
    storage.contents().settings = settings.into();
    storage.put("a", stored);
    let mut arcade = TestCabinet::with(storage, Route::play(race()));
    arcade.wait(1);
    arcade.picture()
}

#[test]
fn only_the_players_own_fair_and_true_runs_win_a_medal() {
    let inputs = earning(Medal::Silver);
    let by = |name| played_by(name, race(), &inputs);
    let ada = "player = 'Ada'\nformer_names = ['Addy']";
    let (without, with) = (start_card(ada, b""), start_card(ada, &by("Ada")));
    assert!(without != with);
    for own in ["", " ADA ", "addy"] {
        assert!(start_card(ada, &by(own)) == with, "{own}");
    }
    let as_source = |source| {
        let mut draft = Draft::new(race(), source, Notes::new());
        inputs.iter().for_each(|&it| draft.step(it));
        draft.finish();
        draft.bytes().to_vec()
    };
    let mut damaged = by("Ada");
    damaged[300] ^= 1;
    let slow = played_by("Ada", race(), &typed_by_bot(race(), 0..2_000));
    let others = [
        by("Bob"),
        as_source(Source::Takeover),
        as_source(Source::Tape),
        as_source(Source::Bot),
        damaged,
        desynced(&by("Ada"), 400),
        forged(&slow, Run::fingerprint, |it| Summary { ticks: 100, ..it }),
        slow,
    ];
    for (n, run) in others.iter().enumerate() {
        assert!(start_card(ada, run) == without, "{n}");
    }
}

#[test]
fn a_cheated_run_wins_no_medal_however_it_scores() {
    let first = || start("breakout", "arcade", 1);
    let card = |cheat: Input| {
        let replay = recording(first(), Source::Live, Notes::new(), |it| {
            it.step(cheat)?;
            it.let_bot_play(None, 6_000)?;
            assert!(it.run().status().score > 41_000);
            Ok(())
        });
        let storage = Memory::default();
        storage.put("a", replay);
        storage
    };
    let [empty, cheated, fair] = [
        Memory::default(),
        card(encore::Button::Lives.into()),
        card(Input::IDLE),
    ]
    .map(|it| {
        let mut arcade = TestCabinet::with(it, Route::play(first()));
        arcade.wait(1);
        arcade.picture()
    });
    assert!(cheated == empty && fair != empty);
}

#[test]
fn win_a_bronze_race_the_silver_rival_and_practise_the_part_that_lost() {
    let (mut goldens, inputs) = (Goldens::committed(), earning(Medal::Bronze));
    let mut arcade = after_playing(Memory::default(), &inputs);
    arcade.type_in("ada");
    goldens.check("cabinet/medal-won", &arcade.picture());
    arcade.choose(&["Done", "Race the rival"]);
    goldens.check("cabinet/rival-ready", &arcade.picture());
    arcade.tap(Space);
    arcade.play(&inputs);
    arcade.wait(75);
    arcade.select("20 stones");
    goldens.check("cabinet/splits", &arcade.picture());
    arcade.choose(&["20 stones"]);
    goldens.check("cabinet/practice", &arcade.picture());
    arcade.wait(100);
    arcade.cabinet.close();
    let [first, second, practice] = &arcade.runs()[..] else { panic!() };
    assert!(playback(first).header().player() == Some("ADA"));
    assert_eq!(verdict(first).status, Health::Ok);
    let ticks = ticks_of(second);
    let tenth = ticks.iter().position(|it| it.status().score == 10).unwrap();
    let header = playback(practice).header().clone();
    assert_eq!(
        (header.source, &header.notes["taken_over_at"]),
        (Source::Takeover, &tenth.to_string())
    );
    assert_eq!(
        ticks_of(practice)[tenth].fingerprint(),
        ticks[tenth].fingerprint()
    );
    let mut menu = TestCabinet::with(arcade.storage.clone(), Route::Menu);
    menu.select("Eater");
    menu.choose(&["classic"]);
    menu.wait(1);
    goldens.check("cabinet/menu-with-a-medal", &menu.picture());
}

#[test]
fn the_rival_is_found_while_the_run_is_played() {
    let mut arcade =
        TestCabinet::with(named("Ada"), Route::play(start("halls", "hunt", 7)));
    arcade.walk(&[Left]);
    arcade.wait(500);
    assert!(!arcade.cabinet.has_work());
    let mut goldens = Goldens::committed();
    goldens.check("cabinet/medal-missed", &arcade.picture());
    // One slice opens the ghost, since no bot has to play.
    arcade.in_a_hurry(|arcade| arcade.choose(&["Rival"]));
    arcade.crawl(1);
    assert_eq!(arcade.title(), "Ready");
    arcade.walk(&[Right, Escape]);
    arcade.cabinet.close();
    assert_eq!(arcade.runs().len(), 2);
}

#[test]
fn a_new_name_loses_no_medal() {
    let storage = named("ADA");
    storage.put("a", played_by("ADA", race(), &earning(Medal::Bronze)));
    let card = || {
        let settings = storage.contents().settings.clone();
        start_card(str::from_utf8(&settings).unwrap(), &storage.replays()[0])
    };
    let before = card();
    let mut arcade = TestCabinet::with(storage.clone(), Route::Menu);
    arcade.choose(&["Settings", "Your name"]);
    arcade.type_in("m");
    arcade.choose(&["Done"]);
    assert_eq!(Settings::load(&storage).unwrap().name(), "ADAM");
    assert!(card() == before && before != start_card("", b""));
}
