//! Two editions side by side. To show each mechanism alone, most of these make one
//! up: Breakout's first `arcade` with one switch thrown, and one field of state
//! added.

use std::fs;

use encore::internal::breakout::{ARCADE_1, Bonuses, Breakout, Course, Params};
use encore::internal::*;

use crate::support::cabinet::TestCabinet;
use crate::support::*;

static MADE_UP: Params = Params {
    bonuses: Bonuses::AsInLBreakoutHd,
    longest_chain: Some(8),
    ..ARCADE_1
};

const RELEASED: &Mode = &breakout::GAME.modes[1];

static EDITIONS: [Edition; 2] = [
    Edition { ..RELEASED.editions[0] },
    Edition {
        setup: Setup::WithLevels(|seed, set| {
            let course = Course::arcade(set, &MADE_UP)?;
            Ok(Box::new(Breakout::new(&MADE_UP, seed, course)))
        }),
        ..RELEASED.editions[0]
    },
];

/// The games of a release that had both.
static NEXT: Registry = Registry(&[&GameInfo {
    modes: &[Mode { editions: &EDITIONS, ..*RELEASED }],
    ..breakout::GAME
}]);

/// Tick 0 of an edition, on a wall of one-hit bricks that each hold `bonus`.
fn run(number: u32, bonus: &str) -> Run {
    let rows = |letter: &str| {
        format!("{}\n", letter.repeat(14)).repeat(6)
            + &"..............\n".repeat(12)
    };
    let set =
        format!("Level:\nA\nB\nBricks:\n{}Bonus:\n{}", rows("d"), rows(bonus));
    let mode_ref = ModeRef::find(NEXT, "breakout", "arcade").unwrap();
    let start = mode_ref.start(Seed(1), Some(set.as_bytes().into()));
    Run::new(NEXT, Start { rules: RulesNumber(number), ..start }).unwrap()
}

/// The bot's first two minutes, tick by tick.
fn played(mut run: Run) -> Vec<Run> {
    let mut bot = run.bot(Player::default());
    let next = |_| {
        run.step(bot.play(run.sim()));
        run.clone()
    };
    (0..120 * SECOND).map(next).collect()
}

#[test]
fn the_first_editions_replays_verify_beside_the_second() {
    let paths = files_in(&repo("replays/breakout")).into_iter();
    let replays = paths
        .filter(|it| it.extension().unwrap() == "replay")
        .map(|path| fs::read(path).unwrap());
    let first = |bytes: &Vec<u8>| {
        let start =
            TickReader::read(GAMES, &bytes[..]).unwrap().header().start.clone();
        start.mode == "arcade" && start.rules == RulesNumber(1)
    };
    let health = |bytes: Vec<u8>| {
        verify(NEXT, TickReader::read_replay(&bytes[..])).status
    };
    assert_eq!(
        Vec::from_iter(replays.filter(first).map(health)),
        [Health::Ok; 6]
    );
}

#[test]
fn the_switch_is_thrown_in_the_second_edition_alone() {
    let longest_floor = |number| {
        let left = |run: &Run| {
            run.state(Detail::Full)["internal"]["powers"]["running"][0]["timer"]
                .as_u64()
        };
        played(run(number, "w")).iter().filter_map(left).max().unwrap()
    };
    // One capsule lays a floor for 12 seconds.
    assert_eq!(longest_floor(1), 720);
    assert!(longest_floor(2) > 2 * 720);
}

#[test]
fn the_added_field_is_in_the_second_editions_state_and_fingerprint_alone() {
    let [first, second] = [1, 2].map(|number| run(number, "."));
    let [first, second] = [first, second].map(played);
    let broken = first.iter().position(|it| it.status().score > 0).unwrap();
    let same =
        |tick: usize| first[tick].fingerprint() == second[tick].fingerprint();
    assert!(same(broken - 1) && !same(broken));
    let mut state = second[broken].state(Detail::Full);
    let ball = state["internal"]["balls"][0].as_object_mut().unwrap();
    assert_eq!(
        (ball.shift_remove("chain"), state),
        (Some(1.into()), first[broken].state(Detail::Full))
    );
    // The same bricks break, and the nth since the paddle counts n times.
    let (mut chain, mut plain, mut chained) = (0, 0, 0);
    for (first, second) in first.iter().zip(second) {
        for event in first.events().fresh() {
            match event.kind.name {
                "paddle" | "life_lost" => chain = 0,
                "break" => {
                    chain = (chain + 1).min(8);
                    (plain, chained) = (plain + 50, chained + 50 * chain);
                }
                _ => {}
            }
        }
        assert_eq!(
            (first.status().score, second.status().score),
            (plain, chained)
        );
        if first.is_over() {
            break;
        }
    }
    assert!(chained > plain);
}

#[test]
fn a_run_is_played_by_the_edition_that_it_names() {
    let second = bot_replay(run(2, "w"), 3000);
    let health =
        |games| verify(games, TickReader::read_replay(&second[..])).status;
    assert_eq!(health(NEXT), Health::Ok);
    static FIRST: Registry = Registry(&[&GameInfo {
        modes: &[Mode { editions: EDITIONS.split_at(1).0, ..*RELEASED }],
        ..breakout::GAME
    }]);
    assert_eq!(health(FIRST), Health::Unsupported);
    // A tape that names none means the first for ever.
    let (header, _) =
        tape::parse(NEXT, b"game: breakout\nmode: arcade\nseed: 0").unwrap();
    assert_eq!(header.start.rules, RulesNumber(1));
}

#[test]
fn racing_or_taking_over_an_old_run_keeps_its_edition() {
    for game in ["swarm", "breakout"] {
        let old =
            || timeline(&repo(&format!("replays/{game}/arcade-quit.replay")));
        assert_eq!(start(game, "arcade", 0).start().rules, RulesNumber(2));
        let mut taken = TestCabinet::new(Route::watch(old()));
        taken.type_in("t..");
        let mut raced = TestCabinet::new(Route::race(old()));
        raced.walk(&[Key::Left, Key::Backspace, Key::Left]);
        for (mut arcade, runs) in [(taken, 1), (raced, 2)] {
            arcade.cabinet.close();
            let rules = |it: &Vec<u8>| playback(it).header().start.rules;
            assert_eq!(
                Vec::from_iter(arcade.runs().iter().map(rules)),
                vec![RulesNumber(1); runs]
            );
        }
    }
}
