//! A bot's idea of what a shot would do.

use super::body::Body;
use super::enemy::{Enemy, Flight, Formation};
use super::rules::{SHOT_SPEED, Swarm};
use crate::make::Timer;
use crate::make::geometry::{Fx, Vec2};

/// Where a shot would pass a body.
#[derive(Clone, Copy)]
pub struct Pass {
    ticks: i32,
    /// How far to its right the body would be.
    pub off: Fx,
}

impl Pass {
    /// Of a shot from `from`, if the body flew straight on.
    pub fn straight(from: Vec2, body: &Body) -> Self {
        let closing = (SHOT_SPEED + body.velocity.y).0.max(1);
        let ticks = (from.y - body.at.y).0 / closing;
        Self { ticks, off: body.at.x + body.velocity.x * ticks - from.x }
    }
}

/// Someone who takes aim, and can follow a curve so many ticks ahead.
pub struct Sights<'a> {
    pub game: &'a Swarm,
    pub foresight: i32,
}

impl Sights<'_> {
    /// The enemy that a shot from `from` is sure to harm, after the shots that
    /// are in the air.
    pub fn sure_victim(&self, from: Vec2) -> Option<&Enemy> {
        let mut hit = Vec::new();
        for shot in &self.game.shots {
            hit.extend(self.victim(shot.at, &hit).map(|it| it.0));
        }
        let (n, pass) = self.victim(from, &hit)?;
        let enemy = &self.game.enemies[n];
        let shields = |it: &Enemy| {
            let Pass { ticks, off } = Pass::straight(from, &it.body);
            self.game.is_armoured(it)
                && (0..=pass.ticks).contains(&ticks)
                && off.abs() < it.body.reach() + Fx::px(3)
        };
        let sure =
            pass.off.abs() + self.doubt(enemy, pass)? < enemy.body.reach();
        (sure && !self.game.enemies.iter().any(shields)).then_some(enemy)
    }

    /// The enemy that a shot from `from` would meet, after these hits.
    fn victim(&self, from: Vec2, hit: &[usize]) -> Option<(usize, Pass)> {
        let in_line = |(n, it): (usize, &Enemy)| {
            let pass = self.pass(from, *it);
            let there =
                hit.iter().filter(|it| **it == n).count() < it.health.into();
            (there && pass.ticks >= 0 && pass.off.abs() < it.body.reach())
                .then_some((n, pass))
        };
        let enemies = self.game.enemies.iter().enumerate();
        enemies.filter_map(in_line).min_by_key(|it| it.1.ticks)
    }

    fn pass(&self, mut from: Vec2, mut enemy: Enemy) -> Pass {
        let mut flown = 0;
        let near = (enemy.body.at.x - from.x).abs() < Fx::px(60);
        let formation = Formation::at(0);
        while near
            && enemy.is_on_a_curve()
            && flown < self.foresight
            && from.y > enemy.body.at.y + Fx::px(9)
        {
            enemy.fly(formation, self.game.pressure.speed());
            (from.y, flown) = (from.y - SHOT_SPEED, flown + 1);
        }
        let rest = Pass::straight(from, &enemy.body);
        Pass { ticks: flown + rest.ticks, ..rest }
    }

    /// How far from where it is expected an enemy may be, unless there is no
    /// telling.
    fn doubt(&self, enemy: &Enemy, Pass { ticks, .. }: Pass) -> Option<Fx> {
        let stays = |timer: Timer| timer.left() as i32 > ticks;
        let speed = enemy.body.velocity.length();
        let stray = match enemy.flight {
            _ if enemy.body.at.y < Fx::ZERO => return None,
            Flight::Roused { timer, .. } if !stays(timer) => return None,
            Flight::Home { .. } | Flight::Roused { .. } => Fx::px(1),
            Flight::Enthroned { .. } => match self.game.court?.fan {
                Some(fan) => {
                    Fx::cents(60) * (ticks - fan.timer.left() as i32).max(0)
                }
                None => speed * ticks / 4,
            },
            _ if enemy.is_on_a_curve() => {
                speed / 2 + speed * (ticks - self.foresight).max(0) / 3
            }
            _ => speed * ticks / 4,
        };
        Some(Fx::px(3) + stray)
    }
}
