//! Each capsule.

use std::collections::BTreeSet;

use super::*;
use crate::games::breakout::capsule::{CAPSULES, Capsule, Power};
use crate::games::breakout::damage::Cause;
use crate::games::breakout::events::{BONUS, BOUNCE, MALUS, MISS, PADDLE};
use crate::make::Button::{Fire, Left};
use crate::make::bots::Input;
use crate::make::geometry::Fx;

impl Play {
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

fn with(letters: &str, rows: &[&str]) -> Play {
    let mut play = arcade(rows);
    play.catch(letters);
    play
}

fn holding(play: &mut Play, cell: Cell, letter: char) {
    let bonus = Capsule::from_letter(letter);
    play.wall
        .edit(|it| it.set(cell, it.get(cell).map(|it| Brick { bonus, ..it })));
}

#[test]
fn a_brick_drops_its_capsule_which_counts_only_if_caught() {
    for (x, lives) in [(150, 4), (250, 3)] {
        let mut play = arcade(&["d"]);
        holding(&mut play, SPOT, 'l');
        play.paddle.x = Fx::px(x);
        play.strike(SPOT);
        play.rest(200);
        assert_eq!((play.lives, play.capsules.len()), (lives, 0));
    }
}

#[test]
fn points_and_the_gold_rush() {
    let scores = ["0", "1", "2", "3", "4", "5"].map(|it| with(it, &[]).score);
    assert_eq!(scores, [200, 500, 1_000, 2_000, 5_000, 10_000]);
    let mut play = with("g", &["d"]);
    play.strike(SPOT);
    play.rest(200);
    assert_eq!(play.score, 1_050);
}

#[test]
fn the_paddle_grows_and_shrinks_within_limits() {
    let widths =
        ["+", "-", "+-", "+++++", "---"].map(|it| with(it, &[]).paddle.width);
    assert_eq!(widths, [56, 24, 40, 88, 24]);
}

#[test]
fn a_sticky_paddle_holds_the_ball_until_fire() {
    let mut play = with("s", &[]);
    play.throw((170, 215), 10, true);
    play.until(&PADDLE);
    let offset = play.balls[0].at.x - play.paddle.x;
    play.hold(Left, 20);
    assert_eq!(play.balls[0].at.x - play.paddle.x, offset);
    play.tap(Fire);
    assert!(play.balls[0].at.y < Fx::px(219));
}

#[test]
fn only_an_armed_paddle_shoots() {
    for (letters, health) in [("p", 2), ("", 3)] {
        let mut play = with(letters, &["c"]);
        play.rest(1);
        play.step(Fire);
        play.wait(60);
        assert_eq!((play.health(SPOT), play.bolts.len()), (health, 0));
    }
}

#[test]
fn a_frozen_paddle_cannot_move_for_one_second() {
    let mut play = with("f", &[]);
    play.hold(Input::IDLE.pointing_at(50, 0), 60);
    assert_eq!(play.paddle.x, Fx::px(160));
    play.step(Left);
    assert!(play.paddle.x < Fx::px(160));
}

#[test]
fn a_phantom_paddle_is_solid_only_while_moving() {
    let mut play = with("~", &[]);
    play.step(Left);
    play.throw((160, 215), 10, true);
    play.until(&PADDLE);
    play.rest(30);
    play.throw((160, 215), 10, true);
    play.wait_for(&MISS, 30);
}

#[test]
fn a_life_goes_only_with_the_last_ball() {
    let mut play = with("b", &[]);
    assert_eq!(play.balls.len(), 2);
    play.balls[1].at = Vec2::px(30, 250);
    play.wait(1);
    assert_eq!((play.balls.len(), play.lives), (1, 3));
}

#[test]
fn an_energy_ball_flies_through_bricks() {
    let mut play = with("m", &["v", "v", "."]);
    play.strike(SPOT);
    play.wait(8);
    assert_eq!((play.wall.left(), play.balls[0].falling), (14, false));
}

#[test]
fn an_explosive_ball_makes_any_brick_a_bomb() {
    let mut play = with("*", &["ccc", "ccc", "..."]);
    play.strike(SPOT);
    play.rest(10);
    assert_eq!(play.wall.left(), 14);
}

#[test]
fn a_weak_ball_does_harm_only_half_the_time() {
    let mut play = with("W", &[]);
    let harmed = (0..400).filter(|_| {
        play.wall.edit(|wall| wall.set(SPOT, Brick::from_letter('d')));
        play.strike(SPOT);
        play.health(SPOT) == 0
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
    let mut play = with("c", &["E"]);
    let tilts = BTreeSet::from_iter((0..30).map(|_| {
        play.strike(SPOT);
        play.balls[0].tilt
    }));
    assert!(tilts.len() > 10);
}

#[test]
fn a_floor_saves_the_ball_until_it_runs_out() {
    let mut play = with("w", &[]);
    play.throw((50, 220), 10, true);
    play.until(&BOUNCE);
    assert!(!play.balls[0].falling);
    play.rest(Power::Floor.duration());
    play.throw((50, 220), 10, true);
    play.wait_for(&MISS, 30);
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
    let mut play = arcade(&["ddd"]);
    (5..)
        .zip("l-2".chars())
        .for_each(|(col, it)| holding(&mut play, Cell::new(col, 5), it));
    play.drop_at('l', 30, 100);
    play.catch("jj");
    assert_eq!((play.lives, play.score, play.paddle.width), (5, 1_000, 40));
}

#[test]
fn a_surprise_is_any_other_capsule() {
    let mut play = arcade(&[]);
    let became = BTreeSet::from_iter((0..400).map(|_| {
        play.catch("?");
        play.events.fresh()[0].value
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
        let mut play = with(magnet, &[]);
        play.drop_at('l', 60, 50);
        play.drop_at('-', 260, 50);
        play.rest(200);
        assert_eq!((play.lives, play.paddle.width), (lives, width));
    }
}

#[test]
fn every_capsule_looks_different() {
    let pictures = CAPSULES.map(|(letter, _)| {
        let mut play = arcade(&[]);
        play.drop_at(letter, 100, 100);
        play.picture().rgba().to_vec()
    });
    assert_eq!(BTreeSet::from(pictures).len(), CAPSULES.len());
}

#[test]
fn in_the_second_edition_a_second_capsule_adds_its_time() {
    let left = |params, letters| {
        let mut play = arcade_of(params, &[]);
        play.catch(letters);
        play.powers.running[0].timer.left()
    };
    // A tick passes between the two.
    assert_eq!([&ARCADE_1, &ARCADE_2].map(|it| left(it, "ww")), [720, 1_439]);
    assert_eq!(left(&ARCADE_2, "ff"), 60);
}

#[test]
fn there_the_joker_takes_the_good_that_are_falling_and_leaves_the_wall() {
    let mut play = arcade_of(&ARCADE_2, &["d"]);
    holding(&mut play, SPOT, '2');
    play.drop_at('l', 30, 100);
    play.drop_at('-', 160, 100);
    play.catch("j");
    play.rest(200);
    assert_eq!((play.lives, play.score, play.paddle.width), (3 + 2, 0, 40));
    assert_eq!(play.wall.get(SPOT).unwrap().bonus, Capsule::from_letter('2'));
}

#[test]
fn there_a_brick_that_grows_drops_the_bonus_under_its_cell() {
    let grid = |row: &str| {
        let rows = (0..18).map(|n| if n == 5 { row } else { ".............." });
        Vec::from_iter(rows).join("\n")
    };
    let (bricks, bonus) = (grid("......!......v"), grid(".....l........"));
    let set = format!("Level:\nA\nB\nBricks:\n{bricks}\nBonus:\n{bonus}");
    for (params, drops) in [(&ARCADE_1, 0), (&ARCADE_2, 1)] {
        let course = imported(set.as_bytes(), params);
        let mut play = Play::new(Breakout::new(params, Seed(1), course));
        play.strike(SPOT);
        let grown = Cell::new(5, 5);
        play.cause(|game, events| game.damage(grown, Cause::Weapon, events));
        assert_eq!((play.health(grown), play.capsules.len()), (0, drops));
    }
}
