//! The third edition: a chain of smashes, and a swing that can miss.

use super::*;
use crate::games::breakout::capsule::Power;
use crate::games::breakout::events::{PADDLE, SERVE, SHOT, SMASH, WHIFF};
use crate::games::breakout::wall::FIELD;
use crate::make::Button::{Fire, Right};
use crate::make::bots::Input;
use crate::make::geometry::Fx;

fn rallying() -> Play {
    arcade_of(&ARCADE_3, &["d"])
}

/// Drops the ball on the paddle, and swings as it lands, or does not.
fn return_ball(play: &mut Play, swings: bool) {
    play.rest(24);
    play.throw((160, 200), 10, true);
    play.until(&PADDLE);
    if swings {
        play.step(Fire);
        assert!(play.saw(&SMASH));
    }
}

#[test]
fn every_three_smashes_raise_the_chain_and_a_plain_return_keeps_it() {
    let mut play = rallying();
    for (swings, chain) in [
        (true, 1),
        (true, 1),
        (false, 1),
        (true, 2),
        (false, 2),
        (true, 2),
        (true, 2),
        (true, 3),
    ] {
        return_ball(&mut play, swings);
        assert_eq!(play.chain(), chain);
    }
    play.strike(SPOT);
    assert_eq!(play.score, 3 * 50);
}

#[test]
fn a_missed_swing_ends_the_chain_and_halves_the_paddle_for_a_second() {
    let mut play = rallying();
    (0..3).for_each(|_| return_ball(&mut play, true));
    play.rest(24);
    play.throw((100, 100), 10, false);
    let whole = play.paddle.span();
    play.step(Fire);
    play.wait(3);
    assert_eq!(play.chain(), 2, "a ball could still come");
    play.wait_for(&WHIFF, 1);
    play.rest(59);
    assert_eq!((play.chain(), play.paddle.span()), (1, whole / 2));
    play.rest(1);
    assert_eq!(play.paddle.span(), whole);
}

#[test]
fn a_lost_ball_ends_the_chain() {
    let mut play = rallying();
    (0..3).for_each(|_| return_ball(&mut play, true));
    play.throw((40, 236), 10, true);
    play.wait(9);
    assert_eq!((play.chain(), play.lives), (1, ARCADE_3.lives - 1));
}

#[test]
fn serving_is_no_swing_and_guns_need_no_press() {
    let mut play = rallying();
    play.powers.grant(Power::Armed);
    play.step(Fire);
    assert!(play.saw(&SERVE));
    play.wait_for(&SHOT, 24);
    assert!(play.paddle.pinch.is_none());
}

#[test]
fn the_pointer_is_as_fast_as_a_held_key_and_no_faster() {
    let stride = |input: Input| {
        let mut play = rallying();
        play.hold(input, 12);
        let before = play.paddle.x;
        play.step(input);
        play.paddle.x - before
    };
    assert!(stride(Right.into()) > Fx::px(4));
    assert_eq!(stride(Input::IDLE.pointing_at(319, 0)), stride(Right.into()));
}

#[test]
fn the_paddle_is_a_third_narrower_under_the_pointer_and_grows_back_slowly() {
    let mut play = rallying();
    assert_eq!(play.paddle.span(), 56);
    play.hold(Input::IDLE.pointing_at(0, 0), 40);
    assert_eq!(play.paddle.span(), 38);
    assert_eq!(play.paddle.x, Fx::px(FIELD.x + 19), "it reaches the wall");
    play.hold(Right, 6);
    assert!(play.paddle.span() <= 40);
    play.rest(160);
    assert_eq!(play.paddle.span(), 56);
}
