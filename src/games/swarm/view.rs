//! The state that `trace` promises.

use serde_json::{Value, json};

use super::body::Body;
use super::court::Fan;
use super::enemy::{BEAM_REACH, Company, Enemy, Flight};
use super::rules::Swarm;
use crate::sim::{Fact, Fx, Vec2};

/// A place, and how far it changes in a tick.
fn motion(at: Vec2, by: Vec2) -> Value {
    json!({ "x": at.x.0, "y": at.y.0, "dx": by.x.0, "dy": by.y.0 })
}

impl Swarm {
    /// All that a player can see and needs.
    pub fn promised(&self) -> Value {
        let enemy = |it: &Enemy| {
            let Body { at, velocity, .. } = it.body;
            json!({
                "x": at.x.0,
                "y": at.y.0,
                "rogue": it.is_rogue(),
                "dx": velocity.x.0,
                "dy": velocity.y.0,
                "species": it.species().show(),
                "health": it.health,
                "armoured": self.is_armoured(it),
                "roused": matches!(it.flight, Flight::Roused { .. }),
                "captive": it.company == Company::Captive,
            })
        };
        let beam = |it: &Enemy| {
            let Flight::Beaming { .. } = it.flight else { return None };
            let (x, width) = (it.body.at.x, Fx::px(2 * BEAM_REACH));
            Some(
                json!({ "x": x.0, "width": width.0, "open": it.beam_covers(x) }),
            )
        };
        let fan = self.court.and_then(|it| it.fan).map(|fan: Fan| {
            let shots = fan.bullets().map(|it| motion(it.at, it.velocity));
            json!({ "fires_in": fan.timer.left(), "shots": Value::from_iter(shots) })
        });
        let bullets = self.bullets.iter().map(|it| motion(it.at, it.velocity));
        json!({
            "lives": self.lives,
            "ship_x": self.ship.body.at.x.0,
            "enemies": Value::from_iter(self.enemies.iter().map(enemy)),
            "shots": Value::from_iter(self.shots.iter().map(|it| it.at.show())),
            "enemy_shots": Value::from_iter(bullets),
            "chain": self.chain(),
            "hits": self.accuracy.map_or(0, |it| it.hits),
            "ships": self.ship.hulls().count(),
            "safe": self.ship.safe.left(),
            "beams": Value::from_iter(self.enemies.iter().filter_map(beam)),
            "fan": fan,
        })
    }
}
