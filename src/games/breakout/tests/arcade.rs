//! What `arcade` adds to the ball's play: serving, a way out of loops, and
//! skipping a level.

use super::*;
use crate::games::breakout::events::{CHEAT, SERVE};
use crate::make::Button::{Fire, Left};
use crate::make::geometry::Fx;

#[test]
fn ten_seconds_without_paddle_or_damage_break_a_loop() {
    let mut play = arcade(&["EEE", "E.E", "EEE"]);
    play.throw((150, 65), 45, true);
    play.wait(600);
    assert_eq!(play.balls[0].tilt.abs(), 45);
    assert!((0..60).any(|_| {
        play.wait(1);
        play.balls[0].tilt.abs() != 45
    }));
    play.until(&SERVE);
    assert_eq!((play.lives, play.balls[0].at.y.floor()), (3, 219));
}

#[test]
fn arcade_serves_from_the_paddle_on_fire_or_after_five_seconds() {
    let mut play = arcade(&[]);
    play.hold(Left, 20);
    assert!((play.balls[0].at.x - play.paddle.x).abs() < Fx::px(20));
    play.until(&SERVE);
    assert_eq!(play.now(), 300);
    play.tap(RESET);
    assert_eq!(play.balls[0].at.y.floor(), 219);
    play.step(Fire);
    assert!(play.saw(&SERVE));
}

#[test]
fn only_an_imported_level_can_be_skipped() {
    let Course::Arcade(levels) = own_levels() else { panic!() };
    for (course, level) in
        [(Course::Classic, 1), (own_levels(), 1), (Course::Imported(levels), 2)]
    {
        let mut play = start(Seed(1), course);
        play.step(SKIP);
        assert_eq!((play.level, play.saw(&CHEAT)), (level, level == 2));
    }
}
