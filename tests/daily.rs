//! Today and Friends: the daily games, the streak, and the week's league.

use encore::internal::{Route, Source};

use crate::support::cabinet::TestCabinet;
use crate::support::chat::{DEEP, chase, daily};
use crate::support::choosing::offered;
use crate::support::memory::{Memory, named};
use crate::support::{replay_as, start};
use encore::internal::Goldens;

const NAMES: [&str; 8] = [
    "Bo",
    "Cyrus",
    "Dagny",
    "Émile",
    "Fen",
    "GRETA",
    "Hal",
    "Isambard Kingdom",
];

/// Ada's arcade, with three days of her own runs and of so many friends'.
fn among(friends: usize) -> TestCabinet {
    let storage = named("Ada");
    for (day, mode) in [(25, 3), (25, 1), (24, 3), (23, 0)] {
        let (seed, (game, id)) = (20_261_200 + day, DEEP[mode]);
        let date = format!("2026-12-{day}T08:00:00Z");
        let notes = [("player", "Ada"), ("date", &*date)];
        let own = replay_as(Source::Live, &notes, start(game, id, seed), 1_500);
        storage.put(&format!("{day}-{mode}"), own);
        for n in 0..friends {
            let name = format!(
                "{}{}",
                NAMES[n % 8],
                ["", " 2", " 3", " 4", " 5"][n / 8]
            );
            let ticks = 700 + (n as u32 * 431 + day as u32 * 977) % 2_900;
            storage.put(
                &format!("received/{day}-{mode}-{n}"),
                daily(&name, DEEP[mode], seed, ticks),
            );
        }
    }
    let mut arcade = TestCabinet::with(storage, Route::Menu);
    arcade.wait(1);
    arcade
}

#[test]
fn today_and_friends_look_as_they_should() {
    let mut goldens = Goldens::committed();
    let mut fresh = TestCabinet::new(Route::Today);
    fresh.wait(1);
    goldens.check("daily/today-fresh", &fresh.picture());
    fresh = TestCabinet::new(Route::Friends);
    fresh.wait(1);
    goldens.check("daily/friends-fresh", &fresh.picture());
    for friends in [0, 1, 8, 40] {
        let mut arcade = among(friends);
        arcade.choose(&["Today"]);
        arcade.select("Eater");
        goldens.check(&format!("daily/today-{friends}"), &arcade.picture());
        arcade.choose(&["Back", "Friends"]);
        goldens.check(&format!("daily/friends-{friends}"), &arcade.picture());
        arcade.choose(&["Next table"]);
        goldens.check(&format!("daily/table-{friends}"), &arcade.picture());
    }
}

#[test]
fn today_counts_the_players_of_a_game_that_one_has_no_score_in() {
    let storage = named("Ada");
    for (name, mode) in [("Bo", 1), ("Bo", 3), ("Cy", 3)] {
        let run = daily(name, DEEP[mode], 20_261_225, 1_500);
        storage.put(&format!("received/{name}-{mode}"), run);
    }
    let mut arcade = TestCabinet::with(storage, Route::Today);
    arcade.wait(1);
    let panel = arcade.cabinet.panel();
    let details = offered(&panel).into_iter().map(|(_, row)| &row.detail);
    assert_eq!(
        Vec::from_iter(details.take(4)),
        [
            "No score yet",
            "No score yet, 1 player",
            "No score yet",
            "No score yet, 2 players"
        ]
    );
}

#[test]
fn today_is_first_and_plays_any_days_seed_in_the_deep_modes() {
    let mut arcade = TestCabinet::new(Route::Menu);
    assert_eq!(arcade.labels()[0], "Today");
    arcade.choose(&["Today"]);
    assert_eq!(
        arcade.labels()[..4],
        [
            "Infinite Halls quest",
            "Swarm arcade",
            "Breakout arcade",
            "Eater chase"
        ]
    );
    arcade.choose(&["Swarm", "Start"]);
    arcade.wait(5);
    arcade.choose(&["Pause", "Quit", "Back"]);
    arcade.choose(&["Earlier day"; 25]);
    arcade.choose(&["Eater", "Start"]);
    arcade.wait(5);
    let starts = [0, 1].map(|n| arcade.start_of(n));
    let told = starts
        .map(|it| format!("{} {} {} {}", it.game, it.mode, it.rules, it.seed));
    assert_eq!(told, ["swarm arcade 3 20261225", "eater chase 2 20261130"]);
}

#[test]
fn a_streak_counts_days_that_were_played_on_the_day() {
    let streak = |runs: &[(u64, &str, &str)]| {
        let storage = named("Ada");
        for (n, &(day, date, player)) in runs.iter().enumerate() {
            let date = format!("2026-12-{date}:00:00Z");
            let notes = [("player", player), ("date", &*date)];
            let first = start("eater", "chase", 20_261_200 + day);
            storage.put(
                &n.to_string(),
                replay_as(Source::Live, &notes, first, 400),
            );
        }
        let mut arcade = TestCabinet::with(storage, Route::Today);
        arcade.wait(1);
        arcade.cabinet.caption().unwrap()
    };
    let (a, b, c) =
        ((25, "25T01", "Ada"), (24, "24T23", "Ada"), (23, "23T00", "Ada"));
    for (runs, days) in [
        (&[a, b, c][..], "3 days"),
        (&[b, c], "2 days"),
        (&[a, c], "1 day"),
        (&[c], "0 days"),
        (&[a, (24, "25T00", "Ada"), c], "1 day"),
        (&[a, (24, "24T12", "Bo"), c], "1 day"),
    ] {
        // The cabinet's clock says 10:00 UTC.
        assert_eq!(
            streak(runs),
            format!(
                "Today, Fri Dec 25. Streak: {days}. Next day in 14 h 0 min."
            )
        );
    }
}

#[test]
fn friends_has_seven_days_and_one_row_for_each_player_and_races_them_all() {
    let storage = Memory::default();
    storage.contents().settings =
        "player = \"Ada\"\nformer_names = [\"Old\"]".into();
    for (n, (name, day, ticks)) in [
        ("Old", 25, 900),
        ("", 25, 500),
        ("Bo", 25, 700),
        ("BO", 25, 400),
        ("Cy", 25, 700),
        ("Bo", 19, 400),
        ("Cy", 18, 400),
    ]
    .into_iter()
    .enumerate()
    {
        storage.put(&n.to_string(), chase(name, 20_261_200 + day, ticks));
    }
    let mut arcade = TestCabinet::with(storage, Route::Friends);
    arcade.wait(1);
    assert_eq!(
        arcade.labels()[..4],
        [
            "1. Ada, 3 points",
            "2. Bo, 2 points",
            "3. Cy, 1 point",
            "Previous table"
        ]
    );
    arcade.choose(&["Next table"]);
    assert_eq!(arcade.title(), "Friends, Fri Dec 25: Eater chase");
    let players = arcade
        .labels()
        .into_iter()
        .map(|it| it.split(',').next().unwrap().to_owned());
    assert_eq!(
        Vec::from_iter(players)[..4],
        ["1. Ada", "2. Bo", "2. Cy", "Previous table"]
    );
    arcade.choose(&["Race everyone", "Start"]);
    arcade.wait(1);
    let ghosts = arcade.cabinet.shown().unwrap().ghosts;
    assert_eq!(
        Vec::from_iter(ghosts.iter().map(ToString::to_string)),
        ["0", "2", "4"]
    );
}
