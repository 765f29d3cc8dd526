//! The rules of `classic`.

use std::collections::BTreeSet;

use super::*;
use crate::games::kit::harness::find_text;
use crate::games::swarm::enemy::Formation;
use crate::games::swarm::events::{ENEMY_SHOT, KILL, LOST, WRECK};
use crate::games::swarm::pressure::Pressure;
use crate::games::swarm::routes::{ARRIVALS, DIVES, FLYOVERS, Figure};
use crate::make::Button::{Fire, Left, Right};
use crate::make::{Game, Outcome};

fn classic() -> Play {
    formed(&CLASSIC_1, 1)
}

#[test]
fn the_ship_moves_and_fires_and_the_keys_are_shown() {
    let mut play = classic();
    play.hold(Right, 5);
    assert_eq!(play.ship.body.at.x, Fx::px(170));
    play.hold(Left, 100);
    assert_eq!(play.ship.body.at.x, Fx::px(56));
    (0..3).for_each(|_| play.tap(Fire));
    let heights = Vec::from_iter(play.shots.iter().map(|it| it.at.y.floor()));
    assert_eq!(heights, [222 - 6 * 6, 222 - 4 * 6], "two shots at most");
    let picture = play.picture();
    assert!(
        ["Space", "Esc"]
            .iter()
            .all(|key| find_text(&picture, key, 1).is_some())
    );
}

#[test]
fn the_formation_moves_and_a_rogue_flies_a_curve_from_its_place() {
    let mut flown = BTreeSet::new();
    for seed in 0..40 {
        let mut play = formed(&CLASSIC_1, seed);
        let (n, start) =
            (seed as usize % 32, play.enemies[seed as usize % 32].body.at);
        play.send_rogue(n);
        let Flight::Diving { route } = play.enemies[n].flight else { panic!() };
        let Figure::Dive { number } = route.figure else { panic!() };
        flown.insert(number);
        assert_eq!(route.position(), start);
        let mut lowest = start.y;
        while play.enemies[n].is_rogue() {
            lowest = play.enemies[n].body.at.y;
            assert!((48..272).contains(&play.enemies[n].body.at.x.floor()));
            play.wait(1);
        }
        assert!(lowest > Fx::px(240));
    }
    assert_eq!(flown.len(), DIVES.len());
    let place = |tick| Formation::at(tick).place(Slot { number: 0 });
    assert!((place(90) - place(0)).length() > Fx::px(20));
}

#[test]
fn every_curve_is_flown_at_an_even_speed() {
    for curve in DIVES.into_iter().chain(ARRIVALS).chain(FLYOVERS) {
        for speed in [384, 768] {
            let mut here = curve.start();
            while let Some(next) = curve.advance(here, Fx(speed)) {
                let stride = (next.at - here.at).length().0;
                assert!(
                    (stride - speed).abs() * 50 <= speed,
                    "{stride} on {curve:?}"
                );
                here = next;
            }
        }
    }
}

#[test]
fn a_rogue_comes_back_at_the_top_into_a_slot_that_has_moved_on() {
    let mut play = classic();
    play.send_rogue(9);
    play.ship.absent = Timer::of(10_000);
    while play.enemies[9].is_rogue() {
        play.wait(1);
    }
    assert!(play.enemies[9].body.at.y < Fx::ZERO);
    play.wait(200);
    let slot = Slot { number: 9 };
    assert_eq!(play.enemies[9].flight, Flight::Home { slot });
    assert_eq!(play.enemies[9].body.at, Formation::at(play.now()).place(slot));
}

#[test]
fn only_rogues_fire_and_along_their_heading() {
    let (mut play, mut slanted) = (classic(), 0);
    for _ in 0..60 {
        play.wait_for(&ENEMY_SHOT, 2000);
        let bullet = play.bullets[play.bullets.len() - 1];
        let shooter =
            play.enemies.iter().find(|it| it.body.at == bullet.at).unwrap();
        assert!(shooter.is_rogue() && bullet.at.y <= Fx::px(170));
        let off = bullet.velocity.angle(1) - shooter.body.velocity.angle(1);
        assert!(off.0.abs() <= 1);
        slanted += u32::from(bullet.velocity.x.abs() > Fx(100));
    }
    assert!(slanted > 10);
}

#[test]
fn each_kill_scores_1_and_each_16_are_a_level() {
    let mut play = classic();
    for kills in 1..=32 {
        play.hit(0);
        assert_eq!((play.score, play.level), (kills, 1 + kills / 16));
    }
    let pressures =
        Vec::from_iter((1..50).map(|level| Pressure::of(&CLASSIC_1, level)));
    assert_eq!(
        (pressures[0].dive_gap(), pressures[0].speed()),
        (120 * 256, Fx(384))
    );
    assert!(pressures.is_sorted_by(
        |a, b| a.dive_gap() > b.dive_gap() && a.fire_gap() > b.fire_gap()
    ));
    assert_eq!(Pressure::of(&CLASSIC_1, u32::MAX).dive_gap(), 20 * 256);
}

#[test]
fn an_explosion_ends_and_bullets_leave() {
    let mut play = classic();
    play.ship.absent = Timer::of(10_000);
    let without_effects = |play: &Play| {
        let mut plain = play.clone();
        plain.events = Default::default();
        plain.picture()
    };
    play.hit(0);
    assert!(play.saw(&KILL) && play.picture() != without_effects(&play));
    for (shape, velocity) in
        [(Shape::Shot, Vec2::px(0, -6)), (Shape::Bullet, Vec2::px(-1, 2))]
    {
        let body = Body { shape, at: Vec2::px(52, 200), velocity };
        if shape == Shape::Shot {
            play.shots.push(body)
        } else {
            play.bullets.push(body)
        }
    }
    play.wait(40);
    assert!(play.picture() == without_effects(&play));
    assert!(play.shots.is_empty() && play.bullets.is_empty());
}

#[test]
fn three_lives_each_safe_for_its_first_120_ticks() {
    let mut play = Play::new(Swarm::new(&CLASSIC_1, Seed(1)));
    for lives in [3, 2, 1] {
        for _ in 0..120 {
            assert_eq!(play.lives, lives);
            play.bullets.clear();
            play.shoot_at(play.ship.body.at);
        }
        assert!(play.saw(&WRECK) && play.lives == lives - 1);
        play.wait(100);
    }
    assert!(play.saw(&LOST) && play.status().outcome == Outcome::Lost);
}

#[test]
fn a_ram_destroys_both() {
    let mut play = classic();
    play.ship.safe = Timer::DONE;
    play.enemies[0] = Enemy::new(
        play.enemies[0].species(),
        play.ship.body.at,
        Flight::Dropping,
    );
    play.wait(1);
    assert_eq!((play.enemies.len(), play.lives, play.score), (31, 2, 1));
}

#[test]
fn an_empty_formation_is_replaced_from_out_of_sight() {
    let mut play = classic();
    play.enemies.clear();
    play.wait(91);
    assert_eq!(play.enemies.len(), 32);
    assert!(play.enemies.iter().all(|it| it.body.at.y < Fx::px(-6)));
}
