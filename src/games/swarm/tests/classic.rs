//! The numbered rules.

use std::collections::BTreeSet;

use super::*;
use crate::game::{Outcome, Rules};
use crate::games::swarm::attack::Pressure;
use crate::games::swarm::enemy::Formation;
use crate::games::swarm::routes::{ARRIVALS, DIVES, FLYOVERS, Figure};
use crate::games::swarm::{ENEMY_SHOT, KILL, LOST, WRECK};
use crate::kit::rig::find_text;
use crate::sim::Button::{Fire, Left, Right};

fn classic() -> Rig<Swarm> {
    formed(Style::Classic, 1)
}

#[test]
fn rule_1_the_ship_moves_and_fires_and_the_keys_are_shown() {
    let mut rig = classic();
    rig.hold(Right, 5);
    assert_eq!(rig.ship.body.at.x, Fx::px(170));
    rig.hold(Left, 100);
    assert_eq!(rig.ship.body.at.x, Fx::px(56));
    (0..3).for_each(|_| rig.tap(Fire));
    let heights = Vec::from_iter(rig.shots.iter().map(|it| it.at.y.floor()));
    assert_eq!(heights, [222 - 6 * 6, 222 - 4 * 6], "two shots at most");
    let picture = rig.picture();
    assert!(
        ["Space", "Esc"]
            .iter()
            .all(|key| find_text(&picture, key, 1).is_some())
    );
}

#[test]
fn rule_2_the_formation_moves_and_a_rogue_flies_a_curve_from_its_place() {
    let mut flown = BTreeSet::new();
    for seed in 0..40 {
        let mut rig = formed(Style::Classic, seed);
        let (n, start) =
            (seed as usize % 32, rig.enemies[seed as usize % 32].body.at);
        rig.send_rogue(n);
        let Flight::Diving { route } = rig.enemies[n].flight else { panic!() };
        let Figure::Dive { number } = route.figure else { panic!() };
        flown.insert(number);
        assert_eq!(route.position(), start);
        let mut lowest = start.y;
        while rig.enemies[n].is_rogue() {
            lowest = rig.enemies[n].body.at.y;
            assert!((48..272).contains(&rig.enemies[n].body.at.x.floor()));
            rig.wait(1);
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
fn rule_3_a_rogue_comes_back_at_the_top_into_a_slot_that_has_moved_on() {
    let mut rig = classic();
    rig.send_rogue(9);
    rig.ship.absent = Timer::of(10_000);
    while rig.enemies[9].is_rogue() {
        rig.wait(1);
    }
    assert!(rig.enemies[9].body.at.y < Fx::ZERO);
    rig.wait(200);
    let slot = Slot { number: 9 };
    assert_eq!(rig.enemies[9].flight, Flight::Home { slot });
    assert_eq!(rig.enemies[9].body.at, Formation::at(rig.now()).place(slot));
}

#[test]
fn rule_4_only_rogues_fire_and_along_their_heading() {
    let (mut rig, mut slanted) = (classic(), 0);
    for _ in 0..60 {
        rig.wait_for(&ENEMY_SHOT, 2000);
        let bullet = rig.bullets[rig.bullets.len() - 1];
        let shooter =
            rig.enemies.iter().find(|it| it.body.at == bullet.at).unwrap();
        assert!(shooter.is_rogue() && bullet.at.y <= Fx::px(170));
        let off = bullet.velocity.angle(1) - shooter.body.velocity.angle(1);
        assert!(off.0.abs() <= 1);
        slanted += u32::from(bullet.velocity.x.abs() > Fx(100));
    }
    assert!(slanted > 10);
}

#[test]
fn rule_5_each_kill_scores_1_and_each_16_are_a_level() {
    let mut rig = classic();
    for kills in 1..=32 {
        rig.hit(0);
        assert_eq!((rig.score, rig.level), (kills, 1 + kills / 16));
    }
    let pressures = Vec::from_iter((1..50).map(Pressure::of));
    assert_eq!(
        (pressures[0].dive_gap(), pressures[0].speed()),
        (120 * 256, Fx(384))
    );
    assert!(pressures.is_sorted_by(
        |a, b| a.dive_gap() > b.dive_gap() && a.fire_gap() > b.fire_gap()
    ));
    assert_eq!(Pressure::of(u32::MAX).dive_gap(), 20 * 256);
}

#[test]
fn rule_6_an_explosion_ends_and_bullets_leave() {
    let mut rig = classic();
    rig.ship.absent = Timer::of(10_000);
    let without_effects = |rig: &Rig<Swarm>| {
        let mut plain = rig.clone();
        plain.events = Default::default();
        (0..rig.now()).for_each(|_| plain.events.next_tick());
        plain.picture()
    };
    rig.hit(0);
    assert!(rig.saw(&KILL) && rig.picture() != without_effects(&rig));
    for (shape, velocity) in
        [(Shape::Shot, Vec2::px(0, -6)), (Shape::Bullet, Vec2::px(-1, 2))]
    {
        let body = Body { shape, at: Vec2::px(52, 200), velocity };
        if shape == Shape::Shot {
            rig.shots.push(body)
        } else {
            rig.bullets.push(body)
        }
    }
    rig.wait(40);
    assert!(rig.picture() == without_effects(&rig));
    assert!(rig.shots.is_empty() && rig.bullets.is_empty());
}

#[test]
fn rule_7_three_lives_each_safe_for_its_first_120_ticks() {
    let mut rig = Rig::new(Swarm::new(Seed(1), Style::Classic));
    for lives in [3, 2, 1] {
        for _ in 0..120 {
            assert_eq!(rig.lives, lives);
            rig.bullets.clear();
            rig.shoot_at(rig.ship.body.at);
        }
        assert!(rig.saw(&WRECK) && rig.lives == lives - 1);
        rig.wait(100);
    }
    assert!(rig.saw(&LOST) && rig.status().outcome == Outcome::Lost);
}

#[test]
fn rule_7_a_ram_destroys_both() {
    let mut rig = classic();
    rig.ship.safe = Timer::DONE;
    rig.enemies[0] = Enemy::new(
        rig.enemies[0].species(),
        rig.ship.body.at,
        Flight::Dropping,
    );
    rig.wait(1);
    assert_eq!((rig.enemies.len(), rig.lives, rig.score), (31, 2, 1));
}

#[test]
fn rule_7_an_empty_formation_is_replaced_from_out_of_sight() {
    let mut rig = classic();
    rig.enemies.clear();
    rig.wait(91);
    assert_eq!(rig.enemies.len(), 32);
    assert!(rig.enemies.iter().all(|it| it.body.at.y < Fx::px(-6)));
}
