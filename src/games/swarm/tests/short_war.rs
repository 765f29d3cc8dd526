//! The third edition: a chain that cools, and an end.

use super::*;
use crate::games::swarm::events::{COOL, WON};
use crate::make::{Game, Outcome};

#[test]
fn with_no_hit_the_chain_falls_a_step_at_a_time_in_the_third_edition_alone() {
    let patience = ARCADE_3.cooling.unwrap();
    for (params, left) in [(&ARCADE_2, [4, 4]), (&ARCADE_3, [3, 2])] {
        let mut play = formed(params, 1);
        play.accuracy.as_mut().unwrap().chain = 4;
        play.wait(patience - 1);
        assert_eq!(play.chain(), 4);
        play.wait(1);
        let first = play.chain();
        play.wait(patience);
        assert_eq!([first, play.chain()], left);
    }
}

#[test]
fn it_does_not_cool_while_there_is_nothing_to_shoot() {
    let mut play = Play::new(Swarm::new(&ARCADE_3, Seed(1)));
    play.accuracy.as_mut().unwrap().chain = 4;
    play.waves.pause = Timer::of(1_000);
    play.wait(900);
    assert_eq!(play.chain(), 4);
    play.wait_for(&COOL, 400);
}

#[test]
fn the_tenth_stage_wins_and_each_ship_that_is_left_pays_3000() {
    let mut play = Play::new(Swarm::new(&ARCADE_3, Seed(1)));
    play.set_level(10);
    play.wait(60);
    play.enemies.clear();
    play.lives = 2;
    play.wait_for(&WON, 2);
    assert_eq!(
        (play.status().outcome, play.score, play.level),
        (Outcome::Won, 6_000, 10)
    );
    play.picture();
}
