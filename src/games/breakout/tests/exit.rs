//! The second edition's exit.

use super::*;
use crate::games::breakout::events::{BOUNCE, EXIT_OPENS, LEVEL_UP};
use crate::games::breakout::exit::Exit;

/// A level that began with fifty bricks, of which so many are left, far from the
/// ceiling.
fn with_left(left: i32) -> Play {
    let mut wall = Wall::EMPTY;
    (0..left)
        .for_each(|col| wall.set(Cell::new(col, 9), Brick::from_letter('d')));
    let mut play = own_game(&ARCADE_2, Seed(1));
    play.build(wall);
    play.exit = Some(Exit::over(50));
    play
}

/// Throws the ball at the ceiling at `x`, and tells whether it left.
fn leaves_at(play: &mut Play, x: i32) -> bool {
    play.throw((x, 14), 10, false);
    play.wait_for(&BOUNCE, 1);
    play.saw(&LEVEL_UP)
}

#[test]
fn it_opens_when_four_fifths_are_gone() {
    for (left, opens) in [(11, false), (10, true)] {
        let mut play = with_left(left);
        play.rest(1);
        assert_eq!(play.saw(&EXIT_OPENS), opens);
        assert_eq!(leaves_at(&mut play, 160), opens);
    }
}

#[test]
fn it_is_a_gap_in_the_middle_that_widens_to_the_whole_ceiling() {
    let mut play = with_left(10);
    play.rest(1);
    assert!(!leaves_at(&mut play, 120) && !leaves_at(&mut play, 200));
    play.rest(15 * 60);
    assert!(leaves_at(&mut play, 24));
}

#[test]
fn it_pays_100_a_brick_less_150_a_second_and_at_least_500() {
    for (seconds, points) in [(0, 5_000), (10, 3_500), (60, 500)] {
        let mut play = with_left(10);
        play.rest(1 + seconds * 60);
        assert!(leaves_at(&mut play, 160));
        assert_eq!((play.score, play.level), (points, 2));
    }
}

#[test]
fn the_last_brick_pays_what_the_exit_would_have() {
    let mut play = with_left(1);
    play.strike(Cell::new(0, 9));
    assert_eq!((play.score, play.level), (50 + 5_000, 2));
}

#[test]
fn no_brick_of_our_levels_is_within_100_pixels_of_the_paddle() {
    let mut play = own_game(&ARCADE_2, Seed(1));
    for level in 1..=12 {
        play.load(level);
        let mut bricks = play.wall.bricks().map(|it| wall::place(it.0));
        assert!(bricks.all(|it| it.bottom() <= 222 - 100), "level {level}");
    }
}
