//! The numbered rules, and the pitfalls of the physics.

use std::collections::BTreeSet;

use super::*;
use crate::game::{Outcome, Rules};
use crate::games::breakout::wall::Stuff;
use crate::games::breakout::{BOUNCE, CHEAT, HIT, MISS, PADDLE, SERVE};
use crate::kit::rig::find_text;
use crate::sim::Button::{Fire, Left, Lives, Reset, Right, Skip};
use crate::sim::{Fx, Input};

#[test]
fn rule_1_keys_and_mouse_move_the_paddle_within_the_field() {
    let mut rig = classic();
    rig.tap(Right);
    assert_eq!(rig.paddle.x, Fx::cents(16_250));
    rig.hold(Left, 40);
    assert_eq!(rig.paddle.x, Fx::px(40));
    rig.step(Input::IDLE.pointing_at(101, 0));
    assert_eq!(rig.paddle.x, Fx::px(101));
    rig.step(Input::from(Left).pointing_at(319, 0));
    assert_eq!(rig.paddle.x, Fx::cents(9_850), "keys beat the pointer");
    rig.step(Input::IDLE.pointing_at(319, 0));
    assert_eq!(rig.paddle.x, Fx::px(280));
}

#[test]
fn rule_2_the_top_and_the_sides_reflect() {
    for (from, tilt, after) in [
        ((30, 20), 10, (10, true)),
        ((25, 150), -45, (45, false)),
        ((295, 150), 45, (-45, false)),
    ] {
        let mut rig = classic();
        rig.throw(from, tilt, false);
        rig.until(&BOUNCE);
        assert_eq!((rig.balls[0].tilt, rig.balls[0].falling), after);
    }
}

#[test]
fn rule_2_all_four_faces_of_a_block_reflect() {
    for (from, before, after) in [
        ((150, 78), (10, false), (10, true)),
        ((150, 52), (10, true), (10, false)),
        ((134, 64), (60, true), (-60, true)),
        ((166, 66), (-60, false), (60, false)),
    ] {
        let mut rig = arcade(&["c"]);
        rig.throw(from, before.0, before.1);
        rig.until(&HIT);
        assert_eq!((rig.balls[0].tilt, rig.balls[0].falling), after);
        assert_eq!(rig.health(SPOT), 2);
    }
}

#[test]
fn a_hit_on_a_seam_reverses_once_and_harms_one_brick() {
    for x in 156..=163 {
        let mut rig = arcade(&[".cc"]);
        rig.throw((x, 75), 10, false);
        rig.wait(6);
        assert_eq!((rig.balls[0].tilt, rig.balls[0].falling), (10, true));
        assert_eq!(rig.health(SPOT) + rig.health(Cell::new(7, 5)), 5);
    }
}

#[test]
fn rule_3_a_hit_takes_one_health_which_shows_and_the_last_scores_1() {
    let mut rig = classic();
    rig.load(4);
    let mut wall = (*rig.wall).clone();
    let (cell, looks) = (Cell::new(6, 4), &mut Vec::new());
    wall.set(Cell::new(6, 5), None);
    rig.build(wall);
    for (health, score) in [(3, 0), (2, 0), (1, 0), (0, 1)] {
        rig.rest(60);
        assert_eq!((rig.health(cell), rig.score), (health, score));
        assert!(!looks.contains(&rig.picture()));
        looks.push(rig.picture());
        rig.strike(cell);
    }
}

#[test]
fn rule_3_each_channel_of_a_colour_takes_every_value() {
    let walls = (0..200).map(|seed| Course::Classic.wall(Seed(seed), 1));
    let mut seen = [(); 3].map(|()| BTreeSet::new());
    for (_, brick) in walls.flat_map(|wall| Vec::from_iter(wall.bricks())) {
        let Stuff::Block { rgb } = brick.stuff else { panic!() };
        (0..3).for_each(|channel| _ = seen[channel].insert(rgb[channel]));
    }
    assert_eq!(seen.map(|values| values.len()), [256; 3]);
}

#[test]
fn rule_4_a_miss_costs_a_life_and_the_third_loses() {
    let mut rig = classic();
    for lives in [2, 1, 0] {
        rig.throw((30, 230), 10, true);
        rig.until(&MISS);
        assert_eq!(rig.lives, lives);
        if lives > 0 {
            rig.wait(59);
            assert_eq!(rig.balls[0].at, Vec2::px(160, 120));
            rig.wait(2);
            assert!(rig.balls[0].at.y > Fx::px(120));
        }
    }
    assert_eq!(rig.status().outcome, Outcome::Lost);
    assert!(find_text(&rig.picture(), "You lost", 3).is_some());
}

#[test]
fn rule_5_five_cleared_levels_win() {
    let mut rig = classic();
    for level in 1..=5 {
        assert!(rig.level == level && rig.wall.left() >= 28);
        assert!(rig.wall.bricks().all(|it| wall::place(it.0).bottom() <= 100));
        let mut last = Wall::EMPTY;
        last.set(SPOT, Brick::from_letter('d'));
        rig.build(last);
        rig.strike(SPOT);
    }
    assert_eq!(rig.status().outcome, Outcome::Won);
    assert!(find_text(&rig.picture(), "You won!", 3).is_some());
}

#[test]
fn rule_6_score_level_and_lives_are_shown() {
    let mut rig = classic();
    (rig.score, rig.lives) = (47, 18);
    let picture = rig.picture();
    for text in ["SCORE", "47", "LEVEL", "1/5", "LIVES", "18"] {
        assert_eq!(
            find_text(&picture, text, 1).map(|at| at.y),
            Some(1),
            "{text}"
        );
    }
}

#[test]
fn rule_7_l_adds_five_lives_and_r_sends_ball_and_paddle_home() {
    let mut rig = classic();
    rig.hold(Left, 70);
    rig.step(Lives);
    assert!(rig.saw(&CHEAT));
    rig.hold(Lives, 5);
    assert_eq!(rig.lives, 8);
    rig.step(Input::from(Reset).with(Left));
    assert!(rig.saw(&CHEAT));
    assert_eq!(
        (rig.balls[0].at, rig.paddle.x),
        (Vec2::px(160, 120), Fx::px(160))
    );
}

#[test]
fn rule_8_the_place_on_the_paddle_aims_the_ball() {
    let tilts = (138..=182).map(|x| {
        let mut rig = classic();
        rig.throw((x, 219), 10, true);
        rig.until(&PADDLE);
        assert!(!rig.balls[0].falling);
        rig.balls[0].tilt
    });
    let tilts = Vec::from_iter(tilts);
    assert!(
        tilts.is_sorted() && tilts.iter().all(|t| (10..=60).contains(&t.abs()))
    );
    assert_eq!((tilts[0], tilts[22], tilts[44]), (-60, 10, 60));
}

#[test]
fn a_bounce_keeps_the_speed_within_2_percent() {
    let mut rig = classic();
    let stride = |rig: &mut Rig<Breakout>| {
        let before = rig.balls[0].at;
        rig.wait(8);
        (rig.balls[0].at - before).length().0
    };
    for x in 135..175 {
        rig.throw((x, 195), 15, true);
        let before = stride(&mut rig);
        rig.until(&PADDLE);
        assert!((stride(&mut rig) - before).abs() * 50 <= before, "from {x}");
    }
}

#[test]
fn ten_seconds_without_paddle_or_damage_break_a_loop() {
    let mut rig = arcade(&["EEE", "E.E", "EEE"]);
    rig.throw((150, 65), 45, true);
    rig.wait(600);
    assert_eq!(rig.balls[0].tilt.abs(), 45);
    assert!((0..60).any(|_| {
        rig.wait(1);
        rig.balls[0].tilt.abs() != 45
    }));
    rig.until(&SERVE);
    assert_eq!((rig.lives, rig.balls[0].at.y.floor()), (3, 219));
}

#[test]
fn arcade_serves_from_the_paddle_on_fire_or_after_five_seconds() {
    let mut rig = arcade(&[]);
    rig.hold(Left, 20);
    assert!((rig.balls[0].at.x - rig.paddle.x).abs() < Fx::px(20));
    rig.until(&SERVE);
    assert_eq!(rig.now(), 300);
    rig.tap(Reset);
    assert_eq!(rig.balls[0].at.y.floor(), 219);
    rig.step(Fire);
    assert!(rig.saw(&SERVE));
}

#[test]
fn only_an_imported_level_can_be_skipped() {
    let Course::Arcade(levels) = own_levels() else { panic!() };
    for (course, level) in
        [(Course::Classic, 1), (own_levels(), 1), (Course::Imported(levels), 2)]
    {
        let mut rig = Rig::new(Breakout::new(Seed(1), course));
        rig.step(Skip);
        assert_eq!((rig.level, rig.saw(&CHEAT)), (level, level == 2));
    }
}
