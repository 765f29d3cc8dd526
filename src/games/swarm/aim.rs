//! A bot's idea of what a shot would do, if all flew straight on.

use super::body::Body;
use super::enemy::Enemy;
use super::rules::{SHOT_SPEED, Swarm};
use crate::sim::{Fx, Vec2};

/// Where a shot from `from` would pass a body: in how many ticks, and how far
/// to its side.
pub fn passing(from: Vec2, body: &Body) -> (i32, Fx) {
    let closing = (SHOT_SPEED + body.velocity.y).0.max(1);
    let ticks = (from.y - body.at.y).0 / closing;
    (ticks, body.at.x + body.velocity.x * ticks - from.x)
}

/// The enemy that a shot from `from` would meet, but for those in `gone`.
fn victim(from: Vec2, game: &Swarm, gone: &[usize]) -> Option<usize> {
    let in_line = |(n, it): (usize, &Enemy)| {
        let (ticks, off) = passing(from, &it.body);
        let there =
            gone.iter().filter(|it| **it == n).count() < it.health.into();
        (there && ticks >= 0 && off.abs() < it.body.reach())
            .then_some((ticks, n))
    };
    game.enemies.iter().enumerate().filter_map(in_line).min().map(|it| it.1)
}

/// The enemy that a shot from `from` is sure to harm, after the shots that are
/// in the air. The further and the faster it flies, the less sure that is.
pub fn sure_victim(from: Vec2, game: &Swarm) -> Option<&Enemy> {
    let mut gone = Vec::new();
    for shot in &game.shots {
        gone.extend(victim(shot.at, game, &gone));
    }
    let enemy = &game.enemies[victim(from, game, &gone)?];
    let (ticks, off) = passing(from, &enemy.body);
    let doubt = Fx::px(2) + enemy.body.velocity.length() * ticks / 8;
    let sure =
        off.abs() + doubt < enemy.body.reach() && enemy.body.at.y > Fx::ZERO;
    (sure && !game.is_armoured(enemy)).then_some(enemy)
}
