use super::halves::{Half, is_beside};
use super::rules::Roamer;
use super::{Chase, Piper};
use crate::games::eater::board::{self, COLS, START};
use crate::games::eater::editions::{CHASE_1, CHASE_2};
use crate::games::eater::events::{BOOST, CAUGHT, FRUIT, GULP, NIBBLE, WAKE};
use crate::games::kit::harness::{Harness, seeds};
use crate::games::kit::{Cells, Prowler};
use crate::make::Button::{Down, Left, Right};
use crate::make::geometry::{Cell, Direction, Fx, Vec2};
use crate::make::{Game, Outcome, SECOND, Seed, Timer};

type Play = Harness<Chase, Piper>;

/// A cell of the top corridor.
fn top(col: i32) -> Cell {
    Cell::new(col, 1)
}

/// An empty maze whose top corridor runs from wall to wall, with the eater at
/// its left end, after the roamers' times to come.
fn staged() -> Play {
    let games = (0..).map(|seed| Chase::new(&CHASE_1, Seed(seed)));
    let open = |it: &Chase| (1..COLS - 1).all(|col| it.floor.has(top(col)));
    let mut play = Play::new(games.take(5_000).find(open).unwrap());
    (play.stones, play.sleepers) = Default::default();
    (play.eater.at, play.train.path) = (board::middle(top(1)), vec![top(1)]);
    play.clock = Timer::of(30 * SECOND);
    play
}

/// The same, with the eater running right, past so many sleepers that it woke.
fn with_train(length: i32) -> Play {
    let mut play = staged();
    play.sleepers = (2..2 + length).map(|col| Cell::new(col, 0)).collect();
    play.step(Right);
    while play.train.links.len() < length as usize {
        play.wait(1);
    }
    play
}

#[test]
fn every_seed_lays_a_trail_and_sleepers_in_each_half_all_within_reach() {
    for seed in seeds(1_000) {
        let game = Chase::new(&CHASE_1, seed);
        let steps = game.floor.distances([START]);
        for cell in game.floor.iter() {
            assert!(steps[cell] < Cells::FAR, "{seed}");
            assert!(game.floor.exits(cell).count() >= 2, "{seed}");
        }
        assert!(game.stones.iter().all(|it| game.floor.has(it)));
        assert!(game.sleepers.iter().all(|it| is_beside(&game.floor, it)));
        for half in Half::BOTH {
            assert!(half.part(game.stones).count() >= 8, "{seed}");
            assert_eq!(half.part(game.sleepers).count(), 3, "{seed}");
        }
    }
}

#[test]
fn a_cleared_half_puts_a_fruit_in_the_other_which_lays_a_new_trail_and_gold() {
    let mut play = staged();
    play.stones.insert(top(2));
    play.step(Right);
    play.wait_for(&NIBBLE, 20);
    assert_eq!(Half::of(play.fruit[0].cell), Some(Half::Right));
    play.fruit[0].cell = top(COLS - 3);
    play.wait_for(&FRUIT, 300);
    assert_eq!(Half::Left.part(play.stones).count(), play.stones.count());
    assert!(play.stones.count() >= 8);
    assert_eq!(play.gold.and_then(Half::of), Some(Half::Left));
    assert_eq!((play.score, play.level), (110, 2));
}

#[test]
fn a_sleeper_wakes_when_it_is_passed_and_follows_the_eaters_own_path() {
    let mut play = staged();
    play.sleepers.insert(Cell::new(3, 0));
    play.step(Right);
    play.wait_for(&WAKE, 40);
    assert_eq!(play.cell(), top(3));
    play.wait(100);
    let behind = play.eater.at - play.train.place(play.train.links[0]);
    assert!(behind.y == Fx::ZERO && behind.x > Fx::px(30));
}

#[test]
fn every_three_in_the_train_raise_the_chain() {
    for (length, chain) in [(2, 1), (3, 2), (6, 3)] {
        let mut play = with_train(length);
        let next = play.cell().next(Direction::Right);
        play.stones.insert(next);
        play.wait_for(&NIBBLE, 20);
        assert_eq!(play.score, 10 * chain);
    }
}

#[test]
fn gold_makes_the_train_edible_for_four_seconds_at_100_200_and_300() {
    let mut play = with_train(3);
    play.gold = Some(play.cell().next(Direction::Right));
    play.wait_for(&BOOST, 20);
    let began = play.now();
    play.step(Left);
    for total in [100, 300, 600] {
        play.wait_for(&GULP, 90);
        assert_eq!(play.score, total);
    }
    play.wait(began + 4 * SECOND - 1 - play.now());
    assert!(play.edible.running());
    play.wait(1);
    assert_eq!((play.edible.running(), play.lives), (false, 3));
}

#[test]
fn a_touch_costs_a_life_the_train_and_the_speed_that_the_score_gave() {
    let mut play = with_train(3);
    let first = play.speed();
    play.score = 5_000;
    assert!(play.speed() > first);
    play.step(Left);
    play.wait_for(&CAUGHT, 60);
    play.wait(60);
    assert_eq!((play.lives, play.train.length(), play.speed()), (2, 0, first));
    assert_eq!((play.cell(), play.score), (START, 5_000));
}

#[test]
fn a_head_on_meeting_always_captures_at_any_speed() {
    for (score, along) in (0..60).map(|n| (n * 500, n as i32 * 12)) {
        let mut play = staged();
        let walk = Prowler { from: top(5), along, ways: [Direction::Left; 3] };
        play.roamers.push(Roamer { walk, away: Timer::DONE });
        play.score = score;
        play.step(Right);
        play.wait_for(&CAUGHT, 60);
    }
}

#[test]
fn a_held_turn_always_happens_and_a_tap_expires() {
    for score in (0..30).map(|n| n * 500) {
        let [mut held, mut tapped] = [staged(), staged()];
        // The first way down is in the corner, and the next two cells on or more.
        let opens = |&col: &i32| held.floor.has(Cell::new(col, 2));
        let turning = (3..COLS).find(opens).unwrap();
        for play in [&mut held, &mut tapped] {
            play.score = score;
            play.hold(Right, 4);
        }
        while held.cell().row == 1 {
            assert!(held.cell().col <= turning && held.now() < 300);
            held.step(Down);
        }
        tapped.eater.at =
            board::middle(top(turning - 2)) + Vec2::new(Fx::px(5), Fx::ZERO);
        tapped.score = 0;
        tapped.tap(Down);
        tapped.wait(SECOND);
        assert_eq!(tapped.cell().row, 1);
    }
}

#[test]
fn nobody_is_caught_in_the_first_two_seconds_of_a_life() {
    for seed in seeds(100) {
        let mut play = Play::new(Chase::new(&CHASE_1, seed));
        let mut arrived = 0;
        while play.playing() {
            play.wait(1);
            if play.saw(&CAUGHT) {
                assert!(play.now() > arrived + 2 * SECOND, "{seed}");
                arrived = play.now() + 60;
            }
        }
    }
}

#[test]
fn the_last_life_loses_and_two_minutes_win() {
    let mut play = with_train(1);
    play.lives = 1;
    play.step(Left);
    play.wait_for(&CAUGHT, 60);
    play.wait(60);
    assert_eq!(play.status().outcome, Outcome::Lost);
    let mut play = Play::new(Chase::new(&CHASE_1, Seed(1)));
    for _ in 0..120 * SECOND {
        play.roamers.clear();
        play.wait(1);
    }
    assert_eq!(play.status().outcome, Outcome::Won);
}

#[test]
fn it_never_runs_dry_and_nothing_accumulates_even_at_levels_256_and_65536() {
    for level in [1, 256, 65_536] {
        let mut play = Play::new(Chase::new(&CHASE_1, Seed(4)));
        play.level = level;
        while play.playing() {
            play.bot_step();
            assert!(play.stones.count() > 0 || !play.fruit.is_empty());
            assert!(play.train.length() <= 20 && play.sleepers.count() <= 18);
            assert!(play.train.path.len() < 60);
        }
        play.picture();
        assert!(play.level > level + 5);
    }
}

/// The second edition, with a train, as the eater takes a gold stone.
fn on_gold(length: i32) -> Play {
    let mut play = with_train(length);
    play.params = &CHASE_2;
    play.lives = 2;
    play.gold = Some(play.cell().next(Direction::Right));
    play.wait_for(&BOOST, 20);
    play
}

#[test]
fn in_the_second_edition_each_gulp_pays_the_chain_that_is_shown_until_the_gold_ends()
 {
    let mut play = on_gold(4);
    play.step(Left);
    for gulps in 1..=4 {
        play.wait_for(&GULP, 90);
        assert_eq!((play.chain(), play.score), (3, 300 * gulps));
    }
    play.wait(play.edible.left());
    assert_eq!(play.chain(), 1);
}

#[test]
fn in_the_second_edition_gold_gives_back_a_life_and_a_touch_takes_no_speed() {
    let mut play = on_gold(2);
    assert_eq!(play.lives, 3);
    play.edible = Timer::of(1);
    let speed = play.speed();
    play.step(Left);
    play.wait_for(&CAUGHT, 60);
    play.wait(60);
    assert!(
        play.lives == 2 && play.speed() >= speed && speed > CHASE_2.first_speed
    );
}
