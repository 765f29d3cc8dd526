//! The game as a program sees it: the state that `trace` promises, and its
//! objects.

use serde::Serialize;

use super::body::{Body, Species};
use super::enemy::{BEAM_REACH, Company, Enemy, Flight};
use super::rules::Swarm;
use crate::make::bots::{Moving, Object, Role};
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
    /// All that a player can see. `docs/state.md` lists the fields.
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
            cools_in: self
                .params
                .cooling
                .zip(self.accuracy)
                .and_then(|(patience, it)| it.cools_in(patience)),
            ships: self.ship.hulls().count(),
            safe: self.ship.safe.left(),
            beams: self.enemies.iter().filter_map(beam).collect(),
            fan: self.court.and_then(|it| it.fan).map(|fan| FanState {
                fires_in: fan.timer.left(),
                shots: fan.bullets().map(bullet).collect(),
            }),
        }
    }

    /// Shows `each` every thing in play.
    pub fn each_object(&self, each: &mut dyn FnMut(Object)) {
        let of = |role, body: &Body| {
            Object::new(role, body.hitbox()).moving(body.velocity)
        };
        let enemies = self.enemies.iter().map(|enemy| &enemy.body);
        enemies
            .chain(&self.bullets)
            .for_each(|body| each(of(Role::Threat, body)));
        // A beam takes a ship by its centre, so it is narrower by a ship.
        let ship = self.ship.body.hitbox();
        for enemy in
            self.enemies.iter().filter(|it| it.beam_covers(it.body.at.x))
        {
            let centre = Vec2::new(enemy.body.at.x, ship.centre.y);
            let half = Vec2::new(Fx::px(BEAM_REACH) - ship.half.x, ship.half.y);
            each(Object::new(Role::Threat, Hitbox { centre, half }));
        }
        for body in self.ship.hulls().chain(self.shots.iter().copied()) {
            each(of(Role::Own, &body));
        }
    }
}
