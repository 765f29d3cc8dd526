//! What `arcade` adds.

use super::*;

use crate::games::swarm::enemy::Company;
use crate::games::swarm::events::{
    BEAM, CAPTURE, DIVE, EXTRA_LIFE, LEVEL_UP, TALLY, TWIN, TWIN_LOST,
};
use crate::games::swarm::waves::Waves;
use crate::make::Button::{Fire, Left};

fn arcade() -> Play {
    formed(&ARCADE_1, 1)
}

/// A commander alone, that has just opened its beam over the ship.
fn beaming() -> Play {
    let mut play = arcade();
    play.enemies.retain(|it| it.slot() == Some(Slot { number: 3 }));
    play.enemies[0].flight = Flight::Stalking { x: play.ship.body.at.x };
    play.ship.safe = Timer::DONE;
    play.wait_for(&BEAM, 200);
    play
}

/// The same commander, back home with its captive and one hit from its end.
fn captured() -> Play {
    let mut play = beaming();
    play.wait_for(&CAPTURE, 60);
    assert_eq!((play.lives, play.enemies[0].company), (2, Company::Captive));
    while !matches!(play.enemies[0].flight, Flight::Home { .. }) {
        play.wait(1);
    }
    play.enemies[0].health = 1;
    play
}

#[test]
fn waves_fly_in_from_out_of_sight_and_form_up() {
    let mut play = Play::new(Swarm::new(&ARCADE_1, Seed(1)));
    play.ship.absent = Timer::of(10_000);
    for count in 1..=28 {
        while play.enemies.len() < count {
            play.wait(1);
            assert!(play.enemies.iter().all(|it| it.body.at.y < Fx::px(180)));
        }
        let at = play.enemies[count - 1].body.at.point();
        assert!(at.y < -6 || (at.x - 160).abs() > 112 + 6);
    }
    let of = |species| arcade().count(species);
    assert_eq!(
        [Species::Drone, Species::Moth, Species::Commander].map(of),
        [16, 8, 4]
    );
}

#[test]
fn on_later_stages_some_drones_arrive_diving() {
    for (stage, expected) in [(1, 0..1), (30, 10..17)] {
        let mut play = Play::new(Swarm::new(&ARCADE_1, Seed(1)));
        play.set_level(stage);
        play.ship.absent = Timer::of(10_000);
        let dives = (0..900).filter(|_| {
            play.wait(1);
            play.saw(&DIVE)
        });
        assert!(expected.contains(&dives.count()));
        assert_eq!(play.enemies.iter().filter_map(Enemy::slot).count(), 28);
    }
}

#[test]
fn each_species_has_its_points_and_is_worth_more_in_a_dive() {
    for (slot, home, diving) in [(24, 40, 100), (8, 70, 180), (2, 150, 400)] {
        for (flight, points) in [(None, home), (Some(Flight::Dropping), diving)]
        {
            let mut play = arcade();
            let n = play.in_slot(slot);
            play.enemies[n].flight = flight.unwrap_or(play.enemies[n].flight);
            if slot == 2 {
                play.hit(n);
                assert_eq!(
                    (play.enemies.len(), play.score),
                    (28, 0),
                    "two hits"
                );
            }
            play.hit(n);
            assert_eq!(play.score, points);
        }
    }
}

#[test]
fn a_commander_dives_with_escorts_that_keep_their_places() {
    let mut play = arcade();
    play.lives = 1;
    let party = [3, 10, 12].map(|slot| play.in_slot(slot));
    let shape = |play: &Play| {
        party.map(|n| play.enemies[n].body.at - play.enemies[party[0]].body.at)
    };
    let before = shape(&play);
    play.send_rogue(party[0]);
    play.wait(80);
    assert!(
        party.iter().all(|&n| play.enemies[n].is_rogue())
            && shape(&play) == before
    );
    (0..2).for_each(|_| play.hit(party[0]));
    assert_eq!(play.score, 1_000);
}

#[test]
fn a_beam_can_be_escaped_after_it_is_seen() {
    let mut play = beaming();
    play.wait(30);
    play.hold(Left, 140);
    assert_eq!(play.lives, 3);
}

#[test]
fn a_captive_is_lost_if_its_captor_is_shot_at_home() {
    let mut play = captured();
    play.hit(0);
    assert!(play.saw(&TWIN_LOST) && play.freed.is_none());
}

#[test]
fn a_captive_freed_in_a_dive_fights_as_a_twin_and_takes_a_hit() {
    let mut play = captured();
    play.send_rogue(0);
    play.hit(0);
    play.wait_for(&TWIN, 100);
    play.step(Fire);
    assert_eq!(play.shots[1].at.x - play.shots[0].at.x, Fx::px(14));
    let twin = play.ship.berth();
    play.ship.safe = Timer::DONE;
    play.shoot_at(play.ship.body.at);
    assert_eq!(
        (play.ship.twin, play.lives, play.ship.body.at),
        (false, 2, twin)
    );
}

#[test]
fn every_fourth_stage_is_a_harmless_bonus_wave() {
    for (shoot, hits, score) in [(false, 0, 0), (true, 28, 2_800 + 3_000)] {
        let mut play = arcade();
        play.set_level(3);
        play.enemies.clear();
        play.wait_for(&LEVEL_UP, 1);
        while !play.saw(&TALLY) {
            assert!(play.level == 4 && play.bullets.is_empty());
            assert!(
                play.enemies
                    .iter()
                    .all(|it| !it.is_rogue() && it.body.at.y < Fx::px(180))
            );
            let seen = play
                .enemies
                .iter()
                .position(|it| (it.body.at.y.floor() - 100).abs() < 5);
            match seen.filter(|_| shoot) {
                Some(n) => play.hit(n),
                None => play.wait(1),
            }
        }
        let tally =
            play.events.fresh().iter().find(|it| it.is(&TALLY)).unwrap();
        assert_eq!((tally.value, play.score, play.level), (hits, score, 5));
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
        let mut play = arcade();
        play.score = score;
        play.hit(play.in_slot(24));
        assert_eq!((play.lives, play.saw(&EXTRA_LIFE)), (lives, lives == 4));
    }
}

#[test]
fn one_seed_gives_the_same_waves_whatever_is_pressed() {
    let second_stage = |wait| {
        let mut play = arcade();
        play.hold(Fire, wait);
        play.set_level(2);
        (play.enemies, play.shots, play.waves) =
            (Vec::new(), Vec::new(), Waves::after(90));
        play.wait(130);
        let arriving = play.enemies.iter().filter(|it| !it.is_rogue());
        Vec::from_iter(arriving.map(|it| it.body.at))
    };
    assert_eq!(second_stage(0), second_stage(333));
}
