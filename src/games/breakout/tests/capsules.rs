//! Each capsule.

use std::collections::BTreeSet;

use super::*;
use crate::games::breakout::capsule::{CAPSULES, Capsule, Power};
use crate::games::breakout::{BONUS, BOUNCE, MALUS, MISS, PADDLE};
use crate::sim::Button::{Fire, Left};
use crate::sim::{Fx, Input};

impl Rig<Breakout> {
    fn drop_at(&mut self, letter: char, x: i32, y: i32) {
        self.release(Capsule::from_letter(letter).unwrap(), Vec2::px(x, y));
    }

    fn catch(&mut self, letters: &str) {
        for letter in letters.chars() {
            self.drop_at(letter, self.paddle.x.floor(), 220);
            self.rest(1);
            assert!(self.saw(&BONUS) || self.saw(&MALUS));
        }
    }
}

fn with(letters: &str, rows: &[&str]) -> Rig<Breakout> {
    let mut rig = arcade(rows);
    rig.catch(letters);
    rig
}

fn holding(rig: &mut Rig<Breakout>, cell: Cell, letter: char) {
    let bonus = Capsule::from_letter(letter);
    rig.wall
        .edit(|it| it.set(cell, it.get(cell).map(|it| Brick { bonus, ..it })));
}

#[test]
fn a_brick_drops_its_capsule_which_counts_only_if_caught() {
    for (x, lives) in [(150, 4), (250, 3)] {
        let mut rig = arcade(&["d"]);
        holding(&mut rig, SPOT, 'l');
        rig.paddle.x = Fx::px(x);
        rig.strike(SPOT);
        rig.rest(200);
        assert_eq!((rig.lives, rig.capsules.len()), (lives, 0));
    }
}

#[test]
fn points_and_the_gold_rush() {
    let scores = ["0", "1", "2", "3", "4", "5"].map(|it| with(it, &[]).score);
    assert_eq!(scores, [200, 500, 1_000, 2_000, 5_000, 10_000]);
    let mut rig = with("g", &["d"]);
    rig.strike(SPOT);
    rig.rest(200);
    assert_eq!(rig.score, 1_050);
}

#[test]
fn the_paddle_grows_and_shrinks_within_limits() {
    let widths =
        ["+", "-", "+-", "+++++", "---"].map(|it| with(it, &[]).paddle.width);
    assert_eq!(widths, [56, 24, 40, 88, 24]);
}

#[test]
fn a_sticky_paddle_holds_the_ball_until_fire() {
    let mut rig = with("s", &[]);
    rig.throw((170, 215), 10, true);
    rig.until(&PADDLE);
    let offset = rig.balls[0].at.x - rig.paddle.x;
    rig.hold(Left, 20);
    assert_eq!(rig.balls[0].at.x - rig.paddle.x, offset);
    rig.tap(Fire);
    assert!(rig.balls[0].at.y < Fx::px(219));
}

#[test]
fn only_an_armed_paddle_shoots() {
    for (letters, health) in [("p", 2), ("", 3)] {
        let mut rig = with(letters, &["c"]);
        rig.rest(1);
        rig.step(Fire);
        rig.wait(60);
        assert_eq!((rig.health(SPOT), rig.bolts.len()), (health, 0));
    }
}

#[test]
fn a_frozen_paddle_cannot_move_for_one_second() {
    let mut rig = with("f", &[]);
    rig.hold(Input::IDLE.pointing_at(50, 0), 60);
    assert_eq!(rig.paddle.x, Fx::px(160));
    rig.step(Left);
    assert!(rig.paddle.x < Fx::px(160));
}

#[test]
fn a_phantom_paddle_is_solid_only_while_moving() {
    let mut rig = with("~", &[]);
    rig.step(Left);
    rig.throw((160, 215), 10, true);
    rig.until(&PADDLE);
    rig.rest(30);
    rig.throw((160, 215), 10, true);
    rig.wait_for(&MISS, 30);
}

#[test]
fn a_life_goes_only_with_the_last_ball() {
    let mut rig = with("b", &[]);
    assert_eq!(rig.balls.len(), 2);
    rig.balls[1].at = Vec2::px(30, 250);
    rig.wait(1);
    assert_eq!((rig.balls.len(), rig.lives), (1, 3));
}

#[test]
fn an_energy_ball_flies_through_bricks() {
    let mut rig = with("m", &["v", "v", "."]);
    rig.strike(SPOT);
    rig.wait(8);
    assert_eq!((rig.wall.left(), rig.balls[0].falling), (14, false));
}

#[test]
fn an_explosive_ball_makes_any_brick_a_bomb() {
    let mut rig = with("*", &["ccc", "ccc", "..."]);
    rig.strike(SPOT);
    rig.rest(10);
    assert_eq!(rig.wall.left(), 14);
}

#[test]
fn a_weak_ball_does_harm_only_half_the_time() {
    let mut rig = with("W", &[]);
    let harmed = (0..400).filter(|_| {
        rig.wall.edit(|wall| wall.set(SPOT, Brick::from_letter('d')));
        rig.strike(SPOT);
        rig.health(SPOT) == 0
    });
    assert!((160..240).contains(&harmed.count()));
}

#[test]
fn slow_and_fast_change_the_speed_and_replace_each_other() {
    let speeds = ["", "<", ">", "<>"].map(|it| with(it, &[]).speed().0);
    assert_eq!(speeds, [512, 512 * 2 / 3, 512 * 4 / 3, 512 * 4 / 3]);
}

#[test]
fn a_chaotic_ball_rebounds_at_random() {
    let mut rig = with("c", &["E"]);
    let tilts = BTreeSet::from_iter((0..30).map(|_| {
        rig.strike(SPOT);
        rig.balls[0].tilt
    }));
    assert!(tilts.len() > 10);
}

#[test]
fn a_floor_saves_the_ball_until_it_runs_out() {
    let mut rig = with("w", &[]);
    rig.throw((50, 220), 10, true);
    rig.until(&BOUNCE);
    assert!(!rig.balls[0].falling);
    rig.rest(Power::Floor.duration());
    rig.throw((50, 220), 10, true);
    rig.wait_for(&MISS, 30);
}

#[test]
fn darkness_hides_bricks_far_from_the_ball() {
    let differs = |letters| {
        with(letters, &["d"]).picture() != with(letters, &[]).picture()
    };
    assert!(differs("l") && !differs("d"));
}

#[test]
fn the_joker_collects_all_good_capsules_and_no_bad_one() {
    let mut rig = arcade(&["ddd"]);
    (5..)
        .zip("l-2".chars())
        .for_each(|(col, it)| holding(&mut rig, Cell::new(col, 5), it));
    rig.drop_at('l', 30, 100);
    rig.catch("jj");
    assert_eq!((rig.lives, rig.score, rig.paddle.width), (5, 1_000, 40));
}

#[test]
fn a_surprise_is_any_other_capsule() {
    let mut rig = arcade(&[]);
    let became = BTreeSet::from_iter((0..400).map(|_| {
        rig.catch("?");
        rig.events.fresh()[0].value
    }));
    assert!(became.len() == 28 && !became.contains(&u32::from('?')));
}

#[test]
fn effects_can_be_ended_or_prolonged() {
    let ended = with("+wd!", &[]);
    assert!(ended.powers.running.is_empty() && ended.paddle.width == 40);
    let left = |letters| with(letters, &[]).powers.running[0].timer.left();
    assert_eq!(left("w&"), left("w0") + 7 * 60);
}

#[test]
fn a_magnet_draws_only_capsules_of_its_nature() {
    for (magnet, lives, width) in [("}", 4, 40), ("{", 3, 24)] {
        let mut rig = with(magnet, &[]);
        rig.drop_at('l', 60, 50);
        rig.drop_at('-', 260, 50);
        rig.rest(200);
        assert_eq!((rig.lives, rig.paddle.width), (lives, width));
    }
}

#[test]
fn every_capsule_looks_different() {
    let pictures = CAPSULES.map(|(letter, _)| {
        let mut rig = arcade(&[]);
        rig.drop_at(letter, 100, 100);
        rig.picture().rgba().to_vec()
    });
    assert_eq!(BTreeSet::from(pictures).len(), CAPSULES.len());
}
