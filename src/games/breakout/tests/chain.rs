//! The second edition's chain and smash.

use super::*;
use crate::games::breakout::damage::Cause;
use crate::games::breakout::events::{PADDLE, SMASH};
use crate::make::Button::Fire;
use crate::make::bots::Input;
use crate::make::geometry::Fx;

/// What the bricks of [`SPOT`]'s row score, broken from the left by these.
fn earned(play: &mut Play, causes: &[Cause]) -> Vec<u32> {
    let break_next = |&cause: &Cause| {
        let before = play.score;
        let mut row = play.wall.targets().map(|it| it.0);
        let cell = row.find(|it| it.row == SPOT.row).unwrap();
        drop(row);
        play.cause(|game, events| game.damage(cell, cause, events));
        play.score - before
    };
    causes.iter().map(break_next).collect()
}

fn row_of_bricks() -> Play {
    arcade_of(&ARCADE_2, &["dddddddddddd"])
}

#[test]
fn the_nth_brick_since_the_paddle_counts_n_times_up_to_eight() {
    let mut play = row_of_bricks();
    let times = [1, 2, 3, 4, 5, 6, 7, 8, 8];
    assert_eq!(earned(&mut play, &[Cause::Ball(0); 9]), times.map(|n| 50 * n));
    assert_eq!(play.chain(), 8);
    let ball = &mut play.balls[0];
    (ball.at, ball.hold, ball.falling) = (Vec2::px(160, 212), Rest::Free, true);
    play.until(&PADDLE);
    assert_eq!(earned(&mut play, &[Cause::Ball(0); 2]), [50, 100]);
}

#[test]
fn each_ball_has_its_own_chain_a_blast_joins_the_longest_and_a_bolt_none() {
    use Cause::{Ball, Blast, Weapon};
    let mut play = row_of_bricks();
    let second = play.balls[0];
    play.balls.push(second);
    let causes = [Ball(1), Ball(1), Ball(0), Weapon, Blast, Ball(1), Ball(0)];
    assert_eq!(earned(&mut play, &causes), [50, 100, 50, 50, 150, 200, 100]);
}

/// A ball on its way to the paddle, and the tick on which it gets there.
fn incoming(params: &'static Params) -> (Play, u32) {
    let mut play = arcade_of(params, &[]);
    play.throw((150, 120), 10, true);
    let mut ahead = play.clone();
    ahead.until(&PADDLE);
    (play, ahead.now())
}

/// Whether presses so many ticks after the return smash it.
fn smashes(params: &'static Params, presses: &[i32]) -> bool {
    let (mut play, back) = incoming(params);
    (1..back + 20).any(|tick| {
        let presses = presses.contains(&(tick as i32 - back as i32));
        play.step(if presses { Fire.into() } else { Input::IDLE });
        play.saw(&SMASH)
    })
}

#[test]
fn fire_smashes_within_six_ticks_of_a_return() {
    let hits = (-12..=12).filter(|&late| smashes(&ARCADE_2, &[late]));
    assert_eq!(Vec::from_iter(hits), Vec::from_iter(-6..=6));
    assert!(!smashes(&ARCADE_1, &[0]));
}

#[test]
fn a_swing_that_was_too_early_cannot_be_made_good_at_once() {
    assert!(!smashes(&ARCADE_2, &[-10, -4, 0, 4]));
    assert!(smashes(&ARCADE_2, &[-24, 0]));
}

#[test]
fn a_smashed_ball_is_a_third_faster_and_goes_through_three_bricks() {
    let mut play = arcade_of(&ARCADE_2, &["c", "c", "c", "c", "."]);
    play.throw((143, 78), 10, false);
    play.cause(|game, events| game.smash(0, events));
    assert_eq!(play.speed_of(&play.balls[0]), Fx::cents(275) * 4 / 3);
    while !play.balls[0].falling {
        play.wait(1);
    }
    let column = [6, 5, 4, 3].map(|row| play.health(Cell::new(6, row)));
    assert_eq!(column, [0, 0, 0, 2]);
}

#[test]
fn a_smash_breaks_no_wall() {
    let mut play = arcade_of(&ARCADE_2, &["#"]);
    play.throw((150, 74), 10, false);
    play.cause(|game, events| game.smash(0, events));
    play.wait(2);
    assert!(play.balls[0].falling && play.wall.get(SPOT).is_some());
}
