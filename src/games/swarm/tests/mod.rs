mod arcade;
mod classic;
mod surveys;

use super::body::{Body, Shape};
use super::editions::{ARCADE_1, CLASSIC_1, Params, Style};
use super::enemy::{Enemy, Flight, Slot};
use super::rules::Swarm;
use crate::kit::harness::Harness;
use crate::sim::{Fx, Seed, Timer, Vec2};

type Play = Harness<Swarm, super::bot::Pilot>;

const EDITIONS: [&Params; 2] = [&CLASSIC_1, &ARCADE_1];

/// A game whose formation is complete, and whose ship nothing can harm.
fn formed(params: &'static Params, seed: u64) -> Play {
    let mut play = Play::new(Swarm::new(params, Seed(seed)));
    // Without a ship, nobody attacks.
    play.ship.absent = Timer::of(10_000);
    play.wait(if params.style == Style::Arcade { 900 } else { 1 });
    assert!(
        play.enemies.iter().all(|it| matches!(it.flight, Flight::Home { .. }))
    );
    (play.ship.absent, play.ship.safe) = (Timer::DONE, Timer::of(1_000_000));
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
