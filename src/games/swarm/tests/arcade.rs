//! What `arcade` adds.

use super::*;
use crate::games::swarm::body::Species;
use crate::games::swarm::enemy::Company;
use crate::games::swarm::waves::Waves;
use crate::games::swarm::{
    BEAM, CAPTURE, DIVE, EXTRA_LIFE, LEVEL_UP, TALLY, TWIN, TWIN_LOST,
};
use crate::sim::Button::{Fire, Left};

fn arcade() -> Rig<Swarm> {
    formed(Style::Arcade, 1)
}

/// A commander alone, that has just opened its beam over the ship.
fn beaming() -> Rig<Swarm> {
    let mut rig = arcade();
    rig.enemies.retain(|it| it.slot() == Some(Slot { number: 3 }));
    rig.enemies[0].flight = Flight::Stalking { x: rig.ship.body.at.x };
    rig.ship.safe = Timer::DONE;
    rig.wait_for(&BEAM, 200);
    rig
}

/// The same commander, back home with its captive and one hit from its end.
fn captured() -> Rig<Swarm> {
    let mut rig = beaming();
    rig.wait_for(&CAPTURE, 60);
    assert_eq!((rig.lives, rig.enemies[0].company), (2, Company::Captive));
    while !matches!(rig.enemies[0].flight, Flight::Home { .. }) {
        rig.wait(1);
    }
    rig.enemies[0].health = 1;
    rig
}

#[test]
fn waves_fly_in_from_out_of_sight_and_form_up() {
    let mut rig = Rig::new(Swarm::new(Seed(1), Style::Arcade));
    rig.ship.absent = Timer::of(10_000);
    for count in 1..=28 {
        while rig.enemies.len() < count {
            rig.wait(1);
            assert!(rig.enemies.iter().all(|it| it.body.at.y < Fx::px(180)));
        }
        let at = rig.enemies[count - 1].body.at.point();
        assert!(at.y < -6 || (at.x - 160).abs() > 112 + 6);
    }
    let of = |species| {
        arcade().enemies.iter().filter(|it| it.species() == species).count()
    };
    assert_eq!(
        [Species::Drone, Species::Moth, Species::Commander].map(of),
        [16, 8, 4]
    );
}

#[test]
fn on_later_stages_some_drones_arrive_diving() {
    for (stage, expected) in [(1, 0..1), (30, 10..17)] {
        let mut rig = Rig::new(Swarm::new(Seed(1), Style::Arcade));
        rig.set_level(stage);
        rig.ship.absent = Timer::of(10_000);
        let dives = (0..900).filter(|_| {
            rig.wait(1);
            rig.saw(&DIVE)
        });
        assert!(expected.contains(&dives.count()));
        assert_eq!(rig.enemies.iter().filter_map(Enemy::slot).count(), 28);
    }
}

#[test]
fn each_species_has_its_points_and_is_worth_more_in_a_dive() {
    for (slot, home, diving) in [(24, 40, 100), (8, 70, 180), (2, 150, 400)] {
        for (flight, points) in [(None, home), (Some(Flight::Dropping), diving)]
        {
            let mut rig = arcade();
            let n = rig.in_slot(slot);
            rig.enemies[n].flight = flight.unwrap_or(rig.enemies[n].flight);
            if slot == 2 {
                rig.hit(n);
                assert_eq!((rig.enemies.len(), rig.score), (28, 0), "two hits");
            }
            rig.hit(n);
            assert_eq!(rig.score, points);
        }
    }
}

#[test]
fn a_commander_dives_with_escorts_that_keep_their_places() {
    let mut rig = arcade();
    rig.lives = 1;
    let party = [3, 10, 12].map(|slot| rig.in_slot(slot));
    let shape = |rig: &Rig<Swarm>| {
        party.map(|n| rig.enemies[n].body.at - rig.enemies[party[0]].body.at)
    };
    let before = shape(&rig);
    rig.send_rogue(party[0]);
    rig.wait(80);
    assert!(
        party.iter().all(|&n| rig.enemies[n].is_rogue())
            && shape(&rig) == before
    );
    (0..2).for_each(|_| rig.hit(party[0]));
    assert_eq!(rig.score, 1_000);
}

#[test]
fn a_beam_can_be_escaped_after_it_is_seen() {
    let mut rig = beaming();
    rig.wait(30);
    rig.hold(Left, 140);
    assert_eq!(rig.lives, 3);
}

#[test]
fn a_captive_is_lost_if_its_captor_is_shot_at_home() {
    let mut rig = captured();
    rig.hit(0);
    assert!(rig.saw(&TWIN_LOST) && rig.freed.is_none());
}

#[test]
fn a_captive_freed_in_a_dive_fights_as_a_twin_and_takes_a_hit() {
    let mut rig = captured();
    rig.send_rogue(0);
    rig.hit(0);
    rig.wait_for(&TWIN, 100);
    rig.step(Fire);
    assert_eq!(rig.shots[1].at.x - rig.shots[0].at.x, Fx::px(14));
    let twin = rig.ship.berth();
    rig.ship.safe = Timer::DONE;
    rig.shoot_at(rig.ship.body.at);
    assert_eq!((rig.ship.twin, rig.lives, rig.ship.body.at), (false, 2, twin));
}

#[test]
fn every_fourth_stage_is_a_harmless_bonus_wave() {
    for (shoot, hits, score) in [(false, 0, 0), (true, 28, 2_800 + 3_000)] {
        let mut rig = arcade();
        rig.set_level(3);
        rig.enemies.clear();
        rig.wait_for(&LEVEL_UP, 1);
        while !rig.saw(&TALLY) {
            assert!(rig.level == 4 && rig.bullets.is_empty());
            assert!(
                rig.enemies
                    .iter()
                    .all(|it| !it.is_rogue() && it.body.at.y < Fx::px(180))
            );
            let seen = rig
                .enemies
                .iter()
                .position(|it| (it.body.at.y.floor() - 100).abs() < 5);
            match seen.filter(|_| shoot) {
                Some(n) => rig.hit(n),
                None => rig.wait(1),
            }
        }
        let tally = rig.events.fresh().iter().find(|it| it.is(&TALLY)).unwrap();
        assert_eq!((tally.value, rig.score, rig.level), (hits, score, 5));
    }
}

#[test]
fn extra_lives_come_at_10000_30000_and_70000() {
    for (score, lives) in [
        (9_959, 3),
        (9_960, 4),
        (10_000, 3),
        (29_990, 4),
        (49_990, 3),
        (69_990, 4),
    ] {
        let mut rig = arcade();
        rig.score = score;
        rig.hit(rig.in_slot(24));
        assert_eq!((rig.lives, rig.saw(&EXTRA_LIFE)), (lives, lives == 4));
    }
}

#[test]
fn one_seed_gives_the_same_waves_whatever_is_pressed() {
    let second_stage = |wait| {
        let mut rig = arcade();
        rig.hold(Fire, wait);
        rig.set_level(2);
        (rig.enemies, rig.shots, rig.waves) =
            (Vec::new(), Vec::new(), Waves::START);
        rig.wait(130);
        let arriving = rig.enemies.iter().filter(|it| !it.is_rogue());
        Vec::from_iter(arriving.map(|it| it.body.at))
    };
    assert_eq!(second_stage(0), second_stage(333));
}
