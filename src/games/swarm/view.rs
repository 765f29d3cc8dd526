//! The game as a program sees it: the state that `trace` promises, and its
//! objects.

use serde::Serialize;

use super::body::{Body, Species};
use super::enemy::{BEAM_REACH, Company, Enemy, Flight};
use super::rules::Swarm;
use super::things;
use crate::make::SECOND;
use crate::make::bots::{Gauge, Moving, Object, Role};
use crate::make::geometry::{Fx, Hitbox, Vec2};

#[derive(Serialize)]
struct State {
    lives: u32,
    ship_x: Fx,
    enemies: Vec<EnemyState>,
    shots: Vec<Vec2>,
    enemy_shots: Vec<Moving>,
    chain: u32,
    hits: u32,
    cools_in: Option<u32>,
    ships: usize,
    safe: u32,
    beams: Vec<BeamState>,
    fan: Option<FanState>,
}

#[derive(Serialize)]
struct EnemyState {
    x: Fx,
    y: Fx,
    rogue: bool,
    dx: Fx,
    dy: Fx,
    species: Species,
    health: u8,
    armoured: bool,
    roused: bool,
    captive: bool,
}

#[derive(Serialize)]
struct BeamState {
    x: Fx,
    width: Fx,
    open: bool,
}

#[derive(Serialize)]
struct FanState {
    fires_in: u32,
    shots: Vec<Moving>,
}

fn bullet(body: Body) -> Moving {
    Moving::new(body.at, body.velocity)
}

fn beam(enemy: &Enemy) -> Option<BeamState> {
    let (x, width) = (enemy.body.at.x, Fx::px(2 * BEAM_REACH));
    matches!(enemy.flight, Flight::Beaming { .. }).then(|| BeamState {
        x,
        width,
        open: enemy.beam_covers(x),
    })
}

impl Swarm {
    /// The ticks until the chain loses a step, if it is cooling.
    fn cools_in(&self) -> Option<u32> {
        self.accuracy?.cools_in(self.params.cooling?)
    }

    /// All that a player can see. `docs/reference/state.md` lists the fields.
    pub fn visible_state(&self) -> impl Serialize {
        let enemy = |it: &Enemy| EnemyState {
            x: it.body.at.x,
            y: it.body.at.y,
            rogue: it.is_rogue(),
            dx: it.body.velocity.x,
            dy: it.body.velocity.y,
            species: it.species(),
            health: it.health,
            armoured: self.is_armoured(it),
            roused: matches!(it.flight, Flight::Roused { .. }),
            captive: it.company == Company::Captive,
        };
        State {
            lives: self.lives,
            ship_x: self.ship.body.at.x,
            enemies: self.enemies.iter().map(enemy).collect(),
            shots: self.shots.iter().map(|it| it.at).collect(),
            enemy_shots: self.bullets.iter().copied().map(bullet).collect(),
            chain: self.chain(),
            hits: self.accuracy.map_or(0, |it| it.hits),
            cools_in: self.cools_in(),
            ships: self.ship.hulls().count(),
            safe: self.ship.safe.left(),
            beams: self.enemies.iter().filter_map(beam).collect(),
            fan: self.court.and_then(|it| it.fan).map(|fan| FanState {
                fires_in: fan.timer.left(),
                shots: fan.bullets().map(bullet).collect(),
            }),
        }
    }

    /// Adds every thing in play to `objects`.
    pub fn list_objects(&self, objects: &mut Vec<Object>) {
        let of = |role, kind, body: &Body| {
            Object::new(role, body.hitbox()).of_kind(kind).moving(body.velocity)
        };
        for enemy in &self.enemies {
            let kind = things::ENEMY + enemy.species() as u8;
            objects.push(
                of(Role::Threat, kind, &enemy.body).with_health(enemy.health),
            );
            let mut mark =
                |kind| objects.push(of(Role::Sign, kind, &enemy.body));
            if matches!(enemy.flight, Flight::Roused { .. }) {
                mark(things::WARNING);
            }
            if self.is_armoured(enemy) {
                mark(things::ARMOUR);
            }
            if enemy.company == Company::Captive {
                mark(things::CAPTIVE);
            }
        }
        for bullet in &self.bullets {
            objects.push(of(Role::Threat, things::BULLET, bullet));
        }
        // A beam takes a ship by its centre, so it is narrower by a ship.
        let ship = self.ship.body.hitbox();
        for BeamState { x, open, .. } in self.enemies.iter().filter_map(beam) {
            let centre = Vec2::new(x, ship.centre.y);
            let half = Vec2::new(Fx::px(BEAM_REACH) - ship.half.x, ship.half.y);
            let role = if open { Role::Threat } else { Role::Sign };
            objects.push(
                Object::new(role, Hitbox { centre, half })
                    .of_kind(things::BEAM),
            );
        }
        if let Some(fan) = self.court.and_then(|court| court.fan) {
            for bullet in fan.bullets() {
                objects.push(
                    of(Role::Sign, things::BULLET, &bullet)
                        .lasting(fan.timer.left()),
                );
            }
        }
        for hull in self.ship.hulls() {
            objects.push(of(Role::Own, things::SHIP, &hull));
        }
        if self.ship.absent.running() {
            objects.push(
                of(Role::Sign, things::SHIP, &self.ship.body)
                    .lasting(self.ship.absent.left()),
            );
        }
        for shot in &self.shots {
            objects.push(of(Role::Own, things::SHOT, shot));
        }
        if let Some(freed) = &self.freed {
            objects.push(of(Role::Sign, things::FREED_SHIP, freed));
        }
    }

    /// The numbers that a player keeps an eye on.
    pub fn all_gauges(&self) -> impl Iterator<Item = Gauge> {
        [
            Gauge::new("lives", self.lives, 3),
            Gauge::new("chain", self.chain(), 5),
            Gauge::new("hits", self.accuracy.map_or(0, |it| it.hits), 6),
            Gauge::new("cools_in", self.cools_in().unwrap_or(0), 2 * SECOND),
            Gauge::new("safe", self.ship.safe.left(), 2 * SECOND),
        ]
        .into_iter()
    }
}
