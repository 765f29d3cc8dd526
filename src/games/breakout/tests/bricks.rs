//! Each kind of brick.

use std::collections::BTreeSet;

use super::*;
use crate::games::breakout::capsule::Power;
use crate::games::breakout::events::LEVEL_UP;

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
        let mut play = arcade(&[&letter.to_string()]);
        for left in (1..=hits).rev() {
            assert_eq!((play.health(SPOT), play.score), (left, 0), "{letter}");
            play.strike(SPOT);
        }
        assert_eq!((play.health(SPOT), play.score), (0, points), "{letter}");
    }
}

#[test]
fn a_healing_brick_regains_one_every_four_seconds_up_to_three() {
    let mut play = arcade(&["x"]);
    for (ticks, health) in [(239, 1), (1, 2), (239, 2), (1, 3), (500, 3)] {
        play.rest(ticks);
        assert_eq!(play.health(SPOT), health);
    }
    play.strike(SPOT);
    play.rest(240);
    assert_eq!(play.health(SPOT), 3);
}

#[test]
fn a_bomb_soon_destroys_its_neighbours_but_no_wall_and_sets_off_others() {
    let mut play = arcade(&["dv#E.", "d@**d", "dz.c."]);
    play.strike(SPOT);
    assert_eq!(play.wall.left(), 14 + 8);
    play.rest(20);
    let standing = play.wall.bricks().filter(|it| it.0.row > 0);
    let standing = Vec::from_iter(standing.map(|it| (it.0.col, it.0.row)));
    assert_eq!(standing, [(4, 4), (6, 4), (7, 4), (4, 5), (5, 5), (4, 6)]);
}

#[test]
fn a_grower_fills_the_empty_cells_around_it_that_no_ball_touches() {
    let mut play = arcade(&["c..", ".!.", "..."]);
    play.strike(SPOT);
    let healths = (4..=6)
        .map(|row| [5, 6, 7].map(|col| play.health(Cell::new(col, row))));
    assert_eq!(Vec::from_iter(healths), [[3, 1, 1], [1, 0, 1], [1, 0, 1]]);
}

#[test]
fn only_an_energy_ball_breaks_walls_and_nothing_breaks_steel() {
    for (letter, after_energy) in [("#", 0), ("@", 0), ("E", 1)] {
        let mut play = arcade(&[letter]);
        assert_eq!(play.wall.left(), 14);
        play.powers.grant(Power::Explosive);
        play.strike(SPOT);
        assert!(play.health(SPOT) == 1 && play.balls[0].falling);
        play.powers.grant(Power::Energy);
        play.strike(SPOT);
        assert_eq!(play.health(SPOT), after_energy);
    }
}

#[test]
fn only_a_warp_wall_rebounds_at_random() {
    let tilts = |letter| {
        let mut play = arcade(&[letter]);
        BTreeSet::from_iter((0..30).map(|_| {
            play.strike(SPOT);
            play.balls[0].tilt
        }))
    };
    assert!(tilts("@").len() > 10 && tilts("#").len() == 1);
}

#[test]
fn the_last_three_bricks_are_gone_within_30_seconds_even_if_sealed_in() {
    let mut play = arcade(&["EEEEE", "Ev!zE", "EEEEE"]);
    (0..14)
        .for_each(|col| play.wall.edit(|it| it.set(Cell::new(col, 0), None)));
    while !play.saw(&LEVEL_UP) {
        play.bot_step();
        assert!(play.now() < 30 * 60);
    }
}

#[test]
fn in_every_edition_a_v_cannot_be_seen_until_it_is_hit() {
    for params in [&ARCADE_1, &ARCADE_2] {
        let shows = |play: &Play| {
            let mut without = play.clone();
            without.wall.edit(|wall| wall.set(SPOT, None));
            play.picture() != without.picture()
        };
        let mut play = arcade_of(params, &["v"]);
        assert!(!shows(&play));
        play.strike(SPOT);
        play.rest(60);
        assert!(shows(&play) && play.health(SPOT) == 3);
    }
}
