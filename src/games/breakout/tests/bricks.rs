//! Each kind of brick.

use std::collections::BTreeSet;

use super::*;
use crate::games::breakout::LEVEL_UP;
use crate::games::breakout::capsule::Power;

#[test]
fn each_brick_takes_its_hits_and_scores_by_kind() {
    let plain = "defghijkFGHIJK".chars().map(|letter| (letter, 1, 50));
    let others = [
        ('a', 1, 80),
        ('b', 2, 160),
        ('c', 3, 240),
        ('v', 4, 320),
        ('x', 1, 300),
        ('y', 2, 300),
        ('z', 3, 300),
    ];
    for (letter, hits, points) in plain.chain(others) {
        let mut rig = arcade(&[&letter.to_string()]);
        for left in (1..=hits).rev() {
            assert_eq!((rig.health(SPOT), rig.score), (left, 0), "{letter}");
            rig.strike(SPOT);
        }
        assert_eq!((rig.health(SPOT), rig.score), (0, points), "{letter}");
    }
}

#[test]
fn a_healing_brick_regains_one_every_four_seconds_up_to_three() {
    let mut rig = arcade(&["x"]);
    for (ticks, health) in [(239, 1), (1, 2), (239, 2), (1, 3), (500, 3)] {
        rig.rest(ticks);
        assert_eq!(rig.health(SPOT), health);
    }
    rig.strike(SPOT);
    rig.rest(240);
    assert_eq!(rig.health(SPOT), 3);
}

#[test]
fn a_bomb_soon_destroys_its_neighbours_but_no_wall_and_sets_off_others() {
    let mut rig = arcade(&["dv#E.", "d@**d", "dz.c."]);
    rig.strike(SPOT);
    assert_eq!(rig.wall.left(), 14 + 8);
    rig.rest(20);
    let standing = rig.wall.bricks().filter(|it| it.0.row > 0);
    let standing = Vec::from_iter(standing.map(|it| (it.0.col, it.0.row)));
    assert_eq!(standing, [(4, 4), (6, 4), (7, 4), (4, 5), (5, 5), (4, 6)]);
}

#[test]
fn a_grower_fills_the_empty_cells_around_it_that_no_ball_touches() {
    let mut rig = arcade(&["c..", ".!.", "..."]);
    rig.strike(SPOT);
    let healths =
        (4..=6).map(|row| [5, 6, 7].map(|col| rig.health(Cell::new(col, row))));
    assert_eq!(Vec::from_iter(healths), [[3, 1, 1], [1, 0, 1], [1, 0, 1]]);
}

#[test]
fn only_an_energy_ball_breaks_walls_and_nothing_breaks_steel() {
    for (letter, after_energy) in [("#", 0), ("@", 0), ("E", 1)] {
        let mut rig = arcade(&[letter]);
        assert_eq!(rig.wall.left(), 14);
        rig.powers.grant(Power::Explosive);
        rig.strike(SPOT);
        assert!(rig.health(SPOT) == 1 && rig.balls[0].falling);
        rig.powers.grant(Power::Energy);
        rig.strike(SPOT);
        assert_eq!(rig.health(SPOT), after_energy);
    }
}

#[test]
fn only_a_warp_wall_rebounds_at_random() {
    let tilts = |letter| {
        let mut rig = arcade(&[letter]);
        BTreeSet::from_iter((0..30).map(|_| {
            rig.strike(SPOT);
            rig.balls[0].tilt
        }))
    };
    assert!(tilts("@").len() > 10 && tilts("#").len() == 1);
}

#[test]
fn the_last_three_bricks_are_gone_within_30_seconds_even_if_sealed_in() {
    let mut rig = arcade(&["EEEEE", "Ev!zE", "EEEEE"]);
    (0..14).for_each(|col| rig.wall.edit(|it| it.set(Cell::new(col, 0), None)));
    while !rig.saw(&LEVEL_UP) {
        rig.bot_step();
        assert!(rig.now() < 30 * 60);
    }
}
