mod arcade;
mod chain;
mod classic;
mod queen;
mod short_war;
mod species;
mod surveys;

use super::body::{Body, Shape, Species};
use super::editions::{ARCADE_1, ARCADE_2, ARCADE_3, CLASSIC_1, Params, Style};
use super::enemy::{Enemy, Flight, Slot};
use super::rules::Swarm;
use crate::games::kit::harness::Harness;
use crate::make::geometry::{Fx, Vec2};
use crate::make::{Seed, Timer};

type Play = Harness<Swarm, super::bot::Pilot>;

const EDITIONS: [&Params; 3] = [&CLASSIC_1, &ARCADE_1, &ARCADE_2];

/// A game whose formation is complete, and whose ship nothing can harm.
fn formed(params: &'static Params, seed: u64) -> Play {
    formed_on(1, params, seed)
}

fn formed_on(stage: u32, params: &'static Params, seed: u64) -> Play {
    let mut play = Play::new(Swarm::new(params, Seed(seed)));
    play.set_level(stage);
    // Without a ship, nobody attacks.
    play.ship.absent = Timer::of(10_000);
    play.wait(if params.style == Style::Arcade { 900 } else { 1 });
    assert!(
        play.enemies.iter().all(|it| matches!(it.flight, Flight::Home { .. }))
    );
    (play.ship.absent, play.ship.safe) = (Timer::DONE, Timer::of(1_000_000));
    play
}

/// A stage of the second edition, with no ship, so that nobody attacks.
fn at_peace(stage: u32) -> Play {
    let mut play = formed_on(stage, &ARCADE_2, 1);
    play.ship.absent = Timer::of(1_000_000);
    play
}

impl Play {
    /// The index of the enemy in a slot.
    fn in_slot(&self, number: u8) -> usize {
        self.enemies
            .iter()
            .position(|it| it.slot() == Some(Slot { number }))
            .unwrap()
    }

    /// Puts a shot right on enemy `n`, and plays the tick.
    fn hit(&mut self, n: usize) {
        let shot = Body::new(Shape::Shot, self.enemies[n].body.at);
        self.shots.push(shot);
        self.wait(1);
    }

    /// What a hit on enemy `n` scores.
    fn earned(&mut self, n: usize) -> u32 {
        let before = self.score;
        self.hit(n);
        self.score - before
    }

    fn count(&self, species: Species) -> usize {
        self.enemies.iter().filter(|it| it.species() == species).count()
    }

    /// Puts a bullet right on `at`, and plays the tick.
    fn shoot_at(&mut self, at: Vec2) {
        self.bullets.push(Body::new(Shape::Bullet, at));
        self.wait(1);
    }

    fn send_rogue(&mut self, n: usize) {
        self.cause(|game, events| game.go_rogue(n, events));
    }

    fn set_level(&mut self, level: u32) {
        self.cause(|game, events| game.reach_level(level, events));
    }
}
