//! What must hold over many seeds.

use std::collections::BTreeSet;

use super::*;
use crate::games::kit::harness::{median, monkey, seeds};
use crate::games::swarm::events::{DIVE, ENEMY_SHOT};
use crate::make::Button::{Fire, Left, Right};
use crate::make::bots::Input;

/// Plays a tick, and checks all that must be true of any.
fn checked_step(play: &mut Play, input: Input) {
    let before = Vec::from_iter(play.enemies.iter().map(|it| it.body.at));
    let (lives, protected) = (play.lives, play.ship.safe.left() > 1);
    play.step(input);
    assert!(play.lives >= lives || !protected, "a safe ship died");
    for Body { velocity, .. } in &play.bullets {
        assert!((velocity.length().0 - 576).abs() * 50 <= 576);
        assert!(velocity.x.abs() <= velocity.y);
    }
    let slots = Vec::from_iter(play.enemies.iter().filter_map(Enemy::slot));
    assert_eq!(BTreeSet::from_iter(&slots).len(), slots.len());
    for (n, at) in play.enemies.iter().map(|it| it.body.at).enumerate() {
        let seen =
            at.y > Fx::px(-7) && (at.x - Fx::px(160)).abs() < Fx::px(119);
        let near = |was: &Vec2| (*was - at).length() <= Fx::cents(310);
        // A mite starts where its splitter was, which came before it.
        let mite = play.enemies[n].species() == Species::Mite;
        let mut earlier = before.iter().skip(if mite { 0 } else { n });
        assert!(!seen || earlier.any(near), "a jump to {at:?}");
    }
    assert!(
        play.enemies.len() - play.count(Species::Mite) <= 32
            && play.shots.len() <= 4
            && play.bullets.len() < 64
    );
    assert!(play.events.recent().len() < 256);
}

#[test]
fn the_bots_median_run_lasts_2_to_10_minutes() {
    for params in EDITIONS {
        let ticks = median(seeds(15).map(|seed| {
            let mut play = Play::new(Swarm::new(params, seed));
            while play.playing() && play.now() < 15 * 3600 {
                let input = play.bot_input();
                checked_step(&mut play, input);
            }
            play.now()
        }));
        let style = params.style;
        println!("{style:?}: the bot's median run is {} s", ticks / 60);
        assert!((2 * 3600..=10 * 3600).contains(&ticks));
    }
}

#[test]
fn a_player_who_does_nothing_loses_even_in_a_corner() {
    for (seed, params) in
        seeds(10).flat_map(|seed| EDITIONS.map(|it| (seed, it)))
    {
        for input in [Input::IDLE, Left.into()] {
            let mut play = Play::new(Swarm::new(params, seed));
            while play.playing() {
                play.step(input);
                assert!(play.now() < 60 * 3600, "seed {seed} {input:?}");
            }
        }
    }
}

#[test]
fn random_play_is_sound_at_levels_1_256_and_65536() {
    for (seed, params) in
        seeds(12).flat_map(|seed| EDITIONS.map(|it| (seed, it)))
    {
        let level = [1, 256, 65_536][seed.0 as usize % 3];
        let mut play = Play::new(Swarm::new(params, seed));
        play.set_level(level);
        (play.score, play.lives) = ((level - 1) * 16, 20);
        let mut player = monkey(seed, &[Left, Right, Fire]);
        while play.playing() && play.now() < 5000 {
            checked_step(&mut play, player());
        }
        assert!(play.level >= level && play.score > (level - 1) * 16);
        play.picture();
    }
}

/// The dives and the shots in a minute, over so many minutes, if none is
/// killed.
fn rates(play: &mut Play, minutes: u32) -> [u32; 2] {
    let mut counts = [0; 2];
    for _ in 0..minutes * 3600 {
        checked_step(play, Input::IDLE);
        for (count, kind) in counts.iter_mut().zip([&DIVE, &ENEMY_SHOT]) {
            *count +=
                play.events.fresh().iter().filter(|it| it.is(kind)).count()
                    as u32;
        }
    }
    counts.map(|count| count / minutes)
}

#[test]
fn dives_and_shots_rise_from_level_1_to_6_to_11() {
    for params in EDITIONS {
        let rates = [1, 6, 11].map(|level| {
            let mut play = formed_on(level, params, 1);
            rates(&mut play, 10)
        });
        let style = params.style;
        println!("{style:?}: dives and shots a minute are {rates:?}");
        assert!(rates.is_sorted_by(|a, b| a[0] < b[0] && a[1] < b[1]));
    }
}

#[test]
fn enemies_still_fire_after_20_minutes() {
    for params in EDITIONS {
        let mut play = formed(params, 2);
        let [_, usual] = rates(&mut play, 20);
        assert!(rates(&mut play, 2)[1] * 2 > usual && usual > 10);
    }
}
