//! The rules of `classic`, and the pitfalls of the physics.

use std::collections::BTreeSet;

use super::*;
use crate::games::breakout::events::{BOUNCE, CHEAT, HIT, MISS, PADDLE};
use crate::games::breakout::wall::Stuff;
use crate::games::kit::harness::find_text;
use crate::make::Button::{Left, Right};
use crate::make::bots::Input;
use crate::make::geometry::Fx;
use crate::make::{Game, Outcome};

#[test]
fn keys_and_mouse_move_the_paddle_within_the_field() {
    let mut play = classic();
    play.tap(Right);
    assert_eq!(play.paddle.x, Fx::cents(16_250));
    play.hold(Left, 40);
    assert_eq!(play.paddle.x, Fx::px(40));
    play.step(Input::IDLE.pointing_at(101, 0));
    assert_eq!(play.paddle.x, Fx::px(101));
    play.step(Input::from(Left).pointing_at(319, 0));
    assert_eq!(play.paddle.x, Fx::cents(9_850), "keys beat the pointer");
    play.step(Input::IDLE.pointing_at(319, 0));
    assert_eq!(play.paddle.x, Fx::px(280));
}

#[test]
fn the_top_and_the_sides_reflect() {
    for (from, tilt, after) in [
        ((30, 20), 10, (10, true)),
        ((25, 150), -45, (45, false)),
        ((295, 150), 45, (-45, false)),
    ] {
        let mut play = classic();
        play.throw(from, tilt, false);
        play.until(&BOUNCE);
        assert_eq!((play.balls[0].tilt, play.balls[0].falling), after);
    }
}

#[test]
fn all_four_faces_of_a_block_reflect() {
    for (from, before, after) in [
        ((150, 78), (10, false), (10, true)),
        ((150, 52), (10, true), (10, false)),
        ((134, 64), (60, true), (-60, true)),
        ((166, 66), (-60, false), (60, false)),
    ] {
        let mut play = arcade(&["c"]);
        play.throw(from, before.0, before.1);
        play.until(&HIT);
        assert_eq!((play.balls[0].tilt, play.balls[0].falling), after);
        assert_eq!(play.health(SPOT), 2);
    }
}

#[test]
fn a_hit_on_a_seam_reverses_once_and_harms_one_brick() {
    for x in 156..=163 {
        let mut play = arcade(&[".cc"]);
        play.throw((x, 75), 10, false);
        play.wait(6);
        assert_eq!((play.balls[0].tilt, play.balls[0].falling), (10, true));
        assert_eq!(play.health(SPOT) + play.health(Cell::new(7, 5)), 5);
    }
}

#[test]
fn a_hit_takes_one_health_which_shows_and_the_last_scores_1() {
    let mut play = classic();
    play.load(4);
    let mut wall = (*play.wall).clone();
    let (cell, looks) = (Cell::new(6, 4), &mut Vec::new());
    wall.set(Cell::new(6, 5), None);
    play.build(wall);
    for (health, score) in [(3, 0), (2, 0), (1, 0), (0, 1)] {
        play.rest(60);
        assert_eq!((play.health(cell), play.score), (health, score));
        assert!(!looks.contains(&play.picture()));
        looks.push(play.picture());
        play.strike(cell);
    }
}

#[test]
fn each_channel_of_a_colour_takes_every_value() {
    let walls = (0..200).map(|seed| Course::Classic.wall(Seed(seed), 1));
    let mut seen = [(); 3].map(|()| BTreeSet::new());
    for (_, brick) in walls.flat_map(|wall| Vec::from_iter(wall.bricks())) {
        let Stuff::Block { rgb } = brick.stuff else { panic!() };
        (0..3).for_each(|channel| _ = seen[channel].insert(rgb[channel]));
    }
    assert_eq!(seen.map(|values| values.len()), [256; 3]);
}

#[test]
fn a_miss_costs_a_life_and_the_third_loses() {
    let mut play = classic();
    for lives in [2, 1, 0] {
        play.throw((30, 230), 10, true);
        play.until(&MISS);
        assert_eq!(play.lives, lives);
        if lives > 0 {
            play.wait(59);
            assert_eq!(play.balls[0].at, Vec2::px(160, 120));
            play.wait(2);
            assert!(play.balls[0].at.y > Fx::px(120));
        }
    }
    assert_eq!(play.status().outcome, Outcome::Lost);
    assert!(find_text(&play.picture(), "You lost", 3).is_some());
}

#[test]
fn five_cleared_levels_win() {
    let mut play = classic();
    for level in 1..=5 {
        assert!(play.level == level && play.wall.left() >= 28);
        assert!(play.wall.bricks().all(|it| wall::place(it.0).bottom() <= 100));
        let mut last = Wall::EMPTY;
        last.set(SPOT, Brick::from_letter('d'));
        play.build(last);
        play.strike(SPOT);
    }
    assert_eq!(play.status().outcome, Outcome::Won);
    assert!(find_text(&play.picture(), "You won!", 3).is_some());
}

#[test]
fn score_level_and_lives_are_shown() {
    let mut play = classic();
    (play.score, play.lives) = (47, 18);
    let picture = play.picture();
    for text in ["SCORE", "47", "LEVEL", "1/5", "LIVES", "18"] {
        assert_eq!(
            find_text(&picture, text, 1).map(|at| at.y),
            Some(1),
            "{text}"
        );
    }
}

#[test]
fn l_adds_five_lives_and_r_sends_ball_and_paddle_home() {
    let mut play = classic();
    play.hold(Left, 70);
    play.step(LIVES);
    assert!(play.saw(&CHEAT));
    play.hold(LIVES, 5);
    assert_eq!(play.lives, 8);
    play.step(Input::from(RESET).with(Left));
    assert!(play.saw(&CHEAT));
    assert_eq!(
        (play.balls[0].at, play.paddle.x),
        (Vec2::px(160, 120), Fx::px(160))
    );
}

#[test]
fn the_place_on_the_paddle_aims_the_ball() {
    let tilts = (138..=182).map(|x| {
        let mut play = classic();
        play.throw((x, 219), 10, true);
        play.until(&PADDLE);
        assert!(!play.balls[0].falling);
        play.balls[0].tilt
    });
    let tilts = Vec::from_iter(tilts);
    assert!(
        tilts.is_sorted() && tilts.iter().all(|t| (10..=60).contains(&t.abs()))
    );
    assert_eq!((tilts[0], tilts[22], tilts[44]), (-60, 10, 60));
}

#[test]
fn a_bounce_keeps_the_speed_within_2_percent() {
    let mut play = classic();
    let stride = |play: &mut Play| {
        let before = play.balls[0].at;
        play.wait(8);
        (play.balls[0].at - before).length().0
    };
    for x in 135..175 {
        play.throw((x, 195), 15, true);
        let before = stride(&mut play);
        play.until(&PADDLE);
        assert!((stride(&mut play) - before).abs() * 50 <= before, "from {x}");
    }
}
