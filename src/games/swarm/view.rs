//! The state that `trace` promises.

use serde_json::{Value, json};

use super::body::Body;
use super::enemy::Enemy;
use super::rules::Swarm;
use crate::sim::{Fact, Vec2};

impl Swarm {
    /// All that a player can see and needs.
    pub fn promised(&self) -> Value {
        let enemy = |it: &Enemy| {
            let Vec2 { x, y } = it.body.at;
            json!({ "x": x.0, "y": y.0, "rogue": it.is_rogue() })
        };
        let bullet = |it: &Body| {
            let (at, by) = (it.at, it.velocity);
            json!({ "x": at.x.0, "y": at.y.0, "dx": by.x.0, "dy": by.y.0 })
        };
        json!({
            "lives": self.lives,
            "ship_x": self.ship.body.at.x.0,
            "enemies": Value::from_iter(self.enemies.iter().map(enemy)),
            "shots": Value::from_iter(self.shots.iter().map(|it| it.at.show())),
            "enemy_shots": Value::from_iter(self.bullets.iter().map(bullet)),
        })
    }
}
