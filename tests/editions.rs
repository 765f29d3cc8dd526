//! Two editions side by side, mostly those of Breakout's `arcade`.

use encore::internal::{
    Detail, EditionNumber, GAMES, GameInfo, Health, Key, Mode, Registry, Route,
    Run, SECOND, Start, TickReader, breakout, tape, verify,
};

use crate::support::cabinet::TestCabinet;
use crate::support::{
    bot_replay, committed, on_levels, playback, start, timeline,
};

const ARCADE: &Mode = &breakout::GAME.modes[1];

/// The games of a release that had only the first edition.
static EARLIER: Registry = Registry {
    list: &[&GameInfo {
        modes: &[Mode { editions: ARCADE.editions.split_at(1).0, ..*ARCADE }],
        ..breakout::GAME
    }],
    ..encore::internal::GAMES
};

/// Tick 0 of an edition, on a wall of one-hit bricks that each hold `bonus`.
fn run(number: u32, bonus: &str) -> Run {
    let rows = |letter: &str| {
        format!("{}\n", letter.repeat(14)).repeat(6)
            + &"..............\n".repeat(12)
    };
    let set =
        format!("Level:\nA\nB\nBricks:\n{}Bonus:\n{}", rows("d"), rows(bonus));
    let start = on_levels(set.as_bytes(), 1).start().clone();
    Run::new(GAMES, Start { rules: EditionNumber(number), ..start }).unwrap()
}

/// The bot's first two minutes, tick by tick.
fn played(mut run: Run) -> Vec<Run> {
    let mut bot = run.bot(None);
    let next = |_| {
        run.step(bot.play(run.sim()));
        run.clone()
    };
    (0..120 * SECOND).map(next).collect()
}

#[test]
fn a_switch_is_thrown_in_the_second_edition_alone() {
    let longest_floor = |number| {
        let left = |run: &Run| {
            run.state(Detail::Full)["internal"]["powers"]["running"][0]["timer"]
                .as_u64()
        };
        // A timer is at its highest as a capsule is caught.
        let catches = |run: &&Run| {
            run.events().fresh().iter().any(|it| it.kind.name == "bonus")
        };
        played(run(number, "w"))
            .iter()
            .filter(catches)
            .filter_map(left)
            .max()
            .unwrap()
    };
    // A capsule lays a floor for 12 seconds. In the second edition they add up.
    assert_eq!(longest_floor(1), 720);
    assert!(longest_floor(2) > 2 * 720);
}

#[test]
fn added_fields_are_in_the_second_editions_state_alone() {
    for (number, has_them) in [(1, false), (2, true)] {
        let ticks = played(run(number, "."));
        let broken = ticks.iter().find(|it| it.status().score > 0).unwrap();
        let game = &broken.state(Detail::Full)["internal"];
        let added = [game.get("exit"), game["balls"][0].get("chain")];
        assert_eq!(added.map(|it| it.is_some()), [has_them; 2], "{game}");
    }
}

#[test]
fn a_run_is_played_by_the_edition_that_it_names() {
    for (number, earlier) in [(1, Health::Ok), (2, Health::Unsupported)] {
        let replay = bot_replay(run(number, "w"), 3000);
        let health =
            |games| verify(games, TickReader::read_replay(&replay[..])).status;
        assert_eq!([GAMES, EARLIER].map(health), [Health::Ok, earlier]);
    }
    // A tape that names none means the first for ever.
    let (header, _) =
        tape::parse(GAMES, b"game: breakout\nmode: arcade\nseed: 0").unwrap();
    assert_eq!(header.start.rules, EditionNumber(1));
}

#[test]
fn racing_or_taking_over_an_old_run_keeps_its_edition() {
    for game in ["swarm", "breakout"] {
        let old = || timeline(&committed(&format!("{game}/arcade-quit")));
        assert_eq!(start(game, "arcade", 0).start().rules, EditionNumber(3));
        let mut taken = TestCabinet::new(Route::watch(old()));
        taken.choose(&["Take over", "Step on", "Step on"]);
        let mut raced = TestCabinet::new(Route::race(old()));
        raced.walk(&[Key::Left, Key::Backspace, Key::Left]);
        for (mut arcade, runs) in [(taken, 1), (raced, 2)] {
            arcade.cabinet.close();
            let rules = |it: &Vec<u8>| playback(it).header().start.rules;
            assert_eq!(
                Vec::from_iter(arcade.runs().iter().map(rules)),
                vec![EditionNumber(1); runs]
            );
        }
    }
}
